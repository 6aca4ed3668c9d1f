"""The routes of challenges, by whom they are for."""
