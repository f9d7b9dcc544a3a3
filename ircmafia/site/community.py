"""What the site says of the bot itself: where it plays, and by which rules. None of it is secret."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

from msgspec.structs import replace

from ..config import UNKNOWN_HOST, Channel, Config, rulesets
from ..files.library import Library
from ..game.rules import Rules
from . import paths
from .settings import SiteSettings


@dataclass
class Rulebook:
    """A ruleset, as some channels have it."""

    rules: Rules
    prefix: str
    path: str
    channels: list[str] = field(default_factory=list)


@dataclass
class ChannelFacts:
    name: str
    link: str  # empty if the network's address isn't known
    needs_key: bool
    accounts_only: bool
    has_computers: bool
    language: str
    prefix: str
    rules: Rules  # its default ones, with its own timers
    rulebooks: list[Rulebook]  # the default first

    @property
    def night(self) -> float:
        """In seconds."""
        return next(self.rules.timers[name] for name, phase in self.rules.phases.items() if not phase.is_day)


@dataclass
class Network:
    name: str
    address: str  # such as ircs://irc.example.org:6697
    host: str
    port: int
    tls: bool


@dataclass
class Community:
    title: str | None
    bot: str
    network: Network | None
    encoding: str
    web_chat: str | None
    rooms: list[ChannelFacts]
    rulebooks: dict[str, list[Rulebook]]  # by ruleset, the main variant first


def describe_community(
    config: Config, settings: SiteSettings, library: Library, played: Iterable[str]
) -> Community:
    """`played` are the rulesets that have figures, which link to them even if no channel offers them now."""
    offers, network = rulesets(config, library), _network(config, settings)
    rulebooks: dict[str, list[Rulebook]] = {}

    def rulebook(rules: Rules, prefix: str) -> Rulebook:
        variants = rulebooks.setdefault(rules.id, [])
        for variant in variants:
            if variant.prefix == prefix and replace(variant.rules, timers=rules.timers) == rules:
                return variant
        variants.append(Rulebook(rules, prefix, paths.rules(rules.id, len(variants) + 1)))
        return variants[-1]

    def room(channel: Channel) -> ChannelFacts:
        offered = [rulebook(rules, channel.prefix) for rules in offers[channel.name].values()]
        for variant in offered:
            variant.channels.append(channel.name)
        return ChannelFacts(
            name=channel.name,
            link=f"{network.address}/{_in_link(channel.name)}" if network else "",
            needs_key=channel.key is not None,
            accounts_only=channel.accounts_only,
            has_computers=channel.bots,
            language=channel.language or config.language,
            prefix=channel.prefix,
            rules=offers[channel.name][channel.rules],
            rulebooks=offered,
        )

    for channel in config.channels:  # the main variant is one that a channel plays by default
        rulebook(offers[channel.name][channel.rules], channel.prefix)
    rooms = [room(channel) for channel in config.channels]
    for name in played:
        if name in library.ruleset_names and name not in rulebooks:
            rulebook(library.rules(name), rooms[0].prefix)
    return Community(
        settings.title, config.nick, network, config.server.encoding, settings.web_chat, rooms, rulebooks
    )


def _network(config: Config, settings: SiteSettings) -> Network | None:
    server = config.server
    if settings.address:
        url = urlsplit(settings.address)
        server = replace(server, host=url.hostname or "", port=url.port, tls=url.scheme == "ircs")
    host, port = server.address
    if host == UNKNOWN_HOST:
        return None
    address = f"{'ircs' if server.tls else 'irc'}://{f'[{host}]' if ':' in host else host}:{port}"
    return Network(settings.network or host, address, host, port, server.tls)


def _in_link(channel: str) -> str:
    """Clients add the usual # themselves, and a browser would take it for the start of a fragment."""
    is_usual = channel.startswith("#") and channel[1].isalnum()
    return quote(channel[1:] if is_usual else channel, safe="")
