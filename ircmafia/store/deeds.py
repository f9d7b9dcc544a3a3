"""What each seat did in a finished game: the things that achievements count."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ..game import events
from .record import Record

Deed = Literal[
    "games",
    "wins",
    "survivals",
    "posthumous_wins",
    "last_standing",
    "flawless_wins",
    "big_games",
    "role_changes",
    "hanged",
    "first_victim",
    "kills",
    "saves",
    "escapes",
    "finds",
    "convictions",
    "acquittals",
    "thefts",
]
BIG_GAME = 12  # players
KILLING_CAMPS = ("mafia", "loner")  # a cult converts, so finding one of its members is no find
FINDINGS = (events.RoleSeen, events.SideSeen, events.LabelSeen)


def deeds(record: Record) -> dict[int, Counter[Deed]]:
    """By seat. Walking out of a game forfeits all but the game itself."""
    found: dict[int, Counter[Deed]] = {seat: Counter() for seat in range(1, len(record.players) + 1)}
    for seat, deed in (*_from_result(record), *_from_nights(record), *_from_days(record)):
        if seat in found and (deed == "games" or not record.players[seat - 1].walked_out):
            found[seat][deed] += 1
    return found


def _from_result(record: Record) -> Iterator[tuple[int, Deed]]:
    seats = dict(enumerate(record.players, 1))
    survivors = [seat for seat, player in seats.items() if not player.fate]
    team_sizes = Counter(record.team(seat) for seat in seats)
    bereaved = {record.team(seat) for seat, player in seats.items() if player.fate}
    for seat, player in seats.items():
        team = record.team(seat)
        checks: dict[Deed, bool] = {
            "games": True,
            "wins": player.won,
            "survivals": not player.fate,
            "posthumous_wins": player.won and bool(player.fate),
            "last_standing": player.won and survivors == [seat],
            "flawless_wins": player.won and team_sizes[team] > 1 and team not in bereaved,
            "big_games": len(seats) >= BIG_GAME,
            "role_changes": bool(player.first_role),
            "hanged": player.fate == "hanged",
        }
        yield from ((seat, deed) for deed, holds in checks.items() if holds)


def _from_nights(record: Record) -> Iterator[tuple[int, Deed]]:
    has_victim = False
    for event in record.events:
        if isinstance(event, events.CauseOfDeath):
            if event.by and event.by != event.seat:
                yield event.by, "kills"
                if not has_victim:
                    yield event.seat, "first_victim"
                has_victim = True
        elif isinstance(event, events.AttackResult) and event.outcome != "killed":
            yield event.victim, "escapes"
            if event.saviour != event.victim:
                yield event.saviour, "saves"
        elif isinstance(event, FINDINGS):
            yield from ((seat, "finds") for seat in event.to if _is_killer_against(record, event.about, seat))
        elif _is_theft(event):
            yield event.to[0], "thefts"


def _from_days(record: Record) -> Iterator[tuple[int, Deed]]:
    votes: dict[int, int] = {}
    for event in record.events:
        if isinstance(event, events.Dawn):
            votes = {}
        elif isinstance(event, events.Voted):
            votes[event.voter] = event.target
        elif isinstance(event, events.VoteCounted) and not event.yes_no:  # older games have only the votes
            votes = {ballot.voter: ballot.target for ballot in event.ballots}
        elif isinstance(event, events.VerdictReached) and event.outcome == "acquitted":
            yield event.accused, "acquittals"
        elif isinstance(event, events.CauseOfDeath) and event.cause == "hanged":
            voters = (voter for voter, target in votes.items() if target == event.seat)
            yield from ((v, "convictions") for v in voters if _is_killer_against(record, event.seat, v))


def _is_theft(event: events.Event) -> bool:
    if isinstance(event, events.ItemChanged):
        return event.change == "stolen"
    return isinstance(event, events.CoinsChanged) and event.reason == "stolen"


def _is_killer_against(record: Record, suspect: int, seat: int) -> bool:
    return record.players[suspect - 1].camp in KILLING_CAMPS and record.team(suspect) != record.team(seat)
