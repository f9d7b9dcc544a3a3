"""Commands about players' records."""

from typing import get_args

from ...chat.arguments import choose, spellings
from ...chat.nicks import SHOWN
from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.careers import Career
from ...store.records import Ranking
from ...store.standings import ANY, LADDER, PEOPLE, month_of
from .. import access
from ..request import Request
from ..terms import month_name
from .registry import command

TOP, MOST_ROLES, NEAREST_ACHIEVEMENTS = 10, 8, 3


def _account_named(request: Request) -> Account:
    """By the nick of whoever is logged in to it, or by its login. With no name, the user's own."""
    services = request.services
    if not request.rest:
        return request.logins.account(request.user)
    for name in spellings(request.rest):
        user = access.find_user(services, name)
        number = request.logins.account_id(user) if user else None
        if account := services.store.accounts.get(number) if number else services.store.accounts.find(name):
            return account
    raise Refusal("no_account", text=request.rest[:SHOWN])


def _career(request: Request, account: Account) -> Career:
    return request.services.store.records.career(account.id, request.services.wall_clock())


def _describe(request: Request, account: Account) -> None:
    translator, stats = request.translator, request.services.store.records.stats(account.id)
    usual = request.any_table.room.default_rules
    names = request.services.loaded.role_names | {key: role.name for key, role in usual.roles.items()}
    roles = {key: translator.pick(name) for key, name in names.items()}
    items = {key: translator.pick(item.name) for key, item in usual.items.items()}
    most_played = [*stats.by_role.items()][:MOST_ROLES]
    lists = {
        "by_side": [
            f"{translator(f'sides.{camp}')} {wins}/{games}" for camp, (wins, games) in stats.by_camp.items()
        ],
        "by_role": [f"{roles.get(role, role)} {wins}/{games}" for role, (wins, games) in most_played],
        "items": [items.get(item, item) for item in account.items],
    }
    figures = {"rating": stats.rating, "games": stats.games, "wins": stats.wins, "money": account.money}
    parts = [
        translator(f"account.{key}", list=", ".join(entries)) for key, entries in lists.items() if entries
    ]
    request.whisper(" ".join([translator("account.stats", login=account.login, **figures), *parts]))


@command("mystat", "records", private=True)
def mystat(request: Request) -> None:
    _describe(request, request.logins.account(request.user))


@command("stat", "records", arguments=1)
def stat(request: Request) -> None:
    _describe(request, _account_named(request))


@command("profile", "records", arguments=1)
def profile(request: Request) -> None:
    services, translator, account = request.services, request.translator, _account_named(request)
    career, now = _career(request, account), services.wall_clock()
    people, ladder, overall = (career.standing(board) for board in (PEOPLE, LADDER, ANY))
    season, achievements = career.standing(month_of(now)), services.loaded.achievements.values()
    who = services.store.accounts.last_sighting(account.id)
    penalties = len(services.store.penalties.points(who, now)) if who else 0
    figures = {"rating": people.rating, "games": people.games, "wins": people.wins, "money": account.money}
    sentences = [translator("account.stats", login=account.login, **figures)]
    if season.games:
        sentences.append(translator("profile.season", points=season.points))
    if career.titles:
        sentences.append(translator("profile.titles", count=career.titles))
    if ladder.games:
        sentences.append(
            translator("profile.ladder", rating=ladder.rating, wins=ladder.wins, games=ladder.games)
        )
    if overall.games:
        days = overall.days_running(now)
        sentences.append(
            translator("profile.streaks", wins=overall.streak, best=overall.best_streak, days=days)
        )
    earned = sum(achievement.is_earned(career) for achievement in achievements)
    sentences.append(translator("profile.achievements", count=earned, total=len(achievements)))
    if penalties:
        sentences.append(translator("profile.penalties", points=penalties))
    request.whisper(" ".join(sentences))


@command("achievements", "records", private=True, arguments=3)
def achievements(request: Request) -> None:
    """With a name, how to earn that one. Otherwise those that are earned, and the nearest of the rest."""
    translator, known = request.translator, request.services.loaded.achievements
    career = _career(request, request.logins.account(request.user))
    missing = [one for one in known.values() if not one.is_earned(career)]
    missing.sort(key=lambda one: -one.nearness(career))
    shown = missing[:NEAREST_ACHIEVEMENTS]
    if request.rest:
        chosen = choose(request.rest, {key: one.name for key, one in known.items()})
        if not chosen:
            raise Refusal("no_achievement", text=request.rest[:SHOWN])
        shown = [known[key] for key in chosen[:NEAREST_ACHIEVEMENTS]]
    goals = " ".join(
        translator(
            "profile.goal",
            name=translator.pick(one.name),
            about=translator.pick(one.about),
            count=min(one.progress(career), one.at_least),
            total=one.at_least,
        )
        for one in shown
    )
    if request.rest:
        request.whisper(goals)
        return
    earned = [translator.pick(one.name) for one in known.values() if one.is_earned(career)]
    key = "profile.earned" if earned else "profile.none_earned"
    sentences = [translator(key, list=", ".join(earned), count=len(earned), total=len(known))]
    if goals:
        sentences.append(translator("profile.nearest", list=goals))
    request.whisper(" ".join(sentences), long=True)


@command("top", "records", arguments=1)
def top(request: Request) -> None:
    rankings: tuple[Ranking, ...] = get_args(Ranking)
    meant = request.services.loaded.parser.meaning(request.rest or rankings[0])
    if meant == "bots":  # what players call the ladder
        meant = "ladder"
    if meant == "season":
        season(request)
        return
    by = next((ranking for ranking in rankings if ranking == meant), None)
    if not by:
        raise Refusal("choice", options=", ".join(map(request.translator.spell, (*rankings, "season"))))
    rows = request.services.store.records.top(by, TOP)
    request.answer(request.open_translator(f"account.top.{by}", list=_numbered(request, rows)))


@command("season", "records")
def season(request: Request) -> None:
    records, translator = request.services.store.records, request.open_translator
    now = request.services.wall_clock()
    rows = [(one.login, one.points) for one in records.season(month_of(now), TOP)]
    month = month_name(translator, month_of(now))
    sentences = [translator("account.top.season", month=month, list=_numbered(request, rows))]
    for first in records.champions(now)[:1]:
        sentences.append(
            translator("account.top.champion", login=first.login, month=month_name(translator, first.board))
        )
    request.answer(" ".join(sentences))


def _numbered(request: Request, rows: list[tuple[str, int]]) -> str:
    listed = ", ".join(f"{place}. {login} ({figure})" for place, (login, figure) in enumerate(rows, 1))
    return listed or request.open_translator("account.top.empty")
