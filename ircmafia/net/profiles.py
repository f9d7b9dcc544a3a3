"""The stock limits of each kind of server, taken from its source. docs/networks.md has the table."""

import math
from dataclasses import dataclass, replace

from ircmafia.net.pace import UNTHROTTLED, Pace
from ircmafia.net.protocol import Dialect
from ircmafia.net.recipients import RecipientLimit
from ircmafia.net.settings import Flood, Rate

_UNREAL_STRANGER = RecipientLimit(slots=4, interval=15, remembered=4, may_be_lifted=True)
_UNREAL_KNOWN = RecipientLimit(slots=10, interval=15, remembered=10, may_be_lifted=True)
_UNREAL_LIFTED = RecipientLimit(slots=20, interval=1, remembered=20)  # the most that an admin can allow
_GUESSES = (replace(_UNREAL_STRANGER, is_guess=True), replace(_UNREAL_KNOWN, is_guess=True))


@dataclass(frozen=True)
class ServerProfile:
    name: str  # empty for a server that isn't recognised
    pace: Pace
    # Strictest first. The default is for a server that turns out to have a limit after all.
    recipient_limits: tuple[RecipientLimit, ...] = _GUESSES
    recipient_level: int = 2  # the index of the limit to plan by; past the end for none


# Some servers give allowance back on a timer, and lose a tick whenever they are busy. At their full
# rate those losses would add up until the bot is dropped.
TICKING = 0.95

UNKNOWN = ServerProfile("", Pace(4, 0.5))

# InspIRCd allows ten, but a class without fakelag drops a client at the tenth, and the server
# may read a line just before it takes the last second off the count.
INSPIRCD = ServerProfile(
    "InspIRCd",
    Pace(8, TICKING, targets=20, command_costs={b"JOIN": 1, b"NICK": 4, b"PART": 4}, stretch_cost=1),
)
NGIRCD = ServerProfile(
    "ngIRCd", Pace(3, 3, command_costs={b"MODE": 2 / 3, b"WHO": 2 / 3, b"NICK": 5 / 3}, length_cost=1 / 60)
)
HYBRID = ServerProfile("ircd-hybrid", Pace(5, TICKING, targets=4))  # two lines every other second
ERGO = ServerProfile("Ergo", Pace(5, 2, targets=4))
SOLANUM = ServerProfile(
    "Solanum",
    Pace(5, 2 * TICKING, targets=4, command_costs={b"WHO": 0.5}),
    (RecipientLimit(10, 60, remembered=15, reply_places=5, counts_channels=True, waived_by_rank=True),),
    recipient_level=0,
)
LIBERA = replace(SOLANUM, name="Libera.Chat", pace=Pace(5, 0.5, targets=4))  # the rate is the network's rule
UNREAL = ServerProfile(
    "UnrealIRCd",
    Pace(10, 1, targets=4, command_costs={b"NICK": 3}, length_cost=1, length_step=90, starts_spent=True),
    (_UNREAL_STRANGER, _UNREAL_KNOWN, _UNREAL_LIFTED),
    recipient_level=0,
)
UNREAL_LOGGED_IN = replace(
    UNREAL,
    pace=replace(UNREAL.pace, burst=13, rate=4 / 3, length_cost=0.75, length_step=180),
    recipient_level=1,
)
IRCU = ServerProfile(
    "ircu",
    Pace(5, 0.5, length_cost=1, length_step=120, bytes_per_second=500, starts_spent=True),
    (RecipientLimit(10, 128, remembered=20, reply_places=8, counts_channels=True),),
    recipient_level=0,
)
IRCNET = ServerProfile(
    "IRCnet",
    Pace(5.5, 0.5, targets=5, command_costs={b"JOIN": 1}, length_cost=1, target_cost=1, mode_cost=2.7),
)
RUSNET = ServerProfile("RusNet", replace(IRCNET.pace, targets=1, bytes_per_second=500))

_BY_NETWORK = {"libera.chat": LIBERA, "ircnet": IRCNET, "rusnet": RUSNET}
_BY_VERSION = {
    "inspircd": INSPIRCD,
    "ngircd": NGIRCD,
    "ircd-hybrid": HYBRID,
    "hybrid": HYBRID,
    "ergo": ERGO,
    "solanum": SOLANUM,
    "charybdis": SOLANUM,
    "unrealircd": UNREAL,
    "u2.10": IRCU,
    "2.1": IRCNET,  # its version has no name in it
    "rusnet": RUSNET,
    "miniircd": ServerProfile("miniircd", UNTHROTTLED),
}


def choose_profile(dialect: Dialect, flood: Flood, *, logged_in: bool, times_flooded: int) -> ServerProfile:
    """The server's stock limits, as amended by what it announces, by `flood` and by experience."""
    version = dialect.software.lower()
    profile = next((each for start, each in _BY_VERSION.items() if version.startswith(start)), UNKNOWN)
    profile = _BY_NETWORK.get(dialect.network.lower(), profile)
    if profile is UNREAL and logged_in:
        profile = UNREAL_LOGGED_IN

    pace = profile.pace
    if flood == "none":
        pace, profile = UNTHROTTLED, without_recipient_limit(profile)
    elif isinstance(flood, Rate):
        pace = Pace(flood.burst, flood.rate, pace.targets, bytes_per_second=pace.bytes_per_second)
    for _ in range(times_flooded):
        pace = pace.slower()
    targets = min(pace.targets, dialect.max_targets or math.inf)
    return replace(profile, pace=replace(pace, targets=int(targets)))


def without_recipient_limit(profile: ServerProfile) -> ServerProfile:
    return replace(profile, recipient_level=len(profile.recipient_limits))
