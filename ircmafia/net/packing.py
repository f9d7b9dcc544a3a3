"""Fits as many of a target's texts into one line as it can."""

from collections.abc import Iterable
from typing import NamedTuple

from ircmafia.net.backlog import Text
from ircmafia.net.text import Charset


class Packed(NamedTuple):
    data: bytes
    whole: list[Text]
    cut: Text | None = None  # the text that ends the line, if only its head fits
    head: bytes = b""
    rest: bytes = b""


def pack(texts: Iterable[Text], room: int, charset: Charset, *, lines_to_spare: bool) -> Packed:
    data, whole = b"", list[Text]()
    for text in texts:
        if whole and (text.alone or whole[0].alone or (text.own_line and lines_to_spare)):
            break
        start = data + b" " if whole else b""
        left = room - len(start)
        if len(text.data) > left:
            if len(text.data) <= room or left < room // 4:
                break  # it reads better whole, on the next line
            head, rest = charset.cut(text.data, left)
            if rest:
                return Packed(start + head, whole, text, head, rest)
            return Packed(start + head, [*whole, text])
        data = start + text.data
        whole.append(text)
    return Packed(data, whole)
