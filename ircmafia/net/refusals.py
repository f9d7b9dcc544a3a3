"""Reads the many ways in which servers refuse a line."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ircmafia.net.protocol import Message

LONGEST_WAIT = 300.0  # seconds, whatever the server asks for

_NO_SLOT = {"439", "707"}
_USER_MODE = {"477", "486", "487", "716"}  # +R and +g
_NO_SHARED_CHANNEL = {"403", "441", "442", "489"}
_ABOUT_OTHER_COMMANDS = {"416", "432", "433", "437", "443", "467", "472", "478", "482"}
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) throttled")  # Solanum and hybrid send only this NOTICE
_SECONDS = re.compile(r"(\d{1,6}) sec")
_USER_MODE_WORDS = re.compile("(?i)mode|accept|identif|regist|ignor|TLS|SSL")


class RefusalKind(Enum):
    NO_SLOT = auto()  # too many new recipients
    NOT_YET = auto()  # the target is flooded, or the bot is too new
    NO_SUCH_NICK = auto()
    NO_SHARED_CHANNEL = auto()  # for a CPRIVMSG: one of the two has left it, or the bot has lost its rank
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
    elif code == "401":
        kind = RefusalKind.NO_SUCH_NICK
    elif code in _NO_SHARED_CHANNEL:
        kind = RefusalKind.NO_SHARED_CHANNEL
    elif seconds or "flooded" in words:
        kind = RefusalKind.NOT_YET
    elif code in _USER_MODE or _USER_MODE_WORDS.search(words):
        kind = RefusalKind.USER_MODE
    else:
        kind = RefusalKind.BLOCKED
    return ServerRefusal(kind, name, words, wait)
