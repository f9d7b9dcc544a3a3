"""Between accounts and seats: what a seat starts with, and what is paid and recorded at the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import money
from ..game.events import RECORD, Event
from ..game.machine import Game
from ..game.state import Purse
from ..net.wire import User
from ..store.database import Store
from ..store.records import Player, Record
from ..store.running import Change
from .saved import Sitter

if TYPE_CHECKING:
    from .match import Match


def purse(store: Store, sitter: Sitter) -> Purse | None:
    account = store.accounts.get(sitter.account) if sitter.account else None
    if not account:
        sitter.account = None
        return None
    sitter.opening = account.money
    return Purse(account.money, list(account.items))


def _change(sitter: Sitter, purse: Purse | None) -> Change | None:
    return (
        Change(sitter.account, purse.money - sitter.opening, purse.items)
        if purse and sitter.account
        else None
    )


def substitute(match: Match, sitter: Sitter, user: User) -> None:
    """The newcomer plays as a guest, so that the seat's money stays its owner's."""
    seat = match.number(sitter)
    heir = Sitter(user.nick, user.mask, missed=len(match.log), former=sitter.former)

    def hand_over(game: Game) -> list[Event]:
        heir.former = _change(sitter, money.cash_out(game, seat)) or heir.former
        return [Event(RECORD, "substituted", whom=seat)]

    match.sitters[seat - 1] = heir
    try:
        match.play(hand_over)
    except Exception:
        match.sitters[seat - 1] = sitter
        raise
    match.cancel(sitter)
    match.bind(heir, user)
    match.game.excuse(seat)
    match.set_voices()


def settle(match: Match, events: list[Event]) -> tuple[Record, list[Change]]:
    game, progress = match.game, match.progress
    players, changes = [], []
    for sitter, seat in zip(match.sitters, game.state.seats, strict=True):
        role = game.role(seat.number)
        players.append(
            Player(
                sitter.nick,
                sitter.account,
                sitter.is_computer,
                seat.role,
                role.side,
                role.camp,
                seat.won,
                seat.fate,
            )
        )
        if change := sitter.former or _change(sitter, seat.purse):
            changes.append(change)
    dealt = {event.role for event in events} | {game.state.winner}
    names = {
        key: name
        for key, name in game.rules.names.items()
        if not key.startswith("about.")
        and (not key.startswith("role.") or key.removeprefix("role.") in dealt)
    }
    record = Record(
        channel=match.table.name,
        language=match.table.translator.language,
        rules=game.rules.id,
        started=progress.started,
        ended=match.bot.wall_clock(),
        winner=game.state.winner,
        practice=progress.practice,
        players=players,
        names=names,
        events=[event for event in events if event.kind != "prompt"],
    )
    return record, changes if record.counts else []
