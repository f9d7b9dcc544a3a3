"""How far a site's pages go. It is kept in the site's folder."""

from contextlib import suppress
from pathlib import Path

import msgspec

from .folder import MARK, Folder

FILE = ".ircmafia-site.json"
FROM_SCRATCH = -1


class Bookmark(msgspec.Struct, kw_only=True):
    mark: str = MARK.decode()
    fingerprint: str = ""
    chosen_language: str | None = None  # by `ircmafia site --lang`
    game: int = 0  # the last whose own page is written
    ended: float = 0  # when that game did: another database has another game of that number
    listed_game: int = 0  # the last that the lists and the players' pages take in
    months: dict[str, int] = {}  # how many games the lists have of each
    champions: dict[str, int] = {}  # by season
    revision: int = FROM_SCRATCH

    def save(self, folder: Folder) -> None:
        folder.write(FILE, msgspec.json.encode(self).decode())


def read_bookmark(root: Path) -> Bookmark:
    with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode((root / FILE).read_bytes(), type=Bookmark)
    return Bookmark()
