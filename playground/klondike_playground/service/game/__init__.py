"""Whole games: dealing, links, opening and sharing."""
