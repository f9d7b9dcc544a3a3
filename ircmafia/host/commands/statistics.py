"""Commands about players' records."""

from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.records import Ranking
from .. import access
from ..request import Request
from .registry import command

TOP, MOST_ROLES = 10, 8
RANKINGS: tuple[Ranking, ...] = ("rating", "wins", "money")


def _describe(request: Request, account: Account) -> None:
    translator, stats = request.translator, request.services.store.records.stats(account.id)
    offered = [*request.any_table.room.rulesets.values()]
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


@command("mystat", "records", private=True)
def mystat(request: Request) -> None:
    _describe(request, request.logins.account(request.user))


@command("stat", "records")
def stat(request: Request) -> None:
    services = request.services
    if not request.rest:
        mystat(request)
        return
    user = access.find_user(services, request.rest)
    number = request.logins.account_id(user) if user else None
    if not (
        account := services.store.accounts.get(number)
        if number
        else services.store.accounts.find(request.rest)
    ):
        raise Refusal("no_account", text=request.rest[:30])
    _describe(request, account)


@command("top", "records")
def top(request: Request) -> None:
    parser, translator = request.services.loaded.parser, request.open_translator
    meant = parser.meaning(request.rest or RANKINGS[0])
    if not (by := next((ranking for ranking in RANKINGS if ranking == meant), None)):
        raise Refusal("choice", options=", ".join(request.translator.spell(word) for word in RANKINGS))
    rows = request.services.store.records.top(by, TOP)
    listed = ", ".join(f"{place}. {login} ({value})" for place, (login, value) in enumerate(rows, 1))
    request.answer(translator(f"account.top.{by}", list=listed or translator("nobody")))
