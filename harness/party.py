"""A channel with its operator and its players."""

import re
import time
from contextlib import ExitStack

from harness import phrases
from harness.player import Player
from harness.reader import Reader
from harness.waiting import PATIENCE, until

PASSWORD = "Sw0rdfish77"
# A phase that ends when all have moved can have a long timer; these run their whole time.
SHORT_TIMERS = {
    "blitz": {"huddle": 0.2, "talk": 0.2},
    "club": {"debate": 0.2, "vote": 1, "revote": 1},
    "sport": {"huddle": 0.2},
}


def channel_settings(name, rules="mafiozi", timers=None, changes=None, **settings):
    """An entry for the config's `channels`."""
    timers = {"registration": 300} | SHORT_TIMERS.get(rules, {}) | (timers or {})
    changes = {"timers": timers} | (changes or {})
    return {"name": name, "rules": rules, "modes": [rules], "set": changes} | settings


def cast(size, **roles):
    """Changes to a ruleset that deal just these roles, and citizens."""
    return {"replace": ["deal"], "players": {"min": size}, "deal": {size: roles}}


class Keeper(Reader):
    """The channel's operator, who only watches, and ops the bot as ChanServ would."""

    ops_bot = True

    def receive(self, text):
        if self.ops_bot and (join := re.match(rf":({self.bot}_*)!\S+ JOIN ", text)):
            self.send(f"MODE {self.channel} +o {join[1]}")
        super().receive(text)

    def modes(self):
        """Whether the channel is moderated, and who is voiced, by the server's own account."""
        self.skip()
        self.send(f"MODE {self.channel}\r\nNAMES {self.channel}")
        letters = self.expect(r" 324 \S+ \S+ :?(\S+)")[1]
        names = self.expect(r" 353 \S+ \S \S+ :(.*)")[1].split()
        return "m" in letters, {name[1:] for name in names if name[0] == "+"}

    def wait_for_modes(self, moderated, voiced=()):
        until(lambda: self.modes() == (moderated, set(voiced)), lambda: f"The modes are {self.modes()}")


class Party:
    """Make it before the bot starts, so that the keeper founds the channel. Every other player is Russian."""

    def __init__(self, port, channel, size, bot="Mafiozi", *, encoding="utf-8", **options):
        self.channel = channel
        self.bot = bot
        self._stack = ExitStack()
        stem, common = channel[1:], {"channel": channel, "bot": bot, "encoding": encoding, "wait": False}
        self.keeper = self._stack.enter_context(Keeper(port, f"{stem}op", **common))
        self.players = [
            self._stack.enter_context(Player(port, f"{stem}{n}", russian=n % 2 == 0, **common, **options))
            for n in range(1, size + 1)
        ]
        for person in (self.keeper, *self.players):
            person.welcomed()
            person.join(channel)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def log_in(self, players=None):
        """Opens accounts, each named as its player."""
        players = self.players if players is None else players
        for player in players:
            player.tell_bot(f"!{'иде' if player.russian else 'ide'} {player.nick} {PASSWORD}")
        for player in players:
            player.wait_for("account.created")

    def register(self):
        before, nicks = len(self.keeper.public), {player.nick for player in self.players}
        for player in self.players:
            player.new_game()
            player.send_move(self.channel, player.command("reg"))

        def unnamed():
            return nicks - set(re.findall(phrases.NICK, " ".join(self.keeper.public[before:])))

        until(lambda: not unnamed(), lambda: f"Not registered: {unnamed()}", timeout=3 * PATIENCE)

    def deal(self):
        """Register, and start as soon as all are in."""
        before = len(self.keeper.heard("events.started"))
        self.register()
        for player in self.players[: len(self.players) // 2 + 1]:
            player.send_move(self.channel, "!go")
        self.keeper.wait_for("events.started", before + 1, timeout=3 * PATIENCE)

    def hold(self):
        for player in self.players:
            player.is_playing = False

    def deal_and_hold(self):
        """Stop at the first night, once all have read their roles. Returns those who owe an order."""
        self.hold()
        self.deal()
        for player in self.players:
            player.wait_for("events.role")
            player.ask("!time", "info.time")  # by its answer, the prompt has come whole
        return [player for player in self.players if player.heard("prompt.night")]

    def wait_for_quiet(self, seconds):
        """Until the bot has sent nothing to anyone here for so long."""
        people = self.keeper, *self.players
        while True:
            last = max(line.time for person in people for line in person.lines(f"^:{self.bot}!"))
            if (left := last + seconds - time.monotonic()) <= 0:
                return
            time.sleep(left)

    def holders(self, role):
        """The players who were dealt a role with this word in its name."""
        return [p for p in self.players if role in p.heard("events.role")[0].values["role"]]

    def holder(self, role):
        return self.holders(role)[0]

    def finish(self, games=1, **options):
        """Play until the channel has heard the end of so many games."""
        for player in self.players:
            player.play()
        try:
            self.keeper.wait_for("table.again", games, **options)
        except AssertionError as stuck:
            for player in self.players:
                stuck.add_note(f"{player.nick} last read in private: {player.private[-2:]}")
            raise
