"""The `ircmafia` command: one module for each subcommand."""
