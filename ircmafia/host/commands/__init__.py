"""What each typed command does. Importing a module puts its commands in the registry."""
