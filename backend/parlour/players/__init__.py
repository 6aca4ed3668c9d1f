"""The tables of challenges, and what a signup or the end of a game does to their players."""
