"""A game for the dead: guessing which of the living are the killers."""

from collections.abc import Collection, Iterable

from ...game.machine import Game
from ..saved import Guess, Participant

IN_LEAGUE = ("mafia", "cult")  # camps
KILLERS = (*IN_LEAGUE, "loner")


def may_guess(game: Game, seat: int) -> bool:
    """Those who had partners know too much."""
    return bool(game.seats[seat].fate) and game.role(seat).camp not in IN_LEAGUE


def mark(game: Game, suspects: Collection[int], made_at: int) -> Guess:
    right = sum(game.role(seat).camp in KILLERS for seat in suspects)
    return Guess(right, len(suspects) - right, made_at)


def best(participants: Iterable[Participant]) -> tuple[str, Guess] | None:
    """Whose guess has the most hits less misses, the earliest of equals. Naming everyone wins nothing."""
    guesses = [(person.nick, person.guess) for person in participants if person.guess]
    good = [(nick, guess) for nick, guess in guesses if guess.right > guess.wrong]
    good.sort(key=lambda pair: (pair[1].wrong - pair[1].right, pair[1].made_at))
    return good[0] if good else None
