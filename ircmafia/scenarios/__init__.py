"""Games that are written down, and played through the real bot with no network."""
