"""Whether a line is meant for the bot, and whether one with no prefix is wholly a move."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..game.moves import Command, Move, Refusal
from .arguments import core, fold
from .parser import Parser
from .translator import USUAL_PREFIX

ADDRESS = re.compile(r"@?([^\s:,]+)[\s:,]+(.+)")
SIGNED_NUMBER = re.compile(r"[-+*/=<>~^;:$] ?\d+(?![\d>])|\d[%$+*=]")  # "+1" agrees, and "5%" counts
OTHER_PREFIX = re.compile(r"""[^\w\s"'«“(\[<#№]+\w""")  # ".vote 3" is for some other bot
MOST_PREFIXES = 2  # "!!vote" is a slip, and "...well" is talk where the prefix is a dot


class HeardLine(NamedTuple):
    words: str  # without the prefix or the bot's nick
    has_prefix: bool = False
    is_addressed: bool = False  # it began with the bot's nick


def read_line(text: str, prefix: str, is_bot: Callable[[str], bool], *, public: bool) -> HeardLine:
    """The usual prefix works beside the channel's own, wherever it can't be meant for another bot."""
    address = ADDRESS.fullmatch(text)
    is_addressed = bool(address and is_bot(address[1]))
    words = address[2] if address and is_addressed else text
    for sign in [prefix] if public and not is_addressed else [prefix, USUAL_PREFIX]:
        rest = words.removeprefix(sign)
        if rest != words and rest.strip("!? " + sign) and not rest.startswith(sign * MOST_PREFIXES):
            return HeardLine(rest.removeprefix(sign).lstrip(), True, is_addressed)
    return HeardLine(words, False, is_addressed)


class Fit(Enum):
    """How well the words of a line with no prefix make a move."""

    WHOLE = auto()  # nothing but the move, and its targets are beyond doubt
    ILLEGAL = auto()  # the same, but the rules refuse it
    NEARLY = auto()  # nothing but the move, with a target that would have to be guessed
    TALK = auto()


def fit(parser: Parser, move: Move, rest: str, nicks: Sequence[str]) -> Fit:
    """`rest` is the line less its verb."""
    tokens = rest.split()
    while tokens and not core(tokens[-1]):  # smileys
        tokens.pop()
    if "?" in rest or (move.amounts is None and SIGNED_NUMBER.match(" ".join(tokens))):
        return Fit.TALK
    try:
        command, is_sure = parser.bind_plainly(move, rest, nicks)
    except Refusal as refusal:
        return Fit.NEARLY if refusal.reason == "ambiguous" and len(tokens) <= move.count + 1 else Fit.TALK
    if command.text:
        return Fit.TALK
    if not is_sure:
        return Fit.NEARLY
    return Fit.WHOLE if _is_legal(move, command) else Fit.ILLEGAL


def is_for_another_bot(words: str) -> bool:
    return bool(OTHER_PREFIX.match(words))


def answer(parser: Parser, words: str) -> str | None:
    """The verdict that the line wholly is: «да», "no!", "+"."""
    word = fold(core(words))
    return None if "?" in words else parser.answers.get(word or words)


def _is_legal(move: Move, command: Command) -> bool:
    try:
        move.check(0, command)
    except Refusal:
        return False
    return True
