"""`ircmafia backup`, and how each of the operator's commands opens the database."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import Trouble
from .options import config_option

if TYPE_CHECKING:
    from ..config import Config
    from ..store.database import Store


def open_store(config_path: Path) -> tuple[Config, Store]:
    """The store is closed when the command ends, and is never created."""
    from ..store.database import Store

    config = _without_secrets(config_path)
    try:
        if not Path(config.database).stat().st_size:
            raise FileNotFoundError
    except FileNotFoundError:
        raise Trouble(f"{config.database}: there is no database yet; `ircmafia run` makes it") from None
    except OSError as error:
        raise Trouble(f"{config.database}: {error.strerror}") from None
    return config, click.get_current_context().with_resource(Store(config.database))


def _without_secrets(config_path: Path) -> Config:
    """These commands don't connect, so the variables that hold IRC passwords needn't be set."""
    from ..config import parse_config
    from ..files.nodes import read

    node = read(config_path)
    if isinstance(node.value, dict):
        node.value["server"] = node.holding({"host": node.holding("unused")})
        for channel in node.at("channels").elements():
            if isinstance(channel.value, dict):
                channel.value.pop("key", None)
    return parse_config(node, config_path.parent)


@click.command()
@click.argument("destination", metavar="DEST", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace DEST if it exists.")
@config_option
def backup(destination: Path, force: bool, config_path: Path) -> None:
    """Copy the database, even while the bot runs.

    DEST is a file, or a folder in which to make a dated one. To restore, stop the bot, delete the
    database with its -wal and -shm files, and put the copy in its place.
    """
    from ..store.backup import back_up
    from ..store.connection import explained

    config, store = open_store(config_path)
    with explained(str(destination)):
        if destination.is_dir():
            destination /= f"{Path(config.database).stem}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.db"
        if destination.exists() and destination.samefile(config_path):
            raise Trouble(f"{destination} is the config; name another file")
        if destination.exists() and not force and not destination.samefile(config.database):
            raise Trouble(f"{destination} already exists; add --force to replace it")
    back_up(store, destination)
    click.echo(f"Saved {click.format_filename(destination)}")
