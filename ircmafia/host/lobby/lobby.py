"""Registration: who is to play, and by which rules."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from msgspec.structs import asdict

from ...chat.hints import with_table_size
from ...game.rules import Rules
from ...net.wire import Priority, User
from ..room import Room
from ..saved import Participant, Progress, Proposal
from ..session import Session
from . import computer_seats, gate

type StartGame = Callable[[Rules, list[Participant], Mapping[Participant, User]], object]

LAST_CALL = 30  # seconds that others get to join, before a few people start a game with computer players
SLOW_DEAL = 30  # seconds until everyone has a role, beyond which the table is warned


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
        translator = self.room.translator
        name, time = translator.pick(rules.name), translator.duration(seconds)
        text = with_table_size(translator, "lobby.opened", rules.players, rules=name, time=time)
        self.room.say(text, Priority.ACK)

    @property
    def size(self) -> int:
        return len(self.seating.participants)

    @property
    def rules(self) -> Rules:
        """The ruleset with the most votes of those with room for everyone; on a tie, the default."""
        votes = [participant.mode for participant in self.seating.participants if participant.mode]
        people, offered = len(self.seating.people), self.room.rulesets.values()
        roomy = [rules for rules in offered if rules.players.max >= people] or [*offered]
        return max(roomy, key=lambda rules: votes.count(rules.id)) if votes else roomy[0]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Saves what the block changes, or else takes it back."""
        seated, left = [*self.seating.participants], self.countdown.left
        before = [(changeable, asdict(changeable)) for changeable in (self.progress, *seated)]
        try:
            yield
            self.snapshots.save()
        except Exception:
            for changeable, fields in before:
                for name, value in fields.items():
                    setattr(changeable, name, value)
            self.seating.participants[:] = seated
            self.countdown.set(left)
            raise

    @property
    def has_onlookers(self) -> bool:
        """Whether anyone in the channel might still want to play."""
        members = self.services.wire.members(self.room.name)
        return any(not user.away and not self.seating.participant_of(user) for user in members)

    def welcome(self, participant: Participant) -> None:
        """Announce someone who has just taken a seat, and whatever follows from that."""
        room, rules = self.room, self.rules
        dismissed = self._dismiss_unwanted_computers()
        account = self.services.store.accounts.get(participant.account) if participant.account else None
        owned = [rules.items[item] for item in account.items if item in rules.items] if account else []
        luxury = next((room.translator.pick(item.name) for item in owned if item.luxury), "")
        key = "lobby.luxury" if luxury else "lobby.joined"
        room.announce(key, Priority.ACK, nick=participant.nick, count=self.size, item=luxury)
        if dismissed:
            room.announce("lobby.bots_leave", Priority.ACK)
        elif self.size == rules.players.min:
            room.announce("lobby.enough", Priority.ACK)
        self._warn_of_slow_deal()

    def _dismiss_unwanted_computers(self) -> bool:
        """Those who came first don't decide for a table that has since filled with people."""
        granted, people = self.progress.granted, self.seating.people
        if not granted or not granted.count or granted.by_host or len(people) < self.rules.players.min:
            return False
        in_favour = [person for person in people if person.asks_for and person.asks_for.count]
        if 2 * len(in_favour) > len(people):
            return False
        with self.changing():
            computer_seats.seat_computers(self.room, self.progress, None)
        return True

    def _warn_of_slow_deal(self) -> None:
        """As the table grows past the size that the server's limits deal quickly."""
        people, deal_time = len(self.seating.people), partial(self.services.wire.deal_time, self.room.name)
        if deal_time(people) > SLOW_DEAL >= deal_time(people - 1):
            time = self.room.duration(deal_time(people))
            self.room.announce("lobby.slow", Priority.ACK, count=people, time=time, most=people - 1)

    def grant(self, proposal: Proposal) -> None:
        with self.changing():
            computer_seats.seat_computers(self.room, self.progress, proposal)
        computer_seats.announce_computers(self.room, self.progress)

    def unseat_the_barred(self) -> None:
        """Since they registered, they may have been banned, or have logged in or out."""
        bans = gate.bans_in(self.room)
        for person, user in list(self.seating.users.items()):
            if gate.objection(self.room, user, person.identity, bans):
                self._remove(person)

    def _remove(self, participant: Participant) -> None:
        with self.changing():
            self.seating.participants.remove(participant)
        self.seating.unbind(participant)
        self.room.announce("lobby.left", Priority.ACK, nick=participant.nick, count=self.size)

    def unseat(self, participant: Participant) -> None:
        self._remove(participant)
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
        can_start = is_wanted and self.size - len(self.seating.vacant) >= limits.min
        if len(people) >= limits.max or (can_start and not self._makes_last_call()):
            self.jobs.retry_until_saved("expire", self.expire)

    def _makes_last_call(self) -> bool:
        """One person and the computers could otherwise take the channel before anyone else has looked up."""
        granted, wait = self.progress.granted, self.progress.started + LAST_CALL - self.services.wall_clock()
        is_short = len(self.seating.people) < self.rules.players.min
        if not granted or granted.by_host or not is_short or wait <= 0 or not self.has_onlookers:
            return False
        if self.countdown.left > wait + 1:
            self.countdown.set(wait)
            self.snapshots.try_save()
            self.room.announce("lobby.last_call", Priority.ACK, time=self.room.duration(wait))
        return True

    def warn(self) -> None:
        time = self.room.duration(self.countdown.left)
        self.room.announce("lobby.warning", Priority.ACK, time=time, count=self.size)

    def expire(self) -> None:
        self.unseat_the_barred()
        request, votes = computer_seats.pending_request(self.progress)
        if request and self.size < self.rules.players.min and 2 * votes >= len(self.seating.people):
            self.grant(request)  # half of the table will do, where the other choice is no game
        rules, default, absent = self.rules, self.room.default_rules, self.seating.vacant
        present = [participant for participant in self.seating.participants if participant not in absent]
        if default.players.min <= len(present) < rules.players.min:  # better than no game
            rules = default
        players = sorted(present, key=lambda participant: participant.is_computer)[: rules.players.max]
        granted = self.progress.granted
        has_a_point = any(not player.is_computer for player in players) or (granted and granted.by_host)
        if len(players) >= rules.players.min and has_a_point:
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
