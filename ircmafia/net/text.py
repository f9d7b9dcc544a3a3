"""Text as a server will relay it: harmless, in the network's charset, and cut by bytes."""

import re

CONTINUED = "… "  # so that no line starts in the middle of a player's words, as a command to another bot

_CONTROLS = re.compile("[\r\n\0\x10\x01]")
_STAND_INS = {
    "—": "-", "–": "-", "−": "-", "«": '"', "»": '"', "“": '"', "”": '"', "„": '"', "’": "'",
    "…": "...", "№": "N", "·": "|", "•": "*", "→": "->", "×": "x",
}  # fmt: skip
_STYLE = re.compile("\x03(?:[0-9]{1,2}(?:,[0-9]{1,2})?)?|[\x02\x0f\x16\x1d\x1f]")

_ANY_STYLE = re.compile(_STYLE.pattern.encode() + b"|\x04(?:[0-9A-Fa-f]{6})?|[\x00-\x1f]")


def without_styles(data: bytes) -> bytes:
    """A channel that forbids colours refuses any control code."""
    return _ANY_STYLE.sub(b"", data)


class Charset:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._stand_ins = {
            ord(mark): plain for mark, plain in _STAND_INS.items() if not mark.encode(encoding, "ignore")
        }

    def encode(self, text: str) -> bytes:
        text = _CONTROLS.sub(" ", text)
        if self._stand_ins:
            text = text.translate(self._stand_ins)
        return text.encode(self._encoding, "replace")

    def decode(self, data: bytes) -> str:
        return data.decode(self._encoding, "replace")

    def cut(self, data: bytes, room: int) -> tuple[bytes, bytes]:
        """At most `room` bytes, ending with a word if it can, and the rest in the style it had."""
        text = self.decode(data)
        end = len(data[:room].decode(self._encoding, "ignore"))
        space = text.rfind(" ", 0, end + 1)
        if space > end // 2:
            end = space
        for code in _STYLE.finditer(text, max(0, end - 5), end + 6):
            if code.start() < end < code.end():
                end = code.start()
        head, rest = text[:end], text[end:].lstrip(" ")
        return self.encode(head), self.encode(rest and CONTINUED + _style_after(head) + rest)


def _style_after(text: str) -> str:
    colour, toggles = "", set[str]()
    for code in _STYLE.findall(text):
        if code == "\x0f":
            colour, toggles = "", set()
        elif code[0] == "\x03":
            colour = code if code[1:] else ""
        else:
            toggles ^= {code}
    # Bold twice is nothing, and keeps a digit or comma that follows out of the colour code.
    return (colour and colour + "\x02\x02") + "".join(sorted(toggles))
