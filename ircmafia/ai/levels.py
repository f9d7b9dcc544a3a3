"""How well computer players play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    reads_conduct: bool  # draws conclusions from who voted for, accused and defended whom
    whim: float  # how far a hunch can outweigh the evidence, as a chance of guilt
    cunning: float  # how readily the guilty make up roles and checks, from 0 to 1


LEVELS = {
    "easy": Level(reads_conduct=False, whim=0.9, cunning=0.0),
    "hard": Level(reads_conduct=True, whim=0.13, cunning=1.0),
}
DEFAULT_LEVEL = "hard"
