"""How long the deal takes on each server, beside the least that the server's flood rule permits."""

import statistics
import time
from collections import defaultdict
from itertools import batched

import click

from benchmarks.options import program_option, side_by_side, venues_argument
from harness import venues
from harness.waiting import until

REST = 25  # seconds of quiet, after which the whole allowance is back on any of these servers
LONGEST = 600


def private_lines(player, since):
    return [line for line in player.lines(f"^:{player.bot}!\\S+ PRIVMSG {player.nick} ") if line.time > since]


def fewest_lines(party, since, most_targets):
    """The private texts that the players got, each sent once to as many as a line can name."""
    readers = defaultdict(list)
    for player in party.players:
        for line in private_lines(player, since):
            readers[line.raw.partition(b" :")[2]].append(player.nick.encode())
    return [
        b"PRIVMSG %s :%s" % (b",".join(group), text)
        for text, nicks in readers.items()
        for group in batched(nicks, most_targets, strict=False)
    ]


def measure(venue, **bot_settings):
    """Seconds from the start until the last role or prompt, and the least that they could be."""
    with venues.seated(venue, **bot_settings) as (party, _):
        party.hold()
        party.register()
        party.wait_for_quiet(REST)
        began = time.monotonic()
        party.keeper.tell_channel("!next")
        until(lambda: all(private_lines(player, began) for player in party.players), timeout=LONGEST)
        party.wait_for_quiet(REST)
        last = max(private_lines(player, began)[-1].time for player in party.players)
        lines = fewest_lines(party, began, venue.flood_rule.targets)
        return last - began, venue.flood_rule.least_time(lines)


@click.command(help=__doc__)
@venues_argument
@click.option("--games", default=3, show_default=True, help="Deals for each figure.")
@program_option
def main(names, games, program):
    cases = [(name, language) for name in names for language in ("en", "ru")]
    results = side_by_side(
        lambda name, language: measure(venues.VENUES[name], language=language, program=program), cases * games
    )
    print(f"| server | language | seconds, median (worst) of {games} | least permitted |\n|---|---|---|---|")
    for place, (name, language) in enumerate(cases):
        seconds, least = zip(*results[place :: len(cases)], strict=True)
        figures = f"{statistics.median(seconds):.1f} ({max(seconds):.1f}) | {statistics.median(least):.1f}"
        print(f"| {name} | {language} | {figures} |")
