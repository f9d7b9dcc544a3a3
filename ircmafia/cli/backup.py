"""`ircmafia backup`."""

import time
from pathlib import Path

import click

from ..errors import Trouble
from .options import config_option, open_store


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
