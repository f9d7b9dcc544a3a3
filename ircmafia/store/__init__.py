"""SQLite: accounts, the ledger, running games and records."""
