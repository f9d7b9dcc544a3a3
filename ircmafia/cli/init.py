"""`ircmafia init`."""

import json
import re
import shlex
import sys
from pathlib import Path
from typing import Any

import click

from ..errors import Trouble
from .options import LOOPBACK, config_option

PLAIN_PORT, TLS_PORT = 6667, 6697
DEFAULTS = {
    "host": "127.0.0.1",
    "port": None,
    "tls": None,
    "encoding": "utf-8",
    "nick": "Mafiozi",
    "channels": ("#mafia",),
    "rules": "mafiozi",
}
CONFIG = """\
# After a change, `ircmafia check -c FILE` finds mistakes, and `!reload` applies it.
server:
  host: {host}
  port: {port}
  tls: {tls}
  encoding: {encoding}  # Russian networks also use cp1251 and koi8-r
  # If the bot's nick is registered. ${{NAME}} reads an environment variable.
  # sasl: {{account: {nick}, password: "${{IRC_PASSWORD}}"}}

nick: {nick}
language: {language}  # of the bot's own texts; commands work in every language
database: mafia.db  # relative to this file, as are all paths

channels:  # each has its own game; give the bot op there, so that it can keep the dead quiet
{channels}
    # set:  # changes to the ruleset
    #   timers: {{registration: 60, night: 90}}

# Who may `!reload`, `!remove` and `!ban`.
# admins:
#   accounts: [alice]  # services accounts
#   masks: ["*!*@staff.example.org"]

# site: public  # a folder in which to refresh the statistics site after each game
"""


@click.command()
@click.option("--host", help="The IRC server.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(1, 65535), help="[default: 6697 with TLS, else 6667]")
@click.option("--tls/--no-tls", default=None, help="[default: on, except on port 6667 or loopback]")
@click.option("--encoding", help="The network's.  [default: utf-8]")
@click.option("--nick", help="The bot's.  [default: Mafiozi]")
@click.option("--channel", "channels", multiple=True, help="May be repeated.  [default: #mafia]")
@click.option("--rules", help="The ruleset.  [default: mafiozi]")
@click.option("--lang", "--language", "language", metavar="CODE", help="The bot's.  [default: English]")
@click.option("--force", is_flag=True, help="Replace the config if it exists.")
@config_option
def init(config_path: Path, force: bool, **flags: Any) -> None:
    """Write a config to start from.

    In a terminal, and given no settings, it asks for them.
    """
    from ..files.languages import DEFAULT_LANGUAGE

    defaults = DEFAULTS | {"language": DEFAULT_LANGUAGE}
    given = {key: value for key, value in flags.items() if value not in (None, ())}
    try:
        if config_path.exists() and not force:
            raise FileExistsError
        text = _checked(_interview(defaults) if not given and _is_terminal() else defaults | given)
        config_path.touch(0o600, exist_ok=force)  # it may come to hold passwords
        config_path.write_text(text, encoding="utf-8")
    except FileExistsError:
        raise Trouble(f"{config_path} already exists; add --force to replace it") from None
    except OSError as error:
        raise Trouble(f"{config_path}: can't be written: {error.strerror}") from None
    name = click.format_filename(config_path)
    click.echo(f"Wrote {name}. Start the bot with: ircmafia run -c {shlex.quote(name)}")


def _is_terminal() -> bool:
    return sys.stdin.isatty()


def _interview(defaults: dict[str, Any]) -> dict[str, Any]:
    from ..files.library import Library

    answers = dict(defaults)

    def ask(key: str, question: str, default: object, kind: Any = str) -> None:
        while True:
            answer = click.prompt(question, default=default, type=kind)
            answers[key] = answer.replace(",", " ").split() if key == "channels" else answer
            try:
                _checked(answers)
                return
            except Trouble as trouble:
                click.echo(f"Error: {trouble}")

    ask("host", "IRC server", answers["host"])
    answers["tls"] = click.confirm("Use TLS?", default=answers["host"] not in LOOPBACK)
    ask("port", "Port", TLS_PORT if answers["tls"] else PLAIN_PORT, click.IntRange(1, 65535))
    ask("nick", "The bot's nick", answers["nick"])
    ask("channels", "Channels", answers["channels"][0])
    ask("rules", "Rules", answers["rules"], click.Choice(Library().ruleset_names))
    languages = click.Choice(list(Library().languages), case_sensitive=False)
    ask("language", "Language", answers["language"], languages)
    return answers


def _compose(answers: dict[str, Any]) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    tls = answers["tls"]
    if tls is None:
        tls = answers["port"] == TLS_PORT or (
            answers["port"] != PLAIN_PORT and answers["host"] not in LOOPBACK
        )
    # A shell takes an unquoted # for a comment, so people leave it out.
    names = [name if name.startswith(("#", "&")) else f"#{name}" for name in answers["channels"]]
    return CONFIG.format(
        **{key: quoted(answers[key]) for key in ("host", "encoding", "nick")},
        port=answers["port"] or (TLS_PORT if tls else PLAIN_PORT),
        tls=json.dumps(tls),
        language=quoted(answers["language"]),
        channels="\n".join(
            f"  - name: {quoted(name)}\n    rules: {quoted(answers['rules'])}" for name in names
        ),
    )


def _checked(answers: dict[str, Any]) -> str:
    """The config's text, once the bot's own reader has accepted it."""
    import tempfile

    from ..config import read_config, rulesets

    text = _compose(answers)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "config.yaml")
        draft.write_text(text, encoding="utf-8", errors="surrogateescape")
        try:
            config = read_config(draft)
            rulesets(config, config.library())
        except Trouble as trouble:
            raise Trouble(re.sub(rf"{re.escape(str(draft))}:\d+: ", "", str(trouble))) from None
    return text
