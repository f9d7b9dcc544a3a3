"""Data folders, the built-in one and an operator's, which have the same shape."""

from collections.abc import Collection, Iterable
from functools import reduce
from importlib import import_module
from pathlib import Path

from .nodes import Node
from .reader import read
from .typed import gather

SUFFIXES = (".yaml", ".yml")


def is_yaml(file: Path) -> bool:
    return file.name.lower().endswith(SUFFIXES) and not file.is_dir()


def stem(entry: Path) -> str:
    return entry.name.rpartition(".")[0] if is_yaml(entry) else entry.name


def stack(layers: Iterable[Node], *, add_lists: bool = False) -> Node:
    """Mappings as one, the later over the earlier."""
    mappings = (layer.holding(layer.entries()) for layer in layers)
    return reduce(lambda below, above: below.under(above, add_lists=add_lists), mappings, Node({}, "", 0))


class DataFolder:
    """A topic, such as `texts/en`, is the file `texts/en.yaml` and the files in the folder `texts/en/`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._listings: dict[str, list[Path]] = {}
        self._layers: dict[str, list[Node]] = {}
        self._files: dict[str, Node] = {}

    @property
    def files_read(self) -> Collection[str]:
        return self._files.keys()

    def entries(self, folder: str) -> list[Path]:
        """Its files and folders by name, without the hidden ones."""
        place = self.root / folder
        found = place.iterdir() if place.is_dir() else ()
        return sorted((entry for entry in found if not entry.name.startswith(".")), key=lambda e: e.name)

    def files(self, folder: str) -> list[Path]:
        if folder not in self._listings:
            self._listings[folder] = [entry for entry in self.entries(folder) if is_yaml(entry)]
        return self._listings[folder]

    def layers(self, topic: str) -> list[Node]:
        if topic not in self._layers:
            folder, _, name = topic.rpartition("/")
            single = [file for file in self.files(folder) if file.stem == name]
            self._layers[topic] = gather([*single, *self.files(topic)], self._read)
        return self._layers[topic]

    def _read(self, file: Path) -> Node:
        if str(file) not in self._files:
            self._files[str(file)] = read(file)
        return self._files[str(file)]

    def topics(self, folder: str) -> list[str]:
        """The names of those in this folder."""
        found = [stem(file) for file in self.files(folder)]
        found += [entry.name for entry in self.entries(folder) if self.files(f"{folder}/{entry.name}")]
        return sorted(set(found))


BUILT_IN = DataFolder(Path(import_module("ircmafia.data").__path__[0]))
