"""How each kind of phase runs."""

from collections.abc import Callable
from typing import Any

from .. import schedule
from ..board import Board
from .base import Phase
from .duel import DuelPhase
from .farewells import BestMovePhase, LastWordPhase
from .night import NightPhase
from .reaction import ReactionPhase
from .talk import SpeechPhase, TalkPhase
from .verdict import AllOutPhase, VerdictPhase
from .vote import vote_phase

KINDS: dict[type[schedule.PhaseRules], Callable[[Board, Any], Phase]] = {
    schedule.NightRules: NightPhase,
    schedule.TalkRules: TalkPhase,
    schedule.SpeechRules: SpeechPhase,
    schedule.VoteRules: vote_phase,
    schedule.VerdictRules: VerdictPhase,
    schedule.AllOutRules: AllOutPhase,
    schedule.LastWordRules: LastWordPhase,
    schedule.BestMoveRules: BestMovePhase,
}


def all_phases(board: Board) -> dict[str, Phase]:
    """By name, the interludes included."""
    phases = {name: KINDS[type(rules)](board, rules) for name, rules in board.rules.phases.items()}
    plain = schedule.PhaseRules()
    return phases | {"reaction": ReactionPhase(board, plain), "duel": DuelPhase(board, plain)}
