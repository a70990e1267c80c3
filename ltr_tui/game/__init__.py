"""Matches, levels and stars, playable without a terminal."""
