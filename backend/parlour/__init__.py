"""Parlour: a self-hosted home for guessing games."""

__version__ = "1.2.0"
