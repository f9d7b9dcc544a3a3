"""Commands for logging in and keeping an account."""

import logging

from ...files.library import LANGUAGES
from ...game.moves import Refusal
from ...store.accounts import Account
from ...store.passwords import valid_login, valid_password
from ..request import Request

log = logging.getLogger(__name__)


def _require_presence(request: Request) -> None:
    """Only in a shared channel does the bot see a nick change hands."""
    if request.user not in request.bot.visitors:
        raise Refusal("join_first", channel=request.any_table.name)


def ide(request: Request) -> None:
    bot, words = request.bot, request.rest.split()
    if len(words) != 2 or not valid_login(words[0]) or not valid_password(words[1]):
        raise Refusal("ide_usage")
    _require_presence(request)
    login, password = words

    def enter(account: Account | None, key: str) -> None:
        if not account:  # someone else was quicker to open it, or it was deleted meanwhile
            raise Refusal("wrong_password")
        if account.banned:
            raise Refusal("banned")
        bot.desk.log_in(request.user, account)
        request.whisper(request.translator(key, login=account.login, money=account.money))

    def create(password_hash: str) -> None:
        enter(
            bot.store.accounts.create(login, password_hash, bot.house.config.welcome_bonus), "account.created"
        )
        log.info("%s opened an account", request.user.nick)

    if known := bot.store.accounts.find(login):
        bot.desk.check(
            request, known, password, lambda: enter(bot.store.accounts.get(known.id), "account.welcome")
        )
    else:
        bot.desk.hash(request, password, create)


def unide(request: Request) -> None:
    if not request.bot.desk.account_id(request.user):
        raise Refusal("log_in")
    request.bot.desk.log_out(request.user)
    request.whisper(request.translator("account.logged_out"))


def passwd(request: Request) -> None:
    bot, words = request.bot, request.rest.split()
    account = bot.desk.account(request.user)
    if len(words) != 2 or not all(map(valid_password, words)):
        raise Refusal("passwd_usage")

    def change(password_hash: str) -> None:
        bot.store.accounts.set_password(account.id, password_hash)
        request.whisper(request.translator("account.password_changed"))

    bot.desk.check(request, account, words[0], lambda: bot.desk.hash(request, words[1], change))


def link(request: Request) -> None:
    bot, name = request.bot, request.user.services_account
    account = bot.desk.account(request.user)
    if bot.house.parser.meaning(request.rest) == "off":
        bot.store.accounts.link(account.id, None)
        request.whisper(request.translator("account.unlinked"))
    elif not name:
        raise Refusal("no_services")
    elif bot.store.accounts.link(account.id, name):
        request.whisper(request.translator("account.linked", name=name))
    else:
        raise Refusal("link_taken")


def lang(request: Request) -> None:
    bot, language = request.bot, request.bot.house.parser.meaning(request.rest)
    if language not in LANGUAGES:
        raise Refusal("choice", options=", ".join(LANGUAGES))
    _require_presence(request)
    if account := bot.desk.account_id(request.user):
        bot.store.accounts.set_language(account, language)
    bot.visitor(request.user).language = language
    bot.desk.update_seat(request.user)
    request.whisper(request.translator("account.language"))


COMMANDS = {command.__name__: command for command in (ide, unide, passwd, link, lang)}
