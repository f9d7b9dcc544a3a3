import json
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click
import msgspec

from ..errors import Trouble
from ..game import events
from .options import custom_option, open_library

if TYPE_CHECKING:
    from ..chat.listening.reader import TalkReader
    from ..files.library import Library


class TalkRow(msgspec.Struct):
    rules: str
    players: list[str]
    speaker: str
    text: str


@click.command()
@click.argument("file", type=click.File("r", encoding="utf-8-sig", errors="replace"), default="-")
@custom_option
def understand(file: TextIO, custom: Path | None) -> None:
    """Show what computer players make of lines of talk.

    Each row of FILE is JSON, such as

    \b
    {"rules": "blitz", "players": ["ann", "bob"], "speaker": "ann", "text": "bob is sus"}

    For each it prints a list of meanings, such as ["accuse bob"].
    """
    from ..chat.listening.phrasebook import Phrasebook
    from ..chat.listening.reader import TalkReader
    from ..chat.parser import Parser
    from ..chat.vocabulary import Vocabulary

    library = open_library(None, custom)
    parser = Parser({}, (), library.data_by_language("typing", Vocabulary).values())
    reader = TalkReader(parser, library.data_by_language("talk", Phrasebook).values())
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            found = meanings(msgspec.json.decode(line, type=TalkRow), reader, library)
        except (msgspec.DecodeError, Trouble) as error:
            raise Trouble(f"line {number}: {error}") from None
        click.echo(json.dumps(found, ensure_ascii=False))


def meanings(row: TalkRow, reader: "TalkReader", library: "Library") -> list[str]:
    if row.speaker not in row.players:
        raise Trouble(f"the speaker '{row.speaker}' isn't among the players")
    speaker, rules = row.players.index(row.speaker) + 1, library.rules(row.rules)
    found = []
    for statement in reader.hear(row.text, speaker, events.CHANNEL, row.players, rules):
        match statement:
            case events.Claimed():
                found.append(f"claim {statement.role}")
            case events.Accused() | events.Vouched():
                grounds = " checked" if statement.checked else ""
                found.append(f"{statement.kind} {row.players[statement.target - 1]}{grounds}")
            case events.Asked() if statement.target and statement.topic != "hello":
                found.append(f"ask {row.players[statement.target - 1]}")
    return list(dict.fromkeys(found))
