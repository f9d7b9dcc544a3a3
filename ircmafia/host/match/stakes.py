"""For whom a finished game counts, and what it pays. docs/accounts.md has the rules, and what they stop."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ...game.roles import Item
from ...store.database import Store
from ...store.record import Record
from ...store.records import Earnings
from ...store.running import Change
from ...store.settings import Stakes
from ...store.standings import DAY, PEOPLE, WIN_POINTS
from ..saved import Participant
from .conduct import Conduct

# Why a game doesn't count for someone.
type Exemption = Literal["absent", "no_contest", "too_quick", "enough_today"]

REGULAR_GAMES = 10  # after these, an account is worth more to its owner than one thrown game
QUICK_GAME, QUICK_WINDOW = 240, 900  # seconds
QUICK_POINTS = 3 * WIN_POINTS  # in that window, after which a quick game doesn't count


@dataclass(frozen=True)
class Payout:
    person: Participant
    exemption: Exemption | None = None
    reward: int = 0  # for a guest, what an account would have been paid
    change: Change | None = None
    is_capped: bool = False  # a daily limit took some of it


@dataclass(frozen=True)
class Assessor:
    store: Store
    limits: Stakes
    shelf: Mapping[str, Item]
    record: Record
    conduct: Mapping[int, Conduct]

    def payout(self, seat: int, full_reward: int, gained: Change | None) -> Payout:
        """`gained` is what the seat won and lost apart from its reward. A guest has none."""
        conduct = self.conduct[seat]
        if exemption := self._exemption(seat):
            return Payout(conduct.person, exemption)
        reward = 0 if conduct.deserted else full_reward
        if self.record.ladder:
            reward = reward * self.limits.ladder_share // 100
        if not gained:
            return Payout(conduct.person, reward=reward)
        if self.record.ladder:
            change = self._ladder_pay(gained.account, reward)
            is_capped = change.reward < reward
        else:
            change = self._full_pay(gained, reward)
            is_capped = (change.money, change.items) != (reward + gained.money, gained.items)
        return Payout(conduct.person, reward=change.reward, change=change, is_capped=is_capped)

    def _ladder_pay(self, account: int, reward: int) -> Change:
        """Nothing else that happened to the purse lasts."""
        paid = max(0, min(reward, self.limits.ladder_daily - self._earned(account, DAY).ladder_rewards))
        return Change(account, paid, self._owned(account), paid)

    def _full_pay(self, gained: Change, reward: int) -> Change:
        """The reward, and what the day's limit allows of the seat's other gains. Losses all stand."""
        allowed = max(0, self.limits.daily_extras - self._earned(gained.account, DAY).extras)
        coins = min(gained.money, allowed)
        extras, items = max(0, coins), list(gained.items)
        for item in (Counter(gained.items) - Counter(self._owned(gained.account))).elements():
            if extras < allowed:  # an item can't be split, so the last one may go over
                extras += self.shelf[item].price
            else:
                items.remove(item)
        return Change(gained.account, reward + coins, items, reward, extras)

    def _owned(self, account: int) -> list[str]:
        found = self.store.accounts.get(account)
        return found.items if found else []

    def _earned(self, account: int, seconds: float) -> Earnings:
        return self.store.records.earnings(account, self.record.ended - seconds)

    def _exemption(self, seat: int) -> Exemption | None:
        conduct, player = self.conduct[seat], self.record.players[seat - 1]
        seat_won_for_them = player.won and not player.earlier and not conduct.person.expelled
        if conduct.is_excused and not seat_won_for_them:
            return "absent"
        if conduct.deserted and seat_won_for_them:  # a computer did it
            return "absent"
        if not self._was_contested(seat):
            return "no_contest"
        if conduct.deserted:  # no limit saves a quitter from the loss
            return None
        return self._limit_reached(conduct.person.account)

    def _was_contested(self, seat: int) -> bool:
        """A loss counts whenever the win over it does."""
        if self._has_real_opponent(seat):
            return True
        winners = (other for other in self._opponents(seat) if self.record.players[other - 1].won)
        return any(map(self._has_real_opponent, winners))

    def _has_real_opponent(self, seat: int) -> bool:
        return any(self._is_real(self.conduct[other], self.conduct[seat]) for other in self._opponents(seat))

    def _opponents(self, seat: int) -> list[int]:
        """For a winner, those whom they beat. Where there are none, as when all were converted, everyone."""
        record, won = self.record, self.record.players[seat - 1].won
        team, others = record.team(seat), [other for other in self.conduct if other != seat]
        rivals = [other for other in others if record.team(other) != team]
        return [rival for rival in rivals if not (won and record.players[rival - 1].won)] or others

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
        games = self.store.records.standing(who.account or 0, PEOPLE).games
        return games >= REGULAR_GAMES and not self.store.penalties.points(who, self.record.ended)

    def _limit_reached(self, account: int | None) -> Exemption | None:
        """People who really play their second connections can't be told from a club, only slowed down."""
        record = self.record
        if not account or any(conduct.person.is_computer for conduct in self.conduct.values()):
            return None
        if self._earned(account, DAY).points >= self.limits.daily_points:
            return "enough_today"
        is_quick = record.ended - record.started < QUICK_GAME
        if is_quick and self._earned(account, QUICK_WINDOW).points >= QUICK_POINTS:
            return "too_quick"
        return None
