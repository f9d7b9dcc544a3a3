"""Whole games, hosted by the bot's own process on real servers."""

import os
import re
import subprocess

import pytest

from harness import audit, phrases, servers
from harness.bot_process import PROGRAM
from harness.party import cast, channel_settings
from harness.player import Player
from harness.waiting import PATIENCE, until
from ircmafia.game import events
from tests.live.conftest import skip_if_missing


def only_record(bot):
    (record,) = bot.records().values()
    assert record.winner and "idle" not in {player.fate for player in record.players}
    return record


@pytest.mark.parametrize(
    ("rules", "size", "server", "language"),
    [
        ("mafiozi", 12, "fast_ngircd", "ru"),
        ("blitz", 9, "inspircd", "en"),
        ("club", 8, "inspircd", "ru"),
        ("carnival", 16, "fast_ngircd", "en"),
        ("workshop", 14, "inspircd", "ru"),
        ("sport", 10, "fast_ngircd", "ru"),
        ("forum", 15, "inspircd", "en"),
        ("wolves", 16, "fast_ngircd", "ru"),
    ],
)
def test_a_ruleset_is_played_to_its_end(request, gather, host, rules, size, server, language):
    port = request.getfixturevalue(server)
    port = getattr(port, "fast", port)
    party = gather(port, size)
    bot = host(port, party, channel_settings(party.channel, rules, language=language))
    party.log_in(party.players[:3])
    party.deal()
    party.finish()
    party.keeper.wait_for_modes(moderated=False)
    record = only_record(bot)
    assert record.rules == rules and party.keeper.heard("events.over")[0].language == language
    assert party.keeper.heard("events.death")
    assert any(player.acknowledged for player in party.players)
    assert not list(audit.wrong_voices(party.keeper))
    # Now and then a chain of deaths ends the game on its first morning.
    had_a_vote = any(isinstance(event, events.Voted | events.Judged) for event in record.events)
    has_receipts = any(player.acknowledged_votes for player in party.players)
    assert has_receipts == had_a_vote, "\n".join(party.keeper.public)
    assert not list(audit.record_problems(party, record))
    assert not list(audit.wrong_payments(bot))


@pytest.mark.parametrize("flood", ["none", "auto"])
def test_the_last_orders_receipt_comes_before_the_morning(inspircd, gather, host, flood):
    party = gather(inspircd.fast, 5)
    host(inspircd.fast, party, channel_settings(party.channel, changes=cast(5, mafia=1)), flood=flood)
    (mafioso,) = party.deal_and_hold()
    start = len(mafioso.transcript)
    mafioso.play()
    mafioso.wait_for("events.dawn")
    until(lambda: mafioso.acknowledged)
    mafioso.catch_up()
    keys = "events.ordered", "events.dawn"
    lines = mafioso.transcript[start:]
    read = [phrase.key for line in lines for phrase in phrases.find(phrases.plain(line.text), *keys)]
    assert read == list(keys)


def test_a_game_fits_ngircds_stock_flood_rules(ngircd, gather, host):
    party = gather(ngircd, 4)
    bot = host(ngircd, party, flood="auto")
    party.deal()
    party.finish(timeout=3 * PATIENCE)
    party.keeper.wait_for_modes(moderated=False)
    assert not list(audit.lost_orders(party.players, only_record(bot)))
    assert "No connection" not in bot.log


def test_computer_players_fill_the_seats(fast_ngircd, gather, host):
    party = gather(fast_ngircd, 2)
    bot = host(fast_ngircd, party, channel_settings(party.channel, bot_pause=0.02, bots_count=False))
    party.log_in()
    party.register()
    for player in party.players:
        player.tell_channel("!bots 6")
    party.keeper.wait_for("lobby.bots")
    party.keeper.tell_channel("!next")
    party.finish()
    record = only_record(bot)
    assert record.practice and [player.computer for player in record.players] == [False] * 2 + [True] * 6
    assert bot.query("SELECT money FROM accounts") == [(audit.WELCOME_BONUS,)] * 2


