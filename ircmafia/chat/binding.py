"""The words after a command, as the targets, word, amount and comment of a move."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..game.moves import Command, Move, Refusal
from .arguments import core, fold, number
from .nicks import SHOWN, Nicks

JOINED = re.compile(r"(.+?)[,;+&/]+(.+)")  # "3,4", or "dan,he lies"


@dataclass(frozen=True)
class Binder:
    meaning: Callable[[str], str | None]
    linking: frozenset[str]
    between: frozenset[str]
    ordinary: frozenset[str]

    def bind(self, move: Move, rest: str, nicks: Nicks, *, public: bool) -> tuple[Command, list[str]]:
        """The command, and the words that named its targets."""
        tokens = rest.split()
        targets: list[int] = []
        names: list[str] = []
        for _ in range(move.count):
            token = self._take_target(tokens, nicks, self.linking | self.between if targets else self.linking)
            targets.append(nicks.find(token, move.targets))
            names.append(token)
        if move.one_at_a_time and self._names_a_target(tokens, move, nicks):
            raise Refusal("usage")
        word = self._take_word(tokens, move) if move.words else ""
        amount = self._take_amount(tokens) if move.amounts is not None else 0
        has_comment = any(core(token) and fold(token) not in self.linking for token in tokens)
        comment = " ".join(tokens) if has_comment else ""
        return Command(move.verb, tuple(targets), word, amount, comment, public), names

    def _take_target(self, tokens: list[str], nicks: Nicks, skipped: frozenset[str]) -> str:
        while tokens:
            token = tokens.pop(0)
            word = fold(core(token))
            if not word or word in skipped:
                # It may be somebody's nick all the same. "against dan" is dan, and "against" is Against.
                gives_way = word and any(nicks.sure(following) for following in tokens[:1])
                if nicks.exact(token) and not gives_way:
                    return token
            elif (joined := JOINED.fullmatch(token)) and nicks.sure(joined[1]):
                tokens.insert(0, joined[2])
                return joined[1]
            elif word in self.ordinary and any(map(core, tokens)) and not nicks.exact(token):
                raise Refusal("no_such_player", text=word[:SHOWN])  # "i think dan" is no vote against ida
            else:
                return token
        raise Refusal("usage")

    def _names_a_target(self, tokens: list[str], move: Move, nicks: Nicks) -> bool:
        words = [token for token in tokens if core(token) and fold(token) not in self.between]
        return any(seat in move.targets for token in words[:1] for seat in nicks.sure(token))

    def _take_word(self, tokens: list[str], move: Move) -> str:
        """It comes first, or after the amount."""
        arguments = [token for token in tokens if core(token)]
        for token in arguments[: 1 if move.amounts is None else 3]:
            if (meant := self.meaning(token) or fold(core(token))) in move.words:
                tokens.remove(token)
                return meant
        return ""

    def _take_amount(self, tokens: list[str]) -> int:
        while tokens and (not core(tokens[0]) or fold(tokens[0]) in self.linking):
            tokens.pop(0)
        if not tokens:
            raise Refusal("usage")
        amount = number(tokens.pop(0)) or 0
        if tokens and number(tokens[0]) is not None:  # "1 000" must not pass for 1, nor "100 000" for 100
            raise Refusal("usage")
        return amount
