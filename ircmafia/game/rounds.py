"""The course of a game, from one wait to the next: days, nights, and the end."""

from . import aftermath, deaths, events, goals, money, victory, voting
from .board import Board
from .events import CHANNEL
from .phases import all_phases
from .phases.base import NoPhase
from .rules import Rules
from .schedule import OVER
from .state import State, Today

# Moments of a round that take no time; no phase's id has a space.
REPORT, MORNING, DUSK, VICTORY, HALF_OVER = "the report", "the morning", "the dusk", "the test", "half over"


class Rounds(Board):
    def __init__(self, rules: Rules, state: State) -> None:
        super().__init__(rules, state)
        self._make_phases()

    def _make_phases(self) -> None:
        self._phases = {} if self.state.phase == OVER else all_phases(self)
        self._enter(self.state.phase)

    def _enter(self, name: str) -> None:
        self.state.phase = name
        self.is_over = name == OVER
        self.phase = self._phases.get(name) or NoPhase()

    @property
    def seconds(self) -> float:
        """How long the present turn may take."""
        return self.rules.timers[self.state.phase]

    def _close(self) -> None:
        if not self.phase.close():
            self._advance()

    def _advance(self) -> None:
        """Run through the agenda until something has to be waited for."""
        state = self.state
        while not self.is_over:
            if not state.agenda and not state.choices:
                state.agenda = self._plan_round()
            item = "reaction" if state.interludes and state.choices else state.agenda.pop(0)
            if item == REPORT:
                aftermath.report(self)
            elif item == MORNING:
                self._begin_day()
            elif item == DUSK:
                aftermath.kill(self, dict(deaths.due(self)))
            elif item == VICTORY:
                self._end_if_won()
            elif item == HALF_OVER:
                self._end_half()
            else:
                self._enter(item)
                state.awaited, state.queue = [], []
                if not self.seconds:
                    self.phase.skip()
                elif self.phase.open():
                    return

    def _plan_round(self) -> list[str]:
        phases, is_first = self.rules.phases, not self.state.round
        self.state.round += 1
        names = [name for name, phase in phases.items() if is_first or not phase.once]
        farewells = [name for name in names if phases[name].follows_deaths]
        names = [name for name in names if name not in farewells]
        next_opening = next(name for name in names if not phases[name].once)
        ending = [VICTORY, *farewells, HALF_OVER] if farewells else [HALF_OVER]
        agenda = []
        for name, following in zip(names, [*names[1:], next_opening], strict=True):
            agenda.append(name)
            if not phases[name].is_day:
                agenda += [REPORT, "duel", *ending, MORNING]
            elif not phases[following].is_day:
                agenda += [DUSK, *ending]
        return agenda

    def _end_half(self) -> None:
        state = self.state
        if self._end_if_won():
            return
        if victory.is_stalemate(self):
            self._finish(victory.Conclusion("stalemate", victory.DRAW, []))
            return
        state.half += 1
        state.fallen, state.reactions = [], []
        money.close_bribes(self)
        for seat in state.seats:
            if seat.powers:
                seat.powers = [power for power in seat.powers if (power.expires or state.half) >= state.half]
            if seat.marks:
                seat.marks = [mark for mark in seat.marks if (mark.until or state.half) >= state.half]

    def _begin_day(self) -> None:
        state = self.state
        state.day = Today()
        if state.half > 2:
            state.opener = next((seat for seat in self.living if seat > state.opener), self.living[0])
        for seat in self.living:
            if not self.seats[seat].marks:
                continue
            if self.has(seat, "silent"):
                self.emit(events.Silenced(CHANNEL, seat))
                deaths.quote(self, state.night.outcome.late_quotes.pop(seat, ()))
            if not voting.has_vote(self, seat):
                self.emit(events.VoteLost((seat,)))

    def _end_if_won(self) -> bool:
        for seat, role in goals.reached(self, self.living).items():
            self.seats[seat].goal_met = role
        if result := victory.conclusion(self, self.living):
            self._finish(result)
        return self.is_over

    def _finish(self, result: victory.Conclusion) -> None:
        winners = victory.winners(self, result)
        for seat in winners:
            self.seats[seat].won = True
        self.state.winner = result.winner
        money.wind_up(self)
        self._end(events.GameOver(CHANNEL, result.ending, result.winner, winners))

    def _end(self, news: events.GameOver) -> None:
        self.state.phase, self.state.awaited = OVER, []
        self._make_phases()
        self.emit(news)
        for seat in self.state.seats:
            first_role = "" if seat.first_role == seat.role else seat.first_role
            self.emit(events.Unmasked(CHANNEL, seat.number, seat.role, first_role))
        paid = [seat for seat in self.state.seats if seat.purse and seat.reward]
        self.events += [events.BonusEarned(CHANNEL, seat.number, seat.bonus) for seat in paid if seat.bonus]
        self.events += [events.Rewarded(CHANNEL, seat.number, seat.reward) for seat in paid]
