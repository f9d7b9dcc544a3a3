"""`ircmafia account`."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ..errors import Trouble
from .options import config_option, open_store

if TYPE_CHECKING:
    from ..store.accounts import Account
    from ..store.database import Store

MASK = re.compile(r"\S+!\S+@\S+")


@click.group()
@config_option
def account(config_path: Path) -> None:
    """Manage players' accounts, even while the bot runs."""


def _store(config_path: Path) -> Store:
    """-c may stand before the subcommand or after it."""
    context = click.get_current_context()
    if context.parent and context.get_parameter_source("config_path") is ParameterSource.DEFAULT:
        config_path = context.parent.params["config_path"]
    return open_store(config_path)[1]


def _find(store: Store, login: str) -> Account:
    if found := store.accounts.find(login):
        return found
    raise Trouble(f"there is no account {login!r}; `ircmafia account list` shows them all")


@account.command("list")
@config_option
def list_accounts(config_path: Path) -> None:
    """List the accounts, and the banned masks."""
    store = _store(config_path)
    everyone = store.accounts.all()
    width = max([len("login"), *(len(one.login) for one in everyone)])
    row = f"{{:{width}}} {{:>9}} {{:>6}} {{:>6}} {{:>6}}  {{}}".format
    click.echo(row("login", "money", "games", "wins", "rating", "notes") if everyone else "No accounts yet.")
    for one in everyone:
        stats = store.records.stats(one.id)
        notes = ["banned"] * one.banned + ["playing"] * store.accounts.is_seated(one.id) + one.items
        click.echo(
            row(one.login, one.money, stats.games, stats.wins, stats.rating, ", ".join(notes)).rstrip()
        )
    for mask in store.accounts.banned_masks():
        click.echo(f"Banned mask: {mask!r}")


@account.command()
@click.argument("login")
@config_option
def password(login: str, config_path: Path) -> None:
    """Set a new password, asked for or read from standard input."""
    from ..store.passwords import hash_password, valid_password

    store = _store(config_path)
    found = _find(store, login)
    if sys.stdin.isatty():
        typed = click.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        typed = sys.stdin.buffer.readline(1024).decode(errors="replace").rstrip("\r\n")
    if not valid_password(typed):
        raise Trouble("a password is 1 to 64 Latin letters and digits")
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
    store = _store(config_path)
    found = _find(store, login)
    store.accounts.adjust(found.id, int(amount), reason)
    click.echo(f"{found.login} now has {_find(store, login).money} ({int(amount):+}).")


@account.command()
@click.argument("who", metavar="LOGIN|MASK")
@config_option
def ban(who: str, config_path: Path) -> None:
    """Ban an account, or a mask such as '*!*@host.example'."""
    store = _store(config_path)
    if MASK.fullmatch(who):
        store.accounts.ban_mask(who)
    else:
        store.accounts.set_banned(_find(store, who).id, True)
    click.echo(f"{who} is banned.")


@account.command()
@click.argument("who", metavar="LOGIN|MASK")
@config_option
def unban(who: str, config_path: Path) -> None:
    """Lift a ban."""
    store = _store(config_path)
    if MASK.fullmatch(who):
        was_banned = store.accounts.unban_mask(who)
    else:
        found = _find(store, who)
        was_banned = found.banned
        store.accounts.set_banned(found.id, False)
    click.echo(f"{who} is no longer banned." if was_banned else f"{who} wasn't banned.")


@account.command()
@click.argument("login")
@click.option("-y", "--yes", is_flag=True, help="Don't ask.")
@config_option
def delete(login: str, yes: bool, config_path: Path) -> None:
    """Delete an account for good.

    Its games stay, but are shown without its nick and without comments.
    """
    store = _store(config_path)
    found = _find(store, login)
    if not yes:
        click.confirm(f"Delete {found.login}, with all its money, items and statistics?", abort=True)
    store.accounts.delete(found.id)
    click.echo(f"{found.login} is deleted, and leaves the site at its next refresh.")
