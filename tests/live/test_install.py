"""The bot as users get it: installed in a fresh venv, far from this checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

from harness import audit
from harness.party import PASSWORD, cast, channel_settings
from harness.processes import find
from tests.live.conftest import skip_if_missing

CHECKOUT = Path(__file__).parents[2]
KNIFE = 30  # its price
# With no killers but the mafia, a game can't be drawn.
CAST = cast(7, mafia=2, doctor=1, lawyer=1, oracle=1)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(folder):
    """From a git repository of a copy, so that only what git keeps is built. Returns the command."""
    litter = shutil.ignore_patterns(
        ".git", ".venv", ".servers", ".*_cache", "__pycache__", "build", "*.egg-info"
    )
    source = shutil.copytree(CHECKOUT, folder / "source", ignore=litter)
    with skip_if_missing():
        git = [find("git"), "-c", "user.name=test", "-c", "user.email=test@irc.test"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "All"]):
        run(*git, *arguments, cwd=source)
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run("venv/bin/pip", "install", "--no-compile", f"git+{source.as_uri()}", cwd=folder)
    shutil.rmtree(source)
    return [folder / "venv/bin/ircmafia"]


def test_an_installed_bot_hosts_a_paid_game(inspircd, gather, host, tmp_path):
    port, program = inspircd.fast, install(tmp_path)
    party = gather(port, 7)
    channel = channel_settings(party.channel, changes=CAST)
    bot = host(port, party, channel, program=program, env={"PYTHONPATH": ""}, log_level="debug")

    party.log_in()
    for player in party.players:
        if player.russian:
            player.tell_bot("!язык русский")
        player.tell_bot("!магазин" if player.russian else "!shop")
        player.tell_bot("!купить нож" if player.russian else "!buy knife")
    for player in party.players:
        assert player.wait_for("account.bought").language == ("ru" if player.russian else "en")
        assert player.heard("account.shop")
    party.deal()
    party.finish()
    party.keeper.wait_for_modes(moderated=False)

    (record,) = bot.records().values()
    assert record.winner in ("town", "mafia") and "idle" not in {seat.fate for seat in record.players}
    money = dict(bot.query("SELECT login, money FROM accounts"))
    for seat in record.players:
        assert money[seat.nick] == audit.WELCOME_BONUS - KNIFE + 10 + 50 * seat.won + 20 * (not seat.fate)
    assert not list(audit.wrong_payments(bot))
    assert not list(audit.lost_orders(party.players, record))
    assert "No connection" not in bot.log
    files = {file.name: file.read_bytes() for file in bot.folder.iterdir()}
    assert {"log", "mafia.db", "mafia.db-wal"} <= files.keys()
    assert not [name for name, content in files.items() if PASSWORD.encode() in content]
