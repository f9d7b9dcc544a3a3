"""The use of abilities: at night, by day, and when woken."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.moves import Command, Move
from ..knowledge.profiles import Aim, Purpose, aim_when_woken, purpose
from ..reasoning.mind import Mind
from .suspects import best, claimed_worth, suspect
from .targets import Scores, suitability
from .victims import victim

SURE_ENOUGH = 0.5  # the guilt at which the town shoots
SURE_ENOUGH_TO_SKIP_A_CHECK = 0.7
EXTRA_ORDERS = 0.4  # the share of nights on which a family gives an order that it needn't
RIPE = 0.4  # the share of the others that it marks before setting the marks off


class Option(NamedTuple):
    urge: float  # at 0 or less, it would rather pass
    command: Command


def night_order(mind: Mind, moves: Sequence[Move]) -> Command | None:
    """The family's orders come first, so that its own can keep out of their way."""
    given = mind.secrets.round.orders
    abilities = [(move, use) for move in moves if (use := purpose(mind.setup.rules, move))]
    shared = [(move, use) for move, use in abilities if use.is_shared]
    for move, use in sorted(shared, key=lambda pair: pair[0].owed):  # the last owed order may end the night
        if command := _family_order(mind, move, use):
            return command
    own = [(move, use) for move, use in abilities if not use.is_shared]
    spent = {use.slot for move, use in own if move.verb in given}
    options = [
        _option(mind, move, use)
        for move, use in own
        if move.owed or (use.is_optional and use.slot not in spent)
    ]
    if options and (option := max(options, key=lambda option: option.urge)).urge > 0:
        return option.command
    return next((Command(move.verb) for move in moves if move.owed and not move.ability), None)


def day_order(mind: Mind, moves: Sequence[Move]) -> Command | None:
    """An ability used by day is seen by all, so it waits until the day's talk has picked someone out."""
    today = mind.history.today
    is_cornered = today.pressed == mind.seat
    if not today.pressed or mind.secrets.round.orders:
        return None
    for move in moves:
        use = purpose(mind.setup.rules, move)
        if not use or not use.is_by_day_only:
            continue
        if not move.count:
            if is_cornered or mind.is_critical:
                return Command(move.verb)
        elif use.aims == (Aim.KILL,):
            target = suspect(mind, move.targets)
            if is_cornered or mind.is_critical or mind.odds.guilt[target] > SURE_ENOUGH:
                return Command(move.verb, (target,))
        elif (option := _option(mind, move, use)).urge > 0:
            return option.command
    return None


def reaction(mind: Mind, choose: Move, decline: Move) -> Command:
    """Woken, it may take someone along, execute a prisoner, or take a dying player's abilities."""
    aim = aim_when_woken(mind.setup.rules, choose.verb)
    target = best(suitability(mind, aim, choose.verb, choose.targets))
    is_spared = target in mind.friends or (mind.is_honest and not _is_worth_a_shot(mind, target))
    return Command(decline.verb) if aim is Aim.KILL and is_spared else Command(choose.verb, (target,))


def _family_order(mind: Mind, move: Move, use: Purpose) -> Command | None:
    secrets = mind.secrets.round
    if not move.owed:
        is_wanted = any(proposal.command == move.verb for proposal in secrets.proposals)
        is_time = is_wanted or (mind.history.nights and mind.shared_luck(move.verb) < EXTRA_ORDERS)
        if not use.is_optional or move.verb in secrets.orders or not is_time:
            return None
    if use.aims != (Aim.KILL,) or not move.count:
        agreed = [proposal.targets for proposal in secrets.proposals if proposal.command == move.verb]
        command = _option(mind, move, use).command
        is_legal = agreed and len(agreed[-1]) == move.count and set(agreed[-1]) <= set(move.targets)
        return Command(move.verb, agreed[-1], command.word) if is_legal else command
    target = victim(mind, move.verb, move.targets, is_main=not use.is_optional)
    return Command(move.verb, (target,), move.words[0] if move.words else "")


def _option(mind: Mind, move: Move, use: Purpose) -> Option:
    targets: list[int] = []
    for aim in use.aims[: move.count]:
        if left := [seat for seat in move.targets if seat not in targets]:
            targets.append(best(_scores(mind, move, use, aim, left, targets)))
    urge = _urge(mind, move, use, targets) + 0.2 * mind.luck("urge " + move.verb)
    return Option(urge, Command(move.verb, tuple(targets), _word(mind, move)))


def _scores(mind: Mind, move: Move, use: Purpose, aim: Aim, seats: list[int], chosen: list[int]) -> Scores:
    if aim is Aim.INSPECT and chosen and mind.is_honest:
        return {seat: -mind.odds.guilt[seat] for seat in seats}  # a comparison needs a yardstick
    scores = suitability(mind, aim, move.verb, seats)
    secrets = mind.secrets
    if aim in (Aim.KILL, Aim.HINDER):
        teammates = (proposal.targets for proposal in secrets.round.proposals)
        for targets in (*teammates, *secrets.round.orders.values()):
            for seat in scores.keys() & targets:
                scores[seat] -= 0.5  # the family is seeing to them already
    for seat in seats if use.seeks and aim is Aim.KILL else ():
        role = secrets.seen.get(seat) or mind.history.claimed(seat)
        scores[seat] += 2 * bool(role and mind.setup.rules.matches(role, use.seeks))
    return scores


def _urge(mind: Mind, move: Move, use: Purpose, targets: list[int]) -> float:
    aim = use.aims[0]
    if not targets:
        return _urge_with_no_target(mind, use)
    if aim is Aim.KILL and mind.profile.side == "town":
        if mind.odds.guilt[targets[0]] > SURE_ENOUGH_TO_SKIP_A_CHECK:
            return 2.0
        return 0.5 if _is_worth_a_shot(mind, targets[0]) else -1.0
    if aim in (Aim.KILL, Aim.HINDER, Aim.SMEAR) and targets[0] in mind.friends:
        return -1.0
    if use.is_scarce and aim in (Aim.PROTECT, Aim.BORROW):  # it waits for someone worth the charge
        return 1.5 if claimed_worth(mind, targets[0]) > 0.5 or mind.is_critical else -1.0
    return 1.0


def _urge_with_no_target(mind: Mind, use: Purpose) -> float:
    if use.aims[0] is Aim.KILL:  # it strikes all whom it has marked
        marked = {seat for targets in mind.secrets.used_on.values() for seat in targets} & {*mind.others}
        is_ripe = len(marked) >= RIPE * len(mind.others) or (marked and mind.is_critical)
        return 2.0 if is_ripe else -1.0
    if use.aims[0] is Aim.HELP:  # it draws the night's blows away from someone worth more
        return 1.0 if any(claimed_worth(mind, seat) > 0.5 for seat in mind.others) else -1.0
    if not use.is_scarce:
        return 1.0
    is_in_danger = mind.seat in mind.history.claims or mind.is_critical
    return 1.0 if is_in_danger or mind.luck("hide") < 0.3 * mind.temper.dares else -1.0


def _is_worth_a_shot(mind: Mind, target: int) -> bool:
    return mind.odds.guilt[target] * mind.temper.dares > SURE_ENOUGH


def _word(mind: Mind, move: Move) -> str:
    return move.words[int(mind.luck("word") * len(move.words))] if move.words else ""
