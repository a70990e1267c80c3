"""Levels, course, decks and messages, as data."""
