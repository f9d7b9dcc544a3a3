"""What the channel is told once a game is settled. Players wait on every line, so it is brief."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ...store.careers import Career
from ...store.penalties import Offence
from ...store.record import Record
from ...store.standings import ANY, LADDER, PEOPLE, month_of
from ..room import Room
from ..terms import month_name
from .stakes import Exemption, Payout

MOST_ACHIEVEMENTS = 3  # named at one game's end
SHORTEST_STREAK = 3  # that is worth a mention


class Summary:
    """Made before the game is settled, and read after, so that it sees what changed."""

    def __init__(
        self, room: Room, record: Record, payouts: Mapping[int, Payout], offences: Sequence[Offence]
    ) -> None:
        self._services = room.services
        self._translator = room.translator
        self._record = record
        self._payouts = payouts
        self._offences = offences
        self._paid = {one.change.account: one for one in payouts.values() if one.change}
        self._before = self._careers()
        self._ended_season = self._season_just_over()

    def text(self) -> str:
        after = self._careers()
        sentences = (
            *self._pay(after),
            *self._exemptions(),
            *self._guests(),
            *self._penalties(),
            *self._streak(after),
            *self._achievements(after),
            *self._champion(),
        )
        return " ".join(sentences)

    def _careers(self) -> dict[int, Career]:
        return self._services.store.records.careers(list(self._paid), self._record.ended)

    def _season_just_over(self) -> str | None:
        latest = self._services.store.records.latest_month()
        return latest if latest != month_of(self._record.ended) else None

    def _pay(self, after: Mapping[int, Career]) -> Iterator[str]:
        board = LADDER if self._record.ladder else PEOPLE
        entries = []
        for account, payout in self._paid.items():
            change = after[account].standing(board).rating - self._before[account].standing(board).rating
            entries.append(
                self._translator(
                    "stakes.entry", nick=payout.person.nick, coins=payout.reward, change=f"{change:+}"
                )
            )
        yield from self._sentence(f"stakes.paid.{board}", entries)
        capped = [payout.person.nick for payout in self._paid.values() if payout.is_capped]
        yield from self._sentence(f"stakes.capped.{board}", capped)

    def _exemptions(self) -> Iterator[str]:
        nicks: dict[Exemption, list[str]] = defaultdict(list)
        for payout in self._payouts.values():
            if payout.exemption and payout.person.account:
                nicks[payout.exemption].append(payout.person.nick)
        for exemption, listed in nicks.items():
            yield from self._sentence(f"stakes.{exemption}", listed)

    def _guests(self) -> Iterator[str]:
        entries = [
            f"{payout.person.nick} +{payout.reward}"
            for seat, payout in self._payouts.items()
            if payout.reward and not payout.change and self._record.players[seat - 1].won
        ]
        yield from self._sentence("stakes.guests", entries, bot=self._services.wire.nick)

    def _penalties(self) -> Iterator[str]:
        points = self._services.store.penalties.points
        entries = [f"{one.who.nick} ({len(points(one.who, self._record.ended))})" for one in self._offences]
        free = self._services.loaded.config.penalties.free_points
        yield from self._sentence("stakes.penalties", entries, limit=free + 1)

    def _streak(self, after: Mapping[int, Career]) -> Iterator[str]:
        streaks = {account: career.standing(ANY).streak for account, career in after.items()}
        longest = max(streaks.values(), default=0)
        if longest >= SHORTEST_STREAK:
            nicks = [self._paid[account].person.nick for account in streaks if streaks[account] == longest]
            yield from self._sentence("stakes.streak", nicks, wins=longest)

    def _achievements(self, after: Mapping[int, Career]) -> Iterator[str]:
        earned = []
        for achievement in self._services.loaded.achievements.values():
            nicks = [
                payout.person.nick
                for account, payout in self._paid.items()
                if achievement.is_earned(after[account]) and not achievement.is_earned(self._before[account])
            ]
            if nicks:
                earned.append((achievement, nicks))
        earned.sort(key=lambda pair: (len(pair[1]), -pair[0].at_least))  # the rarest first
        entries = [
            self._translator(
                "stakes.achievement", name=self._translator.pick(one.name), list=", ".join(nicks)
            )
            for one, nicks in earned[:MOST_ACHIEVEMENTS]
        ]
        is_all = len(earned) <= MOST_ACHIEVEMENTS
        yield from self._sentence("stakes.achievements" if is_all else "stakes.many_achievements", entries)

    def _champion(self) -> Iterator[str]:
        """At the first game of a month."""
        for first in self._services.store.records.champions(self._record.ended)[:1]:
            if first.board == self._ended_season:
                month = month_name(self._translator, first.board)
                yield self._translator("stakes.champion", month=month, login=first.login, points=first.points)

    def _sentence(self, key: str, entries: list[str], **values: object) -> Iterator[str]:
        """None for an empty list."""
        if entries:
            yield self._translator(key, list=", ".join(entries), **values)
