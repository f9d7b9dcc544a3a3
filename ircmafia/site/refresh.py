"""Bringing a site up to date by writing only the pages that are stale."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import batched

from ..store import standings
from . import paths
from .bookmark import FROM_SCRATCH, Bookmark
from .pages import RECENT_GAMES, Pages
from .workers import Job, doing

GAMES_PER_JOB, PLAYERS_PER_JOB = 100, 20

type Progress = Callable[[int, int], object]  # told how much of the work is done, and of how much


def still_true(bookmark: Bookmark, pages: Pages) -> bool:
    """Whether the pages that it speaks of came from these templates and this database."""
    same_past = bookmark.ended == _ended(pages, bookmark.game)
    not_restored = bookmark.revision <= pages.archive.latest()[1]
    return same_past and not_restored and bookmark.fingerprint == pages.fingerprint()


def _ended(pages: Pages, game: int) -> float:
    return next((heading.ended for heading in pages.archive.headings(game, game)), 0)


class Refresh:
    """Whatever happens in the database after this is made is for the next one."""

    def __init__(self, pages: Pages, bookmark: Bookmark) -> None:
        self.pages, self.bookmark, archive = pages, bookmark, pages.archive
        self.from_scratch = bookmark.revision == FROM_SCRATCH
        self.last_game, self.revision = archive.latest()
        self.months = dict(archive.months())
        self.champions = {first.board: first.account for first in pages.records.champions(pages.now)}
        self.erased_from = archive.revised_games(bookmark.revision)
        same_champions = self.champions == bookmark.champions  # a title comes with no change to the account
        profiles = archive.revised_players(bookmark.revision if same_champions else FROM_SCRATCH)
        self.players = [profile for profile in profiles if profile.login]
        self.deleted = [profile.id for profile in profiles if not profile.login]

    def run(self, database: str, progress: Progress) -> None:
        pages, bookmark = self.pages, self.bookmark
        for account in self.deleted:
            pages.remove_player(account)
        pages.games([id for id in self.erased_from if id <= bookmark.game])
        new_games = [*batched(range(bookmark.game + 1, self.last_game + 1), GAMES_PER_JOB, strict=False)]
        jobs = [Job(partial(Pages.games, ids=[*ids]), len(ids)) for ids in new_games]
        jobs += [*self._month_jobs(), *self._player_jobs()]
        done, total = 0, sum(job.size for job in jobs)
        with doing(jobs, pages, database) as finished:
            for number, job in enumerate(finished):
                if number < len(new_games):  # so that a long build goes on from here if it is interrupted
                    bookmark.game = new_games[number][-1]
                    bookmark.ended = _ended(pages, bookmark.game)
                    bookmark.save(pages.folder)
                done += job.size
                progress(done, total)
        self._write_directories()
        pages.overview(self.last_game)
        if self.from_scratch:
            self._prune()
        bookmark.listed_game, bookmark.revision = self.last_game, self.revision
        bookmark.months, bookmark.champions = self.months, self.champions
        bookmark.save(pages.folder)

    def _month_jobs(self) -> Iterator[Job]:
        headings = (heading for id in self.erased_from for heading in self.pages.archive.headings(id, id))
        erased_from = {standings.month_of(heading.ended) for heading in headings}
        for month, games in self.months.items():
            listed = 0 if month in erased_from else self.bookmark.months.get(month, 0)
            if listed != games:
                last_page = paths.page_count(games)
                for page in range(max(paths.page_count(listed), 1), last_page + 1):
                    yield Job(partial(Pages.month, month=month, page=page, last_page=last_page), 5)

    def _player_jobs(self) -> Iterator[Job]:
        for batch in batched(self.players, PLAYERS_PER_JOB, strict=False):
            write = partial(Pages.players, profiles=[*batch], last_old_game=self.bookmark.listed_game)
            games = sum(one.games + one.ladder.games for one in batch) if self.from_scratch else 0
            yield Job(write, 3 * len(batch) + games // 30)

    def _write_directories(self) -> None:
        initials = {paths.initial_of(profile.login) for profile in self.players}
        for initial in paths.INITIALS if self.deleted or self.from_scratch else initials:
            self.pages.directory(initial)
        self.pages.directory_front()

    def _prune(self) -> None:
        """Removes what is left of another database's site."""
        keep = {paths.ARCHIVE, *map(paths.game, range(1, self.last_game + 1))}
        for month, games in self.months.items():
            keep.update(paths.month(month, page + 1) for page in range(paths.page_count(games)))
        self.pages.folder.prune("games", keep=keep)
        keep = {paths.DIRECTORY, *map(paths.directory, paths.INITIALS)}
        for profile in self.players:
            games = self.pages.archive.count_appearances(profile.id)
            history = range(paths.page_count(games) if games > RECENT_GAMES else 0)
            keep.update(
                [paths.player(profile.id), *(paths.history(profile.id, page + 1) for page in history)]
            )
        self.pages.folder.prune("players", keep=keep)
