"""Between accounts and seats: what a seat starts with, and what is paid and recorded at the end."""

import logging
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ...game import events, money
from ...game.events import CHANNEL, Event
from ...game.machine import Game
from ...game.spec import Translations
from ...game.state import Purse
from ...store.connection import StoreError
from ...store.database import Store
from ...store.penalties import Offence
from ...store.ratings import NEWCOMER_RATING
from ...store.record import Holder, Player, Record, roles_dealt
from ...store.running import Change
from ...store.standings import DAY
from ..room import Room
from ..saved import Participant, Progress
from .conduct import Conduct, read_conduct
from .stakes import Assessor, Payout
from .summary import Summary

log = logging.getLogger(__name__)
UNRECORDED = (events.Prompted, events.Rewarded)  # the rewards that are really paid are added
COMPUTER_RATINGS = {"easy": 800}  # by level, where it isn't a newcomer's


def open_purse(store: Store, participant: Participant) -> Purse | None:
    account = store.accounts.get(participant.account) if participant.account else None
    if not account:
        participant.account = None
        return None
    participant.opening_money = account.money
    return Purse(account.money, list(account.items))


def cash_out(game: Game, seat: int, participant: Participant) -> Change | None:
    """Take the money of someone who is giving up their seat out of the game."""
    return _gained(participant, money.cash_out(game, seat)) or participant.former


def _gained(participant: Participant, purse: Purse | None, reward: int = 0) -> Change | None:
    """Apart from the reward."""
    if not purse or not participant.account:
        return None
    return Change(participant.account, purse.money - participant.opening_money - reward, purse.items)


def close(
    room: Room, progress: Progress, game: Game, story: list[Event], state: bytes, last_events: bytes
) -> None:
    """Pay for a finished game and record it, with its last save. What to say of that goes in `progress`."""
    services = room.services
    record = _record(room, progress, game, story)
    conduct = read_conduct(progress.participants, story)
    payouts = _payouts(room, progress, game, record, conduct) if record.counts else {}
    offences = _offences(room, conduct, record.ended) if record.winner else []
    record = _as_paid(record, payouts, conduct)
    summary = Summary(room, record, payouts, offences)
    changes = [payout.change for payout in payouts.values() if payout.change]
    number = services.store.running.settle(room.name, state, last_events, record, changes, offences)
    log.info("%s: game %d is over; winner: %s", room.name, number, record.winner)
    services.records_changed()
    try:
        progress.summary = summary.text()
    except StoreError as error:  # the game is settled, so this must not look like a failure to save it
        log.error("%s", error)


def _payouts(
    room: Room, progress: Progress, game: Game, record: Record, conduct: Mapping[int, Conduct]
) -> dict[int, Payout]:
    """For the seats that were dealt to people."""
    limits = room.services.loaded.config.stakes
    assessor = Assessor(room.services.store, limits, game.rules.items, record, conduct)
    return {
        seat.number: assessor.payout(
            seat.number, seat.reward, holder.former or _gained(holder, seat.purse, seat.reward)
        )
        for seat, holder in zip(game.state.seats, progress.participants, strict=True)
        if not conduct[seat.number].person.is_computer
    }


def _offences(room: Room, conduct: Mapping[int, Conduct], now: float) -> list[Offence]:
    """Walking out is one only while another person is still playing."""
    days = room.services.loaded.config.penalties.days
    people = [one for one in conduct.values() if not one.person.is_computer]
    members = room.services.wire.members(room.name)
    offences = []
    for one in people:
        others, person = [other for other in people if other is not one], one.person
        if days and one.deserted and any(other.outlasted(one) for other in others):
            neighbours = [other.person.mask for other in others]
            neighbours += [user.mask for user in members if user.nick != person.nick]
            offences.append(Offence(person.identity, now + days * DAY, person.mask in neighbours))
    return offences


def _record(room: Room, progress: Progress, game: Game, story: Sequence[Event]) -> Record:
    dealt = roles_dealt(story)
    players = [
        Player(
            holder.nick,
            holder.account,
            holder.is_computer,
            seat.role,
            game.role(seat.number).side,
            game.role(seat.number).camp,
            seat.won,
            seat.fate,
            first_role="" if dealt[seat.number] == seat.role else dealt[seat.number],
            earlier=tuple(Holder(one.nick, one.account, one.is_computer) for one in holder.earlier),
        )
        for holder, seat in zip(progress.participants, game.state.seats, strict=True)
    ]
    has_computers = any(player.computer for player in players)
    return Record(
        channel=room.name,
        language=room.translator.language,
        rules=game.rules.id,
        started=progress.started,
        ended=room.services.wall_clock(),
        winner=game.state.winner,
        practice=progress.practice,
        players=players,
        names=_names_needed(game, story),
        events=[event for event in story if not isinstance(event, UNRECORDED)],
        ladder=has_computers and not progress.practice and not room.settings.bots_count,
        computer_rating=COMPUTER_RATINGS.get(progress.level, NEWCOMER_RATING),
    )


def _as_paid(record: Record, payouts: Mapping[int, Payout], conduct: Mapping[int, Conduct]) -> Record:
    """With whom it counted for, and the rewards that were really paid."""
    if not record.counts:
        return record
    counted = {seat for seat, payout in payouts.items() if not payout.exemption}
    players = [replace(player, counted=seat in counted) for seat, player in enumerate(record.players, 1)]
    paid = [events.Rewarded(CHANNEL, seat, one.reward) for seat, one in payouts.items() if one.change]
    matters = any(conduct[seat].person.account or not conduct[seat].walked_out for seat in counted)
    story = [*record.events, *(event for event in paid if event.coins)]
    return replace(record, players=players, events=story, practice=not matters)


def _names_needed(game: Game, story: Sequence[Event]) -> dict[str, Translations]:
    """A record keeps the names of its own roles and items, since the data may change later."""
    roles = {getattr(event, "role", None) for event in story} | {game.state.winner}
    return {
        key: name
        for key, name in game.rules.names.items()
        if key.removeprefix("role.") in roles or not key.startswith(("role.", "about."))
    }
