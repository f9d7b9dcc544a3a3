"""Reading the config again while the bot runs."""

import logging

from .services import Services
from .tables import Tables

log = logging.getLogger(__name__)
FIXED_AT_START = ("server", "nick", "database", "flood")


class Reloader:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        self._started_with = services.loaded.config

    def reload(self) -> list[str]:
        """Returns the changed settings that take a restart. A bad config raises, and changes nothing."""
        self._services.loaded = self._services.read_config()
        for table in self._tables:
            if not table.match:
                table.room.adopt_settings()
        old, new = self._started_with, self._services.loaded.config
        waiting = [key for key in FIXED_AT_START if getattr(old, key) != getattr(new, key)]
        if [(each.name, each.key) for each in old.channels] != [
            (each.name, each.key) for each in new.channels
        ]:
            waiting.append("channels")
        logging.getLogger("ircmafia").setLevel(new.log_level.upper())
        self._services.records_changed()
        log.info("The config is reloaded")
        for warning in self._services.loaded.warnings:
            log.warning("%s", warning)
        if waiting:
            log.info("A restart is needed for: %s", ", ".join(waiting))
        return waiting
