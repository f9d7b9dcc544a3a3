"""The bot as an operator runs it: `ircmafia run -c`, in a folder of its own."""

import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import yaml

from harness.waiting import PATIENCE, until
from ircmafia.store.database import Store

PROGRAM = (sys.executable, "-m", "ircmafia")


class BotProcess:
    """`with BotProcess(port, [{"name": "#a"}]) as bot` starts it. Other keywords go into the config."""

    def __init__(self, port, channels, *, nick="Mafiozi", server=None, program=PROGRAM, env=None, **settings):
        self.nick = nick
        self.process = None
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        self.config = self.folder / "config.yaml"
        self.database = self.folder / "mafia.db"
        self.command = [*program, "run", "-c", self.config]
        self.env = os.environ | (env or {})
        self.settings = {"nick": nick, "flood": "none", "channels": channels}
        self.configure(server={"host": "127.0.0.1", "port": port, "tls": False} | (server or {}), **settings)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def configure(self, **settings):
        self.settings |= settings
        self.config.write_text(yaml.safe_dump(self.settings, allow_unicode=True), encoding="utf-8")

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def terminate(self):
        """Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.start()

    def signal(self, number):
        self.process.send_signal(number)

    @property
    def log(self):
        """Of all its runs."""
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def wait_for_log(self, pattern, count=1):
        def is_logged():
            return len(re.findall(pattern, self.log)) >= count

        until(lambda: is_logged() or self.process.poll() is not None, lambda: self.log)
        assert is_logged(), self.log

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database, autocommit=True)) as database:
            return database.execute(sql, values).fetchall()

    def record(self, number):
        with Store(str(self.database)) as store:
            return store.records.get(number)

    def records(self):
        """The finished games, by id."""
        return {number: self.record(number) for (number,) in self.query("SELECT id FROM games ORDER BY id")}
