"""What players may do beside the phase's own business: talk, pay, act by day."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import events, money
from .abilities.meddling import Mark
from .events import CHANNEL, Event
from .moves import Command, Move
from .phases.night import power_moves

if TYPE_CHECKING:
    from .board import Board
    from .phases.base import Phase

SPEECH = ("claim", "accuse", "vouch")  # statements that computer players understand
GROUNDS = ("", "checked")


def moves(board: Board, phase: Phase, seat: int) -> list[Move]:
    found = [Move("say")] if _talk(board, phase, seat, "") else []
    if not board.seats[seat].fate:
        found.append(Move("killme"))
    if seat not in board.living:
        return found
    found += money.moves(board, seat, in_court=phase.in_court)
    if phase.is_day:
        for move in power_moves(board, seat):
            if isinstance(move.ability, Mark) and move.ability.by_day:
                found.append(Move(move.verb, move.targets, 1, ability=move.ability, power=move.power))
        if seat in phase.speakers(board) and not board.has(seat, "silent"):
            others = board.others(seat)
            found.append(Move("claim", words=tuple(board.rules.roles)))
            found += [Move("accuse", others, 1, GROUNDS), Move("vouch", others, 1, GROUNDS)]
    return found


def apply(board: Board, phase: Phase, seat: int, command: Command, move: Move) -> None:
    target = command.targets[0] if command.targets else 0
    if move.power and isinstance(move.ability, Mark):
        if move.ability.applies_to(board, command.targets):
            for status in move.ability.gives:
                board.give(target, status)
        board.spend(board.seats[seat], move.power, command.targets)
        board.emit(events.Ordered((seat,), seat, command.verb, command.targets))
    elif move.amounts:
        money.offer(board, seat, command)
    elif command.verb == "claim":
        board.emit(events.Claimed(CHANNEL, seat, command.word))
    elif command.verb in SPEECH:
        statement = events.Accused if command.verb == "accuse" else events.Vouched
        board.emit(statement(CHANNEL, seat, target, checked=bool(command.word)))
    elif talk := _talk(board, phase, seat, command.text):
        board.emit(talk)


def _talk(board: Board, phase: Phase, seat: int, text: str) -> Event | None:
    """Who gets this seat's private text now, and as what."""
    cages = [wake for wake in board.state.wakes if wake.kind == "cage"]
    woken = {wake.seat for wake in board.state.wakes}
    to: tuple[int, ...]
    if to := tuple(prisoner for cage in cages if cage.seat == seat for prisoner in cage.targets):
        return events.JailerTalk(to, text)
    if to := tuple(cage.seat for cage in cages if seat in cage.targets):
        return events.PrisonerTalk(to, text)
    if board.seats[seat].fate:
        # The dead know much, so they keep out of it while one of them still has a choice to make.
        ghosts = [ghost for ghost in board.state.graves if ghost not in woken]
        to = tuple(ghost for ghost in ghosts if ghost != seat) if seat in ghosts else ()
        return events.GhostTalk(to, text, seat) if to else None
    to = tuple(ally for ally in board.family(seat) if ally != seat)
    return events.FamilyTalk(to, text, seat) if to and phase.relay and seat in board.living else None
