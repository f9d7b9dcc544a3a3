"""Leaving the game, and all that follows: bonds, revenge, successions, open jails."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING

from . import deal, events, victory
from .events import CHANNEL, RECORD
from .state import Doom, Wake

if TYPE_CHECKING:
    from .board import Board

# The town sees only a body: how it came about would give roles away.
UNSEEN_CAUSES = {"kill", "hunt", "tie", "bite", "counter", "sacrifice", "execution"}


def bury(board: Board, deaths: dict[int, Doom]) -> None:
    """Deaths of one moment: nobody among them succeeds another."""
    state = board.state
    queue = [(seat, death, death.cause == "hanged") for seat, death in sorted(deaths.items())]
    buried = []
    for number, death, hanged in queue:  # grows as the dead take others along
        seat, role = board.seats[number], board.role(number)
        if seat.fate:
            continue
        seat.fate, seat.jailer, state.last_blood = death.cause, 0, state.half
        state.graves.append(number)
        buried.append((number, hanged))
        shown = "killed" if death.cause in UNSEEN_CAUSES else death.cause
        board.emit(events.Death(CHANNEL, number, shown, seat.role))
        board.emit(events.CauseOfDeath(RECORD, number, death.cause, death.by))
        board.quote(state.night.quotes.pop(number, ()))
        if death.cause == "quit":
            continue
        if seat.bond in board.living and not (hanged and board.role(seat.bond).above_law):
            queue.append((seat.bond, Doom("bond", number), hanged))
        if hanged and role.takes_accuser:
            accusers = [v for v, target in state.day.votes.items() if target == number and v in board.living]
            queue += [(accuser, Doom("revenge", number), False) for accuser in accusers[:1]]
    board.count_heads()
    _open_jails(board)
    for number, hanged in buried:
        _succeed(board, number)
        revenge = board.role(number).revenge
        if (
            board.living
            and board.seats[number].fate != "quit"
            and revenge in ("dead", "hanged" if hanged else "dead")
        ):
            state.wakes.append(Wake(number, "revenge", list(board.living)))


def due_deaths(board: Board) -> dict[int, Doom]:
    """The slow deaths that this half-day ends with."""
    return {
        seat.number: death
        for seat in board.state.seats
        for death in reversed(seat.dying)
        if death.due <= board.state.half and not seat.fate
    }


def hang(board: Board, seat: int, accusers: list[int]) -> None:
    tricks_work = not board.is_critical()
    pardoned = tricks_work and board.has(seat, "pardoned") and not victory.is_stalemate(board)
    if pardoned or board.role(seat).above_law:
        if pardoned:
            board.give(seat, "away")
        board.emit(events.Reprieved(CHANNEL, seat, pardoned))
        return
    bury(board, {seat: Doom("hanged")})
    if tricks_work and board.has(seat, "cursed"):
        bystanders = [other for other in board.living if other not in accusers]
        if targets := [other for other in bystanders if victory.winner(board, board.others(other)) is None]:
            board.state.wakes.append(Wake(seat, "curse", targets))


def jail(board: Board, seat: int, jailer: int) -> None:
    if seat in board.living and not board.role(seat).above_law:
        board.seats[seat].jailer, board.state.last_blood = jailer, board.state.half
        board.count_heads()
        board.emit(events.Jailed(CHANNEL, seat))
        board.quote(board.state.night.late_quotes.pop(seat, ()))
        jail(board, board.seats[seat].bond, jailer)


def _open_jails(board: Board) -> None:
    for seat in board.state.seats:
        if seat.jailer and board.seats[seat.jailer].fate:
            seat.jailer = 0
            board.count_heads()
            board.emit(events.Released(CHANNEL, seat.number))


def _succeed(board: Board, dead: int) -> None:
    heirs = [
        (s, rule)
        for s in board.living
        if (rule := board.role(s).succession) and board.matches(dead, rule.after)
    ]
    claimed = False
    for heir, rule in sorted(heirs, key=lambda pair: pair[1].active_only):
        if rule.takes == "ally_abilities":
            _inherit_abilities(board, heir)
        elif rule.becomes:
            _become(board, heir, rule.becomes)
        elif not claimed and (board.role(dead).abilities or not rule.active_only):
            claimed = True
            _become(board, heir, board.seats[dead].role)


def _become(board: Board, number: int, role: str) -> None:
    seat = board.seats[number]
    seat.role = role
    board.count_heads()
    seat.powers = [power for power in seat.powers if power.source == "lent"] + board.fresh_powers(role)
    deal.brief(board, number, events.NewRole)
    if allies := tuple(ally for ally in board.family(number) if ally != number):
        board.emit(events.Ally(allies, number, role))


def _inherit_abilities(board: Board, heir: int) -> None:
    side = board.role(heir).side
    first = next((seat for seat in board.state.graves if board.role(seat).side == side), 0)
    board.seats[heir].powers = deepcopy(board.seats[first].powers) if first else []
    board.emit(events.PowersInherited((heir,), first))
