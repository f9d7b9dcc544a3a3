"""`ircmafia account`."""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ..errors import Trouble
from .options import config_option, open_store

if TYPE_CHECKING:
    from ..config import Config
    from ..store.accounts import Account
    from ..store.bans import Ban
    from ..store.database import Store

TERM_UNITS = {"m": 60, "h": 3600, "d": 86_400}
yes_option = click.option("-y", "--yes", is_flag=True, help="Don't ask.")


@click.group()
@config_option
def account(config_path: Path) -> None:
    """Manage players' accounts, even while the bot runs."""


def _open(config_path: Path) -> tuple[Config, Store]:
    """-c may stand before the subcommand or after it."""
    context = click.get_current_context()
    if context.parent and context.get_parameter_source("config_path") is ParameterSource.DEFAULT:
        config_path = context.parent.params["config_path"]
    return open_store(config_path)


def _find(store: Store, login: str) -> Account:
    if found := store.accounts.find(login):
        return found
    raise Trouble(f"there is no account {login!r}; `ircmafia account list` shows them all")


@account.command("list")
@config_option
def list_accounts(config_path: Path) -> None:
    """List the accounts, and the bans."""
    from ..store.standings import PEOPLE

    _, store = _open(config_path)
    everyone, bans = store.accounts.all(), store.bans.active(time.time())
    banned = {one.account for one in bans}
    width = max([len("login"), *(len(one.login) for one in everyone)])
    row = f"{{:{width}}} {{:>9}} {{:>6}} {{:>6}} {{:>6}}  {{}}".format
    click.echo(row("login", "money", "games", "wins", "rating", "notes") if everyone else "No accounts yet.")
    for one in everyone:
        stats = store.records.standing(one.id, PEOPLE)
        notes = ["banned"] * (one.id in banned) + ["playing"] * store.accounts.is_seated(one.id) + one.items
        click.echo(
            row(one.login, one.money, stats.games, stats.wins, stats.rating, ", ".join(notes)).rstrip()
        )
    for ban in bans:
        click.echo(_describe(ban))


def _describe(ban: Ban) -> str:
    until = time.strftime("until %Y-%m-%d %H:%M UTC", time.gmtime(ban.until)) if ban.until else "for good"
    parts = [repr(ban.name), f"in {ban.channel}" if ban.channel else "everywhere", until]
    parts += [f"by {ban.author!r}"] if ban.author else []
    parts += [repr(ban.reason)] if ban.reason else []
    return f"Ban {ban.id}: {', '.join(parts)}"


@account.command()
@click.argument("login")
@config_option
def password(login: str, config_path: Path) -> None:
    """Set a new password, asked for or read from standard input. It ends every login and link."""
    from ..store.passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD, hash_password, valid_password

    _, store = _open(config_path)
    found = _find(store, login)
    if sys.stdin.isatty():
        typed = click.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        typed = sys.stdin.buffer.readline(1024).decode(errors="surrogateescape").rstrip("\r\n")
    if not valid_password(typed):
        raise Trouble(f"a password is {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters, with no spaces")
    store.accounts.set_password(found.id, hash_password(typed))
    click.echo(f"{found.login} has a new password.")


@account.command(context_settings={"ignore_unknown_options": True})  # so that -50 is an amount
@click.argument("login")
@click.argument("amount")
@click.option("--reason", default="by the operator", show_default=True, help="For the ledger.")
@config_option
def money(login: str, amount: str, reason: str, config_path: Path) -> None:
    """Give coins, or take them with a negative AMOUNT."""
    if not re.fullmatch(r"[+-]?[0-9]{1,15}", amount) or not int(amount):
        raise Trouble("the amount is a whole number other than 0, of up to 15 digits, such as 50 or -50")
    config, store = _open(config_path)
    found = _find(store, login)
    store.accounts.adjust(found.id, int(amount), reason)
    click.echo(f"{found.login} now has {_find(store, login).money} ({int(amount):+}).")
    _publish(config, store)


@account.command()
@click.argument("who", metavar="LOGIN|MASK")
@click.option("--for", "term", metavar="TIME", help="Such as 30m, 12h or 7d.  [default: for good]")
@click.option("--reason", default="", help="Told to the one who is banned.")
@click.option("--channel", default="", help="Only there.  [default: everywhere]")
@config_option
def ban(who: str, term: str | None, reason: str, channel: str, config_path: Path) -> None:
    """Ban an account with the host that it last came from, or a mask such as '*!*@host.example'."""
    from msgspec.structs import replace

    from ..store.bans import MASK, Ban, parse_term

    config, store = _open(config_path)
    if term and not parse_term(term, TERM_UNITS):
        raise Trouble(f"{term!r} isn't a time such as 30m, 12h or 7d")
    if channel and channel.casefold() not in {one.name.casefold() for one in config.channels}:
        raise Trouble(f"{channel} isn't one of the config's channels")
    if MASK.fullmatch(who):
        new = Ban(name=who, mask=who)
    else:
        found = _find(store, who)
        seen = store.accounts.last_sighting(found.id)
        new = Ban(name=found.login, account=found.id, host=seen.host if seen else None)
    now, seconds = time.time(), parse_term(term or "", TERM_UNITS)
    store.bans.add(
        replace(new, channel=channel, reason=reason, until=now + seconds if seconds else None), now
    )
    click.echo(f"{who} is banned.")
    _publish(config, store)


@account.command()
@click.argument("who", metavar="NAME|NUMBER")
@config_option
def unban(who: str, config_path: Path) -> None:
    """Lift a ban, by its login, mask or number."""
    config, store = _open(config_path)
    bans = store.bans.named(who, time.time())
    store.bans.lift(bans)
    click.echo(f"{who} is no longer banned." if bans else f"{who} wasn't banned.")
    _publish(config, store)


@account.command()
@click.argument("login")
@yes_option
@config_option
def delete(login: str, yes: bool, config_path: Path) -> None:
    """Delete an account for good, from the database and the site.

    Its games stay, without its nicks and notes. So do games that were played as a guest under its nicks.
    """
    config, store = _open(config_path)
    found = _find(store, login)
    if not yes:
        click.confirm(f"Delete {found.login}, with all its money, items and statistics?", abort=True)
    _erase(config, store, found.login, lambda: store.eraser.delete_account(found.id))


@account.command()
@click.argument("nick")
@yes_option
@config_option
def forget(nick: str, yes: bool, config_path: Path) -> None:
    """Delete a guest's nick and notes for good, from the database and the site."""
    config, store = _open(config_path)
    if not yes:
        click.confirm(
            f"Delete {nick} from every game that was played as a guest under that nick?", abort=True
        )
    _erase(config, store, nick, lambda: store.eraser.forget_guest(nick))
    if found := store.accounts.find(nick):
        click.echo(f"The account {found.login} stays; `ircmafia account delete {found.login}` deletes that.")


def _erase(config: Config, store: Store, name: str, erase: Callable[[], int]) -> None:
    try:
        click.echo(
            f"{name} is deleted. Games changed: {erase()}. Backups made before now still hold the name."
        )
    finally:  # the deletion may stand even if tidying the file after it failed
        _publish(config, store)


def _publish(config: Config, store: Store) -> None:
    if config.site:
        from ..site.publish import publish

        publish(config, store)
