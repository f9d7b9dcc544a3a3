"""Lines on standard output: wrapped and in colour on a terminal, plain elsewhere."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from threading import Lock

from rich.console import Console
from rich.text import Text

from ..chat.arguments import FORMATTING
from ..chat.translator import Translator
from ..config import LOCAL_CHANNEL
from .plan import BOT

CODE = re.compile(r"(\x03(?:\d\d?(?:,\d\d?)?)?|[\x02\x0f])")
ANSI_OF_IRC = (15, 0, 4, 2, 9, 1, 5, 3, 11, 10, 6, 14, 12, 13, 8, 7)


def styled(line: str) -> Text:
    text, bold, colour = Text(), False, ""
    for part in CODE.split(line):
        if part == "\x0f":
            bold, colour = False, ""
        elif part == "\x02":
            bold = not bold
        elif part.startswith("\x03"):
            number = part[1:].partition(",")[0]
            colour = f"color({ANSI_OF_IRC[int(number) % 16]})" if number else ""
        else:
            text.append(re.sub(r"[\x80-\x9f]", "", FORMATTING.sub("", part)), "bold " * bold + colour)
    return text


class Screen:
    def __init__(self, translator: Translator, closed: Callable[[], None]) -> None:
        self._closed = closed
        self._writing = Lock()
        self._private = translator("play.private")
        self._margin = max(len(self._private), len(LOCAL_CHANNEL))
        self._console = Console(file=sys.stdout) if sys.stdout.isatty() else None

    def message(self, nick: str, text: str, private: bool) -> None:
        line = styled(text) if nick == BOT else Text.assemble((f"<{nick}> ", "green"), styled(text))
        self._write(self.margin(private=private), "bold magenta" if private else "dim", line)

    def margin(self, *, private: bool) -> str:
        return f"{self._private if private else LOCAL_CHANNEL:>{self._margin}}"

    def note(self, text: str) -> None:
        self._write("*", "cyan", styled(text))

    def _write(self, label: str, style: str, text: Text) -> None:
        try:
            with self._writing:
                sys.stdout.write(self._render(label, style, text))
                sys.stdout.flush()
        except OSError:  # nobody is reading; Python's last flush would complain of it too
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._closed()

    def _render(self, label: str, style: str, text: Text) -> str:
        if not (console := self._console):
            return f"{label:>{self._margin}} | {text.plain}\n"
        width = max(20, shutil.get_terminal_size().columns - self._margin - 4)
        with console.capture() as capture:
            for number, line in enumerate(text.wrap(console, width)):
                line.rstrip()
                margin = f"{'' if number else label:>{self._margin}} │ "
                console.print(Text.assemble((margin, style), line), soft_wrap=True)
        return capture.get()
