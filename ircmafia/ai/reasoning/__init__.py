"""From what is known to how likely each player is to be guilty."""

import os

# The matrices here are small: a pool of threads would only spin, and make forking unsafe.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
