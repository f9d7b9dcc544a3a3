"""`ircmafia site`."""

import sys
from pathlib import Path

import click

from ..errors import Trouble
from .options import FOLDER, config_option, language_option, open_store

QUIET_BELOW = 1000  # pages: a build of fewer is over in a moment


@click.command()
@click.argument("folder", metavar="[DIR]", type=FOLDER, required=False)
@language_option
@click.option("--all", "everything", is_flag=True, help="Rebuild every page, not only the stale ones.")
@config_option
def site(folder: Path | None, language: str | None, everything: bool, config_path: Path) -> None:
    """Write or refresh the statistics site.

    DIR gets static pages that any web server can host. By default, it is the config's `site`.
    """
    from ..site.publish import publish, refuse_to_publish
    from ..site.settings import SiteSettings

    config, store = open_store(config_path)
    if folder:
        config.site = config.site or SiteSettings(folder=str(folder))
        config.site.folder = str(folder)
    if not config.site:
        raise Trouble("name a folder for the site, here or under `site` in the config")
    root = Path(config.site.folder)
    refuse_to_publish(config_path, root)
    written = publish(config, store, language=language, everything=everything, progress=ProgressLine())
    click.echo(f"{click.format_filename(root / 'index.html')} is up to date; files written: {written}")


class ProgressLine:
    """One line that counts up in a terminal, and a line for each tenth in a log."""

    def __init__(self) -> None:
        self._in_terminal = sys.stderr.isatty()
        self._shown = 0

    def __call__(self, done: int, total: int) -> None:
        percent = 100 * done // total
        if total >= QUIET_BELOW and (self._in_terminal or percent // 10 > self._shown // 10):
            self._shown = percent
            line = f"Writing the site: {percent}%"
            click.echo(
                f"\r{line}" if self._in_terminal else line,
                nl=not self._in_terminal or done == total,
                err=True,
            )
