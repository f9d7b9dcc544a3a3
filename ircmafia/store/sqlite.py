"""sqlite-utils, as the store imports it."""

import sys

# It loads numpy if it can, for types that we never store. That would take a fifth of a short command's
# time, and 14 MiB in a bot that has no computer players. None in `sys.modules` makes an import fail.
sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
try:
    from sqlite_utils.db import Database, Table
finally:
    if sys.modules["numpy"] is None:
        del sys.modules["numpy"]

__all__ = ["Database", "Table"]
