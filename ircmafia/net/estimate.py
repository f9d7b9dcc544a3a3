"""How long a deal takes under a server's limits. The sizes are those of Mafiozi in Russian."""

import math

from ircmafia.net.pace import Pace
from ircmafia.net.recipients import RecipientLimit

ANNOUNCEMENT_BYTES = 300
ROLE_BYTES = 250


def deal_seconds(players: int, pace: Pace, limit: RecipientLimit | None) -> float:
    """Until the last role arrives, if the bot starts with its whole allowance and all its slots."""
    for_slots = 0.0
    if limit:
        recipients = players + 1 if limit.counts_channels else players
        for_slots = (recipients - limit.slots) * limit.interval
    if pace.rate == math.inf:
        return max(0, for_slots)
    different_texts = min(players, 4 + players // 3)
    lines = different_texts + math.ceil((players - different_texts) / pace.targets)
    # A line goes as soon as the lines before it leave any allowance, so the last one costs no time.
    cost = pace.cost(bytes(ANNOUNCEMENT_BYTES)) + (lines - 1) * pace.cost(bytes(ROLE_BYTES))
    cost += (players - lines) * pace.target_cost
    return max(0, for_slots, cost - (pace.burst - 1) / pace.rate)
