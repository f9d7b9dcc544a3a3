"""Goals that roles have of their own."""

from .board import Board
from .roles import Goal
from .state import Doom


def note_deaths(board: Board, deaths: dict[int, Doom]) -> None:
    """Call while these players are still alive."""
    for number, seat in board.seats.items() if board.rules.has_goals else ():
        goal = board.role(number).goal
        if not goal or goal.kind not in ("hanged", "killed", "dies") or (goal.alive and seat.fate):
            continue
        for victim, doom in deaths.items():
            is_meant = board.matches(victim, goal.of, number) if goal.of else victim == number
            how = "hanged" if doom.on_the_gallows else "killed"
            if is_meant and goal.kind in (how, "dies") and doom.cause not in ("quit", "idle"):
                seat.goal_met = seat.role


def reached(board: Board, living: tuple[int, ...]) -> dict[int, str]:
    """Who has met a goal, or would if just these were alive, each with the role whose goal it is."""
    found: dict[int, str] = {}
    if not board.rules.has_goals:
        return found
    for number, seat in board.seats.items():
        goal = board.role(number).goal
        if goal and _holds(board, number, goal, living):
            found[number] = seat.role
        elif seat.goal_met:
            found[number] = seat.goal_met
    return found


def _holds(board: Board, seat: int, goal: Goal, living: tuple[int, ...]) -> bool:
    if goal.kind not in ("outlive", "mark_all") or (goal.alive and seat not in living):
        return False
    matching = [board.matches(other, goal.of, seat) for other in living if other != seat]
    return all(matching) if goal.kind == "mark_all" else not any(matching)


def usurper(board: Board, living: tuple[int, ...]) -> int:
    """Who takes the win from any side by having survived, or 0."""
    for seat in living if board.rules.has_goals else ():
        goal = board.role(seat).goal
        if goal and goal.kind == "survive" and goal.ends_game:
            is_met = not goal.of or any(board.matches(other, goal.of, seat) for other in living)
            if is_met:
                return seat
    return 0


def holds_at_the_end(board: Board, seat: int, victors: list[int]) -> bool:
    """The victors are those of the side that has won. A neutral with no goal need only be alive."""
    goal, is_alive = board.role(seat).goal, seat in board.living
    if not goal or (goal.kind == "survive" and not goal.of):
        return is_alive
    if goal.alive and not is_alive:
        return False
    if goal.kind == "survive":
        return bool(board.find(goal.of, seat))
    has_won = any(board.matches(victor, goal.of, seat) for victor in victors)
    return goal.kind == ("wins" if has_won else "loses")
