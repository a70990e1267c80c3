"""Widgets and drawing helpers that screens share."""
