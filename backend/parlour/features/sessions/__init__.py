"""Game sessions: one service that runs every game, in both modes."""
