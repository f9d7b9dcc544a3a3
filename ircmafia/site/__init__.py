"""The statistics site."""
