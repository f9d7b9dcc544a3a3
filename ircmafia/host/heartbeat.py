"""A write each second while anything is on.

It tells a restart how much time was left, and stops the clocks for as long as the store takes no orders.
"""

from ..store.connection import StoreError
from .services import Services
from .tables import Tables

PERIOD = 1  # seconds


class Heartbeat:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        services.timers.set(self, PERIOD, self._beat)

    def store_failed(self, error: StoreError) -> None:
        for table in self._tables:
            if session := table.ongoing:
                session.deadline.store_failed(error)

    def _beat(self) -> None:
        self._services.timers.set(self, PERIOD, self._beat)
        sessions = [table.session for table in self._tables if table.session]
        if not sessions:
            return
        try:
            self._services.store.running.touch(self._services.wall_clock())
        except StoreError as error:
            self.store_failed(error)
        else:
            for session in sessions:
                session.deadline.store_works()
