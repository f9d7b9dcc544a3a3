from pathlib import Path

import click

from .options import custom_option, optional_config

USUAL_CONFIG = Path("config.yaml")


@click.command()
@optional_config
@custom_option
def check(config_path: Path | None, custom: Path | None) -> None:
    """Check a config, with its roles and rulesets.

    With no options it checks config.yaml or, if there is none, the built-in rules.
    """
    from ..config import read_config, rulesets
    from ..files.library import Library, check_all

    if not config_path and not custom and USUAL_CONFIG.exists():
        config_path = USUAL_CONFIG
    config = read_config(config_path) if config_path else None
    library = config.library() if config and not custom else Library(custom)
    check_all(library)
    if config:
        offers = rulesets(config, library)
        host, port = config.server.address
        click.echo(f"{config.nick} on {host}, port {port}, {'TLS' if config.server.tls else 'no TLS'}")
        for channel in config.channels:
            timers = ", ".join(
                f"{name} {seconds:g}" for name, seconds in offers[channel.name][channel.rules].timers.items()
            )
            click.echo(
                f"{channel.name}: {channel.rules} in {channel.language or config.language}; seconds: {timers}"
            )
    click.echo(f"OK: {len(library.roles.entries())} roles; rulesets: {', '.join(library.ruleset_names)}")
