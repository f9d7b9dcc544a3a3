"""People around the real bot, with no network and a virtual clock."""

from functools import cache
from pathlib import Path

from ircmafia.config import parse_config
from ircmafia.files.library import Library
from ircmafia.files.nodes import Node
from ircmafia.game.dice import Dice
from ircmafia.host.loaded_config import LoadedConfig
from ircmafia.host.saved import Participant
from ircmafia.net.wire import Bounce, User
from ircmafia.scenarios.fake_network import FakeNetwork

HALL = "#mafia"
SEVEN = "ann:mafia bob:doctor cat:kattani dan:citizen eve:citizen fay:citizen gus:citizen"
library = cache(Library)


def loaded_config(channel=None, **settings):
    settings = {"server": {"host": "localhost"}, "flood": "none", "colour": "no", **settings}
    settings.setdefault("channels", [{"name": HALL, "modes": [], **(channel or {})}])
    config = parse_config(Node.of(settings), Path())
    return LoadedConfig(config, None if config.custom else library())


class Club(FakeNetwork):
    def __init__(self, channel=None, store=None, **settings):
        self.loaded = loaded_config(channel, **settings)
        self.users = {}
        super().__init__(self.loaded, store)

    @property
    def table(self):
        return self.bot.tables[HALL]

    @property
    def game(self):
        return self.table.session.game if self.table.match else self.last_match.game

    @property
    def dead(self):
        return sorted(self.last_nicks[seat - 1] for seat in self.game.state.graves)

    def come(self, nicks, *, mask=None, channel=HALL, services=None):
        for nick in nicks.split():
            user = self.users.setdefault(nick, User(nick, mask or f"{nick}@home.example", services))
            self.join(user, channel)
        return user

    def leave(self, nick, *, netsplit=False):
        user = self.users.pop(nick)
        for channel, members in self.channels.items():
            if user in members:
                members.remove(user)
                self.bot.left(user, channel, netsplit=netsplit)
        self.deliver()

    def rename(self, old, new):
        user = self.users[new] = self.users.pop(old)
        user.nick = new
        self.bot.changed(user)

    def open_account(self, nick, money=100):
        account = self.store.accounts.create(nick, "none", money)
        self.bot.logins.log_in(self.users[nick], account)

    def money(self, login):
        return self.store.accounts.find(login).money

    def deal(self, seats=SEVEN, *, money=None, computers=()):
        """Computer players take the last seats."""
        nicks, roles = zip(*(seat.split(":") for seat in seats.split()), strict=True)
        for nick in nicks[: len(nicks) - len(computers)]:
            if nick not in self.users:
                self.come(nick)
            if money is not None:
                self.open_account(nick, money)
        people = [self.users[nick] for nick in nicks if nick not in computers]
        visitors = self.services.visitors
        users = {Participant(u.nick, u.mask, visitors[u].account, visitors[u].language): u for u in people}
        participants = [*users, *(Participant(nick) for nick in nicks if nick in computers)]
        channel = self.table.room.settings
        rules = library().rules(channel.rules, channel.set, roles=roles)
        self.last_match = self.table.deal(rules, participants, users, Dice(1, luck="never"), roles)
        self.last_nicks = nicks
        self.deliver()
        return self

    def crash(self, *, away=0, loaded=None):
        """Users are new objects to the new bot, as on a real network."""
        self.now += away
        fresh = {user: User(user.nick, user.mask, user.services_account) for user in self.users.values()}
        self.users = {nick: fresh[user] for nick, user in self.users.items()}
        self.channels = {name: [fresh[user] for user in members] for name, members in self.channels.items()}
        before = self.table.session
        self.start(loaded or self.loaded)
        self.last_match = self.table.session or before

    def shout(self, nicks, text, channel=HALL):
        """In the channel. Returns why the last of them was refused, if they were."""
        refusals = [self.type(self.users[nick], channel, text) for nick in nicks.split()]
        return refusals[-1] and refusals[-1].reason

    def whisper(self, nicks, text):
        return self.shout(nicks, text, None)

    def until(self, phase):
        for _ in range(100):
            if self.game.state.phase == phase:
                return
            self.table.match.referee.play(type(self.game).skip)
            self.deliver()
        raise AssertionError(f"never came to {phase}")

    def heard(self, target=HALL):
        return [text for sender, to, text in self.transcript if sender == self.nick and to == target]

    def last(self, target=HALL):
        return self.heard(target)[-1]

    def voiced(self):
        """None if the channel is open."""
        modes = self.channel_modes[HALL]
        return sorted(mask.partition("!")[0] for mask in modes.voiced) if modes.moderated else None

    def bounce(self, nick, *, own_setting=True, words="is in +g mode"):
        self.bot.bounced(self.users[nick], Bounce(own_setting, words))
