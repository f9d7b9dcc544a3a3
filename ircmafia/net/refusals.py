"""Reads the many ways in which servers refuse a line."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ircmafia.net.protocol import Message

LONGEST_WAIT = 300.0  # seconds, whatever the server asks for

_NO_SLOT = {"439", "707"}
_USER_MODE = {"477", "486", "487", "716"}  # +R and +g
_MISADDRESSED = {"401", "403", "441", "442", "489"}  # the last four answer a CPRIVMSG
_ABOUT_OTHER_COMMANDS = {"432", "433", "437", "443", "467", "472", "478", "482"}
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) throttled")  # Solanum and hybrid send only this NOTICE
_SECONDS = re.compile(r"(\d{1,6}) sec")
_USER_MODE_WORDS = re.compile("(?i)mode|accept|identif|regist|ignor|TLS|SSL")


class RefusalKind(Enum):
    NO_SLOT = auto()  # too many new recipients
    NOT_YET = auto()  # the target is flooded, or the bot is too new
    MISADDRESSED = auto()  # a nick or the bot's rank changed while the line was on its way
    USER_MODE = auto()  # the recipient's own setting
    BLOCKED = auto()  # a ban, a channel mode, a filter, or anything else


class ServerRefusal(NamedTuple):
    kind: RefusalKind
    name: str  # the nick or channel; no server says which line it means
    words: str
    wait: float | None  # seconds, if the server says


def read_refusal(message: Message) -> ServerRefusal | None:
    code, name, words = message.command, message.param(1), message.param(-1)
    if code == "NOTICE" and not message.mask and (throttled := _THROTTLED.match(words)):
        return ServerRefusal(RefusalKind.NOT_YET, throttled[1], words, None)
    if not message.is_error or code in _ABOUT_OTHER_COMMANDS:
        return None
    seconds = _SECONDS.search(words)
    wait = min(float(seconds[1]), LONGEST_WAIT) if seconds else None
    if code in _NO_SLOT:
        kind = RefusalKind.NO_SLOT
    elif code in _MISADDRESSED:
        kind = RefusalKind.MISADDRESSED
    elif seconds or "flooded" in words:
        kind = RefusalKind.NOT_YET
    elif code in _USER_MODE or _USER_MODE_WORDS.search(words):
        kind = RefusalKind.USER_MODE
    else:
        kind = RefusalKind.BLOCKED
    return ServerRefusal(kind, name, words, wait)
