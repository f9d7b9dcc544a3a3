"""The YAML that people write: reading it, typing it, and saying what is wrong with it."""
