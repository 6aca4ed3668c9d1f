"""Scoreboards and leaderboards, kept as running tallies."""
