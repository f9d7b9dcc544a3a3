"""How long players wait on InspIRCd with stock flood rules, under `flood: auto`."""

import statistics
import time
from itertools import product

import click

from benchmarks.options import program_option, side_by_side
from harness import phrases
from harness.bot_process import BotProcess
from harness.party import Party, channel_settings
from harness.servers import inspircd
from harness.waiting import until

SIZES, LANGUAGES, GAMES = (8, 16, 24), ("en", "ru"), 3
RESTS = {"rested": 12, "rushed": 0.05}  # seconds before each deciding command; after 12 the allowance is full
QUIET = 8  # seconds of silence, after which nothing more is coming
PATIENCE = 120
ROWS = {
    "deal": "Start until the last role and prompt",
    "night": "Deciding vote until the night is announced",
    "prompts": "The same, until the last night prompt",
    "joins": "All join at once, until all are acknowledged",
    "player": "A player's `!time` during the deal",
    "spectator": "A spectator's `!time` during the deal",
}


def arrivals(people, since, *keys):
    """The seconds from a moment until each of the bot's sentences of these kinds."""
    lines = [line for person in people for line in person.transcript if line.time > since]
    return [line.time - since for line in lines if phrases.find(phrases.plain(line.text), *keys)]


def time_the_deal(party, rest, with_questions):
    players = party.players
    began = time.monotonic()
    party.register()
    joins = time.monotonic() - began
    for player in players[: len(players) // 2]:
        player.tell_channel("!go")
    time.sleep(rest)
    began = time.monotonic()
    players[-1].tell_channel("!go")
    if with_questions:
        time.sleep(0.05)
        for person in (players[0], party.keeper):
            person.tell_bot("!time")
    party.wait_for_quiet(QUIET + rest)
    if not with_questions:
        return {"joins": joins, "deal": max(arrivals(players, began, "events.role", "prompt.night"))}
    until(lambda: arrivals([party.keeper], began, "info.time"), timeout=PATIENCE)
    askers = {"player": players[0], "spectator": party.keeper}
    return {row: arrivals([person], began, "info.time")[0] - 0.05 for row, person in askers.items()}


def time_the_dusk(party, rest):
    """Nobody dies in the first night, so that the second has the most prompts."""
    keeper, players = party.keeper, party.players
    for player in players:
        if player.heard("prompt.night"):
            player.tell_bot("!pass")
    keeper.wait_for("events.phase.nomination", timeout=PATIENCE)
    accused, last, *voters = sorted(players, key=lambda player: bool(player.heard("prompt.night")))
    for player in (last, *voters):
        player.tell_channel(f"!vote {accused.nick}")
    accused.tell_channel("!night")
    keeper.wait_for("events.phase.trial", timeout=PATIENCE)
    accused.tell_channel("!all")
    keeper.wait_for("events.phase.verdict", timeout=PATIENCE)
    for player in voters:
        player.tell_channel("!yes")
    time.sleep(rest)
    began = time.monotonic()
    last.tell_channel("!yes")
    keeper.wait_for("events.phase.night", 2, timeout=PATIENCE)
    party.wait_for_quiet(QUIET)
    return {
        "night": min(arrivals([keeper], began, "events.phase.night")),
        "prompts": max(arrivals(players, began, "prompt.night")),
    }


def measure(port, program, name, rest, size, language, with_questions):
    """A game with questions times only those, since their answers hold up the deal."""
    channel, nick = f"#{name}", f"Mafiozi{name}"
    settings = {"nick": nick, "flood": "auto", "language": language, "program": program}
    with (
        Party(port, channel, size, nick) as party,
        BotProcess(port, [channel_settings(channel)], **settings) as bot,
    ):
        party.hold()
        bot.wait_for_log("Joined #")
        time.sleep(RESTS["rested"])
        waits = time_the_deal(party, rest, with_questions)
        return waits if with_questions else waits | time_the_dusk(party, rest)


@click.command(help=__doc__)
@program_option
def main(program):
    cases = list(product(RESTS.values(), SIZES, LANGUAGES, (False, True)))
    samples = {}
    for _ in range(GAMES):
        with inspircd() as server:
            games = [(server.stock, program, f"t{number}p", *case) for number, case in enumerate(cases)]
            for (rest, size, language, _), waits in zip(cases, side_by_side(measure, games), strict=True):
                for row, seconds in waits.items():
                    samples.setdefault((row, rest, size, language), []).append(seconds)

    def cell(row, rest):
        slower = [
            max(statistics.median(samples[row, rest, size, each]) for each in LANGUAGES) for size in SIZES
        ]
        return " / ".join(f"{seconds:.1f}" for seconds in slower)

    print(f"Seconds: the median of {GAMES} games, in whichever language was slower.\n")
    print(f"| {' / '.join(map(str, SIZES))} players | {' | '.join(RESTS)} |\n|---|---|---|")
    for row, label in ROWS.items():
        print(f"| {label} | {' | '.join(cell(row, rest) for rest in RESTS.values())} |")
