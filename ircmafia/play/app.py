"""Starts the server, the bot and the client, passes on what is typed, and ends them all."""

import io
import os
import signal
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from ..config import LOCAL_CHANNEL, Config, local_config
from ..errors import Trouble
from ..host.lobby.computer_seats import COMFORTABLE_TABLE
from ..net.local import local_server
from ..store.database import MEMORY
from ..store.lock import locked
from .bot_thread import BotThread, bot_thread
from .connection import PATIENCE, PlayerConnection
from .dealer import TICK, Dealer
from .guide import Guide
from .plan import BOT, Plan
from .screen import Screen

PLAYING_PAUSE, WATCHING_PAUSE, PIPED_PAUSE = 1.5, 0.4, 0.001  # seconds that a computer player takes
IN_USE = "`ircmafia play` is already running in another terminal; leave it first, or add --watch"
ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def run_app(plan: Plan) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for ending in ENDINGS:
        signal.signal(ending, _interrupt)
    app = None
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        port = stack.enter_context(local_server(0))
        config = _config(plan, port)
        if not plan.watch:
            stack.enter_context(locked(Path(config.database).with_suffix(".lock"), wait=0, refusal=IN_USE))
        app = App(plan, stack.enter_context(bot_thread(config)), port)
        stack.enter_context(closing(app.connection))
        stack.callback(_ignore_endings)
        app.run()
    if app and app.is_cut_off:
        raise Trouble("the local IRC server has stopped")


def _leave() -> None:
    """From any thread. Only a signal wakes the main one from reading its input."""
    os.kill(os.getpid(), signal.SIGTERM)


def _interrupt(*_: object) -> None:
    _ignore_endings()
    raise KeyboardInterrupt


def _ignore_endings() -> None:
    """A second Ctrl-C mustn't cut the tidying up short."""
    for ending in ENDINGS:
        signal.signal(ending, lambda *_: None)


def _config(plan: Plan, port: int) -> Config:
    try:
        config = local_config(port, plan.translator.language, "play.db", rules=plan.rules.id)
    except OSError as error:
        raise Trouble(f"{error.filename}: can't keep accounts there: {error.strerror}") from None
    config.nick, config.custom = BOT, str(plan.custom) if plan.custom else None
    [channel] = config.channels
    channel.modes, channel.bot_pause = [], PLAYING_PAUSE
    if plan.watch:
        config.database = MEMORY
        haste = max(1, plan.players / COMFORTABLE_TABLE) ** 1.5  # more players make more and longer days
        channel.bot_pause = WATCHING_PAUSE / haste if sys.stdout.isatty() else PIPED_PAUSE
    return config


class App:
    def __init__(self, plan: Plan, thread: BotThread, port: int) -> None:
        self.plan, self.thread = plan, thread
        self.is_cut_off = False
        self.screen = Screen(plan.translator, _leave)
        self.dealer = Dealer(thread.bot, thread.table, plan)
        self.guide = Guide(self.dealer)
        self.connection = PlayerConnection(port, plan.nick, self.screen.message, self._lose_server)

    def run(self) -> None:
        call, deadline = self.thread.call, time.monotonic() + PATIENCE
        while not call(self.dealer.find_player):
            if time.monotonic() > deadline:
                raise Trouble("the bot didn't get into the local IRC server")
            time.sleep(TICK)
        if self.plan.watch:
            call(self.dealer.deal)
            while call(lambda: self.thread.table.match):
                time.sleep(TICK)
            self._catch_up()
            return
        account = call(self.dealer.log_in)
        self._note("welcome", nick=account.login, money=account.money)
        call(self.dealer.deal)
        self._catch_up()
        if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            from .prompt import converse

            converse(
                self._enter,
                lambda: self.screen.margin(private=call(lambda: self.guide.is_private(""))),
                lambda: call(self.guide.status),
                lambda before: call(lambda: self.guide.completions(before)),
            )
            return
        for line in sys.stdin or ():
            if not self._enter(line):
                break
            self._catch_up()

    def _enter(self, line: str) -> bool:
        """False to leave."""
        call, text = self.thread.call, line.strip()
        word, _, rest = text.partition(" ")
        if not text:
            call(self.dealer.move_on)
        elif word.lower() in ("/quit", "/exit", "/q"):
            return False
        elif word.lower() == "/msg" and rest:
            target, _, words = rest.partition(" ")
            is_named = words and target.casefold() in (BOT.casefold(), LOCAL_CHANNEL)
            self._say(words if is_named else rest, private=target.casefold() != LOCAL_CHANNEL)
        elif word.lower() == "/say" and rest:
            self._say(rest, private=False)
        elif text.startswith("/"):
            self._note("slashes")
        else:
            self._say(text, private=call(lambda: self.guide.is_private(text)))
        return True

    def _say(self, text: str, *, private: bool) -> None:
        self.screen.message(self.plan.nick, text, private)
        if self.thread.call(lambda: self.guide.asks_for_a_game(text)):
            self.thread.call(self.dealer.deal)
        else:
            self.connection.say(BOT if private else LOCAL_CHANNEL, text)

    def _catch_up(self) -> None:
        """Follow the last line to the bot, and its answer back to the screen."""
        self.connection.sync()
        self.thread.sync()
        self.thread.sync()
        self.connection.sync()

    def _note(self, key: str, **values: object) -> None:
        self.screen.note(self.plan.translator(f"play.{key}", **values))

    def _lose_server(self) -> None:
        self.is_cut_off = True
        _leave()
