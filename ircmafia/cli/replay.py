"""`ircmafia replay`."""

import re
from pathlib import Path

import click

from ..errors import Trouble
from .options import config_option, language_option, open_store


@click.command()
@click.argument("game", metavar="ID")
@language_option
@config_option
def replay(game: str, language: str | None, config_path: Path) -> None:
    """Tell a finished game, night by night.

    ID is the game's number, or `last`.
    """
    from ..site.telling import Teller
    from ..site.words import plain

    if not re.fullmatch(r"last|#?[0-9]{1,30}", game):
        raise Trouble(f"{game!r} isn't a game; give its number, or `last`")
    config, store = open_store(config_path)
    if not (last := store.records.last(None)):
        raise Trouble("no game has finished yet")
    id = last[0] if game == "last" else int(game.removeprefix("#"))
    if not (record := store.records.get(id)):
        raise Trouble(f"there is no game {id}; the last is {last[0]}")
    telling = Teller(language or config.language, config.library())(id, record)
    click.secho(plain(f"{telling.title}: {telling.outcome}"), bold=True)
    click.echo(plain(" · ".join(telling.facts)) + "\n")
    nicks = max((len(part.nick) for part in telling.parts), default=0)
    roles = max((len(part.role) for part in telling.parts), default=0)
    for seat, part in enumerate(telling.parts, 1):
        star = "★" if part.player.won else " "
        click.echo(plain(f"{seat:2} {star} {part.nick:{nicks}}  {part.role:{roles}}  {part.fate}"))
    for chapter in telling.chapters:
        click.secho("\n" + plain(chapter.title), bold=True, fg="blue" if chapter.night else "yellow")
        for line in chapter.lines:
            click.echo(f"  {plain(line)}")
