"""Changing who plays: logging in, bringing a guest along, and taking turns on one browser."""
