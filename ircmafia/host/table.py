"""One channel: its settings, and the registration or game that is on there."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from ..chat.translator import Translator
from ..game.rules import Rules
from ..net.wire import Priority, User
from ..store.running import Saved
from .lobby import Lobby
from .match import Match
from .saved import decode_events, decode_progress, decode_rules
from .sitting import Sitting

if TYPE_CHECKING:
    from .bot import Bot

log = logging.getLogger(__name__)


class Table:
    def __init__(self, bot: Bot, name: str) -> None:
        self.bot = bot
        self.name = name
        self.sitting: Sitting | None = None
        self.calls: dict[User, int] = {}  # who asked to be called, at how many players
        self.adopt_settings()

    def adopt_settings(self) -> None:
        house = self.bot.house
        if self.name in house.rulesets:  # else it has left the config, and stays as it is until a restart
            self.settings = next(channel for channel in house.config.channels if channel.name == self.name)
            self.rulesets = house.rulesets[self.name]
            self.translator: Translator = house.translators[self.settings.language or house.config.language]

    @property
    def lobby(self) -> Lobby | None:
        return self.sitting if isinstance(self.sitting, Lobby) else None

    @property
    def match(self) -> Match | None:
        """The running game. A finished one stays in `sitting` until its last lines are delivered."""
        return self.sitting if isinstance(self.sitting, Match) and not self.sitting.game.is_over else None

    @property
    def ongoing(self) -> Sitting | None:
        return self.match or self.lobby

    @property
    def default_rules(self) -> Rules:
        return next(iter(self.rulesets.values()))

    @property
    def rules(self) -> Rules:
        if match := self.match:
            return match.game.rules
        return self.lobby.rules if self.lobby else self.default_rules

    def seat(self, sitting: Sitting | None) -> None:
        if self.sitting:
            self.sitting.stop_timers()
        self.sitting = sitting
        if sitting:
            self.bot.keep_pulse()
        else:
            self.adopt_settings()

    def restore(self, saved: Saved, last_seen: float) -> None:
        progress = decode_progress(saved.state)
        if progress.state:
            events = [event for chunk in saved.events for event in decode_events(chunk)]
            sitting: Sitting = Match(self, progress, decode_rules(saved.rules), events)
        else:
            sitting = Lobby(self, progress)
        last_seen = max(last_seen, progress.saved_at)
        progress.stalled_at = progress.stalled_at or last_seen
        sitting.countdown.hold("link")
        sitting.countdown.set(
            max(0, progress.left - (last_seen - progress.saved_at if progress.ticking else 0))
        )
        self.seat(sitting)
        sitting.stall()
        log.info("%s: resuming what was on", self.name)

    def say(self, text: str, priority: Priority) -> None:
        self.bot.wire.say(self.name, text, priority, self.name)

    def announce(self, key: str, priority: Priority = Priority.GAME, /, **values: object) -> None:
        self.say(self.translator(key, **values), priority)

    def muted(self, *, is_muted: bool) -> None:
        if not (sitting := self.ongoing):
            return
        if not is_muted:
            sitting.countdown.release("muted")
            if match := self.match:
                match.computers.stir([])
            return
        sitting.countdown.hold("muted")
        sitting.note()
        log.warning("%s is moderated and the bot has no op there, so the game is paused", self.name)
        for user in sitting.users.values():
            self.bot.wire.say(
                user, self.bot.translator(user, self)("table.muted", channel=self.name), Priority.GAME, ""
            )

    def bounced(self, user: User, *, has_just_asked: bool) -> None:
        match = self.match
        sitter = match.sitter_of(user) if match else None
        if match and sitter:
            match.game.excuse(match.number(sitter))
            # After the deal, saying that a message bounced would show who gets messages.
            if match.game.state.turn == 1 and sitter not in match.herald.warned_of_bounce:
                match.herald.warned_of_bounce.add(sitter)
                has_just_asked = True
        if has_just_asked:
            self.announce("table.unreachable", Priority.ACK, nick=user.nick, bot=self.bot.wire.nick)
