"""Writes the reference pages from the data and the settings' own comments: `make docs`."""

from importlib import import_module
from pathlib import Path

from ircmafia.files.library import Library

DOCS = Path(__file__).parent
NOTICE = "<!-- Made by docs/generate.py. Change the data or the code, then run `make docs`. -->\n"


def pages():
    library = Library()
    modules = [import_module(f"docs.pages.{file.stem}") for file in sorted(DOCS.glob("pages/[a-z]*.py"))]
    return {
        DOCS / name: NOTICE + text
        for module in modules
        if hasattr(module, "pages")
        for name, text in module.pages(library).items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
