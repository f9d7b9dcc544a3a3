"""Words: typed text to commands, and events to Russian or English."""
