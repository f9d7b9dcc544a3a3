"""Who has a vote, and what it weighs. Quorums count heads; all else counts weights."""

from . import victory
from .board import Board
from .events import Ballot


def has_vote(board: Board, seat: int) -> bool:
    if seat not in board.living:
        return False
    if not board.seats[seat].marks:
        return True
    return not board.has(seat, "voteless") and (not board.has(seat, "doubled") or _is_all_at_stake(board))


def _is_all_at_stake(board: Board) -> bool:
    """Whether one lost vote could hand the game to a threat, or draw it."""
    if board.is_critical() or victory.is_stalemate(board):
        return True
    results = (victory.conclusion(board, board.others(seat)) for seat in board.living)
    return any(result and result.ending != "town" for result in results)


def lost_to_doubling(board: Board) -> list[int]:
    doubled = sorted(board.marked("doubled").intersection(board.living))
    return [seat for seat in doubled if not board.has(seat, "voteless") and not has_vote(board, seat)]


def ballot(
    board: Board, voter: int, target: int, *, in_court: bool = False, by_silence: bool = False
) -> Ballot:
    role = board.role(voter)
    weight, why = role.vote_weight, "role"
    if board.seats[voter].marks:
        if mark := board.mark(voter, "weightless"):
            return Ballot(voter, target, 0, mark.command, by_silence)
        for mark, kind in board.declared_marks(voter):
            if kind.vote_weight is not None:
                weight, why = kind.vote_weight, mark.command
                break
    if in_court:
        weight += len(board.seats) * role.verdict_share // 100
    return Ballot(voter, target, weight, "" if weight == 1 else why, by_silence)


def majority(board: Board, target: int = 0) -> int:
    """The weight that hangs this player at once, or brings the night."""
    needed = len(board.living) // 2 + 1
    if margin := target and board.traits(target).hang_margin:
        return max(1, min(needed + margin, len(board.living) - 1))
    return needed
