"""Votes in words."""

from collections.abc import Mapping

from .cast import Cast
from .counts import NO, YES, Ballot, Count
from .translator import Translator


def tally(translator: Translator, cast: Cast, votes: Mapping[int, int]) -> str:
    """Who is voting for whom in a game that is still on. It counts heads, as weights are secret."""
    return _by_target(translator, cast, cast, Count([Ballot(*vote) for vote in votes.items()]))


def tell_count(
    translator: Translator, cast: Cast, voters: Cast, roles: Mapping[int, str], count: Count
) -> str:
    """With every weight, and its reason. `voters` has each seat's nick as it was when it voted."""
    parts = [translator("story.cut_short")] if count.cut_short else []
    if count.yes_no:
        parts.append(_yes_and_no(translator, voters, count))
    elif count.ballots:
        parts.append(translator("info.votes", list=_by_target(translator, cast, voters, count)))
    else:
        return translator("story.no_votes")
    if count.silent and not count.cut_short:
        parts.append(translator("story.silent", nicks=", ".join(map(cast.nick, count.silent))))
    if by_silence := [voters.nick(ballot.voter) for ballot in count.ballots if ballot.by_silence]:
        parts.append(translator("story.by_silence", nicks=", ".join(by_silence)))
    for ballot in count.ballots:
        if ballot.weight != 1:
            why = _why(translator, cast, ballot.why, roles[ballot.voter])
            parts.append(
                translator("story.weight", who=voters.nick(ballot.voter), weight=ballot.weight, why=why)
            )
    if count.unexplained:
        parts.append(translator("story.unknown_weights"))
    for leader in count.leaders() if count.needed else ():
        parts.append(translator("story.needed", whom=cast.nick(leader), count=count.needed))
    if count.too_few:
        parts.append(translator("story.too_few", whom=cast.nick(count.leaders()[0])))
    return " ".join(parts)


def _by_target(translator: Translator, cast: Cast, voters: Cast, count: Count) -> str:
    """The leader first."""
    return "; ".join(
        f"{cast.nick(target) if target else translator('nobody')}: {total} ({_names(voters, count, target)})"
        for target, total in sorted(count.totals().items(), key=lambda pair: -pair[1])
    )


def _yes_and_no(translator: Translator, voters: Cast, count: Count) -> str:
    ayes, noes = (_names(voters, count, answer) or translator("nobody") for answer in (YES, NO))
    totals = count.totals()
    return " ".join(
        [
            translator("story.ayes", nicks=ayes),
            translator("story.noes", nicks=noes),
            translator("story.score", ayes=totals.get(YES, 0), noes=totals.get(NO, 0)),
        ]
    )


def _names(voters: Cast, count: Count, target: int) -> str:
    return ", ".join(
        voters.nick(ballot.voter) + ("" if ballot.weight == 1 else f" ×{ballot.weight}")
        for ballot in count.ballots
        if ballot.target == target
    )


def _why(translator: Translator, cast: Cast, why: str, role: str) -> str:
    if why in ("role", ""):
        return cast.name(translator, "role", role)
    return translator.optional(f"story.weights.{why}") or translator.command(why)
