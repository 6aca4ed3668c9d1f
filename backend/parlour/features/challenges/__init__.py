"""Secrets that many people play, set by a user or, daily, by the house."""
