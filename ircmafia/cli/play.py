from pathlib import Path

import click

from .options import LANGUAGE, custom_option


@click.command()
@click.option("--lang", type=LANGUAGE, default="en", show_default=True, help="The game's language.")
@click.option("--rules", metavar="NAME", default="mafiozi", show_default=True, help="The ruleset.")
@click.option("--players", type=int, metavar="N", help="Seats, with yours; by default 8, if the rules allow.")
@click.option("--nick", metavar="NICK", help="Your nick and account; by default, your user name.")
@click.option("--watch", is_flag=True, help="Watch one game of computer players.")
@custom_option
def play(
    lang: str, rules: str, players: int | None, nick: str | None, watch: bool, custom: Path | None
) -> None:
    """Play here and now, against computer players.

    It starts an IRC server on this computer, the bot, and a client. Money and items are kept between
    runs. Ctrl-C leaves.
    """
    from ..play.evening import spend_evening
    from ..play.plan import make_plan

    spend_evening(make_plan(lang, rules, players, nick, custom, watch=watch))
