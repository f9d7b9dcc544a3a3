"""The servers and channel settings on which a whole game must work, under stock limits and `flood: auto`."""

from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from harness import flood_rules, imitations, servers
from harness.bot_process import BotProcess
from harness.flood_rules import FloodRule
from harness.party import Party, channel_settings
from harness.relay import Relay

BOT = "Mafiozi"


@dataclass(frozen=True)
class Venue:
    server: Callable  # a context that yields the bot's port and the players'
    flood_rule: FloodRule
    size: int = 16
    channel: str = "#m"
    modes: str = ""  # of the channel
    is_opped: bool = True


@contextmanager
def _inspircd(bots_class="stock"):
    with servers.inspircd() as server:
        yield getattr(server, bots_class), server.stock


@contextmanager
def _real(server, **options):
    with server(**options) as port:
        yield port, port


@contextmanager
def _imitated(imitation):
    with servers.inspircd() as server, Relay(server.fast, imitation) as relay:
        yield relay.port, server.fast


VENUES = {
    "inspircd": Venue(_inspircd, flood_rules.INSPIRCD),
    "inspircd+c": Venue(_inspircd, flood_rules.INSPIRCD, modes="+c"),
    "inspircd+H": Venue(_inspircd, flood_rules.INSPIRCD, modes="+H 50:1h"),
    "inspircd-strict": Venue(partial(_inspircd, "strict"), flood_rules.INSPIRCD),
    "ngircd": Venue(partial(_real, servers.ngircd), flood_rules.NGIRCD),
    "hybrid": Venue(partial(_real, servers.hybrid), flood_rules.HYBRID),
    "ircnet": Venue(partial(_real, servers.ircnet), flood_rules.IRCNET, channel="&m"),
    "solanum": Venue(partial(_real, servers.solanum), flood_rules.SOLANUM),
    "solanum-no-op": Venue(partial(_real, servers.solanum), flood_rules.SOLANUM, is_opped=False),
    "libera": Venue(partial(_real, servers.solanum, network="Libera.Chat"), flood_rules.LIBERA),
    "unrealircd-exempt": Venue(partial(_real, servers.unrealircd, exempt=BOT), flood_rules.UNREALIRCD),
    "unrealircd": Venue(partial(_real, servers.unrealircd), flood_rules.UNREALIRCD, size=6),
    "ircu": Venue(partial(_real, servers.ircu), flood_rules.IRCU),
}
IMITATED_VENUES = {
    "solanum": Venue(partial(_imitated, imitations.Solanum), flood_rules.SOLANUM),
    "solanum-no-op": Venue(partial(_imitated, imitations.Solanum), flood_rules.SOLANUM, is_opped=False),
    "unrealircd": Venue(partial(_imitated, imitations.UnrealIRCd), flood_rules.UNREALIRCD, size=6),
    "ircu": Venue(partial(_imitated, imitations.Ircu), flood_rules.IRCU),
}


@contextmanager
def seated(venue, *, think=0, changes=None, **bot_settings):
    """Yields the players and the bot, once it has joined their channel."""
    with ExitStack() as stack:
        bots_port, port = stack.enter_context(venue.server())
        party = stack.enter_context(Party(port, venue.channel, venue.size, BOT, think=think))
        party.keeper.ops_bot = venue.is_opped
        if venue.modes:
            party.keeper.send(f"MODE {venue.channel} {venue.modes}")
            # If the channel keeps its history, the bot will find these there.
            party.keeper.tell_channel("!start")
            party.players[0].tell_channel("!reg")
            party.keeper.catch_up()
        channels = [channel_settings(venue.channel, changes=changes)]
        bot = stack.enter_context(BotProcess(bots_port, channels, nick=BOT, flood="auto", **bot_settings))
        bot.wait_for_log(f"Joined {venue.channel}")
        yield party, bot
