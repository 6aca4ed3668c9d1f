"""Phrase packs: the house's own, and those that players upload."""
