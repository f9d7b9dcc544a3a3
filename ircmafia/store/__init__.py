"""SQLite: accounts, the ledger, running games and records."""

import sys

# sqlite-utils loads numpy if it can, for types that we never store. That would add a quarter to the
# start of every command, and 12 MiB to a bot that has no computer players.
if "numpy" not in sys.modules:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["numpy"]
