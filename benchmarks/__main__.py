"""All the speed benchmarks, or those named: `python -m benchmarks [waits] [replies] [load] [cli]`."""

import sys
from importlib import import_module

NAMES = ("waits", "replies", "load", "cli")

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"No benchmark {name!r}; choose from: {', '.join(NAMES)}")
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
