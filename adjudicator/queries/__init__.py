"""Answers from the rules themselves, with no situation."""
