"""Commands about games that are over."""

from ...chat.cast import Cast
from ...chat.narrator import Narrator
from ...chat.story import tell
from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.records import Ranking, Record
from ..request import Request

TOP, MOST_ROLES = 10, 8
RANKINGS: tuple[Ranking, ...] = ("rating", "wins", "money")


def _last_game(request: Request) -> tuple[int, Record, Cast]:
    if not (found := request.bot.store.records.last(request.place.name if request.place else None)):
        raise Refusal("no_records")
    number, record = found
    return number, record, Cast([player.nick for player in record.players], record.names)


def last(request: Request) -> None:
    (number, record, cast), translator = _last_game(request), request.open_translator
    time = translator.duration(record.ended - record.started)
    ending = Narrator(translator, cast).sentences(
        event for event in record.events if event.kind in ("over", "unmasked")
    )
    heading = translator(
        "info.last", id=number, rules=cast.name(translator, "rules", record.rules), time=time
    )
    request.answer(" ".join([heading, *(text for _, text in ending)]), long=True)


def why(request: Request) -> None:
    if request.place and request.place.match:
        raise Refusal("game_on")
    (_, record, cast), translator = _last_game(request), request.translator
    nights = [chapter for chapter in tell(translator, cast, record.events) if chapter.night]
    if not nights:
        request.whisper(translator("info.why_quiet"))
        return
    night = nights[request.number(1, len(nights), 1) - 1 if request.rest else -1]
    request.whisper(translator("info.why", title=night.title, text=" ".join(night.lines)), long=True)
    if len(nights) > 1:
        request.whisper(translator("info.why_more", last=len(nights)), long=True)


def _describe(request: Request, account: Account) -> None:
    translator, stats = request.translator, request.bot.store.records.stats(account.id)
    offered = [*request.any_table.rulesets.values()]
    roles = {
        key: translator.pick(role.name) for rules in reversed(offered) for key, role in rules.roles.items()
    }
    items = {key: translator.pick(item.name) for key, item in offered[0].items.items()}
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


def mystat(request: Request) -> None:
    _describe(request, request.bot.desk.account(request.user))


def stat(request: Request) -> None:
    bot = request.bot
    if not request.rest:
        mystat(request)
        return
    holders = (
        number
        for number, user in bot.desk.holders.items()
        if bot.wire.fold(user.nick) == bot.wire.fold(request.rest)
    )
    number = next(holders, None)
    if not (account := bot.store.accounts.get(number) if number else bot.store.accounts.find(request.rest)):
        raise Refusal("no_account", text=request.rest[:30])
    _describe(request, account)


def top(request: Request) -> None:
    parser, translator = request.bot.house.parser, request.open_translator
    meant = parser.meaning(request.rest or RANKINGS[0])
    if not (by := next((ranking for ranking in RANKINGS if ranking == meant), None)):
        raise Refusal(
            "choice", options=", ".join(parser.spell(word, request.translator.language) for word in RANKINGS)
        )
    rows = request.bot.store.records.top(by, TOP)
    listed = ", ".join(f"{place}. {login} ({value})" for place, (login, value) in enumerate(rows, 1))
    request.answer(translator(f"account.top.{by}", list=listed or translator("nobody")))


COMMANDS = {command.__name__: command for command in (last, why, mystat, stat, top)}
