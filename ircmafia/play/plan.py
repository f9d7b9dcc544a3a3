"""The command's options, checked before anything starts."""

import getpass
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..chat.translator import Translator
from ..errors import Trouble
from ..files.library import Library
from ..game.rules import Rules
from ..host.lobby.computer_seats import COMFORTABLE_TABLE
from ..languages import Translators

BOT = "Mafiozi"
NICK = re.compile(r"[A-Za-z][A-Za-z0-9]{0,29}")  # good as both a nick and a login


@dataclass(frozen=True)
class Plan:
    translator: Translator
    rules: Rules
    players: int
    level: str  # of the computer players
    nick: str
    custom: Path | None
    watch: bool


def make_plan(
    *,
    language: str,
    ruleset: str,
    players: int | None,
    level: str,
    nick: str | None,
    custom: Path | None,
    watch: bool,
) -> Plan:
    library = Library(custom)
    rules = library.rules(ruleset.lower())
    least, most = rules.players.min, rules.players.max
    if players is None:
        players = min(max(least, COMFORTABLE_TABLE), most)
    if not least <= players <= most:
        raise Trouble(f"--players: {rules.id} takes {least} to {most} players, not {players}")
    if nick is not None and not _is_usable(nick):
        raise Trouble(f"--nick: use up to 30 Latin letters and digits, a letter first; {BOT} is the bot's")
    translator = Translators(library).get(language, rules.id, colour=True)
    return Plan(translator, rules, players, level, nick or _user_name(), custom, watch)


def _is_usable(nick: str) -> bool:
    return bool(NICK.fullmatch(nick)) and nick.casefold() != BOT.casefold()


def _user_name() -> str:
    with suppress(OSError):
        if _is_usable(name := re.sub("[^A-Za-z0-9]", "", getpass.getuser())):
            return name
    return "Player"
