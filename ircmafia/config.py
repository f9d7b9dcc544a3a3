"""The operator's config: its settings, and reading it."""

import os
import re
from pathlib import Path
from typing import ClassVar, Literal

import click
from msgspec import Struct, field
from msgspec.structs import replace

from .chat.translator import USUAL_PREFIX
from .files.languages import DEFAULT_LANGUAGE
from .files.library import Library
from .files.nodes import Node
from .files.reader import read
from .files.typed import Located, build, gather
from .game.rules import Rules
from .game.spec import Count, Seconds
from .net.settings import Flood, Server
from .site.settings import SiteSettings
from .store.settings import Backups, PenaltyRules, Stakes

UNKNOWN_HOST = "unknown.invalid"  # for a command that never connects, if the host's variable isn't set
LOCAL_CHANNEL = "#mafia"
CHANNEL = re.compile(r"[#&][^\s,\x00-\x1f]{1,199}")
NICK = re.compile(r"(?![\d-])[\w\[\]\\`^{}|-]{1,64}")
PREFIX = re.compile(r"(?!/)[^\s\x00-\x1f<]{0,4}[^\w\s\x00-\x1f<]")
PUBLIC_SERVER_KEYS = ("host", "port", "tls", "encoding")
VARIABLE = re.compile(r"\$\{(\w+)\}")


class Channel(Located, kw_only=True):
    main_key: ClassVar[str] = "name"

    name: str  # in quotes, since YAML reads # as a comment
    key: str | None = None  # the channel's password
    rules: str = "mafiozi"  # its default ruleset
    language: str | None = None  # by default, the bot's
    set: Node | None = None  # changes to that ruleset; its timers also hold for the others
    modes: list[str] | None = None  # the rulesets that `!mode` offers; by default, all
    bots: bool = True  # whether `!bots` may fill seats with computer players
    # true: such games count in full; false: not at all; unset: they pay less, and have a ladder of their own
    bots_count: bool | None = None
    accounts_only: bool = False  # whether players must log in to join a game
    bot_pause: Seconds = 4  # about how many seconds a computer player takes to act
    prefix: str = USUAL_PREFIX  # what commands start with, in quotes
    disabled: list[str] = []  # commands that the bot ignores here, such as `[top, stat]`
    colour: bool | None = None  # by default, the bot's
    moderate: Literal["always", "night", "never"] = "always"  # when, in a game, only the living may speak
    # In which games a computer player takes the seat of a person who drops out.
    takeover: Literal["with_bots", "always", "never"] = "with_bots"


class Admins(Struct, kw_only=True):
    accounts: list[str] = []  # services accounts, on networks that send account tags
    masks: list[str] = []  # such as `*!*@staff.example.org`; a nick alone won't do

    def __post_init__(self) -> None:
        for mask in self.masks:
            if not re.fullmatch(r"\S+!\S+@\S*[^\s*?.:/]\S*", mask):
                raise ValueError(
                    f"'{mask}' would let anyone in by taking a nick; write nick!user@host with a real host"
                )


class Config(Struct, kw_only=True):
    server: Server  # how to connect
    nick: str = "Mafiozi"  # the bot's
    database: str = "mafia.db"  # relative to the config, as are all paths
    language: str = DEFAULT_LANGUAGE  # of the bot's own texts; commands work in every language
    colour: bool = True  # bold and colour in messages
    flood: Flood = "auto"  # or none, or {burst: 5, rate: 0.5} in lines and lines a second
    channels: list[Channel]  # each has its own game
    custom: str | None = None  # a folder of your own roles, rulesets, items, aliases and texts
    site: SiteSettings | None = None  # the statistics site, or just its folder
    stakes: Stakes = field(default_factory=Stakes)  # limits on what games pay
    penalties: PenaltyRules = field(default_factory=PenaltyRules)  # for walking out of games
    backups: Backups | None = None  # copies of the database that the bot takes by itself
    admins: Admins = field(default_factory=Admins)  # who may `!reload`, `!remove` and `!ban`
    welcome_bonus: Count = 100  # coins for a new account
    grace: Seconds = 120  # seconds for which a player who drops out keeps the seat
    resume_within: Seconds = 1800  # seconds; a game that was interrupted for longer is stopped
    log_level: Literal["debug", "info", "warning", "error"] = "info"  # logs go to standard error

    def library(self) -> Library:
        return Library(Path(self.custom) if self.custom else None)


def read_config(path: Path) -> Config:
    """With its paths made absolute."""
    return parse_config(read(path), path.parent)


