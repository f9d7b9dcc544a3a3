"""What an operator may set about pay, penalties and backups."""

from typing import Annotated

from msgspec import Meta, Struct

from ..game.spec import Count, Percent

Positive = Annotated[int, Meta(ge=1, le=1_000_000)]


class Stakes(Struct, kw_only=True):
    daily_points: Count = 60  # after so many season points in 24 hours, an account's games don't count
    daily_extras: Count = 500  # the most that contracts, bribes, theft and fees bring it in 24 hours
    ladder_share: Percent = 50  # of the reward, for a game with computer players
    ladder_daily: Count = 200  # the most coins that such games pay it in 24 hours


class PenaltyRules(Struct, kw_only=True):
    days: Count = 7  # for which a point lasts; 0 turns penalties off
    free_points: Count = 2  # each point beyond these means a game to sit out
    minutes: Count = 30  # after which a game counts as sat out, if nobody plays one


class Backups(Struct, kw_only=True):
    folder: str  # relative to the config; made if it is missing
    hours: Positive = 24  # between copies
    keep: Positive = 7  # how many of the latest stay
