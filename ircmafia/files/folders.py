"""Data folders, the built-in one and an operator's, which have the same shape."""

from collections.abc import Collection, Iterable
from functools import reduce
from importlib.resources import files
from importlib.resources.abc import Traversable

from .nodes import Node, read
from .typed import gather

SUFFIXES = (".yaml", ".yml")


def is_yaml(file: Traversable) -> bool:
    return file.name.lower().endswith(SUFFIXES) and not file.is_dir()


def stem(entry: Traversable) -> str:
    return entry.name.rpartition(".")[0] if is_yaml(entry) else entry.name


def stack(layers: Iterable[Node], *, add_lists: bool = False) -> Node:
    """Mappings as one, the later over the earlier."""
    mappings = (layer.holding(layer.entries()) for layer in layers)
    return reduce(lambda below, above: below.under(above, add_lists=add_lists), mappings, Node({}, "", 0))


class DataFolder:
    """A topic, such as `texts/en`, is the file `texts/en.yaml` and the files in the folder `texts/en/`."""

    def __init__(self, root: Traversable) -> None:
        self.root = root
        self._layers: dict[str, list[Node]] = {}
        self._files: dict[str, Node] = {}

    @property
    def files_read(self) -> Collection[str]:
        return self._files.keys()

    def entries(self, folder: str) -> list[Traversable]:
        """Its files and folders by name, without the hidden ones."""
        place = self.root.joinpath(folder) if folder else self.root
        found = place.iterdir() if place.is_dir() else ()
        return sorted((entry for entry in found if not entry.name.startswith(".")), key=lambda e: e.name)

    def files(self, folder: str) -> list[Traversable]:
        return [entry for entry in self.entries(folder) if is_yaml(entry)]

    def layers(self, topic: str) -> list[Node]:
        if topic not in self._layers:
            folder, _, name = topic.rpartition("/")
            single = [file for file in self.files(folder) if stem(file) == name]
            self._layers[topic] = gather([*single, *self.files(topic)], self._read)
        return self._layers[topic]

    def _read(self, file: Traversable) -> Node:
        if str(file) not in self._files:
            self._files[str(file)] = read(file)
        return self._files[str(file)]

    def topics(self, folder: str) -> list[str]:
        """The names of those in this folder."""
        found = [stem(file) for file in self.files(folder)]
        found += [entry.name for entry in self.entries(folder) if self.files(f"{folder}/{entry.name}")]
        return sorted(set(found))


BUILT_IN = DataFolder(files("ircmafia.data"))
