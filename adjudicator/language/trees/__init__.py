"""Lark's parse trees to typed nodes. Each method is named after a production of the grammar."""

from adjudicator.language.trees.declarations import DeclarationBuilder

__all__ = ["DeclarationBuilder"]
