"""One channel's registration or game, and the passing from one to the next."""

import logging
import secrets
from collections.abc import Callable, Mapping, Sequence

from ..game.dice import Dice
from ..game.machine import Game
from ..game.rules import Rules
from ..net.wire import User
from ..store.running import Saved
from .lobby.gate import JoinLimit
from .lobby.lobby import Lobby
from .lobby.petitions import Petitions
from .match.match import Match
from .room import Room
from .saved import Participant, Progress, decode_events, decode_progress, decode_rules
from .session import Session

log = logging.getLogger(__name__)


class Table:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.name = room.name
        self.services = room.services
        self.session: Session | None = None  # a finished game stays until its last lines are delivered
        self.lobby: Lobby | None = None
        self._match: Match | None = None
        self.joins = JoinLimit(self.services.timers.clock)
        self.petitions = Petitions(self.services.timers.clock)
        self.on_free: Callable[[], None] = lambda: None
        self._lost_game_notice = ""  # a text's key
        self._has_reported_moderation = False

    @property
    def match(self) -> Match | None:
        """The running game."""
        return self._match if self._match and not self._match.saved.game.is_over else None

    @property
    def ongoing(self) -> Session | None:
        return self.match or self.lobby

    @property
    def rules(self) -> Rules:
        if match := self.match:
            return match.game.rules
        return self.lobby.rules if self.lobby else self.room.default_rules

    @property
    def rulesets_in_order(self) -> list[Rules]:
        """Those on offer, with the present one first."""
        present = self.rules
        return [present, *(rules for rules in self.room.rulesets.values() if rules.id != present.id)]

    def open_lobby(self, first: Participant | None) -> Lobby:
        progress = Progress([first] if first else [], self.services.wall_clock())
        lobby = Lobby(self.room, progress, self.clear, self.deal)
        lobby.open()
        self._replace_session(lobby)
        return lobby

    def deal(
        self,
        rules: Rules,
        participants: list[Participant],
        users: Mapping[Participant, User],
        dice: Dice | None = None,
        roles: Sequence[str] = (),
    ) -> Match:
        match = Match.deal(
            self.room, self.clear, rules, participants, dice or Dice(secrets.randbits(63)), roles
        )
        self._replace_session(match)
        self.joins = JoinLimit(self.services.timers.clock)
        match.begin(users)
        return match

    def clear(self) -> None:
        self.services.store.running.clear(self.name)
        self._replace_session(None)
        self.room.moderation.put_back()
        self.room.adopt_settings()
        self.on_free()

    def restore(self, saved: Saved, last_seen: float) -> None:
        """Take up what was on when the bot stopped. It waits for `entered`."""
        if saved.from_backup:
            self._drop("table.from_backup", "it comes from a backup, and may have ended since")
            return
        try:
            session = self._read(saved)
        except Exception as error:
            self._drop("table.damaged", f"it is damaged ({error})")
            return
        progress = session.progress
        last_seen = max(last_seen, progress.saved_at)
        run_since_saved = last_seen - progress.saved_at if progress.ticking else 0
        progress.stalled_at = progress.stalled_at or last_seen
        session.countdown.hold("link")
        session.countdown.set(max(0, progress.left - run_since_saved))
        self._replace_session(session)
        session.suspend()
        log.info("%s: resuming what was on", self.name)

    def entered(self, unseated: list[User]) -> None:
        """The bot is in the channel, with these users who have no seat anywhere."""
        if self._lost_game_notice:
            self.room.announce(self._lost_game_notice)
            self._lost_game_notice = ""
        if not self.match:
            self._review_modes()
        if self.session:
            self.session.resume(unseated)

    def exited(self) -> None:
        if self.session:
            self.session.seating.unbind_all()
            self.session.suspend(self.services.wire.silence)

    def _drop(self, notice: str, reason: str) -> None:
        log.error("%s: the saved game is dropped, with nothing settled: %s", self.name, reason)
        self.services.store.running.clear(self.name)
        self._lost_game_notice = notice

    def _read(self, saved: Saved) -> Session:
        progress = decode_progress(saved.state)
        if not progress.state:
            return Lobby(self.room, progress, self.clear, self.deal)
        events = [event for chunk in saved.events for event in decode_events(chunk)]
        return Match(self.room, progress, self.clear, Game(decode_rules(saved.rules), progress.state), events)

    def _replace_session(self, session: Session | None) -> None:
        if self.session:
            self.session.finish()
        self.session = session
        self.lobby = session if isinstance(session, Lobby) else None
        self._match = session if isinstance(session, Match) else None
        self.petitions = Petitions(self.services.timers.clock)
        self.room.ruleset_in_play = self._match.game.rules.id if self._match else ""

    def _review_modes(self) -> None:
        if self.room.moderation.has_changed_modes:
            self.room.moderation.put_back()
        elif self.services.wire.modes(self.name).moderated and not self._has_reported_moderation:
            self._has_reported_moderation = True
            log.warning(
                "%s is moderated, and the bot doesn't know by whom; an op's !stop lifts that", self.name
            )
            self.room.announce("table.moderated")
