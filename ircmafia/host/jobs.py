"""The timed work of one registration or game. It ends with them, and never fails in silence."""

import logging
from collections.abc import Callable, Hashable

from ..net.timers import Timers
from ..store.connection import StoreError

log = logging.getLogger(__name__)
RETRY = 2  # seconds, after the database refuses what a timer did

type Work = Callable[[], object]


class Jobs:
    def __init__(
        self, timers: Timers, on_store_error: Callable[[StoreError], None], on_fault: Callable[[], None]
    ) -> None:
        self._timers = timers
        self._on_store_error = on_store_error
        self._on_fault = on_fault
        self._keys: set[Hashable] = set()
        self.is_finished = False

    def later(self, key: Hashable, delay: float, work: Work) -> None:
        """Setting a key again replaces its work."""
        if not self.is_finished:
            self._keys.add(key)
            self._timers.set((self, key), delay, lambda: self.retry_until_saved(key, work))

    def retry_until_saved(self, key: Hashable, work: Work) -> None:
        """Do the work now, and again later for as long as the database refuses it."""
        if self.is_finished:
            return
        try:
            work()
        except StoreError as error:
            self._on_store_error(error)
            self.later(key, RETRY, work)
        except Exception:
            log.exception("A timer's work failed")
            self._on_fault()

    def is_set(self, key: Hashable) -> bool:
        return (self, key) in self._timers

    def cancel(self, key: Hashable) -> None:
        self._timers.cancel((self, key))

    def cancel_all(self) -> None:
        for key in self._keys:
            self.cancel(key)

    def finish(self) -> None:
        self.is_finished = True
        self.cancel_all()
        self._on_store_error = lambda _: None  # so that a finished game is freed at once
        self._on_fault = lambda: None
