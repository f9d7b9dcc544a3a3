"""How long players wait on InspIRCd with stock flood rules, under `flood: auto`."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import click

from harness import phrases
from harness.bot_process import BotProcess
from harness.party import Party, channel_settings
from harness.servers import inspircd
from harness.waiting import until

SIZES, LANGUAGES, GAMES = (8, 16, 24), ("en", "ru"), 3
REST = 12  # seconds: the whole allowance is back by then
PATIENCE = 120
ROWS = {
    "joins": "all joining at once, until all are acknowledged",
    "deal": "start until the last player has their role and prompt",
    "reply": "reply to a command sent during the deal",
    "night": "deciding vote until the next night is announced",
    "prompts": "deciding vote until the last night prompt",
    "lines": "lines sent at the start",
}


def arrival(person, key, since):
    """When the bot's first sentence of this kind arrived after a moment."""

    def lines():
        return [
            line
            for line in person.transcript
            if line.time > since and phrases.find(phrases.plain(line.text), key)
        ]

    until(lines, lambda: f"{person.nick} never read {key}", timeout=PATIENCE)
    return lines()[0].time


def private_lines(party, since):
    """Those of one batch, which at its slowest takes a line for each player."""
    time.sleep(len(party.players))
    return [line for p in party.players for line in p.lines(rf" PRIVMSG {p.nick} ") if line.time > since]


def measure(port, channel, size, language, rest):
    """One game, with `rest` seconds of quiet before the deciding `!go` and the deciding vote."""
    nick, found = f"Mafiozi{channel[1:]}", {}
    with (
        Party(port, channel, size, nick) as party,
        BotProcess(port, [channel_settings(channel)], nick=nick, flood="auto", language=language),
    ):
        keeper, players = party.keeper, party.players
        for player in players:
            player.is_playing = False
        time.sleep(5 + REST)

        began = time.monotonic()
        party.register()
        found["joins"] = keeper.lines(rf"PRIVMSG {channel} .*\({size}\)")[0].time - began

        for player in players[: size // 2]:
            player.tell_channel("!go")
        time.sleep(rest or 0.05)
        began = time.monotonic()
        players[-1].tell_channel("!go")
        time.sleep(0.05)
        keeper.tell_bot("!time")
        found["reply"] = arrival(keeper, "info.time", began) - began - 0.05
        roles = private_lines(party, began)
        found["deal"] = max(line.time for line in roles) - began
        # One line to several players reaches them all within a moment.
        shared = {(line.text.partition(" :")[2], round(line.time - began + 0.3)) for line in roles}
        found["lines"] = len(shared) + sum(
            line.time > began for line in keeper.lines(rf"^:{nick}!\S+ \w+ {channel} ")
        )

        # With no deaths by night, the next night has the most prompts.
        for player in players:
            if player.heard("prompt.night"):
                player.tell_bot("!pass")
        keeper.wait_for("events.phase.nomination", timeout=PATIENCE)
        accused, *voters = sorted(players, key=lambda player: bool(player.heard("prompt.night")))
        for player in voters:
            player.tell_channel(f"!vote {accused.nick}")
        accused.tell_channel("!night")
        keeper.wait_for("events.phase.trial", timeout=PATIENCE)
        accused.tell_channel("!all")
        keeper.wait_for("events.phase.verdict", timeout=PATIENCE)
        for player in voters[1:]:
            player.tell_channel("!yes")
        time.sleep(rest or 0.05)
        began = time.monotonic()
        voters[0].tell_channel("!yes")
        found["night"] = arrival(keeper, "events.phase.night", began) - began
        found["prompts"] = max(line.time for line in private_lines(party, began)) - began
    return found


@click.command(help=__doc__)
def main():
    cells = list(product((REST, 0), LANGUAGES, SIZES))
    with inspircd() as server, ThreadPoolExecutor(len(cells)) as pool:
        runs = {(rest, language, size): [] for rest, language, size in cells}
        for game in range(GAMES):  # each bot has an allowance of its own, so they can run side by side
            jobs = [
                pool.submit(measure, server.stock, f"#{chr(97 + game)}{chr(97 + n)}", size, language, rest)
                for n, (rest, language, size) in enumerate(cells)
            ]
            for cell, job in zip(cells, jobs, strict=True):
                runs[cell].append(job.result())
    for rest in (REST, 0):
        print(f"\nWith {rest} s of quiet before the deciding command: median (worst) of {GAMES} games.\n")
        columns = list(product(SIZES, LANGUAGES))
        print("| | " + " | ".join(f"{size}, {language}" for size, language in columns) + " |")
        print("|---" * (len(columns) + 1) + "|")
        for key, label in ROWS.items():
            samples = [[run[key] for run in runs[rest, language, size]] for size, language in columns]
            form = ".0f" if key == "lines" else ".1f"
            print(
                f"| {label} | "
                + " | ".join(f"{statistics.median(s):{form}} ({max(s):{form}})" for s in samples)
                + " |"
            )
