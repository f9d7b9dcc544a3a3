"""How fast each server reads a client's lines under its stock rules. It shares nothing with the bot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FloodRule:
    """Each line adds seconds to a client's debt, and the next is read once the debt is down to `credit`."""

    credit: float
    per_line: float
    bytes_per_second: int = 0  # each whole step of so many bytes costs one second more
    per_target: float = 0
    targets: int = 1  # the most that are worth naming in one line

    def cost(self, line):
        command, _, rest = line.partition(b" ")
        targets = rest.partition(b" ")[0].count(b",") + 1 if command == b"PRIVMSG" else 1
        for_length = len(line) // self.bytes_per_second if self.bytes_per_second else 0
        return self.per_line + for_length + self.per_target * targets

    def least_time(self, lines):
        """Until the last of these lines is read, from a rested client that saves the dearest for last."""
        costs = sorted(map(self.cost, lines))
        return max(0, sum(costs[:-1]) - self.credit)


INSPIRCD = FloodRule(credit=9, per_line=1, targets=20)
NGIRCD = FloodRule(credit=2 / 3, per_line=1 / 3)
HYBRID = FloodRule(credit=4, per_line=1, targets=4)
SOLANUM = FloodRule(credit=2, per_line=0.5, targets=4)
LIBERA = FloodRule(credit=8, per_line=2, targets=4)  # the network asks for this of bots
UNREALIRCD = FloodRule(credit=9, per_line=1, bytes_per_second=90, targets=4)
IRCU = FloodRule(credit=9, per_line=2, bytes_per_second=120)  # CPRIVMSG takes one target
IRCNET = FloodRule(credit=9, per_line=1, bytes_per_second=100, per_target=1, targets=5)
