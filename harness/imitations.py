"""The limits of servers that Debian lacks, for the relay. tests/live/test_imitations.py compares them."""

import random
import time

from harness import flood_rules
from harness.relay import Imitation

COMMON = "CHANTYPES=# PREFIX=(ov)@+ CHANMODES=b,k,l,cimnpst NETWORK=TestNet"


class RecentTargets:
    """The recipients that a server remembers for a client, the latest first. The last few places also
    take those who wrote to the client."""

    def __init__(self, size, for_replies=0):
        self._names = [None] * size
        self._first_reply = size - for_replies

    def __contains__(self, name):
        return name in self._names

    def use(self, name):
        self._names.remove(name) if name in self else self._names.pop()
        self._names.insert(0, name)

    def may_reply_to(self, name):
        if name not in self:
            self._names.insert(self._first_reply, name)
            self._names.pop()


class Solanum(Imitation):
    """Ten new recipients, then one a minute; and ten lines in a busy channel. Op or voice lifts both."""

    version = "solanum-1.0-dev"
    features = f"{COMMON} MODES=4 TARGMAX=PRIVMSG:4,NOTICE:4 CASEMAPPING=rfc1459 NICKLEN=30 WHOX"
    flood_rule = flood_rules.SOLANUM

    def __init__(self, client, server):
        self._recent = RecentTargets(15, for_replies=5)
        self._free, self._refilled = 10, time.monotonic()
        self._quiet_at = 0.0  # each line in the channel puts it off by a second
        self._is_throttled = False
        super().__init__(client, server)

    def overflows(self, lines, size):
        return lines > 20

    def heard(self, sender, target):
        if target.startswith("#"):
            self._channel_takes_a_line()
        else:
            self._recent.may_reply_to(sender)

    def admits(self, target):
        if self.privileged_in:
            return True
        if not self._has_room_for(target):
            self.answer(707, f"{target} :Targets changing too fast, message dropped")
            return False
        if target.startswith("#") and not self._channel_takes_a_line():
            self.answer("NOTICE", f":*** Message to {target} throttled due to flooding")
            return False
        return True

    def _has_room_for(self, target):
        if target not in self._recent:
            now = time.monotonic()
            if (minutes := int(now - self._refilled) // 60) or self._free == 10:
                self._free, self._refilled = min(10, self._free + minutes), now
            if not self._free:
                return False
            self._free -= 1
        self._recent.use(target)
        return True

    def _channel_takes_a_line(self):
        now = time.monotonic()
        if self._quiet_at <= now:
            self._quiet_at, self._is_throttled = now, False
        if not self._is_throttled:
            self._is_throttled = self._quiet_at - now > 8
            self._quiet_at += 2 if self._is_throttled else 1
        return not self._is_throttled


class UnrealIRCd(Imitation):
    """Four conversations, and a new one every 15 s, for ops too. A refusal adds wait and lag."""

    version = "UnrealIRCd-6.1.8.1"
    features = f"{COMMON} MODES=12 TARGMAX=NOTICE:1,PRIVMSG:4 CASEMAPPING=ascii NICKLEN=30 WHOX"
    flood_rule = flood_rules.UNREALIRCD

    def __init__(self, client, server):
        self._recent = RecentTargets(4)
        self._next_target = -60.0
        super().__init__(client, server)

    def overflows(self, lines, size):
        return size > 8000

    def admits(self, target):
        if target.startswith("#"):
            return True
        if target not in self._recent:
            now = time.monotonic()
            if now < self._next_target:
                self._next_target += 2
                self.debt_until += 2
                wait = round(self._next_target - now)
                self.answer(439, f"{target} :Message target change too fast. Please wait {wait} seconds")
                return False
            if now > self._next_target + 60:
                self._next_target = now - 45
            self._next_target += 15
        self._recent.use(target)
        return True


class Ircu(Imitation):
    """Ten new targets, channels among them, then one every 128 s. CPRIVMSG is free of that limit."""

    version = "u2.10.12.19"
    features = f"{COMMON} MODES=6 CPRIVMSG CNOTICE CASEMAPPING=rfc1459 NICKLEN=12 WHOX"
    flood_rule = flood_rules.IRCU

    def __init__(self, client, server):
        self._recent = RecentTargets(20, for_replies=8)
        self._next_target = time.monotonic() - 10 * 128 + 1
        super().__init__(client, server)

    def overflows(self, lines, size):
        return size > 1024

    def heard(self, sender, target):
        if not target.startswith("#"):
            self._recent.may_reply_to(sender)

    def execute(self, line):
        command, _, rest = line.partition(b" ")
        if command == b"CPRIVMSG":
            nick, channel, text = rest.split(b" ", 2)
            if channel.decode().lower() in self.privileged_in:
                self.forward(b"PRIVMSG %s %s" % (nick, text))
            else:
                self.answer(489, f"{channel.decode()} :You're neither voiced nor channel operator")
        elif command != b"JOIN" or self.admits(rest.split()[0].decode().lower()):
            super().execute(line)

    def admits(self, target):
        if target not in self._recent:
            if (wait := self._next_target - time.monotonic()) > 0:
                if wait < 128 + 8:  # beyond that, the line is dropped in silence
                    self._next_target += 2
                    self.answer(439, f"{target} :Target change too fast. Please wait {wait + 2:.0f} seconds.")
                return False
            self._next_target += 128
        self._recent.use(target)
        return True


class Moody(Imitation):
    """No real server: while `is_refusing` is set, it turns down some private lines, and is slow to say so."""

    def __init__(self, is_refusing, counts, client, server):
        self._is_refusing, self._counts = is_refusing, counts
        super().__init__(client, server)

    def admits(self, target):
        if target.startswith("#") or not self._is_refusing.is_set() or random.random() > 0.2:
            return True
        time.sleep(random.uniform(0, 1))
        self._counts["lines refused"] += 1
        self.answer(439, f"{target} :Message target change too fast. Please wait 1 seconds")
        return False
