"""The `ircmafia` command."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from ..errors import Trouble

COMMANDS = (
    "play",
    "run",
    "init",
    "check",
    "scenario",
    "simulate",
    "understand",
    "site",
    "replay",
    "account",
    "backup",
)
YOUNG_OBJECTS = 50_000  # between collections; Python's own figure is 2,000


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"ircmafia.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Trouble as trouble:
            raise click.ClickException(str(trouble)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ircmafia")
@click.pass_context
def main(context: click.Context) -> None:
    """The Russian game of Mafia on IRC. To try it: ircmafia play"""
    # Nearly all that a command loads stays to its end, so the collector would walk it in vain.
    if context.invoked_subcommand not in ("run", "play"):  # rarer collections would be longer pauses
        gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
