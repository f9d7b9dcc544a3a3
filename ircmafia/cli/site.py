"""`ircmafia site`."""

from pathlib import Path

import click

from ..errors import Trouble
from .options import FOLDER, config_option, language_option, open_store


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@language_option
@click.option("--all", "everything", is_flag=True, help="Rebuild every page, not only the stale ones.")
@config_option
def site(folder: Path, language: str | None, everything: bool, config_path: Path) -> None:
    """Write or refresh the statistics site.

    DIR gets static pages that any web server can host.
    """
    from ..config import rulesets
    from ..game.rules import Rules
    from ..site.refresh import refresh

    config, store = open_store(config_path)
    for private in (Path(config.database), config_path):
        if private.resolve().is_relative_to(folder.resolve()):
            raise Trouble(
                f"{folder} holds {private.name}, which must stay private; give the site its own folder"
            )
    library = config.library()
    offers = [list(offer.values()) for offer in rulesets(config, library).values()]
    shown: dict[str, Rules] = {}
    for rules in [offer[0] for offer in offers] + [rules for offer in offers for rules in offer]:
        shown.setdefault(rules.id, rules)  # a channel's default comes first, as it has the operator's changes
    written = refresh(store, folder, language or config.language, library, shown, everything=everything)
    click.echo(f"{click.format_filename(folder / 'index.html')} is up to date; files written: {written}")
