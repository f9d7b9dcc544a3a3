"""The kinds of phase that a ruleset's round is made of."""

from .night import Night
from .talk import Speeches, Talk
from .votes import Verdict, Vote

AnyPhase = Night | Talk | Speeches | Vote | Verdict
