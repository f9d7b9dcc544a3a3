"""The input line, with completion, and the status under it."""

import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

STYLE = Style.from_dict({"bottom-toolbar": "noreverse bg:#303030 #e4e4e4", "prompt": "bold ansigreen"})


class Words(Completer):
    def __init__(self, candidates: Callable[[str], list[str]]) -> None:
        self._candidates = candidates

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, start = document.text_before_cursor.rpartition(" ")
        for word in self._candidates(before):
            if any(form.casefold().startswith(start.casefold()) for form in (word, word.removeprefix("!"))):
                yield Completion(f"{word} ", -len(start), word)


def converse(
    enter: Callable[[str], bool],
    place: Callable[[], str],
    status: Callable[[], list[str]],
    candidates: Callable[[str], list[str]],
) -> None:
    """Until Ctrl-D, or until `enter` returns False. `place` names where plain talk would go."""

    def toolbar() -> StyleAndTextTuples:
        width = session.output.get_size().columns - 2
        *rest, last = ["\n ".join(textwrap.wrap(line, max(10, width))) for line in status()]
        return [("", "".join(f" {line}\n" for line in rest)), ("bold #ffd75f", f" {last}")]

    def accept(buffer: Buffer) -> bool:
        if not all(map(enter, buffer.text.splitlines() or [""])):
            session.app.exit(result="")
        return False  # clears the line; the prompt stays, so nothing printed can fall between two prompts

    session = PromptSession[str](
        lambda: [("class:prompt", f"{place()} > ")],
        completer=Words(candidates),
        complete_while_typing=False,
        complete_style=CompleteStyle.MULTI_COLUMN,
        reserve_space_for_menu=4,
        bottom_toolbar=toolbar,
        refresh_interval=0.25,
        erase_when_done=True,
        style=STYLE,
    )
    session.default_buffer.accept_handler = accept
    with patch_stdout(raw=True), suppress(EOFError):
        session.prompt()
