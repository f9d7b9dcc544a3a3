"""Votes in words."""

from collections.abc import Mapping, Sequence

from ..game.events import Ballot
from .cast import Cast
from .counts import NO, YES, Count
from .translator import Translator


def tally(translator: Translator, cast: Cast, votes: Mapping[int, int], voters: Sequence[str] = ()) -> str:
    """Who is voting for whom in a game that is still on. It counts heads, as weights are secret."""
    count = Count([Ballot(*vote) for vote in votes.items()])
    return _by_target(translator, count, cast.nicks, voters or cast.nicks)


def tell_count(
    translator: Translator,
    count: Count,
    nicks: Sequence[str],
    voters: Sequence[str],
    roles: Mapping[int, str],
) -> str:
    """With every weight, and its reason. `voters` has each seat's nick as it was when it voted."""
    parts = [translator("story.cut_short")] if count.cut_short else []
    if count.yes_no:
        parts += _yes_and_no(translator, count, voters)
    elif count.ballots:
        parts.append(translator("info.votes", list=_by_target(translator, count, nicks, voters)))
    else:
        return translator("story.no_votes")
    if count.silent and not count.cut_short:
        parts.append(translator("story.silent", nicks=", ".join(nicks[seat - 1] for seat in count.silent)))
    if by_silence := [nicks[ballot.voter - 1] for ballot in count.ballots if ballot.by_silence]:
        parts.append(translator("story.by_silence", nicks=", ".join(by_silence)))
    for ballot in count.ballots:
        if ballot.weight != 1:
            why = roles[ballot.voter] if ballot.why == "role" else _order_name(translator, ballot.why)
            parts.append(
                translator("story.weight", who=voters[ballot.voter - 1], weight=ballot.weight, why=why)
            )
    if count.unexplained:
        parts.append(translator("story.unknown_weights"))
    for seat, margin in count.margins.items():
        key = "story.harder" if margin > 0 else "story.easier"
        parts.append(translator(key, whom=nicks[seat - 1], role=roles[seat], count=abs(margin)))
    if count.needed and count.yes_no:
        parts.append(translator("story.ayes_needed", count=count.needed))
    elif count.needed and (seat := count.nearest()):
        parts.append(translator("story.needed", whom=nicks[seat - 1], count=count.needed))
    if count.too_few:
        parts.append(translator("story.too_few", whom=nicks[count.leaders()[0] - 1]))
    return " ".join(parts)


def _by_target(translator: Translator, count: Count, nicks: Sequence[str], voters: Sequence[str]) -> str:
    """The leader first."""
    names = _voters_by_target(count, voters)
    entries = []
    for target, total in sorted(count.totals().items(), key=lambda pair: -pair[1]):
        name = nicks[target - 1] if target else translator("nobody")
        entries.append(f"{name}: {total} ({', '.join(names.get(target, ()))})")
    return "; ".join(entries)


def _yes_and_no(translator: Translator, count: Count, voters: Sequence[str]) -> list[str]:
    names, totals = _voters_by_target(count, voters), count.totals()
    ayes, noes = (", ".join(names.get(answer, ())) or translator("nobody") for answer in (YES, NO))
    return [
        translator("story.ayes", nicks=ayes),
        translator("story.noes", nicks=noes),
        translator("story.score", ayes=totals.get(YES, 0), noes=totals.get(NO, 0)),
    ]


def _voters_by_target(count: Count, voters: Sequence[str]) -> dict[int, list[str]]:
    names: dict[int, list[str]] = {}
    for ballot in count.ballots:
        weight = "" if ballot.weight == 1 else f" ×{ballot.weight}"
        names.setdefault(ballot.target, []).append(voters[ballot.voter - 1] + weight)
    return names


def _order_name(translator: Translator, command: str) -> str:
    return translator.optional(f"story.weights.{command}") or translator.command(command)
