"""`ircmafia backup`."""

import os
import time
from pathlib import Path

import click

from ..errors import Trouble
from .options import config_option, open_store


@click.command()
@click.argument("name", metavar="DEST", type=click.Path())
@click.option("--force", is_flag=True, help="Replace DEST if it exists.")
@config_option
def backup(name: str, force: bool, config_path: Path) -> None:
    """Copy the database, even while the bot runs.

    DEST is a file, or a folder in which to make a dated one; a name that ends in / is a folder. To restore,
    stop the bot, delete the database with its -wal and -shm files, and put the copy in its place.
    """
    from ..store.backup import back_up, dated_file
    from ..store.connection import explained

    config, store = open_store(config_path)
    destination = Path(name)
    with explained(name):
        if destination.is_dir() or name.endswith(("/", os.sep)):
            destination = dated_file(config.database, destination, time.time())
        if destination.exists() and destination.samefile(config_path):
            raise Trouble(f"{destination} is the config; name another file")
        if destination.exists() and not force and not destination.samefile(config.database):
            raise Trouble(f"{destination} already exists; add --force to replace it")
    back_up(store, destination)
    click.echo(f"Saved {click.format_filename(destination)}")
