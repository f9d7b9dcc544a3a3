"""The site's folder, which may also hold the operator's own files."""

from collections.abc import Container
from pathlib import Path

from ..errors import Trouble

MARK = b"Written by ircmafia"  # near the top of each file of ours
MARK_WITHIN = 200


class Folder:
    """Only one may write at a time."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.written = 0

    def write(self, name: str, text: str) -> None:
        file, content = self.root / name, text.encode()
        old = _content(file)
        if old == content:
            return
        if old and MARK not in old[:MARK_WITHIN]:
            raise Trouble(f"{file} wasn't written by ircmafia; move it, or give the site another folder")
        file.parent.mkdir(exist_ok=True)
        draft = file.with_name(".ircmafia-draft")
        try:
            draft.write_bytes(content)
            draft.replace(file)  # so that a visitor never gets half a page
        finally:
            draft.unlink(missing_ok=True)
        self.written += not name.startswith(".")

    def remove(self, name: str) -> None:
        if MARK in _content(self.root / name)[:MARK_WITHIN]:
            (self.root / name).unlink()

    def prune(self, subfolder: str, *, keep: Container[str]) -> None:
        for file in list((self.root / subfolder).glob("*.html")):
            if (name := f"{subfolder}/{file.name}") not in keep and file.is_file():
                self.remove(name)


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return b""
