"""Gathering the players for a game."""
