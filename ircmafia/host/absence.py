"""Players who drop out of a game and come back, and the bot doing the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game.machine import Game
from .saved import Sitter

if TYPE_CHECKING:
    from .match import Match


def lose(match: Match, sitter: Sitter, *, netsplit: bool) -> None:
    match.users.pop(sitter, None)
    if sitter.missed is None:
        sitter.missed = match.progress.delivered
    sitter.split, grace = netsplit, match.bot.house.config.grace
    if match.game.is_over or match.game.seats[match.number(sitter)].fate:
        return
    match.note()
    key = "table.split" if netsplit else "table.dropped"
    match.table.announce(key, nick=sitter.nick, time=match.table.translator.duration(grace))
    if not netsplit:
        match.later(sitter, grace, lambda: _give_up(match, sitter))
    elif is_torn(match) and "split" not in match.countdown.holds:
        match.suspend("split")


def is_torn(match: Match) -> bool:
    """Whether a netsplit has taken most of the living people."""
    living = (match.sitters[seat - 1] for seat in match.game.living)
    people = [sitter for sitter in living if not sitter.is_computer]
    return 2 * sum(sitter.split for sitter in people) > len(people)


def _give_up(match: Match, sitter: Sitter) -> None:
    if match.countdown.holds - {"delivery"}:  # a stopped clock stops for the absent too
        match.later(sitter, max(1, match.bot.house.config.grace), lambda: _give_up(match, sitter))
    else:
        match.insist(sitter, lambda: match.unseat(match.number(sitter)))


def greet(match: Match, sitter: Sitter) -> None:
    """A player has the seat again."""
    match.set_voices()
    if not match.game.seats[match.number(sitter)].fate:
        match.table.announce("table.returned", nick=sitter.nick)
    _catch_up(match, sitter, recap=True)
    match.confirm(hurry=False)


def _catch_up(match: Match, sitter: Sitter, *, recap: bool) -> None:
    match.game.excuse(match.number(sitter))
    since = match.progress.delivered if sitter.missed is None else sitter.missed
    match.herald.retell(sitter, match.log[since:], recap=recap)
    if sitter.missed is not None:
        user = match.users[sitter]

        def caught_up() -> None:
            if match.users.get(sitter) is user:
                sitter.missed = None

        match.bot.wire.when_delivered(match.table.name, caught_up, hurry=False)


def carry_on(match: Match, *, too_old: bool) -> None:
    """The bot is back: it says again whatever the server never confirmed."""
    is_on = not match.game.is_over
    match.countdown.hold("delivery")
    match.set_voices()
    if is_on:
        match.table.announce("table.too_old" if too_old else "table.resumed")
    match.herald.tell_channel(match.log[match.progress.delivered :])
    if is_on and too_old:
        match.insist("expire", lambda: match.play(Game.stop))
        return
    for sitter in match.users:
        _catch_up(match, sitter, recap=False)
    for sitter in match.vacant():
        lose(match, sitter, netsplit=sitter.split)
    if is_on:
        match.herald.repeat_phase()
        if match.progress.paused:
            match.suspend("pause")
    match.confirm(hurry=True)
