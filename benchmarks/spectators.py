"""How long a night order's receipt takes on stock InspIRCd, while 20 spectators ask a question a second."""

import random
import statistics
import threading
import time
from contextlib import ExitStack

import click

from benchmarks.options import program_option, side_by_side
from harness import servers
from harness.bot_process import BotProcess
from harness.party import Party, cast, channel_settings
from harness.reader import Reader
from harness.waiting import until

SPECTATORS, PLAYERS, ORDERS = 20, 8, 6
HEAD_START, GAP = 10, 3  # seconds of questions before the first order, and between a receipt and the next
ROLES = ("doctor", "maniac", "oracle", "thief", "hitman", "lawyer", "snitch", "hacker", "drunkard", "bum")
# Two loners, of whom only one gives orders, so that the night stays open.
CAST = cast(PLAYERS, maniac=2)


def pester(spectators, in_channel, is_over):
    """They ask about different roles, or one line would answer them all."""
    while not is_over.wait(1):
        for spectator in spectators:
            spectator.say(
                spectator.channel if in_channel else spectator.bot, f"!roles {random.choice(ROLES)}"
            )


def receipt_time(killer, target):
    began = time.monotonic()
    killer.tell_bot(f"!kill {target.nick}")

    def receipts():
        return [
            line for line in killer.lines(f"PRIVMSG {killer.nick} .*!kill {target.nick}") if line.time > began
        ]

    return until(receipts, timeout=600)[0].time - began


def measure(in_channel, program):
    with ExitStack() as stack:
        port = stack.enter_context(servers.inspircd()).stock
        party = stack.enter_context(Party(port, "#m", PLAYERS))
        spectators = [
            stack.enter_context(Reader(port, f"fan{n}", "#m", wait=False)) for n in range(SPECTATORS)
        ]
        for spectator in spectators:
            spectator.welcomed()
            spectator.join("#m")
        channel = channel_settings("#m", timers={"night": 3600}, changes=CAST)
        bot = stack.enter_context(BotProcess(port, [channel], flood="auto", program=program))
        bot.wait_for_log("Joined #")
        killer, _ = party.deal_and_hold()
        if in_channel:
            party.keeper.send("MODE #m -m")
        is_over = threading.Event()
        stack.callback(is_over.set)
        threading.Thread(target=pester, args=(spectators, in_channel, is_over), daemon=True).start()
        time.sleep(HEAD_START)
        times = []
        for target in [player for player in party.players if player is not killer][:ORDERS]:
            times.append(receipt_time(killer, target))
            time.sleep(GAP)
        return times


@click.command(help=__doc__)
@program_option
def main(program):
    results = side_by_side(measure, [(False, program), (True, program)])
    print(f"| spectators ask | seconds, median of {ORDERS} orders | worst |\n|---|---|---|")
    for where, times in zip(("in private", "in the channel"), results, strict=True):
        print(f"| {where} | {statistics.median(times):.1f} | {max(times):.1f} |")
