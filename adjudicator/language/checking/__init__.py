"""Checks names and types, and returns the syntax tree with every name resolved."""
