"""What sets one computer player apart from the next. None of it depends on the role."""

from dataclasses import dataclass

# How it talks: each has its own lines in data/texts/LANG/computers.yaml.
MANNERS = ("rough", "polite", "joker", "nervous", "analyst", "curt")


@dataclass(frozen=True)
class Temper:
    talks: float = 0.6  # the chance that it offers an opinion on a given day
    follows: float = 1.0  # how much others' opinions sway it
    resents: float = 0.0  # how much it holds an accusation against the accuser, as a chance of guilt
    dares: float = 1.0  # how readily it bluffs, and shoots on suspicion


TEMPERS = (
    Temper(),
    Temper(talks=0.9, resents=0.05, dares=1.2),  # a hothead
    Temper(talks=0.4, follows=1.8, dares=0.8),  # a follower
    Temper(follows=0.4, resents=0.02),  # stubborn
    Temper(talks=0.8, dares=1.4),  # a gambler
)


@dataclass(frozen=True)
class Character:
    manner: str
    temper: Temper


def character(number: int) -> Character:
    """Thirty numbers in a row give thirty different characters."""
    return Character(MANNERS[number % len(MANNERS)], TEMPERS[number % len(TEMPERS)])
