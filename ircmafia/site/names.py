"""What roles, items, rulesets and outcomes are called."""

from collections.abc import Mapping

from ..game.spec import Translations
from .words import Words


class Names:
    def __init__(self, words: Words, names: Mapping[str, Translations]) -> None:
        self._words, self._names = words, names

    def __call__(self, kind: str, id: str) -> str:
        """Its id, for something that the operator has since removed."""
        return self._words.pick(self._names.get(f"{kind}.{id}", {})) or id

    def winner(self, winner: str) -> str:
        key = f"side_{winner}"
        return self._words(key) if key in self._words else self("role", winner)

    def outcome(self, winner: str | None) -> str:
        key = f"won_by_{winner}" if winner else "stopped"
        return self._words(key if key in self._words else "won", name=self("role", winner or ""))

    def fate(self, fate: str) -> str:
        key = f"fate_{fate}" if fate else "survived"
        return self._words(key if key in self._words else "died")
