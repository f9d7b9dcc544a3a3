"""The Russian game of Mafia on IRC."""
