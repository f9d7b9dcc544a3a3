"""The one loop that drives computer players, at a real table and in the simulator."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import chain
from random import Random

from ...game import events
from ...game.events import CHANNEL
from ...game.machine import Game
from ..characters import Character
from ..knowledge.history import OPEN_VOTES, VOTE_STYLES
from ..knowledge.secrets import Secrets
from ..levels import Level
from ..reasoning.mind import Mind, luck
from ..reasoning.table import TableView
from .base import Action, Contestant, perform

# Votes that may end the turn, or can't be taken back. A roll call is too short to wait in.
UNHURRIED = {*VOTE_STYLES, "verdict", "all_out"} - {"roll_call"}
WITH_OPTIONAL_MOVES = {*OPEN_VOTES, "roll_call", "night"}
MILESTONES = (events.Dawn, events.Death)  # the channel's events that each player is told


class ComputerPlayers:
    """A player is handed its own seat's events and legal moves, and never the game.

    The next action follows from the game and its events alone, so a restart changes no choice.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        # One-way, so that watching the players tells nothing of the dice.
        self.seed = int.from_bytes(blake2b(b"computers %d" % game.state.dice.seed, digest_size=7).digest())
        self.random = Random(self.seed)  # for random players only: the others must choose alike on a replay
        self.players: dict[int, Contestant] = {}
        self._people = set(game.seats)
        self._log: list[events.Event] = []
        self._views: dict[bool, TableView] = {}  # by whether it reads conduct
        self._turn: events.TurnBegan | None = None
        self._order: list[int] = []  # in which the players are asked; drawn when it is needed
        self._asked: set[int] = set()  # for a move, in this turn
        self._done: set[int] = set()  # those who will make no more optional moves in this turn

    def mind(self, seat: int, level: Level, character: Character) -> Mind:
        """For a player who is about to be seated."""
        game, reads_conduct = self._game, level.reads_conduct
        if reads_conduct not in self._views:
            view = TableView(game.rules, len(game.seats), self.seed, reads_conduct=reads_conduct)
            for event in self._log:
                if event.to == CHANNEL:
                    view.note(event)
            self._views[reads_conduct] = view
        view = self._views[reads_conduct]
        return Mind(view, Secrets(seat, view.setup), level, character, self._people)

    def seat(self, seat: int, player: Contestant) -> None:
        """At any moment of the game: it is told all that has reached the seat so far."""
        self.players[seat] = player
        self._people.discard(seat)
        self._order = []
        for event in self._log:
            if seat in event.to or (event.to == CHANNEL and type(event) in MILESTONES):
                player.observe(event)

    def observe(self, news: Sequence[events.Event]) -> None:
        self._log += news
        for event in news:
            listeners: Iterable[int] = event.to
            if listeners == CHANNEL:
                for view in self._views.values():
                    view.note(event)
                listeners = self.players if type(event) in MILESTONES else ()
            if type(event) is events.TurnBegan:
                self._begin_turn(event)
            for seat in listeners:
                if seat in self.players:
                    self.players[seat].observe(event)

    def _begin_turn(self, turn: events.TurnBegan) -> None:
        if not self._turn or self._turn.round != turn.round:
            self._order = []
        self._turn = turn
        self._asked.clear()
        self._done.clear()

    def next_action(self, *, patient: bool = False) -> Action | None:
        """Talk comes before moves. If `patient`, they hold back whatever a person may want a say in."""
        if self._game.is_over or not self._turn:
            return None
        if not self._order:  # whoever goes first sways the rest, so each round has its own
            number = self._turn.round
            self._order = sorted(self.players, key=lambda seat: luck(self.seed, "order", number, seat))
        talk = self._next_talk() if self._views else None  # with no view, nobody here can talk
        return talk or self._next_move(self._turn.style, patient=patient)

    def _next_talk(self) -> Action | None:
        game, seats = self._game, self._order
        if game.phase.relay:
            for seat in seats:
                if (team := game.hearers(seat, public=False)) and (talk := self.players[seat].confer(team)):
                    return Action(seat, talk=talk)
        elif game.phase.is_day:
            speakers = game.speakers()
            for seat in self._addressees_first():
                if seat in speakers and (talk := self.players[seat].speak()):
                    return Action(seat, talk=talk)
        return None

    def _addressees_first(self) -> list[int]:
        """Whoever has been spoken to answers before the others have their say."""
        cues = next(iter(self._views.values())).history.today.cues
        addressees = {cue.addressee for cue in cues.values()}
        return sorted(self._order, key=lambda seat: seat not in addressees) if addressees else self._order

    def _next_move(self, style: str, *, patient: bool) -> Action | None:
        game, seats = self._game, self._order
        if patient and style in UNHURRIED:
            return None
        awaited = game.state.awaited
        # The last move that is owed ends the turn, so second thoughts and optional moves come before it.
        free = seats if style in WITH_OPTIONAL_MOVES else ()
        optional = [seat for seat in free if seat not in self._done and seat not in awaited]
        for seat in chain(optional, filter(awaited.__contains__, seats)):
            player = self.players[seat]
            if patient and self._has_partner_to_wait_for(seat):
                continue
            if seat not in self._asked:
                self._asked.add(seat)
                player.begin_turn()
            moves = game.all_moves(seat) if player.acts_by_day else game.moves(seat)
            action = player.act(moves) if moves else None
            if not player.reconsiders and (not action or seat in awaited):
                self._done.add(seat)
            if action and action.talk:
                if game.hearers(seat, public=True):
                    return Action(seat, talk=action.talk)  # the command will come up again
                return Action(seat, action.command, note=action.note)
            if action:
                return action
        return None

    def _has_partner_to_wait_for(self, seat: int) -> bool:
        team = self._game.hearers(seat, public=False) or ()
        return any(mate in self._people and mate in self._game.state.awaited for mate in team)

    def step(self) -> Action | None:
        """Take the next action with no clock. With none left, the turn's time runs out."""
        action = self.next_action()
        self.observe(perform(self._game, action))
        return action

    def play_out(self) -> list[events.Event]:
        """Play to the end, and return what happened. A seat with no player is silent."""
        start = len(self._log)
        while not self._game.is_over:
            self.step()
        return self._log[start:]
