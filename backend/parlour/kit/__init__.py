"""Plumbing that any service needs. It knows nothing of games or of the features."""
