"""YAML and sentences in, a typed situation out, with errors that name the line."""
