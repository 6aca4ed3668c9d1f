"""Counts and dates in a sentence."""

from datetime import date


def pluralise(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