def read_public_config(path: Path) -> Config:
    """With no passwords, for commands that never connect: the variables that hold them needn't be set."""
    node = read(path)
    if isinstance(node.value, dict):
        server = node.get("server")
        given = server.value if isinstance(server.value, dict) else {}
        public = {key: given[key] for key in PUBLIC_SERVER_KEYS if key in given and not _is_unset(given[key])}
        node.value["server"] = server.holding({"host": server.holding(UNKNOWN_HOST)} | public)
        for channel in node.get("channels").elements():
            if isinstance(channel.value, dict) and channel.get("key").value:
                channel.value["key"] = channel.holding("hidden")
    return parse_config(node, path.parent)


def parse_config(node: Node, folder: Path) -> Config:
    if node.value is None:
        raise node.mistake("is empty; `ircmafia init` writes a config to start from")
    config = build(_with_variables(node), Config)

    def place(name: str | None) -> str | None:
        return str((folder / Path(name).expanduser()).absolute()) if name else None

    config.database = place(config.database) or ""
    config.custom = place(config.custom)
    for settings in (config.site, config.backups):
        if settings:
            settings.folder = place(settings.folder) or ""
    config.server = replace(
        config.server, ca_file=place(config.server.ca_file), certificate=place(config.server.certificate)
    )
    if not config.database:
        raise node.at("database").mistake("needs a file's name")
    if not NICK.fullmatch(config.nick):
        raise node.at("nick").mistake("isn't an IRC nick; use letters and digits, with no spaces")
    if not re.fullmatch(r"[\w.-]+|[\da-fA-F.]*:[\da-fA-F.]*:[\w:.%]*", config.server.host):
        raise node.at("server", "host").mistake("write the host's name alone, and the port under `port`")
    if config.custom and not Path(config.custom).is_dir():
        raise node.at("custom").mistake(f"there is no folder {config.custom}")
    if not config.channels:
        raise node.at("channels").mistake('name at least one, such as [{name: "#mafia"}]')
    seen = set()
    for channel in config.channels:
        if not CHANNEL.fullmatch(channel.name):
            raise channel.source.at("name").mistake(
                'a channel starts with # and has no spaces or commas: write "#mafia"'
            )
        if channel.name.casefold() in seen:
            raise channel.source.at("name").mistake(f"{channel.name} is listed twice; remove one")
        seen.add(channel.name.casefold())
        if not PREFIX.fullmatch(channel.prefix):
            raise channel.source.at("prefix").mistake(
                'write up to five characters that end in a sign, such as "." or "m!", with no /, < or space'
            )
    library = config.library()
    config.language = library.language_named(config.language, node.at("language"))
    if config.site and config.site.language:
        config.site.language = library.language_named(config.site.language, node.at("site", "language"))
    for channel in config.channels:
        if channel.language:
            channel.language = library.language_named(channel.language, channel.source.at("language"))
    return config


def _with_variables(node: Node) -> Node:
    if isinstance(node.value, dict):
        return node.holding({key: _with_variables(child) for key, child in node.value.items()})
    if isinstance(node.value, list):
        return node.holding([_with_variables(child) for child in node.value])
    if match := VARIABLE.fullmatch(node.value or ""):
        if _is_unset(node):
            raise node.mistake(f"the environment variable {match[1]} isn't set")
        return node.holding(os.environ[match[1]])
    return node


def _is_unset(node: Node) -> bool:
    match = VARIABLE.fullmatch(node.value) if isinstance(node.value, str) else None
    return bool(match and not os.environ.get(match[1]))


def rulesets(config: Config, library: Library) -> dict[str, dict[str, Rules]]:
    """For each channel, the rulesets that it offers, its default first."""

    def offered(channel: Channel) -> dict[str, Rules]:
        found = {channel.rules: library.rules(channel.rules, channel.set, source=channel.source.at("rules"))}
        changes = channel.set or channel.source.holding(None)
        given = changes.get("timers").entries() | changes.entries()
        timers = {key: timer for key, timer in given.items() if key in found[channel.rules].timers}
        for name in library.ruleset_names if channel.modes is None else channel.modes:
            if name not in found:
                phases = library.rules(name, source=channel.source.at("modes")).timers
                shared = {key: timer for key, timer in timers.items() if key in phases}
                found[name] = library.rules(name, changes.holding(shared) if shared else None)
        return found

    names = (channel.name for channel in config.channels)
    return dict(zip(names, gather(config.channels, offered), strict=True))


def local_config(port: int, language: str, database: str, **channel: str) -> Config:
    """For a bot on the loopback server. Its games with computer players count, as there may be no others."""
    folder = Path(click.get_app_dir("ircmafia"))
    folder.mkdir(parents=True, exist_ok=True)
    settings = {
        "server": {"host": "127.0.0.1", "port": str(port), "tls": "no"},
        "language": language,
        "database": database,
        "flood": "none",
        "channels": [{"name": LOCAL_CHANNEL, "bots_count": "yes", **channel}],
    }
    return parse_config(Node.of(settings), folder)
