"""Takes the backups that the config asks for, on a thread of their own."""

import logging
from threading import Thread

from ..store.backup import back_up_if_due
from ..store.connection import StoreError
from ..store.settings import Backups
from .services import Services

log = logging.getLogger(__name__)
FIRST_LOOK, PERIOD = 1, 300  # seconds


class BackupSchedule:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._worker: Thread | None = None
        services.timers.set(self, FIRST_LOOK, self._look)

    def _look(self) -> None:
        services = self._services
        services.timers.set(self, PERIOD, self._look)
        schedule = services.loaded.config.backups
        if schedule and not (self._worker and self._worker.is_alive()):
            arguments = (services.store.connection.path, schedule, services.wall_clock())
            self._worker = Thread(target=_back_up, args=arguments, name="backup")
            self._worker.start()


def _back_up(database: str, schedule: Backups, now: float) -> None:
    try:
        if copy := back_up_if_due(database, schedule, now):
            log.info("Saved the backup %s", copy)
    except StoreError as error:
        log.error("The backup failed, and will be tried again: %s", error)
