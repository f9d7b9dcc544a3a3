"""For whom a finished game counts, and what it pays. docs/accounts.md has the rules, and what they stop."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from ...game.roles import Item
from ...store.database import Store
from ...store.record import Record
from ...store.running import Change
from ...store.settings import Stakes
from ...store.standings import DAY, PEOPLE, WIN_POINTS
from .conduct import Conduct

# Why a game doesn't count for someone.
type Exemption = Literal["absent", "no_contest", "too_quick", "enough_today"]

REGULAR_GAMES = 10  # after these, an account is worth more to its owner than one thrown game
QUICK_GAME, QUICK_WINDOW = 240, 900  # seconds
QUICK_POINTS = 3 * WIN_POINTS  # in that window, after which a quick game doesn't count


class Assessor:
    def __init__(self, store: Store, limits: Stakes, record: Record, conduct: Mapping[int, Conduct]) -> None:
        self._store = store
        self._limits = limits
        self._record = record
        self._conduct = conduct

    def exemption(self, seat: int) -> Exemption | None:
        conduct, player = self._conduct[seat], self._record.players[seat - 1]
        keeps_a_win = player.won and not player.earlier and not conduct.person.expelled
        if conduct.is_excused and not keeps_a_win:
            return "absent"
        if conduct.walked_out and keeps_a_win and not conduct.is_excused:  # a computer won it for them
            return "absent"
        if not self._was_contested(seat):
            return "no_contest"
        if conduct.walked_out and not conduct.is_excused:  # no limit saves a quitter from the loss
            return None
        return self._limit_reached(conduct.person.account)

    def reward(self, seat: int, full_reward: int) -> int:
        conduct = self._conduct[seat]
        if conduct.walked_out and not conduct.is_excused:
            return 0
        if not self._record.ladder:
            return full_reward
        account = conduct.person.account
        had = self._store.records.earnings(account, self._record.ended - DAY).ladder_rewards if account else 0
        return max(0, min(full_reward * self._limits.ladder_share // 100, self._limits.ladder_daily - had))

    def limit_extras(self, gained: Change, reward: int, shelf: Mapping[str, Item]) -> Change:
        """The reward, and what the day's limit allows of the seat's other gains. Losses all stand."""
        account = self._store.accounts.get(gained.account)
        owned = account.items if account else []
        if self._record.ladder:
            return Change(gained.account, reward, owned, reward)
        had = self._store.records.earnings(gained.account, self._record.ended - DAY).extras
        allowed = max(0, self._limits.daily_extras - had)
        coins = min(gained.money, allowed)
        extras, items = max(0, coins), list(gained.items)
        for item in (Counter(gained.items) - Counter(owned)).elements():
            if extras < allowed:  # an item can't be split, so the last one may go over
                extras += shelf[item].price
            else:
                items.remove(item)
        return Change(gained.account, reward + coins, items, reward, extras)

    def _was_contested(self, seat: int) -> bool:
        """A loss counts whenever the win over it does."""
        winners = [other for other in self._opponents(seat) if self._record.players[other - 1].won]
        return any(
            self._is_real(self._conduct[opponent], self._conduct[player])
            for player in (seat, *winners)
            for opponent in self._opponents(player)
        )

    def _opponents(self, seat: int) -> list[int]:
        """For a winner, those whom they beat."""
        record, team = self._record, self._record.team(seat)
        others = [other for other in self._conduct if record.team(other) != team]
        if record.players[seat - 1].won:
            others = [other for other in others if not record.players[other - 1].won]
        if not any(record.team(other) != team for other in self._conduct):  # a table with one side
            others = [other for other in self._conduct if other != seat]
        return others

    def _is_real(self, opponent: Conduct, player: Conduct) -> bool:
        """Whether they seem to be another person, who played to win. No one sign is enough."""
        person = opponent.person
        if person.is_computer:
            return True
        is_elsewhere = person.identity.host != player.person.identity.host
        if opponent.made_a_move:
            return bool(person.account) or is_elsewhere or opponent.stayed
        return person.account is not None and (is_elsewhere or self._is_regular(opponent))

    def _is_regular(self, opponent: Conduct) -> bool:
        who = opponent.person.identity
        games = self._store.records.standing(who.account or 0, PEOPLE).games
        return games >= REGULAR_GAMES and not self._store.penalties.points(who, self._record.ended)

    def _limit_reached(self, account: int | None) -> Exemption | None:
        """People who really play their second connections can't be told from a club, only slowed down."""
        record, earnings = self._record, self._store.records.earnings
        if not account or any(conduct.person.is_computer for conduct in self._conduct.values()):
            return None
        if earnings(account, record.ended - DAY).points >= self._limits.daily_points:
            return "enough_today"
        is_quick = record.ended - record.started < QUICK_GAME
        if is_quick and earnings(account, record.ended - QUICK_WINDOW).points >= QUICK_POINTS:
            return "too_quick"
        return None
