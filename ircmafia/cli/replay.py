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
    from ..languages import Translators
    from ..site.telling import tell_game
    from ..site.tidy import tidy

    if not re.fullmatch(r"last|#?[0-9]{1,30}", game):
        raise Trouble(f"{game!r} isn't a game; give its number, or `last`")
    config, store = open_store(config_path)
    if not (last := store.records.last(None)):
        raise Trouble("no game has finished yet")
    id = last[0] if game == "last" else int(game.removeprefix("#"))
    if not (record := store.records.get(id)):
        raise Trouble(f"there is no game {id}; the last is {last[0]}")
    library = config.library()
    translator = Translators(library).get(language or config.language, record.rules)
    rules = library.rules(record.rules) if record.rules in library.ruleset_names else None
    telling = tell_game(translator, id, record, rules)

    click.secho(tidy(f"{telling.title}: {telling.outcome}"), bold=True)
    click.echo(tidy(" · ".join(telling.facts)) + "\n")
    nicks = [tidy(" → ".join(holder.nick for holder in part.holders)) for part in telling.parts]
    roles = [tidy(" → ".join(part.roles.values())) for part in telling.parts]
    nick_width, role_width = max(map(len, nicks), default=0), max(map(len, roles), default=0)
    for seat, (part, nick, role) in enumerate(zip(telling.parts, nicks, roles, strict=True), 1):
        star = "★" if part.player.won else " "
        click.echo(f"{seat:2} {star} {nick:{nick_width}}  {role:{role_width}}  {part.fate}")
    for chapter in telling.chapters:
        click.secho("\n" + tidy(chapter.title), bold=True, fg="blue" if chapter.night else "yellow")
        for line in chapter.lines:
            click.echo(f"  {tidy(line)}")
        for line in chapter.talk:
            click.secho(f"    {tidy(line)}", dim=True)
