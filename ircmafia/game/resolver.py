"""Resolves a night: who got where, what worked, and who is about to die.

Every order becomes an `Act`. Abilities tie acts together by what needs or stops what, `knots`
decides which hold, and those are performed step by step. Nothing here knows one ability from another.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import defence, events, fate, reasons
from .acts import Act
from .events import CHANNEL
from .knots import Link, settle
from .state import OWN, Doom, Power

if TYPE_CHECKING:
    from .abilities.base import Ability
    from .board import Board
    from .moves import Command


class Resolver:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.night = board.state.night
        self.acts: list[Act] = []
        self.links: list[Link] = []  # all that is still open to judgement
        self.blocks: dict[int, list[Link]] = defaultdict(list)  # what would keep a seat at home
        self.shot_blocks: dict[int, list[Link]] = defaultdict(list)  # what would cost it only its family vote
        # By family and command: the members' votes, each with a link that holds if it makes the shot.
        self.ballots: dict[tuple[str, str], dict[Act, Link]] = defaultdict(dict)
        self.catches: list[tuple[Link, int, int]] = []  # a trap that may spring, its owner and its place
        self.disguises: dict[int, str] = {}
        self.attacks: list[defence.Attack] = []
        self.quoted: set[Command] = set()  # their comments go into the report

    def run(self) -> None:
        self._gather()
        self._judge()
        for step in sorted({act.rank[0] for act in self.acts}):
            self._perform(step)
        self._doom_the_rest()
        for act in sorted(self.acts, key=lambda act: (act.ability.concludes_last, act.rank)):
            if act.takes_effect:
                act.ability.conclude(self, act)
        self._tidy()
        reasons.record(self)

    # For abilities to build on.

    def link(self, link: Link) -> Link:
        self.links.append(link)
        return link

    def add(self, actor: int, abilities: list[Ability], command: Command, needs: Iterable[Link] = ()) -> Act:
        """An order, which its actor can be kept from, with the abilities that ride on it."""
        main, *riders = abilities
        act = self.follow(actor, main, command, self.board.rules.step(main.step_name), needs)
        act.visits = command.targets[: main.visit_count]
        for rider in riders:
            self.follow(actor, rider, command, act.rank[0], [act])
        return act

    def follow(self, actor: int, ability: Ability, command: Command, step: int, needs: Iterable[Link]) -> Act:
        """Something that comes of an order, and is no visit."""
        act = Act(actor, ability, command, step, self.link(Link(needs)))
        act.applies = ability.applies_to(self.board, command.targets)
        self.acts.append(act)
        self.links.append(act)
        return act

    def visits_to(self, seat: int, ignoring: int) -> list[Act]:
        """Who may come, first visitor first. Each came if its trip holds."""
        return sorted(
            (a for a in self.acts if seat in a.visits and a.actor != ignoring), key=lambda a: a.rank
        )

    def own_order(self, seat: int) -> Act | None:
        return next((a for a in self.acts if a.actor == seat and a.power and a.power.slot == OWN), None)

    def quote(self, act: Act, about: int, *, late: bool = False) -> None:
        if act.command.text and act.command not in self.quoted:
            self.quoted.add(act.command)
            quotes = self.night.late_quotes if late else self.night.quotes
            quotes.setdefault(about, []).append(act.command.text)

    def snare(self, source: Link, owner: int, place: int, cause: str) -> dict[Act, Link]:
        """Stop the first visitor. Returns, for each who might be that, the link that holds if it is."""
        caught: dict[Act, Link] = {}
        for visit in self.visits_to(place, ignoring=owner):
            earlier = [other.trip for other in caught]
            caught[visit] = self.link(Link([source, visit.trip], earlier, cause=cause, by=owner))
            visit.stoppers.append(caught[visit])
        return caught

    def set_trap(self, source: Link, owner: int, place: int) -> None:
        self.catches += [(link, owner, place) for link in self.snare(source, owner, place, "trap").values()]

    # The night itself.

    def _gather(self) -> None:
        board = self.board
        for seat in board.living:
            orders = self.night.orders.get(seat, {})
            for slot in sorted(orders):
                if power := board.ready_powers(seat).get(orders[slot].verb):
                    self._take_order(seat, power, orders[slot])
            if board.has(seat, "frozen"):
                self.blocks[seat].append(self.link(Link(cause="freeze")))
        for act in self.acts.copy():
            act.ability.spawn(self, act)
        for act in self.acts.copy():
            if act.applies:
                act.ability.wire(self, act)
        for owner in board.state.seats:
            for place in owner.traps:
                new = [act for act in self.acts if act.actor == owner.number and act.ability.replaces_trap]
                self.set_trap(self.link(Link(stoppers=new)), owner.number, place)
        for act in self.acts:
            if act.power:
                act.trip.stoppers += self.blocks.get(act.actor, ())

    def _take_order(self, seat: int, power: Power, command: Command) -> None:
        act = self.add(seat, self.board.abilities(power), command)
        act.power = power
        if power.slot != OWN:
            chosen = self.ballots[self.board.role(seat).side, power.slot][act] = Link()
            act.trip.needs.append(chosen)

    def _judge(self) -> None:
        # The families choose once they know who is blocked, and their shots are then judged with the rest.
        for ballot in self.ballots.values():
            for act, chosen in ballot.items():
                if act in self.links:
                    chosen.holds = False
        if self.ballots and (self.blocks or self.shot_blocks):
            settle(self.links)
        for ballot in self.ballots.values():
            if next(iter(ballot)) in self.links and (shooter := self._choose_shooter(list(ballot))):
                ballot[shooter].holds = True
        settle(self.links)
        self.night.wards = [ward for a in self.acts if a.takes_effect and (ward := a.ability.ward(self, a))]

    def kept_from_shot(self, seat: int) -> Link | None:
        links = self.blocks.get(seat, []) + self.shot_blocks.get(seat, [])
        return next((link for link in links if link.holds), None)

    def _choose_shooter(self, votes: list[Act]) -> Act | None:
        board, family = self.board, self.board.rules.family
        members = [
            seat
            for seat in board.family(votes[0].actor)
            if votes[0].power in board.powers(seat) and not board.has(seat, "away")
        ]
        free = [seat for seat in members if not self.kept_from_shot(seat)]
        if family.one_block_stops and free != members:
            return None
        free = [seat for seat in free if seat not in self.night.deaths]
        votes = [act for act in votes if act.actor in free]
        tally = Counter(act.command.targets for act in votes)
        if not votes or (family.unanimous and max(tally.values()) < len(free)):
            return None
        return max(votes, key=lambda act: tally[act.command.targets])

    def _perform(self, step: int) -> None:
        known, doomed = len(self.attacks), set(self.night.deaths)
        acts = sorted((act for act in self.acts if act.step == step), key=lambda act: act.actor)
        for act in acts:
            if act.takes_effect:
                act.ability.perform(self, act)
        if attacks := self.attacks[known:]:
            defence.strike(self.board, attacks)
        fallen = self.night.deaths.keys() - doomed
        if cut := [a for a in self.acts if a.actor in fallen and a.rank[0] > step and a.ability.needs_actor]:
            for act in cut:
                act.trip.stoppers.append(self.link(Link(cause="death")))
            past = {link for act in self.acts if act.rank[0] <= step for link in (act, act.trip)}
            self.links = [link for link in self.links if link not in past]
            self._judge()

    def _doom_the_rest(self) -> None:
        for ward in self.night.wards:
            if ward.cures:
                patient = self.board.seats[ward.target]
                patient.dying = [death for death in patient.dying if not death.curable]
        late = fate.due_deaths(self.board) | self.night.deaths
        self.night.deaths = {seat: Doom("idle") for seat in self.night.idle} | late

    def _tidy(self) -> None:
        board = self.board
        for link, owner, place in self.catches:
            if link.holds and place in board.seats[owner].traps:
                board.seats[owner].traps.remove(place)
        for act in self.acts:
            carried = all(chosen.holds for chosen in act.trip.needs)  # an outvoted order costs nothing
            if act.power and carried and act.ability.spends(self, act):
                board.spend(board.seats[act.actor], act.power, act.command.targets)
        if board.rules.family.unanimous:
            for ballot in self.ballots.values():
                if not any(act.holds for act in ballot):
                    board.post(events.ShotBotched(CHANNEL))
