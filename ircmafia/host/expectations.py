"""The checks of a scenario's `expect` step."""

from collections.abc import Iterator, Mapping

from ..files.nodes import Mistake, Node, known
from ..files.typed import build
from ..game.events import CHANNEL
from ..game.machine import INTERLUDES, OVER
from ..game.state import Purse
from .match import Match

CHECKS = ("phase", "winner", "dead", "jailed", "role", "told", "money", "items")


def check(match: Match, accounts: Mapping[str, int], node: Node) -> None:
    if not node.entries():
        raise node.mistake(f"needs a check: {', '.join(CHECKS)}")
    checker = _Checker(match, accounts)
    problems = [
        place.mistake(f"expected {_show(expected)}, but found {_show(found)}").args[0]
        for key, child in node.entries().items()
        for place, expected, found in checker.compare(known(child, key, "check", CHECKS), child)
        if expected != found
    ]
    if problems:
        raise Mistake(*problems)


def _show(value: object) -> str:
    return "null" if value is None else f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


class _Checker:
    def __init__(self, match: Match, accounts: Mapping[str, int]) -> None:
        self.match = match
        self.game = match.game
        self.accounts = accounts
        self.seats = {sitter.nick: number for number, sitter in enumerate(match.sitters, 1)}

    def compare(self, key: str, node: Node) -> Iterator[tuple[Node, object, object]]:
        """Where, what was expected, and what is so."""
        game = self.game
        if key == "phase":
            yield (
                node,
                known(node, build(node, str), key, [*game.rules.phases, *INTERLUDES, OVER]),
                game.state.phase,
            )
        elif key == "winner":
            yield node, node.plain(), game.state.winner
        elif key in ("dead", "jailed"):
            found = [
                nick
                for nick, n in self.seats.items()
                if (game.seats[n].fate if key == "dead" else game.seats[n].jailer)
            ]
            yield (
                node,
                sorted(known(node, nick, "nick", self.seats) for nick in build(node, list[str])),
                sorted(found),
            )
        else:
            for nick, child in node.entries().items():
                known(child, nick, "nick", self.seats if key == "role" else self.accounts)
                if key == "role":
                    yield child, build(child, str), game.seats[self.seats[nick]].role
                elif key == "money":
                    yield child, build(child, int), self._purse(nick).money
                elif key == "items":
                    yield child, sorted(build(child, list[str])), sorted(self._purse(nick).items)
                else:
                    yield from (self._told(nick, *pair) for pair in child.entries().items())

    def _purse(self, nick: str) -> Purse:
        if (
            nick in self.seats
            and not self.game.is_over
            and (purse := self.game.seats[self.seats[nick]].purse)
        ):
            return purse
        account = self.match.bot.store.accounts.get(self.accounts[nick])
        assert account
        return Purse(account.money, account.items)

    def _told(self, listener: str, subject: str, node: Node) -> tuple[Node, object, object]:
        seat, about = self.seats.get(listener), self.seats[known(node, subject, "nick", self.seats)]
        facts = [
            e.fact for e in self.match.log if e.whom == about and e.fact and (e.to == CHANNEL or seat in e.to)
        ]
        fact = facts[-1] if facts else None
        fact = self.match.sitters[fact - 1].nick if isinstance(fact, int) else fact
        if not isinstance(node.value, dict):
            return node, node.plain(), fact
        for key in node.value:
            known(node, key, "key", ["not"])
        unwanted = build(node.at("not"), str)
        return node, fact if fact and fact != unwanted else f"something, but not {unwanted}", fact
