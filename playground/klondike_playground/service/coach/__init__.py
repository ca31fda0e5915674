"""Hints and reviews, from what the player has seen."""
