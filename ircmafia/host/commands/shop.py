"""The shop."""

from ...chat.arguments import choose, number
from ...chat.hints import item_effects
from ...game.moves import Refusal
from ...game.roles import Item
from ..request import Request
from .registry import command

MOST_ITEMS = 30


def _shelf(request: Request) -> dict[str, Item]:
    return request.any_table.room.default_rules.items


@command("balance", "shop", private=True)
def balance(request: Request) -> None:
    account, translator, shelf = request.logins.account(request.user), request.translator, _shelf(request)
    items = [translator.pick(shelf[item].name) if item in shelf else item for item in account.items]
    sentences = [translator("account.balance", money=account.money)]
    if items:
        sentences.append(translator("account.items", list=", ".join(items)))
    if request.services.store.accounts.is_seated(account.id):
        sentences.append(translator("account.before_game"))
    request.whisper(" ".join(sentences))


@command("shop", "shop", private=True)
def shop(request: Request) -> None:
    account, translator = request.logins.account(request.user), request.translator
    entries = []
    for place, item in enumerate(_shelf(request).values(), 1):
        notes = item_effects(translator, item)
        name, note = translator.pick(item.name), f" ({notes})" if notes else ""
        entries.append(translator("account.shop_entry", number=place, name=name, price=item.price, note=note))
    request.whisper(translator("account.shop", money=account.money, list="; ".join(entries)))


@command("buy", "shop", private=True, arguments=3)
def buy(request: Request) -> None:
    services, translator, shelf = request.services, request.translator, _shelf(request)
    account = request.logins.account(request.user)
    if request.seat or services.store.accounts.is_seated(account.id):
        raise Refusal("shop_closed")
    if (place := number(request.rest)) is not None:
        chosen = list(shelf)[place - 1 : place] if place else []
    else:
        chosen = choose(request.rest, {key: item.name for key, item in shelf.items()}) if request.rest else []
    if len(chosen) != 1:
        options = ", ".join(translator.pick(shelf[key].name) for key in chosen)
        raise Refusal("choice", options=options) if chosen else Refusal("no_item")
    name, price = translator.pick(shelf[chosen[0]].name), shelf[chosen[0]].price
    if len(account.items) >= MOST_ITEMS:
        raise Refusal("pockets_full", most=MOST_ITEMS)
    if not services.store.accounts.buy(account.id, chosen[0], price):
        raise Refusal("too_poor", item=name, price=price, money=account.money)
    request.whisper(translator("account.bought", item=name, money=account.money - price))
    services.records_changed()
