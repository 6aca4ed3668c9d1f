"""What anybody may ask of a server: its games, its version and its health."""
