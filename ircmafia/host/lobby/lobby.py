"""Registration: who is to play, and by which rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy

from ...game.rules import Rules
from ...net.wire import Priority, User
from ..room import Room
from ..saved import Participant, Progress
from ..session import Session

type StartGame = Callable[[Rules, list[Participant], Mapping[Participant, User]], object]


class Lobby(Session):
    def __init__(
        self, room: Room, progress: Progress, clear_table: Callable[[], None], start_game: StartGame
    ) -> None:
        super().__init__(room, progress, clear_table)
        self._start_game = start_game

    def open(self) -> None:
        rules = self.rules
        seconds = rules.timers["registration"]
        self.services.store.running.begin(self.room.name, b"", self.snapshots.take(seconds), b"", [])
        self.countdown.set(seconds)
        self.room.announce(
            "lobby.opened",
            Priority.ACK,
            rules=self.room.translator.pick(rules.name),
            time=self.room.duration(seconds),
            min=rules.players.min,
            max=rules.players.max,
        )

    @property
    def size(self) -> int:
        return len(self.seating.participants)

    @property
    def rules(self) -> Rules:
        """The ruleset with the most votes of those with room for everyone; on a tie, the default."""
        votes = Counter(participant.mode for participant in self.seating.participants)
        people = len(self.seating.people)
        return max(
            self.room.rulesets.values(), key=lambda rules: (rules.players.max >= people, votes[rules.id])
        )

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Saves what the block changes, or else takes it back."""
        before = {participant: copy(participant) for participant in self.seating.participants}
        left, extensions = self.countdown.left, self.progress.extensions
        try:
            yield
            self.snapshots.save()
        except Exception:
            for participant, old in before.items():
                participant.mode, participant.eager = old.mode, old.eager
            self.seating.participants[:] = before
            self.progress.extensions = extensions
            self.countdown.set(left)
            raise

    def unseat(self, participant: Participant) -> None:
        with self.changing():
            self.seating.participants.remove(participant)
        self.seating.unbind(participant)
        self.room.announce("lobby.left", Priority.ACK, nick=participant.nick, count=self.size)
        if self.seating.people:
            self.start_if_ready()
        else:
            self.stop()

    def lose(self, participant: Participant, *, netsplit: bool) -> None:
        def unseat_if_gone() -> None:
            if participant in self.seating.vacant:
                self.unseat(participant)

        if not netsplit:
            self.jobs.retry_until_saved(participant, unseat_if_gone)

    def start_if_ready(self) -> None:
        limits, people = self.rules.players, self.seating.people
        is_wanted = 2 * sum(person.eager for person in people) > len(people)
        has_enough = self.size - len(self.seating.vacant) >= limits.min
        if len(people) >= limits.max or (is_wanted and has_enough):
            self.jobs.retry_until_saved("expire", self.expire)

    def warn(self) -> None:
        time = self.room.duration(self.countdown.left)
        self.room.announce("lobby.warning", Priority.ACK, time=time, count=self.size)

    def expire(self) -> None:
        rules, default, absent = self.rules, self.room.default_rules, self.seating.vacant
        present = [participant for participant in self.seating.participants if participant not in absent]
        if default.players.min <= len(present) < rules.players.min:  # better than no game
            rules = default
        players = sorted(present, key=lambda participant: participant.is_computer)[: rules.players.max]
        if len(players) >= rules.players.min:
            self._start_game(rules, players, self.seating.users)
            return
        self.clear_table()
        self.room.announce("lobby.too_few", count=len(players), min=rules.players.min)
        if self.room.settings.bots:
            self.room.announce("lobby.try_bots")

    def stop(self) -> None:
        self.clear_table()
        self.room.announce("lobby.cancelled")

    def carry_on(self, *, too_old: bool) -> None:
        if too_old:
            self.jobs.retry_until_saved("expire", self.stop)
        else:
            self.room.announce("lobby.resumed", time=self.room.duration(self.countdown.left))
