"""The rules: no socket, clock, SQL or human language."""
