"""Effects that leave a mark."""

from .. import deaths, events
from ..abilities import Bond, Jail, Mark, Unmark
from ..board import Board
from ..marks import STATUSES
from ..night.acts import Act, Scene
from ..night.dependencies import Condition
from ..state import Deferred, Outcome, SeatMark
from .inspect import apparent_role

FREEZE = "freeze"


class MarkAct(Act[Mark]):
    freezes_tonight = False

    @classmethod
    def begin_night(cls, scene: Scene) -> None:
        for seat in sorted(scene.board.marked("frozen")):
            if seat in scene.board.living and (mark := scene.board.mark(seat, "frozen")):
                scene.blocks[seat].append(scene.add(Condition(cause=FREEZE, by=mark.by)))

    def wire(self) -> None:
        if "frozen" in self.ability.gives:
            self.freezes_tonight = True
            self.keep_at_home(self.scene.add(Condition([self], cause=FREEZE, by=self.actor)))
        kinds = self.board.rules.marks
        resisted = {name for mark in self.ability.gives if mark in kinds for name in kinds[mark].resists}
        for act in self.scene.acts if resisted else ():
            # A nightly effect is in place before any step, so it is stopped, and not found futile later.
            is_resisted = act.ability.is_nightly and act.ability.name in resisted
            if is_resisted and act.target == self.target != act.actor:
                act.stoppers.append(self)

    def perform(self) -> None:
        together = [act.target for act in self.fellows()]
        for name in self.ability.gives if self.ability.moves else ():
            for holder in self.board.holders(name, self.actor):
                if holder not in together:
                    self.board.take(holder, name, self.actor)
        for name in self.ability.gives:
            if name not in STATUSES:  # later steps can test for it
                self._give(name)

    def conclude(self) -> None:
        board = self.board
        for name in self.ability.gives:
            if name in STATUSES:
                self._give(name)
            self._tell_of(name)
        if "silent" in self.ability.gives and board.is_night:  # the one status that the channel hears of
            self.quote(self.target, late=True)

    def _give(self, name: str) -> None:
        self.board.give(self.target, SeatMark(name, self.actor, self._until(name), self.ability.verb))

    def _until(self, name: str) -> int | None:
        half = self.board.state.half
        lasts = self.ability.lasts or ("round" if name in STATUSES else "game")
        if lasts == "game":
            return None
        # These matter only while orders are given, so one that comes too late for tonight waits.
        is_for_a_night = name in ("away", "unprotected") or (name == "frozen" and not self.freezes_tonight)
        if is_for_a_night and self.board.is_night and self.ability.on != "deal":
            return half + 2
        if lasts == "tomorrow" and not self.board.is_night:
            return half + 2
        return half if lasts == "now" else half + 1

    def _tell_of(self, name: str) -> None:
        board, target = self.board, self.target
        if not board.is_night and name == "silent":
            self.tell(events.Silenced(events.CHANNEL, target))
        if not board.is_night and name == "voteless":
            self.tell(events.VoteLost((target,)))
        audiences = {
            "holder": (target,),
            "setter": (self.actor,),
            "channel": events.CHANNEL,
            "each_other": tuple(act.target for act in self.fellows() if act.target != target),
        }
        tells = board.rules.marks[name].tells if name in board.rules.marks else ()
        to = (
            events.CHANNEL
            if "channel" in tells
            else tuple(sorted({s for who in tells for s in audiences[who]}))
        )
        if to:
            self.tell(events.Marked(to, target, name))


class UnmarkAct(Act[Unmark]):
    def perform(self) -> None:
        for name in self.ability.removes:
            self.board.take(self.target, name)

    def conclude(self) -> None:
        """A status that was given tonight has only just arrived."""
        for name in STATUSES.keys() & self.ability.removes:
            self.board.take(self.target, name)


class JailAct(Act[Jail]):
    def conclude(self) -> None:
        if self.board.rules.roles[apparent_role(self.scene, self.target)].camp == "town":
            self.futility = "wrong_target"
            return
        self.after_the_deaths()
        if not self.board.traits(self.target).above_law:
            self.quote(self.target, late=True)

    @classmethod
    def come_true(cls, board: Board, outcome: Outcome, ability: Jail, change: Deferred) -> None:
        if change.owner in board.living:
            deaths.jail(board, outcome, change.targets[0], change.owner)


class BondAct(Act[Bond]):
    def perform(self) -> None:
        for holder in self.board.holders(deaths.BOND, self.actor):
            self.board.take(holder, deaths.BOND, self.actor)
        self.board.give(self.target, SeatMark(deaths.BOND, self.actor))
