"""Each kind of page, from the database to its file."""

import time
from collections import Counter
from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import msgspec
from jinja2 import Environment, FunctionLoader, StrictUndefined

from ..files.folders import BUILT_IN
from ..files.library import Library
from ..game.roles import CAMPS, Role
from ..game.rules import Rules
from ..languages import Translators
from ..store import standings
from ..store.achievements import Achievement
from ..store.archive import Appearance, Archive, Profile
from ..store.careers import Career
from ..store.database import Store
from ..store.games import DamagedRecord
from ..store.record import Record
from . import markup, paths
from .chapters import chapters
from .chart import chart
from .community import Community
from .folder import Folder
from .rating_line import rating_line
from .telling import tell_game
from .tidy import tidy
from .words import SiteWords

LEADERS, RUNNERS_UP, RECENT_GAMES, CHARTED_GAMES, MOST_LISTED = 50, 5, 10, 100, 500
TEMPLATES = BUILT_IN.root.joinpath("site")


@dataclass(frozen=True)
class Edition:
    """All that the pages depend on beside the database. It can be sent to another process."""

    root: Path
    language: str
    custom: Path | None
    community: Community


class Pages:
    def __init__(self, store: Store, edition: Edition) -> None:
        self.records, self.archive = store.records, Archive(store.connection)
        self.edition, self.community, self.folder = edition, edition.community, Folder(edition.root)
        self.now = time.time()
        library = Library(edition.custom)
        self._translators = Translators(library)
        self._achievements = library.data("achievements", dict[str, Achievement])
        self._rules = {id: variants[0].rules for id, variants in self.community.rulebooks.items()}
        # Where rulesets call a role differently, the first has its way, except in the others' own figures.
        self._names = {key: name for one in reversed(self._rules.values()) for key, name in one.names.items()}
        self._words = cache(self._make_words)
        self._camp_of, self._role_path = cache(self._find_camp), cache(self._find_role_path)
        self._templates = Environment(
            loader=FunctionLoader(_source),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        say = self._words()
        self._templates.globals |= {
            "say": say,
            "words_of": self._words,
            "community": self.community,
            "site_title": self.community.title or say("title"),
            "written": say.moment(self.now),
            "camp_of": self._camp_of,
            "role_path": self._role_path,
            "history_rows": markup.HistoryRows(self._words, self._camp_of),
            "paths": paths,
            "lineup": markup.lineup,
            "percent": lambda part, whole: round(100 * part / whole) if whole else 0,
        }
        self._templates.filters["tidy"] = tidy
        frame = vars(self._templates.get_template("frame.html").module)
        self._templates.globals |= {part: cache(frame[part]) for part in ("header", "footer")}

    def fingerprint(self) -> str:
        """Of what the pages that aren't written at every refresh depend on, beside the database."""
        sources = sorted(_source(file.name) for file in TEMPLATES.iterdir() if file.is_file())
        texts = [self._words(id).translator.all_texts() for id in ["", *self._rules]]
        roles = {id: [rules.names, rules.roles] for id, rules in self._rules.items()}
        own = [
            self.edition.language,
            self.community.title,
            self.community.rooms[0].prefix,
            self._achievements,
        ]
        inputs = [version("ircmafia"), sources, texts, roles, own]
        return sha256(msgspec.json.encode(inputs, order="sorted")).hexdigest()

    def games(self, ids: list[int]) -> None:
        for id in ids:
            try:
                if record := self.records.get(id):
                    self._game(id, record)
            except DamagedRecord:
                self._write(paths.game(id), "damaged", id=id)

    def _game(self, id: int, record: Record) -> None:
        telling = tell_game(self._words(record.rules).translator, id, record, self._rules.get(record.rules))
        self._write(
            paths.game(id),
            "game",
            record=record,
            telling=telling,
            chart=chart(telling, partial(self._role_path, record.rules)),
            month=standings.month_of(record.ended),
            story=chapters(telling),
        )

    def month(self, month: str, page: int, last_page: int) -> None:
        games = self.archive.month(month, (page - 1) * paths.PER_PAGE, paths.PER_PAGE)
        self._write(paths.month(month, page), "month", month=month, games=games, page=page, pages=last_page)

    def players(self, profiles: list[Profile], last_old_game: int) -> None:
        """Their pages, and those of their histories that games after `last_old_game` have changed."""
        careers = self.records.careers([profile.id for profile in profiles], self.now)
        champions = self.records.champions(self.now)
        for profile in profiles:
            count = self.archive.count_appearances(profile.id)
            titles = [champion.board for champion in champions if champion.account == profile.id]
            latest = self.archive.appearances(profile.id, CHARTED_GAMES)
            self._player(profile, careers[profile.id], titles, count, latest)
            if count > RECENT_GAMES:
                self._history(profile, count, last_old_game, latest)

    def _player(
        self, profile: Profile, career: Career, titles: list[str], count: int, latest: list[Appearance]
    ) -> None:
        rated = [seen for seen in reversed(latest) if seen.rating is not None]
        on_ladder = not profile.games  # the chart is of the rating among people, for those who have one
        boards = (standings.PEOPLE, standings.LADDER, standings.ANY)
        progress = [(one, one.progress(career)) for one in self._achievements.values()]
        self._write(
            paths.player(profile.id),
            "player",
            player=profile,
            overall=career.standing(standings.ANY),
            by_camp=career.by("camp"),
            by_role=_by_role(career),
            seasons=[career.standings[month] for month in sorted(career.standings) if month not in boards],
            titles=titles,
            earned=[one for one, done in progress if done >= one.at_least],
            achievement_count=len(progress),
            belongings=Counter(profile.items),
            recent=latest[:RECENT_GAMES],
            count=count,
            on_ladder=on_ladder,
            line=rating_line([seen.rating or 0 for seen in rated if seen.game.ladder == on_ladder]),
        )

    def _history(self, profile: Profile, count: int, last_old_game: int, latest: list[Appearance]) -> None:
        pages = paths.page_count(count)
        for page in range(pages, 0, -1):
            newer = max(count - page * paths.PER_PAGE, 0)
            size = count - newer - (page - 1) * paths.PER_PAGE
            games = latest[newer : newer + size]
            if len(games) < size:
                games = self.archive.appearances(profile.id, size, newer)
            path = paths.history(profile.id, page)
            self._write(path, "history", player=profile, games=games, page=page, pages=pages)
            if not games or games[-1].game.id <= last_old_game:
                break

    def remove_player(self, account: int) -> None:
        self.folder.remove(paths.player(account))
        page = 1
        while self.folder.remove(paths.history(account, page)):
            page += 1

    def directory(self, initial: str) -> None:
        players = self.archive.logins(initial[0], initial[-1])
        self._write(paths.directory(initial), "players", initial=initial, players=players)

    def directory_front(self) -> None:
        """Everyone, or the first letter if they are too many for one page."""
        initial, players = "", self.archive.logins("0", "z")
        if len(players) > MOST_LISTED:
            initial = paths.INITIALS[0]
            players = self.archive.logins(initial, initial)
        self._write(paths.DIRECTORY, "players", initial=initial, players=players)

    def overview(self, last_game: int) -> None:
        """The pages that any game, or any change to the config, can change."""
        self.folder.write("style.css", _source("style.css"))
        self._write("play.html", "play", language_name=lambda code: self._translators.get(code).language_name)
        self._write("achievements.html", "achievements", achievements=self._achievements.values())
        self._write("ladder.html", "ladder", leaders=self._ranking(standings.LADDER))
        self._rulebooks()
        winners = self.archive.winners()
        roles = {id: self.archive.role_tallies(id) for id in winners}
        self._write("roles.html", "roles", winners=winners, roles=roles)
        months = self.archive.months()
        self._seasons([month for month, _ in months])
        recent = self.archive.headings(last_game - RECENT_GAMES + 1, last_game)
        self._write(paths.ARCHIVE, "archive", months=months, games=recent)
        self._write(
            "index.html",
            "index",
            game_count=last_game,
            player_count=self.archive.rated_players(),
            leaders=self._ranking(standings.PEOPLE),
            winners=self.archive.leaders("wins", RUNNERS_UP),
            richest=self.archive.leaders("money", RUNNERS_UP),
            games=recent,
        )

    def _ranking(self, board: str) -> list[tuple[int, str, int, int, int]]:
        """Accounts, logins, ratings, games and wins."""
        if board == standings.LADDER:
            on_ladder = [(one, one.ladder) for one in self.archive.leaders("ladder", LEADERS)]
            return [(one.id, one.login, its.rating, its.games, its.wins) for one, its in on_ladder]
        leaders = self.archive.leaders("rating", LEADERS)
        return [(one.id, one.login, one.rating, one.games, one.wins) for one in leaders]

    def _rulebooks(self) -> None:
        rulebooks = {book.path: book for variants in self.community.rulebooks.values() for book in variants}
        rulebooks[paths.RULES] = self.community.rooms[0].rulebooks[0]
        for path, book in rulebooks.items():
            own = self._translators.get(self.edition.language, book.rules.id, prefix=book.prefix)
            self._write(
                path, "rules", book=book, own=SiteWords(own, book.rules.names), camps=_by_camp(book.rules)
            )
        self.folder.prune("rules", keep=rulebooks)

    def _seasons(self, months: list[str]) -> None:
        """The present one is also the front page of the seasons."""
        present = standings.month_of(self.now)
        seasons = {paths.season(month): month for month in months} | {"seasons/index.html": present}
        champions = self.records.champions(self.now)
        for path, month in seasons.items():
            ranked = self.records.season(month, LEADERS)
            leaders = [(one.account, one.login, one.points, one.games, one.wins) for one in ranked]
            self._write(path, "season", month=month, leaders=leaders, champions=champions, scoring=standings)
        self.folder.prune("seasons", keep=seasons)

    def _write(self, path: str, template: str, **values: object) -> None:
        page = self._templates.get_template(f"{template}.html").render(root="../" * path.count("/"), **values)
        self.folder.write(path, page)

    def _make_words(self, ruleset: str = "", prefix: str = "") -> SiteWords:
        prefix = prefix or self.community.rooms[0].prefix
        own_names = self._rules[ruleset].names if ruleset in self._rules else {}
        translator = self._translators.get(self.edition.language, ruleset, prefix=prefix)
        return SiteWords(translator, self._names | own_names)

    def _find_camp(self, winner: str | None) -> str:
        """Of a side or a role, for its colour."""
        if winner in CAMPS:
            return winner
        roles = (rules.roles[winner] for rules in self._rules.values() if winner in rules.roles)
        return next((role.camp for role in roles), "nobody")

    def _find_role_path(self, ruleset: str, role: str) -> str:
        """Where the site says what it does there. Empty if the operator has since removed it."""
        is_described = ruleset in self._rules and role in self._rules[ruleset].roles
        return f"{paths.rules(ruleset)}#{paths.role_anchor(role)}" if is_described else ""


def _source(name: str) -> str:
    return TEMPLATES.joinpath(name).read_text(encoding="utf-8")


def _by_camp(rules: Rules) -> dict[str, dict[str, Role]]:
    camps: dict[str, dict[str, Role]] = {camp: {} for camp in CAMPS}
    for id, role in rules.roles.items():
        camps.setdefault(role.camp, {})[id] = role
    return {camp: roles for camp, roles in camps.items() if roles}


def _by_role(career: Career) -> dict[str, list[tuple[str, str, int, int]]]:
    """By ruleset: each role's camp, wins and games among people, the most played first."""
    found: dict[str, list[tuple[str, str, int, int]]] = {}
    for casting, deeds in sorted(career.deeds.items(), key=lambda pair: (-pair[1]["games"], pair[0])):
        if not casting.ladder:
            tally = (casting.role, casting.camp, deeds.get("wins", 0), deeds["games"])
            found.setdefault(casting.rules, []).append(tally)
    return found
