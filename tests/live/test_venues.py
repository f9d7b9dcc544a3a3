"""The deal and first night on each server, under its stock limits. `benchmarks games` plays to the end."""

from dataclasses import replace

import pytest

from harness import audit, phrases
from harness.party import cast
from harness.venues import IMITATED_VENUES, VENUES, seated
from harness.waiting import PATIENCE
from tests.live.conftest import skip_if_missing

NIGHT = 8  # seconds: most of these deals take longer, so a clock that starts early kills someone
CASES = {
    "ircu's limits": (IMITATED_VENUES["ircu"], 12, "ru"),
    "UnrealIRCd's limits": (IMITATED_VENUES["unrealircd"], 5, "en"),
    "Solanum's limits": (IMITATED_VENUES["solanum"], 16, "ru"),
    "Solanum's limits with no op": (IMITATED_VENUES["solanum-no-op"], 8, "en"),
    "IRCnet": (VENUES["ircnet"], 5, "en"),
    "hybrid": (VENUES["hybrid"], 16, "ru"),
    "InspIRCd, strict": (VENUES["inspircd-strict"], 25, "ru"),
    "InspIRCd, +c": (VENUES["inspircd+c"], 5, "ru"),
}


@pytest.mark.parametrize("case", CASES)
def test_every_role_arrives_and_nobody_who_answers_dies_idle(case, cleanup):
    venue, size, language = CASES[case]
    changes = cast(size, mafia=1, kattani=1, doctor=1) | {"timers": {"night": NIGHT, "registration": 300}}
    with skip_if_missing():
        party, bot = cleanup(seated(replace(venue, size=size), changes=changes, language=language))
    party.register()
    party.keeper.tell_channel("!next")
    party.keeper.wait_for("events.phase.nomination", timeout=3 * PATIENCE)

    for player in party.players:
        player.wait_for("events.role")
    assert party.keeper.heard("events.started") and not party.keeper.heard("events.death.idle")
    assert not list(audit.bot_troubles(party, bot))


def test_commands_in_a_channels_history_are_not_obeyed(cleanup):
    with skip_if_missing():
        party, _ = cleanup(seated(replace(VENUES["inspircd+H"], size=4)))
    party.keeper.ask("!time", "refusal.no_game")
    assert not party.keeper.public

    party.register()
    assert phrases.find(party.keeper.public[0], "lobby.opened")
