"""Between accounts and seats: what a seat starts with, and what is paid and recorded at the end."""

from ...game import money
from ...game.events import Event, Prompted
from ...game.machine import Game
from ...game.spec import Translations
from ...game.state import Purse
from ...store.database import Store
from ...store.record import Player, Record
from ...store.running import Change
from ..room import Room
from ..saved import Participant, Progress


def open_purse(store: Store, participant: Participant) -> Purse | None:
    account = store.accounts.get(participant.account) if participant.account else None
    if not account:
        participant.account = None
        return None
    participant.opening_money = account.money
    return Purse(account.money, list(account.items))


def cash_out(game: Game, seat: int, participant: Participant) -> Change | None:
    """Take the money of someone who is giving up their seat out of the game."""
    return _change(participant, money.cash_out(game, seat)) or participant.former


def _change(participant: Participant, purse: Purse | None) -> Change | None:
    if not purse or not participant.account:
        return None
    return Change(participant.account, purse.money - participant.opening_money, purse.items)


def settle(room: Room, progress: Progress, game: Game, events: list[Event]) -> tuple[Record, list[Change]]:
    players, changes = [], []
    for participant, seat in zip(progress.participants, game.state.seats, strict=True):
        role = game.role(seat.number)
        players.append(
            Player(
                participant.nick,
                participant.account,
                participant.is_computer,
                seat.role,
                role.side,
                role.camp,
                seat.won,
                seat.fate,
            )
        )
        if change := participant.former or _change(participant, seat.purse):
            changes.append(change)
    record = Record(
        channel=room.name,
        language=room.translator.language,
        rules=game.rules.id,
        started=progress.started,
        ended=room.services.wall_clock(),
        winner=game.state.winner,
        practice=progress.practice,
        players=players,
        names=_names_needed(game, events),
        events=[event for event in events if not isinstance(event, Prompted)],
    )
    return record, changes if record.counts else []


def _names_needed(game: Game, events: list[Event]) -> dict[str, Translations]:
    """A record keeps the names of its own roles and items, since the data may change later."""
    roles = {getattr(event, "role", None) for event in events} | {game.state.winner}
    return {
        key: name
        for key, name in game.rules.names.items()
        if key.removeprefix("role.") in roles or not key.startswith(("role.", "about."))
    }
