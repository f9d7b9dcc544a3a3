"""Options that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..files.library import Library

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
LANGUAGE = click.Choice(["en", "ru"], case_sensitive=False)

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
custom_option = click.option("--custom", type=FOLDER, help="A folder of your own roles and rulesets.")


def open_library(config_path: Path | None, custom: Path | None) -> Library:
    from ..files.library import Library

    if config_path and not custom:
        from ..config import read_config

        return read_config(config_path).library()
    return Library(custom)
