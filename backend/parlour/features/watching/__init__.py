"""Event streams, for any feature that has something to watch."""
