"""Words: typed text to commands, and events to sentences."""