def test_a_bot_without_op_hosts_a_game_and_sets_no_modes(fast_ngircd, gather, host):
    party = gather(fast_ngircd, 6)
    party.keeper.ops_bot = False
    bot = host(fast_ngircd, party)
    party.deal()
    party.finish()
    assert not list(audit.lost_orders(party.players, only_record(bot)))
    assert not party.keeper.lines(f" MODE {party.channel} ")


def test_private_orders_go_to_the_right_one_of_two_games(inspircd, gather, host):
    first = gather(inspircd.fast, 6)
    second = gather(inspircd.fast, 8, first.bot)
    channels = channel_settings(first.channel), channel_settings(second.channel, "workshop", language="ru")
    bot = host(inspircd.fast, first, *channels)
    for player in first.players:
        player.join(second.channel)
    for player in second.players:
        player.join(first.channel)
    owing = first.deal_and_hold() + second.deal_and_hold()
    for player in (*first.players, *second.players):
        player.play()
    first.finish()
    second.finish()
    records = {record.channel: record for record in bot.records().values()}
    until(lambda: all(player.acknowledged for player in owing))
    for party, language in ((first, "en"), (second, "ru")):
        assert not list(audit.lost_orders(party.players, records[party.channel]))
        assert {player.heard("events.role")[0].language for player in party.players} == {language}


def test_a_game_in_cp1251(fast_ngircd, gather, host):
    party = gather(fast_ngircd, 6, encoding="cp1251")
    bot = host(fast_ngircd, party, language="ru", server={"encoding": "cp1251"})
    party.deal()
    party.finish()
    assert not list(audit.lost_orders(party.players, only_record(bot)))
    assert any("Ночь 1".encode("cp1251") in line.raw for line in party.keeper.transcript)


def test_with_no_config_the_bot_brings_its_own_server(tmp_path, cleanup):
    home = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "APPDATA"], str(tmp_path))
    command = [*PROGRAM, "run", "--port", "0"]
    bot = cleanup(subprocess.Popen(command, env=os.environ | home, stdout=subprocess.PIPE, text=True))
    try:
        port = next(int(found[1]) for line in bot.stdout if (found := re.search(r"/connect \S+ (\d+)", line)))
        players = [cleanup(Player(port, f"local{number}", "#mafia")) for number in range(5)]
        for player in players:
            player.join("#mafia")
        until(lambda: players[0].sees("Mafiozi"))
        until(lambda: players[0].lines("(353|JOIN) .*Mafiozi|Mafiozi.* JOIN"))
        for player in players:
            player.tell_channel("!reg")
        players[0].wait_for("lobby.joined", 5)
        for player in players:
            player.tell_channel("!go")
        players[0].wait_for("events.over")
    finally:
        bot.terminate()
    assert bot.wait(PATIENCE) == 0 and list(tmp_path.rglob("local.db"))


def test_weechat_joins_and_plays(fast_ngircd, gather, host, cleanup):
    party = gather(fast_ngircd, 5)
    bot = host(fast_ngircd, party, language="ru")
    with skip_if_missing():
        folder, relay = cleanup(servers.weechat(fast_ngircd, "wee"))
    until(lambda: party.keeper.sees("wee"))
    party.players.append(player := cleanup(Player(relay, "wee", party.channel, party.bot, russian=True)))
    player.join(party.channel)
    party.deal()
    party.finish()
    record = only_record(bot)
    (seat,) = (seat for seat in record.players if seat.nick == "wee")
    assert not list(audit.lost_orders([player], record))

    def shown(buffer):
        return (folder / "logs" / f"irc.test.{buffer.lower()}.weechatlog").read_text(encoding="utf-8")

    until(lambda: phrases.find(shown(party.channel), "events.over"))
    assert "!рег" in shown(party.channel)
    roles = phrases.find(shown(party.bot), "events.role", "events.new_role")
    assert roles[-1].values["role"] == record.names[f"role.{seat.role}"]["ru"]
