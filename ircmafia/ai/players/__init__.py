"""The players that can fill a seat, and the one loop that drives them."""
