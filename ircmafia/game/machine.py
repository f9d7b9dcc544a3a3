"""The game as a state machine: a command or a timeout goes in, events come out."""

from collections.abc import Sequence

from . import asides, dawn, deal, events, fate, money, victory
from .board import Board
from .dice import Dice
from .events import CHANNEL, Event
from .moves import Command, Move, Refusal
from .phases.base import Phase
from .phases.interludes import Duel, Reaction
from .phases.talk import Talk
from .phases.votes import Vote, has_vote
from .rules import Rules
from .state import Day, Doom, Purse, Seat, State

OVER = "over"
INTERLUDES: dict[str, Phase] = {"reaction": Reaction(), "duel": Duel()}
# Moments of a round that take no time; no phase's id has a space.
REPORT, MORNING, DUSK, HALF_OVER = "the report", "the morning", "the dusk", "half over"
SECRET_VERBS = frozenset({"pass", "order", "bribe", "execute", "spare", "rock", "paper", "scissors"})


class Game(Board):
    """Each method that changes the game returns the events that came of it."""

    @classmethod
    def deal(
        cls, rules: Rules, dice: Dice, purses: Sequence[Purse | None], roles: Sequence[str] = ()
    ) -> tuple["Game", list[Event]]:
        """Start a game with a seat for each purse, and these roles or else drawn ones."""
        cast = zip(roles or deal.draw(rules, len(purses), dice), purses, strict=True)
        game = cls(rules, State(dice, [Seat(number, *seat) for number, seat in enumerate(cast, 1)]))
        for side in sorted({role.side for role in rules.roles.values() if role.camp == "mafia"}):
            game.state.family_powers[side] = game.fresh_powers("")
        game.emit(events.GameStarted(CHANNEL, rules.id, len(purses)))
        for seat in game.state.seats:
            seat.powers = game.fresh_powers(seat.role)
            deal.brief(game, seat.number, events.RoleTold)
        game.state.opener = 1
        game._advance()
        return game, game._proceed()

    @property
    def is_over(self) -> bool:
        return self.state.phase == OVER

    @property
    def phase(self) -> Phase:
        return self.rules.phases.get(self.state.phase) or INTERLUDES[self.state.phase]

    @property
    def seconds(self) -> float:
        """How long the present turn may take."""
        return self.rules.timers[self.state.phase]

    def speakers(self) -> list[int]:
        return [seat for seat in self.phase.speakers(self) if not self.has(seat, "silent")]

    def hearers(self, seat: int, *, public: bool) -> events.Audience | None:
        """Who hears what this seat says now, in the channel or to its team. None if it may not speak."""
        if self.is_over:
            return None
        if public:
            return CHANNEL if self.phase.is_day and seat in self.speakers() else None
        team = self.family(seat)
        return team if self.phase.relay and seat in team and len(team) > 1 else None

    def is_secret(self, verb: str) -> bool:
        """Whether a command belongs in private. The same for every seat."""
        if verb == "vote":
            return isinstance(self.phase, Vote) and self.phase.ballot == "secret"
        return verb in SECRET_VERBS or any(verb in commands for commands in self.rules.commands.values())

    def moves(self, seat: int) -> list[Move]:
        """The seat's legal commands for the business of this phase."""
        return [] if self.is_over else self.phase.moves(self, seat)

    def all_moves(self, seat: int) -> list[Move]:
        """The same, and what it may do on the side."""
        return [] if self.is_over else self.phase.moves(self, seat) + asides.moves(self, self.phase, seat)

    def submit(self, seat: int, command: Command) -> list[Event]:
        """Raises Refusal, with nothing changed, if the command isn't legal."""
        for move in self.moves(seat):
            if move.verb == command.verb:
                move.check(seat, command)
                self.phase.apply(self, seat, command, move)
                return self._proceed()
        move = self.move(seat, command.verb)
        move.check(seat, command)
        if command.verb == "killme":
            fate.bury(self, {seat: Doom("quit")})
            if self.state.phase not in INTERLUDES and self._judge():
                return self._proceed()
        else:
            asides.apply(self, self.phase, seat, command, move)
        self.phase.revise(self)
        return self._proceed()

    def move(self, seat: int, verb: str) -> Move:
        """The legal move of this name, or a Refusal that says why there is none."""
        for move in self.all_moves(seat):
            if move.verb == verb:
                return move
        if self.is_over or seat not in self.living:
            raise Refusal("jailed" if self.seats[seat].jailer else "dead")
        if held := [power for power in self.powers(seat) if power.command == verb]:
            spent, resting = held[0].charges == 0, held[0].ready > self.state.round
            raise Refusal("no_charges" if spent else "cooldown" if resting else "not_now")
        if verb in ("order", "bribe"):
            raise Refusal(f"no_{verb}", amount=self.rules.rewards.least_offer)
        if verb in ("vote", "night", "yes", "no") and self.phase.is_day and not has_vote(self, seat):
            raise Refusal("no_vote")
        if verb in ("vote", "night", "yes") and isinstance(self.phase, Vote) and seat in self.state.day.votes:
            raise Refusal("voted" if not self.moves(seat) else "not_now")
        raise Refusal("not_yours" if verb not in SECRET_VERBS and self.is_secret(verb) else "not_now")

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
        if not isinstance(self.phase, Talk) or self.state.day.nominees:
            raise Refusal("not_now")
        if seat not in self.living:
            raise Refusal("target", whom=seat)
        self.state.opener = seat
        return [events.OpenerChosen(CHANNEL, seat)]

    def stop(self) -> list[Event]:
        self.state.phase = OVER
        return [events.GameOver(CHANNEL, "stopped"), *self._reveal()]

    def _proceed(self) -> list[Event]:
        while not self.is_over and self.phase.is_done(self):
            self._close()
        news = self.events.copy()
        self.events.clear()
        return news

    def _close(self) -> None:
        if not self.phase.close(self):
            self._advance()

    def _advance(self) -> None:
        """Run through the agenda until something has to be waited for."""
        state = self.state
        while not self.is_over:
            if not state.agenda and not state.wakes:
                state.agenda = self._plan_round()
            item = "reaction" if state.wakes else state.agenda.pop(0)
            if item == REPORT:
                dawn.report(self)
            elif item == MORNING:
                self._begin_day()
            elif item == DUSK:
                fate.bury(self, fate.due_deaths(self))
            elif item == HALF_OVER:
                self._end_half()
            else:
                state.phase, state.awaited, state.queue = item, [], []
                if not self.seconds:
                    self.phase.skip(self)
                elif self.phase.open(self):
                    return

    def _plan_round(self) -> list[str]:
        state, phases = self.state, self.rules.phases
        names = [name for name, phase in phases.items() if not (phase.once and state.round)]
        state.round += 1
        agenda = []
        for name, following in zip(names, names[1:] + names[:1], strict=True):
            agenda.append(name)
            if not phases[name].is_day:
                agenda += [REPORT, "duel", HALF_OVER, MORNING]
            elif not phases[following].is_day:
                agenda += [DUSK, HALF_OVER]
        return agenda

    def _end_half(self) -> None:
        state = self.state
        if self._judge():
            return
        if victory.is_stalemate(self):
            self._finish(victory.DRAW, "stalemate")
            return
        state.half += 1
        money.close_bribes(self)
        for seat in state.seats:
            if seat.powers:
                seat.powers = [power for power in seat.powers if (power.expires or state.half) >= state.half]

    def _begin_day(self) -> None:
        state = self.state
        state.day = Day()
        if state.half > 2:
            state.opener = next((seat for seat in self.living if seat > state.opener), self.living[0])
        for seat in self.living:
            if not self.seats[seat].statuses:
                continue
            if self.has(seat, "silent"):
                self.emit(events.Silenced(CHANNEL, seat))
                self.quote(state.night.late_quotes.pop(seat, ()))
            if not has_vote(self, seat):
                self.emit(events.VoteLost((seat,)))

    def _judge(self) -> bool:
        if side := victory.winner(self, self.living):
            self._finish(side)
        return self.is_over

    def _finish(self, side: victory.Side, how: events.Ending | None = None) -> None:
        state = self.state
        state.phase, state.awaited = OVER, []
        state.winner = self.seats[side].role if isinstance(side, int) else side
        for number, seat in self.seats.items():
            survivor = self.role(number).side == "neutral" and number in self.living
            seat.won = side != victory.DRAW and (survivor or victory.side_of(self, number) == side)
        money.wind_up(self)
        how = how or (
            "loner"
            if isinstance(side, int)
            else "town"
            if side == "town"
            else "draw"
            if side == victory.DRAW
            else "family"
        )
        winners = tuple(number for number, seat in self.seats.items() if seat.won)
        self.emit(events.GameOver(CHANNEL, how, state.winner, winners))
        self.events += self._reveal()

    def _reveal(self) -> list[Event]:
        seats = self.state.seats
        roles: list[Event] = [events.Unmasked(CHANNEL, seat.number, seat.role) for seat in seats]
        return roles + [events.Rewarded(CHANNEL, s.number, s.reward) for s in seats if s.reward]
