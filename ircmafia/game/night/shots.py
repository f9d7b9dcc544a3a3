"""A team's shared orders: the members vote, and one of them goes."""

from collections import Counter

from .. import events, powers
from ..state import Letter
from .acts import Scene
from .dependencies import Condition
from .orders import Order


class Shot:
    """The votes of one team on one command."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.chosen: dict[Order, Condition] = {}  # for each vote: holds if its giver is the shooter

    def add(self, vote: Order) -> None:
        self.chosen[vote] = Condition()
        vote.arrival.needs.append(self.chosen[vote])

    @property
    def shooter(self) -> Order | None:
        return next((vote for vote, chosen in self.chosen.items() if chosen.holds), None)

    @property
    def outvoted(self) -> list[Order]:
        return [vote for vote, chosen in self.chosen.items() if not chosen.holds]

    @property
    def step(self) -> int:
        return next(iter(self.chosen)).rank[0]

    def call_off(self) -> None:
        for chosen in self.chosen.values():
            chosen.holds = False

    def choose_shooter(self) -> None:
        """Call once it is known who is blocked."""
        if votes := self._counted_votes():
            tally = Counter(vote.command.targets for vote in votes)
            victim = max(tally, key=tally.__getitem__)
            backers = [vote for vote in votes if vote.command.targets == victim]
            shooter = max(backers, key=lambda vote: self.scene.board.role(vote.actor).shooter_rank)
            self.chosen[shooter].holds = True

    def conclude(self) -> None:
        if self.scene.board.rules.family.unanimous and not any(vote.holds for vote in self.chosen):
            self.scene.outcome.mail.append(Letter(events.ShotBotched(events.CHANNEL)))

    def _counted_votes(self) -> list[Order]:
        board, family = self.scene.board, self.scene.board.rules.family
        first = next(iter(self.chosen))
        members = [
            seat
            for seat in board.team(first.actor)
            if first.power in powers.held(board, seat) and not board.has(seat, "away")
        ]
        free = [seat for seat in members if not kept_from_shot(self.scene, seat)]
        if family.one_block_stops and free != members:
            return []
        free = [seat for seat in free if seat not in self.scene.outcome.deaths]
        votes = [vote for vote in self.chosen if vote.actor in free]
        are_agreed = len(votes) == len(free) and len({vote.command.targets for vote in votes}) == 1
        return votes if are_agreed or not family.unanimous else []


def kept_from_shot(scene: Scene, seat: int) -> Condition | None:
    stoppers = scene.blocks.get(seat, []) + scene.shot_blocks.get(seat, [])
    return next((stopper for stopper in stoppers if stopper.holds), None)
