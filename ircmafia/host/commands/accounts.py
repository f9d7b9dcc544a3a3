"""Commands for logging in and keeping an account."""

import logging

from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.passwords import valid_login, valid_password
from ..request import Request
from .registry import command

log = logging.getLogger(__name__)


def _require_presence(request: Request) -> None:
    """Only in a shared channel does the bot see a nick change hands."""
    if request.user not in request.services.visitors:
        raise Refusal("join_first", channel=request.any_table.name)


@command("ide", "account", has_password=True)
def identify(request: Request) -> None:
    accounts, words = request.services.store.accounts, request.rest.split()
    if len(words) != 2 or not valid_login(words[0]):
        raise Refusal("ide_usage")
    _require_presence(request)
    login, password = words
    known = accounts.find(login)
    if not known and not valid_password(password):
        raise Refusal("ide_usage")

    def checked(is_right: bool) -> None:
        _enter(request, accounts.get(known.id) if known and is_right else None, "account.welcome")

    def create(password_hash: str) -> None:
        bonus = request.services.loaded.config.welcome_bonus
        _enter(request, accounts.create(login, password_hash, bonus), "account.created")
        log.info("%s opened an account", request.user.nick)

    if known:
        request.passwords.verify(request.user, known, password, request.continued(checked))
    else:
        request.passwords.hash(request.user, password, request.continued(create))


def _enter(request: Request, account: Account | None, greeting: str) -> None:
    if not account:  # or someone else was quicker to open it, or it was deleted meanwhile
        raise Refusal("wrong_password")
    request.logins.log_in(request.user, account)
    request.whisper(request.translator(greeting, login=account.login, money=account.money))


@command("unide", "account", private=True)
def log_out(request: Request) -> None:
    if not request.logins.account_id(request.user):
        raise Refusal("log_in")
    request.logins.log_out(request.user)
    request.whisper(request.translator("account.logged_out"))


@command("passwd", "account", has_password=True)
def change_password(request: Request) -> None:
    account, words = request.logins.account(request.user), request.rest.split()
    if len(words) != 2 or not valid_password(words[1]):
        raise Refusal("passwd_usage")
    old, new = words

    def checked(is_right: bool) -> None:
        if not is_right:
            raise Refusal("wrong_password")
        request.passwords.hash(request.user, new, request.continued(change))

    def change(password_hash: str) -> None:
        request.services.store.accounts.set_password(account.id, password_hash)
        request.whisper(request.translator("account.password_changed"))

    request.passwords.verify(request.user, account, old, request.continued(checked))


@command("link", "account", private=True)
def link(request: Request) -> None:
    accounts, name = request.services.store.accounts, request.user.services_account
    account = request.logins.account(request.user)
    if request.services.loaded.parser.meaning(request.rest) == "off":
        accounts.link(account.id, None)
        request.whisper(request.translator("account.unlinked"))
    elif not name:
        raise Refusal("no_services")
    elif accounts.link(account.id, name):
        request.whisper(request.translator("account.linked", name=name))
    else:
        raise Refusal("link_taken")


@command("lang", "account", private=True)
def choose_language(request: Request) -> None:
    services = request.services
    language = services.loaded.parser.meaning(request.rest) or request.rest.lower()
    if language not in services.loaded.library.languages:
        raise Refusal("choice", options=", ".join(services.loaded.library.languages))
    _require_presence(request)
    if account := request.logins.account_id(request.user):
        services.store.accounts.set_language(account, language)
    services.visitors[request.user].language = language
    request.logins.update_seat(request.user)
    request.whisper(request.translator("account.language"))
