"""Shows: Wheel of Fortune with a wheel, for a room at one board. The rules are in games/show/."""
