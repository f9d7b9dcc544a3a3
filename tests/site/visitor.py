"""A site, as its visitors find it."""

import re
from html.parser import HTMLParser

from ircmafia.config import parse_config
from ircmafia.files.nodes import Node
from ircmafia.site.publish import publish


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.anchors, self.text = set(), [], set(), ""
        self.feed(file.read_text())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.text += " " * (tag in ("td", "th", "p", "dd", "dt", "small"))
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.anchors |= {value for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.text += data


class Site:
    def __init__(self, store, root):
        self.store, self.root = store, root
        self.settings = {"server": {"host": "irc.example.org"}, "channels": ["#mafia"], "site": str(root)}

    def refresh(self, **options):
        """Returns the names of the files that were replaced."""
        before = {name: file.stat().st_ino for name, file in self.files().items()}
        publish(parse_config(Node.of(self.settings), self.root.parent), self.store, **options)
        return {name for name, file in self.files().items() if before.get(name) != file.stat().st_ino}

    def files(self):
        found = (file for file in self.root.rglob("[!.]*") if file.is_file())
        return {str(file.relative_to(self.root)): file for file in found}

    def contents(self):
        return {name: re.sub("<time>.*</time>", "", file.read_text()) for name, file in self.files().items()}

    def page(self, name):
        return Page(self.root / name)

    def text(self, name):
        return self.page(name).text

    def broken_links(self):
        pages = {file.resolve(): Page(file) for file in self.files().values()}

        def is_broken(file, link):
            path, _, anchor = link.partition("#")
            target = pages.get((file.parent / path).resolve() if path else file)
            return not target or (anchor and anchor not in target.anchors)

        links = [(file, link) for file, page in pages.items() for link in page.links]
        return [(file, link) for file, link in links if ":" not in link and is_broken(file, link)]
