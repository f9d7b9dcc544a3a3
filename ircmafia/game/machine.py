"""The game as a state machine: a command or a timeout goes in, events come out."""

from collections.abc import Sequence

from . import aftermath, casting, deal, events, money, powers, private_talk, refusals, side_moves, victory
from .dice import Dice
from .events import CHANNEL, Event
from .moves import Command, Move, Power, Refusal
from .phases.vote import VotePhase
from .rounds import VICTORY, Rounds
from .rules import Rules
from .schedule import INTERLUDES
from .state import Doom, Poll, Purse, Seat, State

SECRET_VERBS = frozenset({"pass", "order", "bribe", "execute", "spare", "rock", "paper", "scissors"})


class Game(Rounds):
    """Each method that changes the game returns the events that came of it."""

    @classmethod
    def deal(
        cls, rules: Rules, dice: Dice, purses: Sequence[Purse | None], roles: Sequence[str] = ()
    ) -> tuple["Game", list[Event]]:
        """Start a game with a seat for each purse, and these roles or else drawn ones."""
        cast = zip(roles or deal.draw(rules, len(purses), dice), purses, strict=True)
        game = cls(rules, State(dice, [Seat(number, *seat) for number, seat in enumerate(cast, 1)], opener=1))
        for role in rules.roles.values():
            if role.team_id and (kit := rules.shared_kit(role)) is not None:
                game.state.team_powers[role.team_id] = powers.fresh(game, kit)
        game.emit(events.GameStarted(CHANNEL, rules.id, len(purses)))
        for seat in game.seats:
            casting.cast(game, seat)
        game.state.agenda = game._plan_round()
        aftermath.set_off(game, "deal")
        if len(game.living) < len(game.seats):
            game.state.agenda.insert(0, VICTORY)
        game._advance()
        return game, game._proceed()

    # What happens

    def submit(self, seat: int, command: Command) -> list[Event]:
        """Raises Refusal, with nothing changed, if the command isn't legal."""
        for move in self.moves(seat):
            if move.verb == command.verb:
                move.check(seat, command)
                self.phase.apply(seat, command, move)
                return self._proceed()
        move = self.move(seat, command.verb)
        move.check(seat, command)
        if command.verb == "killme":
            aftermath.kill(self, {seat: Doom("quit")})
            self._take_stock()
        else:
            before = self.living
            side_moves.apply(self, self.phase, seat, command, move)
            if self.living != before:
                self._clear_votes()
            if move.power or move.amounts:  # a contract gives a hired killer a target
                self._take_stock()
        return self._proceed()

    def timeout(self) -> list[Event]:
        self._close()
        return self._proceed()

    def skip(self) -> list[Event]:
        """End the turn now, passing for the silent."""
        self.state.night.idle.clear()
        return self.timeout()

    def excuse(self, seat: int) -> None:
        """The seat can't be reached, so it doesn't die for its silence tonight."""
        if seat in self.state.night.idle:
            self.state.night.idle.remove(seat)

    def set_opener(self, seat: int) -> list[Event]:
        if self.is_over or self.turn_style not in ("talk", "huddle") or self.state.day.nominees:
            raise Refusal("not_now")
        if seat not in self.living:
            raise Refusal("target", whom=seat)
        self.state.opener = seat
        return [events.OpenerChosen(CHANNEL, seat)]

    def cash_out(self, seat: int) -> Purse | None:
        """Its contracts go with it, so a hired killer may have other moves now."""
        purse = money.cash_out(self, seat)
        self._make_phases()
        return purse

    def stop(self) -> list[Event]:
        self.phase.abandon()
        self._end(events.GameOver(CHANNEL, "stopped"))
        return self._proceed()

    def _clear_votes(self) -> None:
        if self.standing_votes() or self.standing_answers():
            self.phase.abandon()
            self.emit(events.VotesCleared(CHANNEL))

    def _take_stock(self) -> None:
        """Something has changed in the middle of a phase."""
        state = self.state
        if state.phase in INTERLUDES:
            self.phase.revise()
        elif state.choices and self.phase.is_day and self.phase.allows_abilities:
            self._clear_votes()
            state.agenda[:0] = [VICTORY, state.phase]  # it begins again once the woken have chosen
            self._advance()
        elif victory.conclusion(self, self.living):
            self.phase.abandon()
            self._end_if_won()
        else:
            self.phase.revise()

    def _proceed(self) -> list[Event]:
        while self.phase.is_done():
            self._close()
        news = self.events.copy()
        self.events.clear()
        return news

    # What may be done

    def moves(self, seat: int) -> list[Move]:
        """The seat's legal commands for the business of this phase."""
        return self.phase.moves(seat)

    def all_moves(self, seat: int) -> list[Move]:
        """The same, and what it may do on the side."""
        return [] if self.is_over else self.phase.moves(seat) + side_moves.moves(self, self.phase, seat)

    def move(self, seat: int, verb: str) -> Move:
        """The legal move of this name, or a Refusal that says why there is none."""
        for moves in (self.moves, self.all_moves):  # the side moves take longer to find
            for move in moves(seat):
                if move.verb == verb:
                    return move
        raise refusals.explain(self, seat, verb)

    def powers(self, seat: int) -> list[Power]:
        return powers.held(self, seat)

    def is_secret(self, verb: str) -> bool:
        """Whether a command belongs in private. The same for every seat."""
        if verb in ("vote", "unvote"):
            return not self.is_over and self.turn_style == "secret"
        if self.is_day and verb in self.rules.open_verbs:  # it may be another role's night order too
            return False
        return verb in SECRET_VERBS or self.rules.verbs.get(verb, False)

    def speakers(self) -> list[int]:
        return [seat for seat in self.phase.speakers() if not self.has(seat, "silent")]

    def hearers(self, seat: int, *, public: bool) -> events.Audience | None:
        """Who hears what this seat says now, in the channel or to its team. None if it may not speak."""
        if self.is_over:
            return None
        if public:
            return CHANNEL if self.is_day and seat in self.speakers() else None
        return (self.phase.relay and private_talk.confidants(self, seat)) or None

    # What is on

    @property
    def turn_style(self) -> events.TurnStyle:
        return self.phase.style

    @property
    def is_day(self) -> bool:
        return self.phase.is_day

    @property
    def awaited(self) -> list[int]:
        return self.state.awaited

    @property
    def can_change_vote(self) -> bool:
        return self.phase.can_change_vote

    @property
    def voters(self) -> list[int]:
        """Who has a vote in this phase. That someone has none may be a secret."""
        return self.phase.voters()

    @property
    def is_settled(self) -> bool:
        return isinstance(self.phase, VotePhase) and self.phase.is_settled()

    def standing_votes(self) -> dict[int, int]:
        """By voter, secret ones included; 0 is a vote for nobody."""
        return dict(self.state.day.votes) if isinstance(self.phase, VotePhase) else {}

    def standing_answers(self) -> dict[int, bool]:
        """Each voter's yes or no, secret ones included."""
        is_asked = not self.is_over and self.turn_style in ("verdict", "all_out")
        return dict(self.state.day.answers) if is_asked else {}

    def polls(self, day: int | None = None) -> list[Poll]:
        """What may be shown of one day's votes, by default today's. One that is under way comes last."""
        running = self.phase.poll()
        polls = self.state.polls + ([running] if running else [])
        return [poll for poll in polls if poll.day == (self.state.round if day is None else day)]

    def shown_role(self, seat: int) -> str | None:
        """What the channel was told at the seat's death. None if that was hidden, or it lives."""
        return self.seats[seat].shown

    def has_pending_choice(self, seat: int) -> bool:
        """Whether this dead player may yet take part: by a choice, a last word, an ability or a revival."""
        if private_talk.has_a_part_left(self, seat):
            return True
        held = (power for other in self.living for power in self.powers(other) if power.charges != 0)
        can_revive = any(powers.terms(self, power).intent == "revives" for power in held)
        return can_revive and self.seats[seat].fate != "quit"
