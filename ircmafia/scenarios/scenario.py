"""What a scenario file holds."""

from typing import Literal

from ..files.nodes import Node
from ..files.typed import Located
from ..game.spec import Count


class Scenario(Located, kw_only=True):
    name: str  # shown if it fails
    rules: str  # the ruleset
    seats: dict[str, str]  # nick to role, in seat order; player limits and the deal don't apply
    outsiders: list[str] = []  # nicks in the channel with no seat
    host: str | None = None  # an outsider who is a channel operator
    computers: list[str] = []  # the seats that computer players take; they act as the clock moves
    seed: Count = 0  # of their choices
    set: Node | None = None  # changes to the ruleset
    money: dict[str, Count] = {}  # by nick; everyone is logged in, with 0 by default
    items: dict[str, list[str]] = {}  # by nick
    luck: Literal["always", "never"] = "never"  # whether rolls come true; random picks take the lowest seats
    play: list[Node]  # the steps
