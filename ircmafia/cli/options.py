"""Options that several commands share, and opening what they name."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import Trouble

if TYPE_CHECKING:
    from ..config import Config
    from ..files.library import Library
    from ..store.database import Store

LOOPBACK = ("127.0.0.1", "localhost", "::1")
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

config_option = click.option(
    "-c",
    "--config",
    "config_path",
    type=FILE,
    default="config.yaml",
    show_default=True,
    help="The bot's config.",
)
optional_config = click.option("-c", "--config", "config_path", type=FILE, help="The bot's config.")
language_option = click.option(
    "--lang", "--language", "language", metavar="CODE", help="A language's code.  [default: the bot's]"
)
custom_option = click.option("--custom", type=FOLDER, help="A folder of your own roles and rulesets.")


def open_library(config_path: Path | None, custom: Path | None) -> Library:
    from ..config import read_public_config
    from ..files.library import Library

    if config_path and not custom:
        return read_public_config(config_path).library()
    return Library(custom)


def open_store(config_path: Path) -> tuple[Config, Store]:
    """The store is closed when the command ends, and is never created."""
    from ..config import read_public_config
    from ..store.database import Store

    config = read_public_config(config_path)
    try:
        Path(config.database).stat()
    except FileNotFoundError:
        raise Trouble(f"{config.database}: there is no database yet; `ircmafia run` makes it") from None
    except OSError as error:
        raise Trouble(f"{config.database}: {error.strerror}") from None
    return config, click.get_current_context().with_resource(Store(config.database))
