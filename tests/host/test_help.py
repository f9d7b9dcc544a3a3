import pytest

from ircmafia.host.commands.catalogue import COMMANDS
from tests.host.club import Club, library


@pytest.mark.parametrize("language", library().languages)
def test_help_explains_every_command_under_the_channels_prefix(language):
    club = Club({"prefix": "."}, language=language)
    club.come("ann")
    for name in COMMANDS:
        assert club.shout("ann", f".help {name}") is None
        assert club.last("ann").startswith(club.table.room.translator.command(name)), name
        club.wait(1)


def test_help_on_an_ability_names_its_roles_and_takes_any_alias():
    club = Club()
    club.come("ann")
    club.whisper("ann", "!help !лечить")
    assert club.last("ann").startswith("!heal is a move of: Doctor.")
    assert club.whisper("ann", "!help frobnicate") == "unknown"


def test_hosts_and_admins_are_shown_their_commands_and_players_are_not():
    club = Club(admins={"masks": ["*!root@home.example"]}).deal()
    club.come("root")
    club.whisper("root ann", "!help")
    assert "!sub" in " ".join(club.heard("root")) and "!reload" in club.last("root")
    assert "!sub" not in club.last("ann") and "!reload" not in club.last("ann")


@pytest.mark.parametrize("name", [name for name, each in COMMANDS.items() if each.who != "anyone"])
def test_a_spectator_is_refused_whatever_the_registry_keeps_for_others(name):
    club = Club().deal()
    club.come("zed")
    reasons = {"player": "not_playing", "host": "not_host", "operator": "not_operator", "admin": "not_admin"}
    assert club.whisper("zed", f"!{name}") == reasons[COMMANDS[name].who]


def test_a_command_that_is_switched_off_is_left_to_other_bots():
    club = Club({"disabled": ["топ"]})
    club.come("ann")
    club.shout("ann", "!top")
    assert club.heard() == club.heard("ann") == []
    assert club.whisper("ann", "!top") == "disabled"


def test_bare_rules_and_roles_tell_of_the_present_ruleset():
    club = Club({"rules": "blitz", "modes": ["mafiozi"]})
    club.come("ann")
    for text in ("!rules", "!roles"):
        club.shout("ann", text)
        assert club.last().startswith("Blitz")
