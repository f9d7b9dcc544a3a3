"""Night orders, and the choices of the woken."""

from ..game import events
from ..game.abilities import Ability, Compare, Double, Frame, Hunt, Poison, Saw, Steal, Watch
from ..game.moves import OWN, Command, Move
from .memory import HINT, SEEN
from .mind import GAMBLE, Mind, Scores, chance

EXTRA_ORDERS = 0.4  # the share of nights on which a family gives an order that it needn't


def order(mind: Mind, moves: list[Move]) -> Command | None:
    """The family's orders come first, so that its own can keep out of their way."""
    memory, whims = mind.memory, mind.whims()
    given = memory.today.orders
    shared = [move for move in moves if move.power and move.power.slot != OWN]
    is_time = chance(memory.phase.round, *sorted(memory.allies & memory.living)) < EXTRA_ORDERS
    for move in sorted(shared, key=lambda move: move.owed):  # the night may end with the last owed order
        wanted = is_time or move.verb in memory.today.family_orders
        if move.owed or (wanted and _is_optional(move) and move.verb not in given):
            return _family_order(mind, move)
    own = [move for move in moves if move.power and move.power.slot == OWN]
    is_free = not any(move.verb in given for move in own)
    options = []
    for move in own:
        if move.ability and (move.owed or (is_free and move.ability.optional)):
            urge, targets = _plan(mind, move, move.ability)
            word = whims.choice(move.words) if move.words else ""
            options.append((urge + whims.random(), Command(move.verb, targets, word)))
    urge, command = max(options, key=lambda option: option[0], default=(0, None))
    if urge > 0:
        return command
    return next((Command(move.verb) for move in moves if move.owed and not move.ability), None)


def react(mind: Mind, choose: Move, decline: Move) -> Command:
    if choose.verb == "loot" or not mind.memory.living.issuperset(choose.targets):
        return Command(choose.verb, (choose.targets[0],))
    scores = _enmity(mind, choose.targets)
    target = mind.best(scores)
    willing = target not in mind.memory.allies if mind.is_threat else scores[target] > 1.2 * HINT
    return Command(choose.verb, (target,)) if willing else Command(decline.verb)


def _is_optional(move: Move) -> bool:
    return bool(move.ability and move.ability.optional)


def _family_order(mind: Mind, move: Move) -> Command:
    memory = mind.memory
    targets = memory.today.family_orders.get(move.verb, ())
    if len(targets) != move.count or not set(targets) <= set(move.targets):
        blind = mind.lore.rules.family.unanimous
        scores = _common_ground(mind, move.targets) if blind else _enmity(mind, move.targets)
        targets = _top(_spread(mind, scores), move.count)
    return Command(move.verb, targets, move.words[0] if move.words else "")


def _common_ground(mind: Mind, seats: tuple[int, ...]) -> Scores:
    """Uses only what every member knows. The family's last accusation of the day is its sign."""
    memory = mind.memory
    family, now = sorted(memory.allies & memory.living), memory.phase.round
    signs = [
        line.target
        for line in memory.today.lines
        if isinstance(line, events.Accused) and line.speaker in family
    ]
    guarded = memory.guarded if mind.lore.rules.names_saved else ()
    return {
        seat: mind.fame(seat) + chance(now, seat, *family) - 4 * (seat in guarded) + 20 * (seat in signs[-1:])
        for seat in seats
    }


def _spread(mind: Mind, scores: Scores) -> Scores:
    """Away from whom the family is already going for."""
    today = mind.memory.today
    taken = {seat for targets in (today.family_orders | today.orders).values() for seat in targets}
    return {seat: score - 5 * (seat in taken) for seat, score in scores.items()}


