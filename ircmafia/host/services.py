"""What every part of the host works with: the config, the store, the network and the clocks."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..net.timers import Timers
from ..net.wire import Wire
from ..store.connection import StoreError
from ..store.database import Store
from .loaded_config import LoadedConfig
from .visitors import Visitors

# Runs slow work on another thread, and then gives the second function a getter of its result.
type Defer = Callable[[Callable[[], Any], Callable[[Any], None]], None]


@dataclass
class Services:
    loaded: LoadedConfig  # a reload replaces it
    store: Store
    wire: Wire
    timers: Timers
    defer: Defer
    read_config: Callable[[], LoadedConfig]
    wall_clock: Callable[[], float] = time.time  # unlike the timers' clock, it goes on through a restart
    records_changed: Callable[[], None] = lambda: None  # the statistics site is out of date
    visitors: Visitors = field(default_factory=Visitors)

    def describe(self, error: StoreError) -> str:
        """The error for players, who needn't know where the files are."""
        return str(error).replace(f"{self.loaded.config.database}: ", "")
