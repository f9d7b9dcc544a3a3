"""Bringing a site up to date by writing only the pages that are stale."""

from contextlib import suppress
from pathlib import Path

import msgspec

from ..errors import Trouble
from ..files.library import Library
from ..game.rules import Rules
from ..store.database import Store
from ..store.lock import locked
from . import paths
from .folder import MARK, Folder
from .pages import Pages

BOOKMARK, LOCK = ".ircmafia-site.json", ".ircmafia-site.lock"
PATIENCE = 30  # seconds to wait for another refresh of the same folder
FROM_SCRATCH = -1


class Bookmark(msgspec.Struct, kw_only=True):
    """How far the pages go."""

    mark: str = MARK.decode()
    fingerprint: str
    game: int = 0
    ended: float = 0  # when that game did: another database has another game of that number
    revision: int = FROM_SCRATCH


def refresh(
    store: Store,
    root: Path,
    language: str,
    library: Library,
    rulesets: dict[str, Rules],
    *,
    everything: bool = False,
) -> int:
    """Returns how many files it wrote."""
    folder = Folder(root)
    refusal = f"{root}: another refresh is still running; the next one will catch up"
    try:
        root.mkdir(parents=True, exist_ok=True)
        with locked(root / LOCK, wait=PATIENCE, refusal=refusal):
            pages = Pages(store, folder, language, library, rulesets)
            _catch_up(pages, Bookmark(fingerprint=pages.fingerprint()) if everything else _bookmark(pages))
    except OSError as error:
        raise Trouble(f"{error.filename or root}: can't write the site: {error.strerror}") from None
    return folder.written


def _bookmark(pages: Pages) -> Bookmark:
    """The folder's own, if it is still true of these templates and this database."""
    fingerprint = pages.fingerprint()
    with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        found = msgspec.json.decode((pages.folder.root / BOOKMARK).read_bytes(), type=Bookmark)
        same_past = found.ended == _ended(pages, found.game) and found.revision <= pages.archive.latest()[1]
        if found.fingerprint == fingerprint and same_past:
            return found
    return Bookmark(fingerprint=fingerprint)


def _ended(pages: Pages, game: int) -> float:
    return next((heading.ended for heading in pages.archive.headings(game, game)), 0)


def _catch_up(pages: Pages, bookmark: Bookmark) -> None:
    def save() -> None:
        pages.folder.write(BOOKMARK, msgspec.json.encode(bookmark).decode())

    last_game, revision = pages.archive.latest()  # whatever happens after this is for the next refresh
    written_before = bookmark.game
    for number in range(paths.list_of(bookmark.game), paths.list_of(last_game) + 1):
        end = min(number * paths.GAMES_PER_LIST, last_game)
        for id in range(bookmark.game + 1, end + 1):
            pages.game(id)
        pages.game_list(number, last_game)
        bookmark.game, bookmark.ended = end, _ended(pages, end)
        save()  # a long first build goes on from here if it is interrupted
    _revise_players(pages, bookmark.revision, written_before)
    if bookmark.revision == FROM_SCRATCH:
        lists = map(paths.game_list, range(1, paths.list_of(last_game) + 1))
        games = map(paths.game, range(1, last_game + 1))
        pages.folder.prune("games", keep={"games/index.html", *lists, *games})
    pages.overview(last_game)
    bookmark.revision = revision
    save()


def _revise_players(pages: Pages, since: int, last_old_game: int) -> None:
    revised = pages.archive.revised_players(since)
    present = [profile for profile in revised if profile.login]
    deleted = [profile.id for profile in revised if not profile.login]
    for profile in present:
        pages.player(profile)
    for id in pages.archive.revised_games(since):
        if id <= last_old_game:
            pages.game(id)
    for account in deleted:
        pages.folder.remove(paths.player(account))
    initials = {paths.initial_of(profile.login) for profile in present}
    for initial in paths.INITIALS if deleted or since == FROM_SCRATCH else initials:
        pages.directory(initial)
    if since == FROM_SCRATCH:
        keep = {*map(paths.directory, paths.INITIALS), *(paths.player(profile.id) for profile in present)}
        pages.folder.prune("players", keep=keep)
