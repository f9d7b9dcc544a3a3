"""The checks of a scenario's `expect` step."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..files.nodes import Mistake, Node, known
from ..files.typed import build
from ..game import events
from ..game.schedule import OVER
from ..game.state import Purse
from .seats import ScenarioGame


class Finding(NamedTuple):
    where: Node
    expected: object
    found: object


def check(table: ScenarioGame, node: Node) -> None:
    if not node.entries():
        raise node.mistake(f"needs a check: {', '.join(CHECKS)}")
    problems = [
        where.mistake(f"expected {_show(expected)}, but found {_show(found)}").args[0]
        for key, child in node.entries().items()
        for where, expected, found in CHECKS[known(child, key, "check", CHECKS)](table, child)
        if expected != found
    ]
    if problems:
        raise Mistake(*problems)


def _show(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return "null" if value is None else str(value)


def _seat(table: ScenarioGame, node: Node, nick: str) -> int:
    nicks = table.match.seating.nicks
    return nicks.index(known(node, nick, "nick", nicks)) + 1


def _by_nick(node: Node) -> Iterable[tuple[str, Node]]:
    if not node.entries():
        raise node.mistake("needs a nick, and what is expected of it")
    return node.entries().items()


def _by_seat(table: ScenarioGame, node: Node) -> list[tuple[int, Node]]:
    return [(_seat(table, child, nick), child) for nick, child in _by_nick(node)]


def _exactly(table: ScenarioGame, node: Node, seats: Iterable[int]) -> Iterator[Finding]:
    nicks = table.match.seating.nicks
    expected = sorted(known(node, nick, "nick", nicks) for nick in build(node, list[str]))
    yield Finding(node, expected, sorted(nicks[seat - 1] for seat in seats))


def _unwanted(node: Node) -> str | None:
    """From `{not: something}`."""
    if not isinstance(node.value, dict):
        return None
    for key in node.value:
        known(node, key, "key", ["not"])
    return build(node.at("not"), str)


def _phase(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    game = table.match.game
    expected = known(node, build(node, str), "phase", [*game.rules.phase_names, OVER])
    yield Finding(node, expected, game.state.phase)


def _winner(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    yield Finding(node, node.plain(), table.match.game.state.winner)


def _winners(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    endings = [event for event in table.match.saved.log if isinstance(event, events.GameOver)]
    if not endings:
        raise node.mistake("the game isn't over")
    return _exactly(table, node, endings[0].winners)


def _dead(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    return _exactly(table, node, (seat.number for seat in table.match.game.state.seats if seat.fate))


def _jailed(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    return _exactly(table, node, (seat.number for seat in table.match.game.state.seats if seat.jailer))


def _role(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    for seat, child in _by_seat(table, node):
        yield Finding(child, build(child, str), table.match.game.seats[seat].role)


def _shown(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    shown = {event.seat: event.role for event in table.match.saved.log if isinstance(event, events.Death)}
    for seat, child in _by_seat(table, node):
        yield Finding(child, child.plain(), shown.get(seat))


def _votes(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    game, nicks = table.match.game, ["nobody", *table.match.seating.nicks]
    standing = {voter: nicks[target] for voter, target in game.standing_votes().items()}
    standing |= {voter: "yes" if yes else "no" for voter, yes in game.standing_answers().items()}
    for seat, child in _by_seat(table, node):
        yield Finding(child, child.plain(), standing.get(seat))


def _heard(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    network = table.network
    for nick, child in _by_nick(node):
        known(child, nick, "nick", table.users)
        lines = [
            line.text for line in network.transcript if (line.sender, line.target) == (network.nick, nick)
        ]
        unwanted = _unwanted(child)
        text = build(child, str) if unwanted is None else unwanted
        outcomes = {True: f'a private line with "{text}"', False: f'no private line with "{text}"'}
        yield Finding(child, outcomes[unwanted is None], outcomes[any(text in line for line in lines)])


def _told(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    nicks = table.match.seating.nicks
    for listener, subjects in _by_nick(node):
        known(subjects, listener, "nick", [*nicks, *table.users])
        seat = nicks.index(listener) + 1 if listener in nicks else -1
        for subject, child in _by_seat(table, subjects):
            fact, unwanted = _latest_fact(table, seat, subject), _unwanted(child)
            if unwanted is None:
                yield Finding(child, child.plain(), fact)
            elif fact in (None, unwanted):
                yield Finding(child, f"something, but not {unwanted}", fact)


def _latest_fact(table: ScenarioGame, listener: int, subject: int) -> str | None:
    for event in reversed(table.match.saved.log):
        if isinstance(event, events.Fact) and event.about == subject and event.reaches(listener):
            if isinstance(event.fact, str):
                return event.fact
            return ",".join(table.match.seating[seat].nick for seat in event.fact) or "nobody"
    return None


def _purse(table: ScenarioGame, node: Node, nick: str) -> Purse:
    """What the seat holds or, once the game is over, the account."""
    match, number = table.match, table.accounts[known(node, nick, "nick", table.accounts)]
    seat = match.seat_of(table.users[nick])
    if seat and not match.game.is_over and (purse := match.game.seats[seat].purse):
        return purse
    account = table.network.store.accounts.get(number)
    assert account
    return Purse(account.money, account.items)


def _money(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    for nick, child in _by_nick(node):
        yield Finding(child, build(child, int), _purse(table, child, nick).money)


def _items(table: ScenarioGame, node: Node) -> Iterator[Finding]:
    for nick, child in _by_nick(node):
        yield Finding(child, sorted(build(child, list[str])), sorted(_purse(table, child, nick).items))


CHECKS: dict[str, Callable[[ScenarioGame, Node], Iterator[Finding]]] = {
    "phase": _phase,
    "winner": _winner,
    "winners": _winners,
    "dead": _dead,
    "jailed": _jailed,
    "role": _role,
    "shown": _shown,
    "votes": _votes,
    "heard": _heard,
    "told": _told,
    "money": _money,
    "items": _items,
}
