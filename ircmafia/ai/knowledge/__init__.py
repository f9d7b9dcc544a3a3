"""What a computer player knows: the rules, what the whole table has seen, and its own secrets."""
