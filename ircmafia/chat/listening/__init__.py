"""Ordinary talk as statements: a line becomes tagged words, and patterns from data/talk read those."""
