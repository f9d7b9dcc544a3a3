"""Commands for logging in and keeping an account."""

import logging

from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD, valid_login, valid_password
from ..request import Request
from .registry import command

log = logging.getLogger(__name__)


def _require_presence(request: Request) -> None:
    """Only in a shared channel does the bot see a nick change hands."""
    if request.user not in request.services.visitors:
        raise Refusal("join_first", channel=request.any_table.name)


@command("ide", "account", has_password=True, arguments=2)
def identify(request: Request) -> None:
    accounts, words = request.services.store.accounts, request.rest.split()
    if len(words) != 2 or not valid_login(words[0]):
        raise Refusal("ide_usage")
    _require_presence(request)
    login, password = words
    if not (known := accounts.find(login)):
        _open_account(request, login, password)
        return

    def checked(is_right: bool) -> None:
        account = accounts.get(known.id)
        is_unchanged = account is not None and account.password_hash == known.password_hash
        _enter(request, account if is_right and is_unchanged else None, "account.welcome")

    request.passwords.verify(request.user, known, password, request.continued(checked))


def _open_account(request: Request, login: str, password: str) -> None:
    services, visitor = request.services, request.services.visitors[request.user]
    if _is_reserved(request, login):
        raise Refusal("login_reserved", login=login)
    is_meant = login.casefold() in (request.user.nick.casefold(), visitor.login_to_confirm)
    if not is_meant and (existing := services.store.accounts.one_typo_from(login)):
        visitor.login_to_confirm = login.casefold()
        raise Refusal("login_typo", login=login, existing=existing)
    _require_good(password)

    def create(password_hash: str) -> None:
        account = services.store.accounts.create(login, password_hash, services.loaded.config.welcome_bonus)
        _enter(request, account, "account.created")
        log.info("%s opened an account", request.user.nick)

    request.passwords.hash(request.user, password, request.continued(create))


def _is_reserved(request: Request, login: str) -> bool:
    """The bot's names and its admins' would let their holder pass for them, in rankings and on the site."""
    services = request.services
    config, own = services.loaded.config, request.user.services_account or ""
    admins = {name.casefold() for name in config.admins.accounts} - {own.casefold()}
    return login.casefold() in admins | {config.nick.casefold(), services.wire.nick.casefold()}


def _require_good(password: str) -> None:
    if not valid_password(password):
        raise Refusal("weak_password", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD)


def _enter(request: Request, account: Account | None, greeting: str) -> None:
    if not account:  # or someone else was quicker to open it, or it changed meanwhile
        raise Refusal("wrong_password")
    request.logins.log_in(request.user, account)
    request.whisper(request.translator(greeting, login=account.login, money=account.money))


@command("unide", "account", private=True)
def log_out(request: Request) -> None:
    if not request.logins.account_id(request.user):
        raise Refusal("log_in")
    request.logins.log_out(request.user)
    request.whisper(request.translator("account.logged_out"))


@command("passwd", "account", has_password=True, arguments=2)
def change_password(request: Request) -> None:
    account, words = request.logins.account(request.user), request.rest.split()
    if len(words) != 2:
        raise Refusal("passwd_usage")
    old, new = words
    _require_good(new)

    def checked(is_right: bool) -> None:
        if not is_right:
            raise Refusal("wrong_password")
        request.passwords.hash(request.user, new, request.continued(change))

    def change(password_hash: str) -> None:
        accounts = request.services.store.accounts
        if request.logins.account(request.user).password_hash != account.password_hash:
            raise Refusal("wrong_password")  # an operator was quicker
        accounts.set_password(account.id, password_hash, keep_link=request.user.services_account)
        request.services.visitors[request.user].password_hash = password_hash
        request.whisper(request.translator("account.password_changed"))
        if account.services and not accounts.linked(account.services):
            request.whisper(request.translator("account.link_ended", name=account.services))

    request.passwords.verify(request.user, account, old, request.continued(checked))


@command("link", "account", private=True, arguments=1)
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


@command("lang", "account", private=True, arguments=1)
def choose_language(request: Request) -> None:
    services = request.services
    language = services.loaded.parser.meaning(request.rest) or request.rest.lower()
    if language not in services.loaded.library.languages:
        raise Refusal("choice", options=", ".join(services.loaded.library.languages))
    _require_presence(request)
    if account := request.logins.account_id(request.user):
        services.store.accounts.set_language(account, language)
    services.visitors[request.user].language = language
    request.logins.update_language(request.user)
    request.whisper(request.translator("account.language"))
