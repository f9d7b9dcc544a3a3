"""The bot as a running process: one loop, one thread for hashing, and the signals."""

import gc
import logging
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from ..config import Config, read_config
from ..errors import Trouble
from ..net.client import Client
from ..net.login import LoginError
from ..net.timers import Timers, safely
from ..store.database import Store
from .backups import BackupSchedule
from .bot import Bot
from .loaded_config import LoadedConfig
from .services import Services

log = logging.getLogger(__name__)
LONGEST_WAIT = 5  # seconds


class Runner:
    """Only `soon`, `stop` and `reload` are for other threads and for signal handlers."""

    def __init__(self, config: Config, config_path: Path | None = None) -> None:
        loaded = LoadedConfig(config)
        for warning in loaded.warnings:
            log.warning("%s", warning)
        self._config_path = config_path
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._hasher = ThreadPoolExecutor(1, "hasher")
        self._site: subprocess.Popen[bytes] | None = None
        self._stopping = False
        store = Store(config.database, exclusive=True)
        self.client = Client(
            config.server, config.nick, {c.name: c.key for c in config.channels}, config.flood
        )
        self.services = services = Services(loaded, store, self.client, Timers(), self._defer, lambda: loaded)
        self.client.listener = self.bot = Bot(services)
        BackupSchedule(services)
        if config_path:
            services.read_config = lambda: LoadedConfig(read_config(config_path))
            services.records_changed = lambda: services.timers.set("site", 0, self._refresh_site)

    def run(self) -> None:
        bot, timers = self.bot, self.services.timers
        try:
            bot.restore()
            self.services.records_changed()  # the config may have changed too
            gc.freeze()  # so that a full collection, which stops every game, has little to walk
            while not self._stopping:
                self.client.poll(min(LONGEST_WAIT, max(0, timers.due - time.monotonic())))
                while not self._jobs.empty():
                    safely(self._jobs.get())
                timers.run(time.monotonic())
            log.info("Stopping")
            bot.shut_down()
        except LoginError as error:
            raise Trouble(str(error)) from None
        finally:
            self._hasher.shutdown(cancel_futures=True)
            self.client.close("ircmafia")
            self.services.store.close()

    def soon(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)
        self.client.wake()

    def stop(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.client.wake()

    def reload(self) -> None:
        self.soon(self._reload)

    def _reload(self) -> None:
        try:
            self.bot.reloader.reload()
        except Trouble as trouble:
            log.error("The old config stays: %s", trouble)

    def _defer(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        self._hasher.submit(work).add_done_callback(lambda future: self.soon(partial(done, future.result)))

    def _refresh_site(self) -> None:
        """In a process of its own, one at a time, so that pages never hold up a game."""
        if self._site and self._site.poll() is None:
            self.services.timers.set("site", 1, self._refresh_site)
        elif self.services.loaded.config.site:
            command = [sys.executable, "-P", "-m", "ircmafia", "site", "-c", str(self._config_path)]
            self._site = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
