"""Live play: a host opens each round of a challenge, and screens follow by event streams."""
