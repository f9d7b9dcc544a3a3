from pathlib import Path

import click

from ..ai.levels import DEFAULT_LEVEL, LEVELS
from .options import custom_option


@click.command()
@click.option("--lang", metavar="CODE", help="The game's language; by default, English.")
@click.option("--rules", metavar="NAME", default="mafiozi", show_default=True, help="The ruleset.")
@click.option("--players", type=int, metavar="N", help="Seats, with yours; by default 8, if the rules allow.")
@click.option(
    "--level",
    type=click.Choice(list(LEVELS), case_sensitive=False),
    default=DEFAULT_LEVEL,
    show_default=True,
    help="How well the computer players play.",
)
@click.option("--nick", metavar="NICK", help="Your nick and account; by default, your user name.")
@click.option("--watch", is_flag=True, help="Watch one game of computer players.")
@custom_option
def play(
    lang: str | None,
    rules: str,
    players: int | None,
    level: str,
    nick: str | None,
    watch: bool,
    custom: Path | None,
) -> None:
    """Play here and now, against computer players.

    It starts an IRC server on this computer, the bot, and a client. Money and items are kept between
    runs. Ctrl-C leaves.
    """
    from ..files.languages import DEFAULT_LANGUAGE
    from ..play.app import run_app
    from ..play.plan import make_plan

    lang = lang or DEFAULT_LANGUAGE
    run_app(
        make_plan(
            language=lang, ruleset=rules, players=players, level=level, nick=nick, custom=custom, watch=watch
        )
    )
