"""Legal moves as a player would type them, and what abilities, items and rulesets have to offer."""

from collections.abc import Sequence

from ..game.moves import Move, Power
from ..game.roles import Item
from ..game.rules import Players
from .cast import Cast
from .translator import Translator


def usage(translator: Translator, move: Move) -> str:
    parts = [translator.command(move.verb), *"NMK"[: move.count]]
    if move.amounts is not None:
        parts.append(translator("hints.amount"))
    if move.verb == "claim":
        parts.append(translator("hints.role"))
    elif move.words:
        words = "|".join(translator.spell(word) for word in move.words if word)
        parts.append(f"[{words}]" if "" in move.words else words)
    if move.power and move.power.charges is not None:
        parts.append(translator("hints.charges", count=move.power.charges))
    return " ".join(parts)


def options(translator: Translator, moves: Sequence[Move]) -> str:
    """Alternatives, and then the family's orders, which come beside a player's own."""
    moves = [move for move in moves if move.verb != "say"]
    shared = [move for move in moves if move.power and move.power.slot]
    if not (shared and any(move.power and not move.power.slot for move in moves)):
        return translator.either(usage(translator, move) for move in moves) if moves else ""
    own = translator.either(usage(translator, move) for move in moves if move.power and move not in shared)
    return translator("hints.beside", own=own, shared=", ".join(usage(translator, move) for move in shared))


def waiting_powers(translator: Translator, cast: Cast, powers: Sequence[Power], now: int) -> list[str]:
    """What is left of each limited ability."""
    notes = []
    for power in powers:
        command = translator.command(power.command)
        if power.charges is not None:
            notes.append(translator("hints.left", command=command, count=power.charges))
        if power.charges != 0 and power.ready > now + 1:
            notes.append(translator("hints.cooling", command=command, night=power.ready))
        for seat, ready in power.resting.items() if power.charges != 0 else ():
            if ready > now:
                notes.append(translator("hints.resting", command=command, nick=cast.nick(seat), night=ready))
    return notes


def with_table_size(translator: Translator, key: str, players: Players, /, **values: object) -> str:
    """A text that says how many may play. It has a twin for rulesets of one size."""
    key = f"{key}_one_size" if players.min == players.max else key
    return translator(key, min=players.min, max=players.max, **values)


def item_effects(translator: Translator, item: Item) -> str:
    traits = [key for key in ("saves", "explodes", "defuses", "prevents", "luxury") if getattr(item, key)]
    return ", ".join(translator(f"account.{trait}", percent=item.saves) for trait in traits)
