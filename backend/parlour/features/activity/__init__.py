"""The log of what a player has been up to."""
