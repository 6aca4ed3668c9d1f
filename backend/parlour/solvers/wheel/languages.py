"""The languages whose words the computer knows."""

LANGUAGES = "en", "es", "fr", "de", "pt", "it", "tr", "ru"


def knows(language: str) -> bool:
    return language in LANGUAGES
