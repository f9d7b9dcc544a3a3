"""`ircmafia understand`."""

import json
from pathlib import Path
from typing import TextIO

import click

from ..errors import Trouble
from .options import custom_option, open_library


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
    import msgspec

    from ..chat.listening.phrasebook import Phrasebook
    from ..chat.listening.reader import TalkReader
    from ..chat.listening.samples import TalkRow, meanings
    from ..chat.parser import Parser
    from ..chat.vocabulary import Vocabulary

    library = open_library(None, custom)
    parser = Parser({}, (), library.data_by_language("typing", Vocabulary).values())
    reader = TalkReader(parser, library.data_by_language("talk", Phrasebook).values())
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            row = msgspec.json.decode(line, type=TalkRow)
            found = meanings(row, reader, library.rules(row.rules))
        except (msgspec.DecodeError, Trouble) as error:
            raise Trouble(f"line {number}: {error}") from None
        click.echo(json.dumps(found, ensure_ascii=False))
