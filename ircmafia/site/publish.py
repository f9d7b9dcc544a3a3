"""The site that a config describes."""

from pathlib import Path

from ..config import Config, rulesets
from ..game.rules import Rules
from ..store.database import Store
from .refresh import refresh


def publish(config: Config, store: Store) -> None:
    """Brings it up to date, if there is one."""
    if not config.site:
        return
    library = config.library()
    offers = [list(offer.values()) for offer in rulesets(config, library).values()]
    shown: dict[str, Rules] = {}
    for rules in [offer[0] for offer in offers] + [rules for offer in offers for rules in offer]:
        shown.setdefault(rules.id, rules)
    refresh(store, Path(config.site), config.language, library, shown)
