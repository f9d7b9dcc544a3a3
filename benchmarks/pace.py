"""How long six prompt players wait for an absentee and a staller, in a scripted game with default timers.

The absentee is a citizen who never speaks. The staller is a mafioso who chats, but never votes, and lets his
trial run out. Nobody types `!next`. It runs in real time, so it takes minutes.
"""

import time

import click

from benchmarks.options import program_option
from harness import servers
from harness.bot_process import BotProcess
from harness.party import Party, cast, channel_settings

CAST = cast(8, mafia=2, kattani=1, doctor=1)
THINK = 5  # seconds that the prompt players take over each turn
LONGEST = 200


class ScriptedGame:
    def __init__(self, party):
        self.keeper = party.keeper
        self.first_mafioso, self.staller = party.holders("Mafia")
        self.officials = [party.holder("Kattani"), party.holder("Doctor")]
        _absentee, *self.citizens = party.holders("Citizen")
        self.waits = {}

    def play(self):
        self._round(1, mafia=[self.first_mafioso, self.staller], accused=self.first_mafioso)
        self._round(2, mafia=[self.staller], accused=self.staller)

    def _round(self, number, mafia, accused):
        victim = self.citizens.pop()
        town = [*self.officials, *self.citizens]
        kills = dict.fromkeys(mafia, f"!kill {victim.nick}")
        self._turn(
            f"night {number}", kills | dict.fromkeys(self.officials, "!pass"), "events.phase.nomination"
        )
        votes = {accused: f"!vote {town[0].nick}"} | dict.fromkeys(town, f"!vote {accused.nick}")
        self._turn(f"vote {number}", votes, "events.phase.trial")
        self._turn(f"trial {number}", {accused: "!all"}, "events.phase.verdict")
        self._turn(f"verdict {number}", dict.fromkeys(town, "!yes"), "events.verdict")

    def _turn(self, name, moves, ends_with):
        """The wait lasts from the prompt players' moves until the channel reads `ends_with`."""
        count = len(self.keeper.heard(ends_with))
        time.sleep(THINK)
        is_night = name.startswith("night")
        for player, text in (moves if is_night else moves | {self.staller: "let me think"}).items():
            player.say(player.bot if is_night else player.channel, text)
        began = time.monotonic()
        self.keeper.wait_for(ends_with, count + 1, timeout=LONGEST)
        self.waits[name] = time.monotonic() - began


@click.command(help=__doc__)
@program_option
def main(program):
    channels = [channel_settings("#m", changes=CAST)]
    with (
        servers.inspircd() as server,
        Party(server.stock, "#m", 8) as party,
        BotProcess(server.stock, channels, flood="auto", program=program) as bot,
    ):
        bot.wait_for_log("Joined #")
        party.deal_and_hold()
        game = ScriptedGame(party)
        game.play()
        party.keeper.wait_for("events.over.town")
    waits = game.waits | {"all": sum(game.waits.values())}
    print(f"| {' | '.join(waits)} |\n{'|---' * len(waits)}|")
    print(f"| {' | '.join(f'{seconds:.0f}' for seconds in waits.values())} |")
