"""`ircmafia check`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import Trouble
from .options import LOOPBACK, custom_option, optional_config

if TYPE_CHECKING:
    from ..config import Config
    from ..game.rules import Rules

USUAL_CONFIG = Path("config.yaml")
ANY_CONFIG = {"server": {"host": "localhost"}, "channels": "#mafia"}  # for a folder that is checked alone


@click.command()
@optional_config
@custom_option
@click.option(
    "--connect", is_flag=True, help="Also join the server and channels, and report what a game will meet."
)
def check(config_path: Path | None, custom: Path | None, connect: bool) -> None:
    """Check a config, with its roles and rulesets.

    With no options it checks config.yaml or, if there is none, the built-in rules.
    """
    from ..config import parse_config, read_config
    from ..files.nodes import Node
    from ..host.loaded_config import LoadedConfig

    if not config_path and not custom and USUAL_CONFIG.exists():
        config_path = USUAL_CONFIG
    if connect and not config_path:
        raise Trouble("--connect needs a config; name one with -c")
    config = read_config(config_path) if config_path else parse_config(Node.of(ANY_CONFIG), Path())
    if custom:
        config.custom = str(custom)
    library = config.library()
    library.check()
    loaded = LoadedConfig(config, library)
    if config_path:
        _describe(config, loaded.rulesets)
    warnings = [*loaded.warnings, *(_doubts(config) if config_path else ())]
    for warning in warnings:
        click.secho(f"Warning: {warning}", fg="yellow")
    verdict = "Usable, but see the warnings" if warnings else "OK"
    click.echo(
        f"{verdict}: {len(library.roles.entries())} roles; rulesets: {', '.join(library.ruleset_names)}"
    )
    if connect:
        from .survey import survey

        survey(config)


def _doubts(config: Config) -> Iterator[str]:
    if warning := config.server.cleartext_warning:
        yield warning
    if config.site and not config.site.address and config.server.host in LOOPBACK:
        yield f"the site would send players to {config.server.host}; give it their `address`"


def _describe(config: Config, offers: dict[str, dict[str, Rules]]) -> None:
    host, port = config.server.address
    click.echo(f"{config.nick} on {host}, port {port}, {'TLS' if config.server.tls else 'no TLS'}")
    for channel in config.channels:
        timers = offers[channel.name][channel.rules].timers
        seconds = ", ".join(f"{phase} {length:g}" for phase, length in timers.items())
        language = channel.language or config.language
        click.echo(f"{channel.name}: {channel.rules} in {language}; seconds: {seconds}")
