"""Each chat command's answer on an unthrottled server: how soon it comes, and how many lines it takes.

One script goes through a registration, a game and its aftermath, at a small table and at a large one. A
command that the script leaves out is typed with no argument.
"""

import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.records import World
from harness import servers
from harness.bot_process import BotProcess
from harness.party import PASSWORD, Party, cast, channel_settings
from harness.reader import home_address
from harness.waiting import until
from ircmafia.host.commands.catalogue import COMMANDS

SETTLE = 0.3  # seconds for the rest of an answer to come
LONG_TEXT = "абвгд " * 35  # about as much as a line holds
# A table of 30 is full, and would be dealt before the script asks for that.
SIZES = {"small": (7, 100, 100), "large": (29, 10_000, 20_000)}  # players, accounts and games on record
QUESTIONS = ("help", "help vote", "rules", "roles", "roles doctor", "players", "time")


class Stopwatch:
    def __init__(self, party):
        self.party = party
        self.answers = {}  # milliseconds and lines, by label

    def time(self, person, command, *, label=None, in_channel=False):
        start = len(person.transcript)

        def answer():
            return [line for line in person.transcript[start:] if line.text.startswith(f":{person.bot}!")]

        began = time.monotonic()
        person.say(person.channel if in_channel else person.bot, f"!{command}")
        first, *_ = until(answer, lambda: f"No answer to !{command}", timeout=10)
        time.sleep(SETTLE)
        lines = sum(" PRIVMSG " in line.text for line in answer())
        self.answers[label or command] = (first.time - began) * 1000, lines

    def each(self, person, *commands, when="", in_channel=False):
        for command in commands:
            self.time(person, command, label=f"{command}{when and ', '}{when}", in_channel=in_channel)

    def untimed(self, is_wanted):
        timed = {label.replace(",", " ").split()[0] for label in self.answers}
        return [name for name, command in COMMANDS.items() if name not in timed and is_wanted(command)]


def before_the_game(watch, party):
    first, keeper = party.players[0], party.keeper
    watch.time(first, f"ide {first.nick} {PASSWORD}", label="ide, a new account")
    watch.time(first, f"passwd {PASSWORD} {PASSWORD}2", label="passwd")
    watch.each(first, *QUESTIONS, "lang en", "link", "shop", "buy knife", "mystat", "notify 5", "last", "why")
    watch.each(first, "top", "top wins", "top money")
    watch.time(first, f"stat {first.nick}", label="stat")
    for command in ("roles", "help", "stat", "buy"):
        watch.time(first, f"{command} {LONG_TEXT}", label=f"{command}, 200 letters")
    watch.each(keeper, "reload", "ban *!*@spam.example.org", "unban *!*@spam.example.org")
    watch.each(first, "start", "reg", "extend", "mode", "bots 2", "bots 0", "unreg", in_channel=True)


def in_the_game(watch, party):
    keeper = party.keeper
    party.register()
    watch.time(party.players[0], "go", in_channel=True)
    watch.time(keeper, "next", label="next, which deals", in_channel=True)
    mafioso, (voter, victim, leaver, *others) = party.holder("Mafia"), party.holders("Citizen")
    watch.each(mafioso, *QUESTIONS, "role", when="in a game")
    watch.each(keeper, "timer 600", "pause", "resume", in_channel=True)
    watch.time(mafioso, f"kill {LONG_TEXT}", label="kill, 200 letters")
    watch.time(mafioso, f"kill {victim.nick}", label="kill, which ends the night")
    watch.time(victim, f"guess {mafioso.nick}", label="guess")
    watch.time(voter, "vote Машу", label="vote, for a Russian name that nobody has", in_channel=True)
    watch.time(voter, f"vote {mafioso.nick}", label="vote", in_channel=True)
    watch.each(voter, "votes", "unvote", "night", "claim doctor", "accuse 1", in_channel=True)
    moves = watch.untimed(lambda command: command.topic == "moves" and command.name != "killme")
    watch.each(voter, *moves, when="out of turn")
    leaver.send(f"PART {party.channel}")
    keeper.wait_for("table.dropped")
    watch.time(keeper, f"sub {leaver.nick} {keeper.nick}", label="sub", in_channel=True)
    watch.time(keeper, f"remove {others[0].nick}", label="remove")
    watch.time(mafioso, "killme", label="killme, which ends the game")
    watch.each(voter, "last", "why", when="after a game")
    watch.each(party.players[0], "unide")
    watch.each(keeper, *watch.untimed(lambda command: True))


def measure(port, folder, players, accounts, games):
    World(folder, accounts, games).store.close()
    with ExitStack() as stack:
        party = stack.enter_context(Party(port, f"#{folder.name}", players, f"Bot{folder.name}"))
        party.hold()
        admins = {"masks": [f"*!*@{home_address(party.keeper.nick)}"]}
        channel = channel_settings(party.channel, changes=cast(players, mafia=1))
        bot = BotProcess(port, [channel], nick=party.bot, admins=admins)
        shutil.move(folder / "mafia.db", bot.database)
        stack.enter_context(bot).wait_for_log("Joined #")
        watch = Stopwatch(party)
        before_the_game(watch, party)
        in_the_game(watch, party)
        return watch.answers


@click.command(help=__doc__)
def main():
    with servers.inspircd() as server, tempfile.TemporaryDirectory() as folder:
        small, large = (measure(server.fast, Path(folder, name), *size) for name, size in SIZES.items())
    print("| command | small, ms | lines | large, ms | lines |\n|---|---|---|---|---|")
    for label in small:
        print(f"| {label} |", *("{:.1f} | {} |".format(*answers[label]) for answers in (small, large)))
