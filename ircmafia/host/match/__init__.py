"""A game in progress at a table."""
