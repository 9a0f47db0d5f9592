"""Profiles that the players supply: their files, finding one by name, and filling a model from it."""
