"""What a cheat can earn in a day, beside an honest player.

    python -m benchmarks.farming

It runs the real bot on a virtual clock. The cheat never sleeps, and is dealt whatever roles suit them.
"""

import itertools
import statistics
from collections.abc import Callable
from pathlib import Path

import click

from ircmafia.config import parse_config
from ircmafia.files.nodes import Node
from ircmafia.game.dice import Dice
from ircmafia.game.machine import Game
from ircmafia.host.loaded_config import LoadedConfig
from ircmafia.host.match.stakes import QUICK_GAME
from ircmafia.host.saved import Participant
from ircmafia.net.wire import User
from ircmafia.scenarios.fake_network import FakeNetwork
from ircmafia.store.standings import DAY

CHANNEL, HOUR = "#mafia", 3600
QUICKEST = 60  # seconds that are allowed for each game, so that a day of them is soon played
HONEST_GAME, HONEST_SEATS = 600, 8  # seconds from one game's end to the next: an assumption


class Farm(FakeNetwork):
    """One account, `main`, and a fresh set of accomplices for each game."""

    def __init__(self, **channel: object) -> None:
        settings = {"server": {"host": "localhost"}, "flood": "none"}
        settings["channels"] = [{"name": CHANNEL, "modes": [], **channel}]
        super().__init__(LoadedConfig(parse_config(Node.of(settings), Path())))
        self.table = self.bot.tables[CHANNEL]
        self.numbers = itertools.count()
        self.main = self.arrive("main", "home", has_account=True)

    def arrive(self, nick: str, host: str, *, has_account: bool) -> User:
        user = self.join(User(nick, f"{nick}@{host}.example"), CHANNEL)
        if has_account:
            bonus = 0 if nick == "main" else self.services.loaded.config.welcome_bonus
            self.bot.logins.log_in(user, self.store.accounts.create(nick, "none", bonus))
        return user

    def deal(self, roles: str, *, accounts: bool = False, apart: bool = False) -> list[User]:
        """The first role is main's. Returns the accomplices."""
        for user in self.channels[CHANNEL][1:]:
            self.channels[CHANNEL].remove(user)
            self.bot.left(user, CHANNEL, netsplit=False)
        nicks = [f"alt{next(self.numbers)}" for _ in roles.split()[1:]]
        others = [self.arrive(nick, nick if apart else "home", has_account=accounts) for nick in nicks]
        visitors = self.services.visitors
        users = {
            Participant(user.nick, user.mask, visitors[user].account): user for user in (self.main, *others)
        }
        self.table.deal(self.table.rules, [*users], users, Dice(0, luck="never"), roles.split())
        self.deliver()
        return others

    def skip_to(self, phase: str) -> None:
        while (match := self.table.match) and match.game.state.phase != phase:
            match.referee.play(Game.skip)
            self.deliver()

    def hang(self, victim: User, voters: list[User]) -> None:
        for phase, text in (("nomination", f"!vote {victim.nick}"), ("verdict", "!yes")):
            self.skip_to(phase)
            for voter in voters:
                self.type(voter, CHANNEL, text)
        self.skip_to("over")

    def figures(self) -> tuple[int, int]:
        """Main's coins with the price of its items, and its rating."""
        account, shelf = self.store.accounts.find("main"), self.table.rules.items
        wealth = account.money + sum(shelf[item].price for item in account.items)
        return wealth, self.store.records.stats(account.id).rating


def quitting(**accomplices: bool) -> Callable[[Farm], None]:
    def play(farm: Farm) -> None:
        mafioso, *_ = farm.deal("citizen mafia citizen citizen", **accomplices)
        farm.now += QUICKEST
        farm.type(mafioso, CHANNEL, "!killme")

    return play


def colluding(farm: Farm) -> None:
    """The mafioso makes one move, and is hanged as soon as the game isn't a quick one."""
    mafioso, victim, *town = farm.deal("citizen mafia citizen citizen citizen")
    farm.now += QUICK_GAME
    farm.type(mafioso, None, f"!kill {victim.nick}")
    farm.hang(mafioso, [farm.main, *town])


def contracts(farm: Farm) -> None:
    """Seven new accounts put their welcome coins on the mafioso."""
    mafioso, *town = farm.deal("hitman mafia" + " citizen" * 7, accounts=True, apart=True)
    farm.now += QUICK_GAME
    for payer in town:
        farm.type(payer, None, f"!order {mafioso.nick} 100")
    farm.type(farm.main, None, f"!kill {mafioso.nick}")
    farm.skip_to("over")


def theft(farm: Farm) -> None:
    """A new account spends its welcome coins on a pistol, which is stolen."""
    mafioso, owner, *town = farm.deal("thief mafia citizen citizen citizen", accounts=True, apart=True)
    farm.table.match.game.seats[3].purse.items.append("pistol")  # as if bought before the deal
    farm.now += QUICK_GAME
    farm.type(farm.main, None, f"!steal {owner.nick}")
    farm.hang(mafioso, [farm.main, owner, *town])


def against_computers(farm: Farm) -> None:
    """Main sits through games with three computer players."""
    for text in ("!reg", "!bots 3", "!go"):
        farm.type(farm.main, CHANNEL, text)
    while farm.table.match:
        farm.type(farm.main, None, "!pass")
        farm.wait(max(1, farm.table.match.countdown.left) if farm.table.match else 1)
    farm.now += QUICKEST


def honest_reward(games: int) -> float:
    """The mean over seats, in games that computer players play out."""
    farm, rewards = Farm(bots_count="yes", bot_pause="0"), []
    for seed in range(games):
        seats = [Participant(f"player{seat}") for seat in range(HONEST_SEATS)]
        match = farm.table.deal(farm.table.rules, seats, {}, Dice(seed))
        while farm.table.match:
            farm.wait(30)
        rewards += [seat.reward for seat in match.game.state.seats]
    return statistics.fmean(rewards)


CHEATS = {
    "guests quit": quitting(),
    "guests on other hosts quit": quitting(apart=True),
    "new accounts quit": quitting(accounts=True),
    "new accounts on other hosts quit": quitting(accounts=True, apart=True),
    "guests play, and lose on purpose": colluding,
    "the same, with contracts": contracts,
    "the same, with theft": theft,
    "idling against computer players": against_computers,
}


@click.command()
@click.option("--games", default=100, show_default=True, help="For the honest player's mean reward.")
def main(games: int) -> None:
    row = "{:36}{:>24}{:>16}{:>20}".format
    click.echo(row("", "coins a minute, 1st hour", "coins in a day", "rating after a day"))
    for name, play in CHEATS.items():
        farm, figures = Farm(), []
        for end in (HOUR, DAY - HONEST_GAME):
            while farm.now < end:
                play(farm)
            figures.append(farm.figures())
        (first_hour, _), (day, rating) = figures
        click.echo(row(name, f"{first_hour / 60:.0f}", day, rating))
    reward = honest_reward(games)
    click.echo(
        f"An honest game pays {reward:.0f}: {60 * reward / HONEST_GAME:.1f} a minute, at ten minutes each."
    )


if __name__ == "__main__":
    main()
