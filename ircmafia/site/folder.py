"""The site's folder, which may also hold the operator's own files."""

import os
from collections.abc import Container
from pathlib import Path

from ..errors import Trouble

MARK = b"Written by ircmafia"  # near the top of each file of ours
MARK_WITHIN = 200
STAMP = b"<time>"  # the last thing on a page is when it was written


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.written = 0

    def write(self, name: str, text: str) -> None:
        """A page that would differ only in its stamp is left alone."""
        file, content = self.root / name, text.encode()
        if old := _content(file):
            if old.partition(STAMP)[0] == content.partition(STAMP)[0]:
                return
            if MARK not in old[:MARK_WITHIN]:
                raise Trouble(f"{file} wasn't written by ircmafia; move it, or give the site another folder")
        draft = file.with_name(f".ircmafia-draft-{os.getpid()}")
        try:
            draft.write_bytes(content)
            draft.replace(file)  # so that a visitor never gets half a page
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
        self.written += not name.startswith(".")

    def remove(self, name: str) -> bool:
        """Whether there was such a file of ours."""
        is_ours = MARK in _content(self.root / name)[:MARK_WITHIN]
        if is_ours:
            (self.root / name).unlink()
        return is_ours

    def prune(self, subfolder: str, *, keep: Container[str]) -> None:
        for file in list((self.root / subfolder).iterdir()):
            if (name := f"{subfolder}/{file.name}") not in keep and file.is_file():
                self.remove(name)


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return b""
