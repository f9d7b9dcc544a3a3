"""Each kind of page, from the database to its file."""

from collections import Counter
from hashlib import sha256
from importlib.metadata import version

import msgspec
from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from ..files.library import Library
from ..game.roles import CAMPS
from ..game.rules import Rules
from ..store.archive import Archive, Profile
from ..store.database import Store
from . import charts, paths
from .folder import Folder
from .names import Names
from .telling import Teller
from .words import DATA, plain

LEADERS, RUNNERS_UP, RECENT_GAMES, CHARTED_GAMES = 50, 5, 10, 100


def _source(name: str) -> str:
    return DATA.joinpath(name).read_text(encoding="utf-8")


def _printable(value: object) -> object:
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value


class Pages:
    def __init__(
        self, store: Store, folder: Folder, language: str, library: Library, rulesets: dict[str, Rules]
    ) -> None:
        self.records, self.archive = store.records, Archive(store.connection)
        self.folder, self.rulesets = folder, rulesets
        self.tell = Teller(language, library)
        self.words = self.tell.words
        # Where rulesets call a role differently, the first has its way, except in the others' own figures.
        self.names = {key: name for rules in reversed(rulesets.values()) for key, name in rules.names.items()}
        self.names_by_rules = {
            id: Names(self.words, self.names | rules.names) for id, rules in rulesets.items()
        }
        self.common_names = Names(self.words, self.names)
        self.templates = Environment(
            loader=FunctionLoader(_source),
            autoescape=True,
            finalize=_printable,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.globals |= {
            "say": self.words,
            "name": self.common_names,
            "names_of": lambda id: self.names_by_rules.get(id, self.common_names),
            "camp_of": self._camp_of,
            "paths": paths,
            "percent": charts.percent,
        }

    def fingerprint(self) -> str:
        """Of everything but the database that the pages of games and players depend on."""
        sources = sorted(_source(file.name) for file in DATA.iterdir() if file.is_file())
        names = [rules.names for rules in self.rulesets.values()]
        inputs = [version("ircmafia"), self.words.language, sources, self.tell.translator.texts, names]
        return sha256(msgspec.json.encode(inputs)).hexdigest()

    def _camp_of(self, winner: str | None) -> str:
        if winner in CAMPS:
            return winner
        roles = (role for rules in self.rulesets.values() for id, role in rules.roles.items() if id == winner)
        return next((role.camp for role in roles), "nobody")

    def _write(self, path: str, template: str, **values: object) -> None:
        page = self.templates.get_template(f"{template}.html").render(root="../" * path.count("/"), **values)
        self.folder.write(path, page)

    def game(self, id: int) -> None:
        if record := self.records.get(id):
            self._write(paths.game(id), "game", id=id, winner=record.winner, telling=self.tell(id, record))

    def game_list(self, number: int, last_game: int) -> None:
        """The newest is also the front of the archive."""
        end = number * paths.GAMES_PER_LIST
        games = self.archive.headings(end - paths.GAMES_PER_LIST + 1, min(end, last_game))
        is_newest = end >= last_game
        for path in [paths.game_list(number), *(["games/index.html"] if is_newest else [])]:
            self._write(path, "games", games=games, number=number, is_newest=is_newest)

    def player(self, profile: Profile) -> None:
        appearances = self.archive.appearances(profile.id, CHARTED_GAMES)
        ratings = [seen.rating for seen in reversed(appearances) if seen.rating is not None]
        self._write(
            paths.player(profile.id),
            "player",
            player=profile,
            stats=self.records.stats(profile.id),
            belongings=Counter(profile.items),
            recent=appearances[:RECENT_GAMES],
            line=charts.line(ratings),
            charted=len(ratings),
        )

    def directory(self, initial: str) -> None:
        players = self.archive.logins(initial[0], initial[-1])
        self._write(paths.directory(initial), "players", initial=initial, players=players)

    def overview(self, last_game: int) -> None:
        """The pages that any game can change, and the rules, which the operator can."""
        self.folder.write("style.css", _source("style.css"))
        for rules in self.rulesets.values():
            self._write(paths.rules(rules.id), "rules", rules=rules, rulesets=self.rulesets, camps=CAMPS)
        self.folder.prune("rules", keep={"rules/index.html", *map(paths.rules, self.rulesets)})
        first = next(iter(self.rulesets.values()))
        self._write("rules/index.html", "rules", rules=first, rulesets=self.rulesets, camps=CAMPS)
        winners = self.archive.winners()
        roles = {id: self.archive.role_tallies(id) for id in winners}
        self._write("roles.html", "roles", winners=winners, roles=roles)
        self._write(
            "index.html",
            "index",
            game_count=last_game,
            player_count=self.archive.rated_players(),
            leaders=self.archive.leaders("rating", LEADERS),
            winners=self.archive.leaders("wins", RUNNERS_UP),
            richest=self.archive.leaders("money", RUNNERS_UP),
            games=self.archive.headings(last_game - RECENT_GAMES + 1, last_game),
        )
