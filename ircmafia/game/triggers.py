"""Which of a role's triggers go off."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from . import labels
from .abilities import Ability
from .abilities.base import Fate, Moment
from .board import Board
from .state import Doom


class Firing(NamedTuple):
    owner: int
    place: int  # among the role's triggers
    ability: Ability
    other: int = 0  # the visitor, the attacker, the killer or the dead player


def armed(board: Board, seat: int, *moments: Moment) -> Iterator[Firing]:
    """The seat's triggers for these moments that are in season, and have a charge left."""
    for place, trigger in enumerate(board.role(seat).all_triggers):
        if trigger.on in moments and trigger.is_in_season(board.state.round):
            charges = 1 if trigger.on == "last_gone" else trigger.charges
            if charges is None or board.seats[seat].fired.count(place) < charges:
                yield Firing(seat, place, trigger)


def spend(board: Board, firing: Firing) -> None:
    if firing.ability.charges is not None or firing.ability.on == "last_gone":
        board.seats[firing.owner].fired.append(firing.place)


def refund(board: Board, owner: int, place: int | None) -> None:
    """A trigger that woke its owner keeps its charge if nobody is chosen."""
    if place is not None and place in board.seats[owner].fired:
        board.seats[owner].fired.remove(place)


def conditions_hold(board: Board, ability: Ability, owner: int, target: int) -> bool:
    """Its `if_` and `unless_` keys. The target is 0 if there is none."""
    if ability.if_target and not (target and board.matches(target, ability.if_target, owner)):
        return False
    if ability.unless_target and target and board.matches(target, ability.unless_target, owner):
        return False
    if ability.if_self and not board.matches(owner, ability.if_self, owner):
        return False
    if ability.unless_self and board.matches(owner, ability.unless_self, owner):
        return False
    if ability.if_alive and not _another_lives(board, owner, ability.if_alive):
        return False
    return not (ability.unless_alive and _another_lives(board, owner, ability.unless_alive))


def _another_lives(board: Board, owner: int, who: tuple[str, ...]) -> bool:
    return any(seat != owner for seat in board.find(who, owner))


def accepts(board: Board, firing: Firing, doer: int, *, by_family: bool = False) -> bool:
    """Whether the trigger's conditions hold, and the visitor, attacker or killer is one that it waits for."""
    by = firing.ability.by
    is_meant = not by or (by_family and labels.FAMILY_SHOT in by)
    is_meant = is_meant or (doer != 0 and board.matches(doer, by, firing.owner))
    return is_meant and conditions_hold(board, firing.ability, firing.owner, firing.other)


def at(board: Board, seat: int, moment: Moment, other: int = 0, *, by_family: bool = False) -> list[Firing]:
    firings = [firing._replace(other=other) for firing in armed(board, seat, moment)]
    return [firing for firing in firings if accepts(board, firing, other, by_family=by_family)]


def lucky(board: Board, firings: list[Firing]) -> list[Firing]:
    """Roll ahead, for triggers that save their owner by going off at all."""
    passed = [firing for firing in firings if board.dice.chance(firing.ability.chance)]
    return [firing._replace(ability=replace(firing.ability, chance=100)) for firing in passed]


def at_death(board: Board, seat: int, dead: int, doom: Doom) -> list[Firing]:
    """The seat's triggers for its own death, or for another's."""
    fate: Fate = "hanged" if doom.on_the_gallows else "quit" if doom.cause == "quit" else "killed"
    if seat != dead:
        candidates = [firing._replace(other=dead) for firing in armed(board, seat, "other_died")]
    else:
        candidates = [firing._replace(other=doom.by) for firing in armed(board, seat, "died")]
        candidates += armed(board, seat, "hanged") if fate == "hanged" else ()
    found = []
    for firing in candidates:
        trigger = firing.ability
        is_right_fate = fate in trigger.fates if trigger.fates else seat != dead or fate != "quit"
        is_right_death = not trigger.of or board.matches(dead, trigger.of, seat)
        if is_right_fate and is_right_death and accepts(board, firing, doom.by, by_family=doom.by_family):
            found.append(firing)
    return found


def when_gone(board: Board, seat: int) -> list[Firing]:
    """The seat's triggers that have waited for the last of some label to be gone."""
    return [
        firing
        for firing in at(board, seat, "last_gone")
        if not _another_lives(board, seat, firing.ability.of)
    ]
