"""IRC's line format, and the dialect that a server announces."""

import string
from typing import NamedTuple

MAX_LINE = 510  # bytes, without CR LF

_CASE_RULES = {
    name: str.maketrans(string.ascii_uppercase + upper, string.ascii_lowercase + lower)
    for name, upper, lower in [
        ("ascii", "", ""),
        ("rfc1459", "[]\\^", "{}|~"),
        ("strict-rfc1459", "[]\\", "{}|"),
        ("rfc1459-strict", "[]\\", "{}|"),
    ]
}

_OTHER_ERRORS = {"707", "716", "926"}  # no slot, +g, and a forbidden channel


class Message(NamedTuple):
    command: str
    params: list[str]
    nick: str  # or a server's name
    mask: str  # empty for a server
    account: str | None  # from the account tag
    batch: str | None  # the reference of the batch that it is part of

    @property
    def is_error(self) -> bool:
        """Whether it is a numeric by which the server turns something down."""
        return len(self.command) == 3 and ("400" <= self.command < "600" or self.command in _OTHER_ERRORS)

    def param(self, index: int) -> str:
        """Missing parameters read as empty, so a short line is harmless."""
        return self.params[index] if -len(self.params) <= index < len(self.params) else ""


def parse(line: str) -> Message:
    """Unlike the library's parser, this takes any input and leaves \\x10 escapes as they are."""
    source, tags = "", {}
    if line.startswith("@"):
        tag_list, _, line = line[1:].partition(" ")
        for tag in tag_list.split(";"):
            name, _, value = tag.partition("=")
            tags[name] = value.replace("\\\\", "\\") or None
    if line.startswith(":"):
        source, _, line = line[1:].partition(" ")
    middle, colon, trailing = line.partition(" :")
    command, *params = [word for word in middle.split(" ") if word] or [""]
    if colon:
        params.append(trailing)
    nick, _, mask = source.partition("!")
    return Message(command.upper(), params, nick, mask, tags.get("account"), tags.get("batch"))


class Dialect:
    """What a server says about itself. The defaults are RFC 1459's."""

    def __init__(self) -> None:
        self.software = ""
        self.network = ""
        self.capabilities: set[str] = set()
        self.has_whox = False
        self.max_modes = 3
        self.max_targets: int | None = None
        self.has_cprivmsg = False
        self.bot_mode = ""  # the user mode that marks a bot
        self.is_utf8_only = False
        self.ranks = {"@": "o", "+": "v"}  # symbol to mode letter
        self._always_with_argument = "beIk"
        self._set_with_argument = "l"
        self._case_rule: dict[int, int] | None = _CASE_RULES["rfc1459"]

    def fold(self, name: str) -> str:
        return name.translate(self._case_rule) if self._case_rule else name.casefold()

    def learn(self, token: str) -> None:
        """Take in one ISUPPORT token."""
        name, _, value = token.partition("=")
        match name:
            case "CASEMAPPING" | "UTF8MAPPING":
                self._case_rule = _CASE_RULES.get(value)
            case "NETWORK":
                self.network = value
            case "WHOX":
                self.has_whox = True
            case "CPRIVMSG":
                self.has_cprivmsg = True
            case "BOT":
                self.bot_mode = value
            case "UTF8ONLY":
                self.is_utf8_only = True
            case "MODES":
                self.max_modes = _limit(value)
            case "MAXTARGETS":
                self.max_targets = _limit(value)
            case "TARGMAX" if "PRIVMSG:" in value:
                self.max_targets = _limit(value.partition("PRIVMSG:")[2].partition(",")[0])
            case "PREFIX":
                letters, _, symbols = value[1:].partition(")")
                self.ranks = dict(zip(symbols, letters, strict=False))
            case "CHANMODES" if value.count(",") >= 3:
                lists, always, when_set, *_ = value.split(",")
                self._always_with_argument, self._set_with_argument = lists + always, when_set

    def mode_changes(self, words: list[str]) -> list[tuple[bool, str, str]]:
        """["+m-v", "ann"] gives (True, "m", "") and (False, "v", "ann")."""
        arguments = iter(words)
        changes, adding = [], True
        for letter in next(arguments, ""):
            if letter in "+-":
                adding = letter == "+"
                continue
            has_argument = (
                letter in self.ranks.values()
                or letter in self._always_with_argument
                or (adding and letter in self._set_with_argument)
            )
            changes.append((adding, letter, next(arguments, "") if has_argument else ""))
        return changes


def _limit(value: str) -> int:
    """No number means no limit, but a line has room for only so many."""
    return max(1, int(value)) if value.isdecimal() and len(value) < 4 else 20