def _plan(mind: Mind, move: Move, ability: Ability) -> tuple[float, tuple[int, ...]]:
    """How keen it is (below -1, it would rather pass), and on whom."""
    seats = move.targets
    if not move.count:
        return 1, ()
    if ability.names_the_dead:
        return 1, seats[: move.count]
    if ability.intent == "informs" and not isinstance(ability, Watch):
        return 1, _look(mind, move, ability)
    if ability.intent in ("protects", "helps") or isinstance(ability, Watch | Steal):
        return 1, _top(_concern(mind, seats), move.count)
    if (
        isinstance(ability, Saw)
        and not mind.is_threat
        and mind.fame(star := max(seats, key=mind.fame)) > SEEN
    ):
        return 1, (star,)  # others are sure to come too, which makes it a heal
    scores = mind.blame(seats) if isinstance(ability, Frame) else _enmity(mind, seats)
    if isinstance(ability, Hunt):
        for seat in seats:
            role = mind.memory.claims.get(seat)
            scores[seat] += 5 * bool(role and mind.lore.rules.matches(role, ability.quarry))
            scores[seat] -= 2 * ((move.verb, seat) in mind.memory.visited)
    targets = _top(_spread(mind, scores), move.count)
    if isinstance(ability, Double) and (helper := _helper(mind, seats)) not in (0, targets[0]):
        return 1, (helper, targets[0])
    is_deadly = ability.is_attack or ability.can_kill or isinstance(ability, Saw | Poison)
    if is_deadly and mind.lore.rules.roles[mind.memory.role].camp == "town":
        is_last_chance = len(mind.memory.living) <= 4
        return scores[targets[0]] - (0 if is_last_chance else 2), targets  # the town shoots on evidence
    return 1, targets


def _look(mind: Mind, move: Move, ability: Ability) -> tuple[int, ...]:
    memory, view = mind.memory, mind.suspicion
    known = memory.own.evidence
    scores = {
        seat: min(view[seat], 2)
        + mind.luck(seat)
        - 10 * (abs(known.get(seat, 0)) >= SEEN)
        - 3 * ((move.verb, seat) in memory.visited)
        for seat in move.targets
    }
    targets = _top(scores, move.count)
    yardstick = min(move.targets, key=view.__getitem__)
    if isinstance(ability, Compare) and known.get(yardstick, 0) <= -SEEN and yardstick != targets[0]:
        return targets[0], yardstick
    return targets


def _enmity(mind: Mind, seats: tuple[int, ...]) -> Scores:
    """How much it wants each of these out of the way tonight."""
    if not mind.is_threat:
        return mind.blame(seats)
    memory = mind.memory
    scores = {}
    for seat in seats:
        role = memory.own.roles.get(seat) or memory.sightings.get(seat)
        danger = max(mind.fame(seat), mind.worth(role)) if role else mind.fame(seat)
        scores[seat] = danger + mind.luck(seat) - 4 * (seat in memory.guarded) - 50 * (seat in memory.allies)
    return scores


def _concern(mind: Mind, seats: tuple[int, ...]) -> Scores:
    """How much each of these needs looking after tonight."""
    if mind.is_threat:
        return {s: mind.reputation[s] + mind.luck(s) + 20 * (s in mind.memory.allies) for s in seats}
    view, me = mind.suspicion, mind.memory.seat
    heed = mind.luck(GAMBLE) > 0.2  # now and then it bets that the killers expect it at the obvious door
    return {s: heed * mind.fame(s) + mind.luck(s) + (0.15 if s == me else -max(view[s], 0)) for s in seats}


def _helper(mind: Mind, seats: tuple[int, ...]) -> int:
    """A friend who is known to have an ability, if there is one."""
    memory = mind.memory
    friends = (
        {seat: memory.own.roles[seat] for seat in seats if seat in memory.allies}
        if mind.is_threat
        else {
            seat: role for seat, role in memory.claims.items() if seat in seats and mind.suspicion[seat] < 0
        }
    )
    return next((seat for seat, role in friends.items() if mind.worth(role)), 0)


def _top(scores: Scores, count: int) -> tuple[int, ...]:
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True)[:count])
