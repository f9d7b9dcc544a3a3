"""The bot's process ends in the middle of a game."""

import subprocess
import time

import pytest

from harness import audit
from harness.party import PASSWORD, cast, channel_settings
from harness.player import Player
from harness.proxy import Proxy
from harness.waiting import PATIENCE, until

CAST = cast(6, mafia=1, kattani=1, doctor=1)
NIGHT = 600


@pytest.fixture
def port(fast_ngircd):
    return fast_ngircd


@pytest.fixture
def proxy(port, cleanup):
    return cleanup(Proxy(port))


@pytest.fixture
def party(port, gather):
    return gather(port, 6)


@pytest.fixture
def bot(proxy, party, host):
    """In the first night of a game between accounts, with no order given yet."""
    bot = host(proxy.port, party, channel_settings(party.channel, timers={"night": NIGHT}, changes=CAST))
    party.log_in()
    party.deal_and_hold()
    return bot


def seconds(phrase):
    words = phrase.values["time"].split()
    return sum(int(n) * (60 if unit == "min" else 1) for n, unit in zip(words[::2], words[1::2], strict=True))


def finish_soundly(party, bot):
    party.finish()
    party.keeper.wait_for_modes(moderated=False)
    (record,) = bot.records().values()
    assert record.counts and not {"idle", "quit"} & {player.fate for player in record.players}
    assert not list(audit.lost_orders(party.players, record))
    assert not list(audit.wrong_payments(bot))
    return record


def test_a_killed_bot_resumes_with_its_time_its_rules_and_its_orders(party, bot):
    mafioso, keeper = party.holder("Mafia"), party.keeper
    mafioso.play()
    until(lambda: mafioso.acknowledged)
    until(lambda: seconds(keeper.ask("!time", "info.time")) < NIGHT - 2)
    asked_at = time.monotonic()
    before = seconds(keeper.ask("!time", "info.time"))
    bot.kill()
    ran_on = time.monotonic() - asked_at
    bot.configure(channels=[channel_settings(party.channel, "workshop", {"night": 2 * NIGHT})])
    time.sleep(3)  # which must cost the night nothing
    bot.start()

    keeper.wait_for("table.resumed")
    assert before - ran_on - 1 <= seconds(keeper.wait_for("events.phase.night", 2)) < NIGHT
    assert finish_soundly(party, bot).rules == "mafiozi"
    assert all(seconds(night) == NIGHT for night in keeper.heard("events.phase.night")[2:])
    assert [order.night for order in mafioso.acknowledged].count(1) == 1
    assert mafioso.ask("!shop", "refusal.log_in")


def test_what_was_saved_but_never_sent_is_delivered(party, bot, proxy):
    detective = party.holder("Kattani")
    detective.play()
    until(lambda: detective.acknowledged)
    proxy.swallows = True
    party.keeper.tell_channel("!next")
    until(lambda: bot.query("SELECT 1 FROM running_events WHERE instr(chunk, CAST('dawn' AS BLOB))"))
    bot.kill()
    proxy.cut()
    assert not party.keeper.heard("events.dawn") and not detective.heard("events.role_seen")
    bot.start()

    assert detective.wait_for("events.role_seen").values["whom"] == detective.acknowledged[0].targets[0]
    party.keeper.wait_for("events.dawn")
    finish_soundly(party, bot)


def test_a_game_killed_at_its_very_end_is_announced_and_paid_once(party, bot, proxy):
    proxy.swallows = True
    party.holder("Mafia").tell_bot("!killme")
    bot.wait_for_log("game 1 is over")
    bot.kill()
    proxy.cut()
    ledger = bot.query("SELECT * FROM ledger")
    assert len(ledger) == 6 + 5 and not party.keeper.heard("events.over")
    bot.start()

    party.keeper.wait_for("events.over.town")
    party.keeper.wait_for_modes(moderated=False)
    until(lambda: not bot.query("SELECT 1 FROM running"))
    assert bot.query("SELECT * FROM ledger") == ledger and not list(audit.wrong_payments(bot))


def test_an_impostor_gets_nothing_and_the_account_gets_its_seat(port, party, bot, cleanup):
    mafioso = party.holder("Mafia")
    bot.kill()
    mafioso.close()
    until(lambda: not party.keeper.sees(mafioso.nick))
    impostor = cleanup(Player(port, mafioso.nick, party.channel, party.bot, user="other"))
    impostor.join(party.channel)
    bot.start()

    assert party.keeper.wait_for("table.dropped").values["nick"] == mafioso.nick
    impostor.ask("!role", "refusal.not_playing")
    impostor.ask("!kill 1", "refusal.not_playing")
    impostor.ask(f"!ide {mafioso.nick} guess", "refusal.wrong_password")
    party.keeper.wait_for_modes(True, [player.nick for player in party.players if player is not mafioso])

    owner = cleanup(Player(port, "elsewhere", party.channel, party.bot))
    owner.join(party.channel)
    owner.is_playing = False
    assert "Mafia" in owner.ask(f"!ide {mafioso.nick} {PASSWORD}", "events.role").values["role"]
    owner.wait_for("prompt.night")
    assert len(impostor.private) == 3


def test_back_without_op_the_bot_pauses_and_says_so_in_private(party, bot):
    party.keeper.ops_bot = False
    bot.restart()
    for player in party.players:
        player.wait_for("table.muted")
    party.players[0].ask("!time", "info.time_paused")
    assert not party.keeper.heard("table.resumed")

    party.keeper.send(f"MODE {party.channel} +o {party.bot}")
    party.keeper.wait_for("table.resumed")
    finish_soundly(party, bot)


def test_a_game_too_old_to_resume_is_stopped_and_the_channel_unlocked(party, bot):
    bot.kill()
    party.keeper.wait_for_modes(True, [player.nick for player in party.players])
    bot.configure(resume_within=1)
    time.sleep(1)
    bot.start()

    party.keeper.wait_for("table.too_old")
    party.keeper.wait_for("events.over.stopped")
    party.keeper.wait_for_modes(moderated=False)
    assert bot.query("SELECT DISTINCT money FROM accounts") == [(audit.WELCOME_BONUS,)]


def test_sigterm_says_goodbye_unlocks_and_keeps_the_game(party, bot):
    assert bot.terminate() == 0
    party.keeper.wait_for("table.goodbye")
    party.keeper.wait_for_modes(moderated=False)
    bot.start()

    party.keeper.wait_for("table.resumed")
    party.keeper.wait_for_modes(True, [player.nick for player in party.players])
    finish_soundly(party, bot)


def test_a_second_bot_on_the_database_is_refused(party, bot):
    second = subprocess.run(bot.command, capture_output=True, text=True, timeout=PATIENCE)
    assert second.returncode and "another bot is already using this database" in second.stderr
    assert "Traceback" not in second.stderr
    finish_soundly(party, bot)


def test_a_kicked_bot_rejoins_and_goes_on(party, bot):
    party.keeper.send(f"KICK {party.channel} {party.bot} :Out")
    party.keeper.wait_for("table.resumed")
    finish_soundly(party, bot)


def test_the_clock_stands_while_the_link_is_down(party, bot, proxy):
    party.keeper.tell_channel("!timer 3")
    party.keeper.wait_for("table.timer")
    proxy.is_open = False
    proxy.cut()
    bot.wait_for_log("No connection", 3)  # after waits of 1 and 2 seconds
    proxy.is_open = True

    party.keeper.wait_for("table.resumed")
    party.keeper.wait_for("events.dawn")
    assert len(party.keeper.heard("events.phase.night")) == 2
    finish_soundly(party, bot)
