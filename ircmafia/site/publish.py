"""Writing the site that a config describes."""

from pathlib import Path

from ..config import Config
from ..errors import Trouble
from ..store.archive import Archive
from ..store.database import Store
from ..store.lock import locked
from .bookmark import Bookmark, read_bookmark
from .community import describe_community
from .pages import Edition, Pages
from .refresh import Progress, Refresh, still_true

LOCK = ".ircmafia-site.lock"
PATIENCE = 30  # seconds to wait for another refresh of the same folder
SUBFOLDERS = ("games", "players", "rules", "seasons")


def publish(
    config: Config,
    store: Store,
    *,
    language: str | None = None,
    everything: bool = False,
    progress: Progress = lambda done, total: None,
) -> int:
    """Returns how many files it wrote: none, if the config has no site. The site keeps a given language."""
    if not (settings := config.site):
        return 0
    root, library = Path(settings.folder), config.library()
    for private in [config.database, *([config.backups.folder] if config.backups else [])]:
        refuse_to_publish(Path(private), root)
    language = language and library.language_named(language)
    community = describe_community(config, settings, library, sorted(Archive(store.connection).winners()))
    refusal = f"{root}: another refresh is still running; the next one will catch up"
    try:
        for subfolder in SUBFOLDERS:
            (root / subfolder).mkdir(parents=True, exist_ok=True)
        with locked(root / LOCK, wait=PATIENCE, refusal=refusal):
            bookmark = read_bookmark(root)
            remembered = bookmark.chosen_language if bookmark.chosen_language in library.languages else None
            shown = language or settings.language or remembered or config.language
            pages = Pages(
                store, Edition(root, shown, Path(config.custom) if config.custom else None, community)
            )
            if everything or not still_true(bookmark, pages):
                bookmark = Bookmark(fingerprint=pages.fingerprint())
            bookmark.chosen_language = language or remembered
            Refresh(pages, bookmark).run(config.database, progress)
    except OSError as error:
        raise Trouble(f"{error.filename or root}: can't write the site: {error.strerror}") from None
    return pages.folder.written


def refuse_to_publish(private: Path, root: Path) -> None:
    if private.resolve().is_relative_to(root.resolve()):
        raise Trouble(f"{root} holds {private.name}, which must stay private; give the site its own folder")
