"""The morning report: the night's deaths come true, and its results are delivered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from . import events, fate, money
from .events import CHANNEL

if TYPE_CHECKING:
    from .board import Board


def report(board: Board) -> None:
    night, before = board.state.night, board.living
    board.emit(events.Dawn(CHANNEL, board.state.round, board.rules.banners))
    saved = count_losses(board)
    for prisoner, jailer in sorted(night.jailings.items()):
        if not board.seats[jailer].fate:
            fate.jail(board, prisoner, jailer)
    if not saved and set(before) <= set(board.living):
        board.emit(events.QuietNight(CHANNEL))
    for letter in night.mail:
        event = letter.event
        if event.to != CHANNEL:
            event = replace(event, to=tuple(seat for seat in event.to if not board.seats[seat].fate))
        if event.to and not (letter.author and board.seats[letter.author].fate):
            board.emit(event)
            if letter.fee and money.grant(board, letter.author, letter.fee):
                board.emit(events.CoinsChanged((letter.author,), letter.fee, "earned"))
    night.mail.clear()


def count_losses(board: Board) -> bool:
    """Bury the doomed, and say whether anyone was saved."""
    night = board.state.night
    fate.bury(board, night.deaths)
    saved = sorted({seat for seat in night.saved if seat in board.living})
    if board.rules.names_saved:
        for seat in saved:
            board.emit(events.Survived(CHANNEL, seat))
    elif saved:
        board.emit(events.Survived(CHANNEL))
    board.quote(text for seat in saved for text in night.quotes.get(seat, ()))
    night.deaths, night.saved, night.quotes = {}, [], {}
    return bool(saved)
