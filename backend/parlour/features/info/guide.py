"""The words at the top of the OpenAPI document, and above each group of its routes."""

from pathlib import Path

GUIDE = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
TAGS = {
    "Getting in": "Get a token, as a guest or with an account.",
    "Playing": "Start a game, and guess the house's secret.",
    "Games": "What there is to play.",
    "Nightmare mode": "You keep the secret, and the computer guesses.",
    "Account": "Your password, your API tokens and your data.",
    "Scores": "Scoreboards and leaderboards.",
    "Activity": "The house's log of your comings and goings.",
    "Phrase packs": "Your own phrases for Wheel of Fortune.",
    "Lists": "How a list of phrases or names is read, before anything is stored.",
    "Challenges": "Rounds that many people play, and the daily puzzles.",
    "Setting challenges": "Homework, class lists and exams, for whoever sets them.",
    "Groups": "A class, a family or friends that last, with their marks.",
    "Many games at once": "Batches of starts and of guesses, for bots.",
    "Live": "A host opens each round for everybody at once, and screens follow.",
    "Shows": "Wheel of Fortune with a wheel, money and turns, for two to eight seats.",
    "Standings and reports": "How the players of a challenge did.",
}
