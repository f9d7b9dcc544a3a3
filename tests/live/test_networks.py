"""What real networks add to a game: services, user modes, flood rules and splits."""

import signal

import pytest

from harness import audit, servers
from harness.party import cast, channel_settings
from harness.player import Player
from harness.proxy import Proxy
from harness.reader import Reader
from harness.waiting import PATIENCE, until

SECRET = "services-secret-42"
EVERYONE_ACTS = cast(6, mafia=1, kattani=1, holmes=1, doctor=1, drunkard=1, hacker=1)


def register_nick(person):
    person.say("NickServ", f"REGISTER {SECRET} {person.nick}@example.org")
    person.expect("is now registered")


def test_tls_sasl_linked_accounts_and_admins(inspircd_with_services, gather, host, people, cleanup):
    network = inspircd_with_services
    party = gather(network.fast, 4)
    (owner,) = people(network.fast, f"{party.bot}Owner")
    admin, linked, guest, _ = party.players
    for person in (owner, admin, linked):
        register_nick(person)
    server = {"tls": True, "ca_file": network.ca_file, "sasl": {"account": owner.nick, "password": "${PASS}"}}
    admins = {"accounts": [admin.nick]}
    bot = host(network.tls, party, server=server, env={"PASS": SECRET}, admins=admins, log_level="debug")
    guest.send(f"WHOIS {party.bot}")
    guest.expect(f" 330 {guest.nick} {party.bot} {owner.nick} ")

    party.log_in([linked, guest])
    linked.ask("!link", "account.linked")
    guest.ask("!link", "refusal.no_services")
    bot.restart()
    bot.wait_for_log("Joined #", 2)
    linked.ask("!buy knife", "account.bought")
    guest.ask("!buy knife", "refusal.log_in")

    admin.ask("!reload", "admin.reloaded")
    admin_nick = admin.nick
    admin.rename(f"{admin_nick}away")
    admin.ask("!reload", "admin.reloaded")
    namesake = cleanup(Reader(network.fast, admin_nick, party.channel, party.bot))
    namesake.join(party.channel)
    namesake.ask("!reload", "refusal.not_admin")

    party.deal()
    party.finish()
    (record,) = bot.records().values()
    assert [seat.nick for seat in record.players if seat.account] == [linked.nick]
    assert not list(audit.wrong_payments(bot)) and SECRET not in bot.log + bot.config.read_text()


def test_sighup_reloads_the_config_for_the_next_game(fast_ngircd, gather, host):
    party = gather(fast_ngircd, 7)
    bot = host(fast_ngircd, party)
    party.deal_and_hold()
    bot.configure(channels=[channel_settings(party.channel, "no_such_rules")])
    bot.signal(signal.SIGHUP)
    bot.wait_for_log("The old config stays")
    bot.configure(channels=[channel_settings(party.channel, "blitz", language="ru")])
    bot.signal(signal.SIGHUP)
    bot.wait_for_log("The config is reloaded")
    party.finish()
    until(lambda: not bot.query("SELECT 1 FROM running"))
    party.deal()
    party.finish(2)
    assert [(game.rules, game.language) for game in bot.records().values()] == [
        ("mafiozi", "en"),
        ("blitz", "ru"),
    ]


def test_players_who_refuse_private_messages_are_told_and_spared(inspircd, gather, host):
    party = gather(inspircd.fast, 6)
    host(inspircd.fast, party, channel_settings(party.channel, changes=EVERYONE_ACTS))
    shut_in, keeper = party.players[:2], party.keeper
    for player, mode in zip(shut_in, "gR", strict=True):
        player.send(f"MODE {player.nick} +{mode}")
        player.expect(f"MODE {player.nick}")
    party.hold()
    party.deal()
    keeper.wait_for("table.unreachable", 2)
    assert {told.values["nick"] for told in keeper.heard("table.unreachable")} == {p.nick for p in shut_in}
    for player in party.players[2:]:
        player.ask("!pass", "events.ordered")
    keeper.tell_channel("!timer 1")
    keeper.wait_for("events.phase.nomination")
    assert not keeper.heard("events.death") and not any(player.private for player in shut_in)

    shut_in[0].send(f"ACCEPT {party.bot}")
    shut_in[1].send(f"MODE {shut_in[1].nick} -gR")
    for player in shut_in:
        player.ask("!role", "events.role")
    party.finish()


def test_25_roles_are_dealt_before_a_pests_help(inspircd, gather, host, cleanup):
    party = gather(inspircd.fast, 25)
    pest = cleanup(Reader(inspircd.fast, "pest", party.channel, party.bot))
    pest.join(party.channel)
    bot = host(inspircd.stock, party, flood="auto")
    pest.ask("!rules", "info.rules")
    party.hold()
    party.register()

    def pester_until_all_know():
        pest.tell_bot("!roles")
        pest.tell_bot("!rules")
        return all(player.heard("events.role") for player in party.players)

    pester_until_all_know()
    party.keeper.tell_channel("!next")
    until(pester_until_all_know, timeout=2 * PATIENCE)

    roles = [player.lines(f" PRIVMSG {player.nick} ")[0].time for player in party.players]
    assert not [line for line in pest.lines(" PRIVMSG pest ") if min(roles) + 0.5 < line.time < max(roles)]
    assert "No connection" not in bot.log


@pytest.fixture
def split(inspircd, gather, host, cleanup):
    """Deals to six players, and then cuts so many of them off."""

    def cut_off(count):
        cable = cleanup(Proxy(inspircd.link))
        leaf = cleanup(servers.inspircd_leaf(cable.port))
        party = gather(inspircd.fast, 6 - count)
        bot = host(inspircd.fast, party, channel_settings(party.channel, changes=EVERYONE_ACTS), grace=0.1)
        far = [cleanup(Player(leaf, f"far{n}", party.channel, party.bot, wait=False)) for n in range(count)]
        for player in far:
            player.welcomed()
            until(lambda player=player: player.sees(party.keeper.nick))
            player.join(party.channel)
        party.players += far
        party.deal_and_hold()
        cable.is_open = False
        cable.cut()
        party.keeper.wait_for("table.split", count)
        return party, bot, cable

    return cut_off


def test_a_game_waits_when_a_netsplit_takes_most_players(split):
    party, bot, cable = split(4)
    party.keeper.wait_for("table.paused")
    party.keeper.ask("!time", "info.time_paused")
    cable.is_open = True
    party.keeper.wait_for("table.returned", 4)
    party.keeper.wait_for("table.unpaused")
    party.finish()
    (record,) = bot.records().values()
    assert not {"idle", "quit"} & {player.fate for player in record.players}


def test_a_netsplit_costs_nobody_a_seat_or_a_life(split):
    party, bot, cable = split(2)
    keeper = party.keeper
    for player in party.players[:4]:
        player.tell_bot("!pass")
        player.ask("!time", "info.time")
    keeper.tell_channel("!timer 1")
    keeper.wait_for("events.phase.nomination")
    cable.is_open = True
    keeper.wait_for("table.returned", 2)
    keeper.wait_for_modes(True, [player.nick for player in party.players])
    assert not keeper.heard("events.death")

    keeper.tell_channel("!next")
    keeper.wait_for("events.phase.night", 2)
    party.finish()
    (record,) = bot.records().values()
    assert not {"idle", "quit"} & {player.fate for player in record.players}
