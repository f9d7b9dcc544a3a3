"""Roles, rulesets, items, aliases and texts."""
