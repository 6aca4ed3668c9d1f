"""Changing who plays: a new guest, signing up, logging in, and taking turns on one browser."""
