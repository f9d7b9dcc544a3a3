"""Which user holds which seat, and who may take a vacant one back."""

import re
from collections.abc import Callable, Iterable

from ..net.wire import User
from .saved import Participant
from .visitors import Visitors

# What a client adds to its nick while the server still holds the old connection: bob_, bob`, bob2.
FALLBACK_ENDING = re.compile(r"[_`^~|-]{1,3}|\d")


class Seating:
    def __init__(
        self, participants: list[Participant], visitors: Visitors, fold: Callable[[str], str]
    ) -> None:
        self.participants = participants
        self.users: dict[Participant, User] = {}
        self._holders: dict[User, Participant] = {}  # the same, the other way round
        self._visitors = visitors
        self._fold = fold
        self._last_words: dict[Participant, int] = {}  # of those who have left

    def __getitem__(self, seat: int) -> Participant:
        return self.participants[seat - 1]

    @property
    def nicks(self) -> list[str]:
        return [participant.nick for participant in self.participants]

    @property
    def people(self) -> list[Participant]:
        return [participant for participant in self.participants if not participant.is_computer]

    @property
    def vacant(self) -> list[Participant]:
        """The people who aren't in the channel."""
        return [person for person in self.people if person not in self.users]

    def seat_of(self, participant: Participant) -> int:
        return self.participants.index(participant) + 1

    def user_at(self, seat: int) -> User | None:
        """None for a computer player, or for a person who isn't in the channel."""
        return self.users.get(self[seat])

    def participant_of(self, user: User) -> Participant | None:
        return self._holders.get(user)

    def bind(self, participant: Participant, user: User) -> None:
        """The seat follows this user from now on."""
        if participant in self.users:
            del self._holders[self.users[participant]]
        self.users[participant], self._holders[user] = user, participant
        participant.nick, participant.mask, participant.in_netsplit = user.nick, user.mask, False
        visitor = self._visitors[user]
        participant.language = visitor.language = visitor.language or participant.language

    def unbind(self, participant: Participant) -> None:
        if user := self.users.pop(participant, None):
            del self._holders[user]
            self._last_words[participant] = self._visitors[user].last_word

    def unbind_all(self) -> None:
        """The bot has left the channel, and the users will be new ones when it is back."""
        self.users.clear()
        self._holders.clear()

    def seat_for(self, user: User) -> Participant | None:
        """The seat that a user may take back. Neither a nick nor a user@host proves anything alone."""
        account = self._visitors[user].account
        for participant in self.participants:
            if account and participant.account == account:
                return None if participant.expelled else participant
        neighbours = [person for person in self.vacant if self._could_be(person, user)]
        namesakes = [person for person in neighbours if self._fold(person.nick) == self._fold(user.nick)]
        found = namesakes or [person for person in neighbours if self._are_variants(person.nick, user.nick)]
        return found[0] if len(found) == 1 else None

    def returning(self, users: Iterable[User]) -> list[tuple[Participant, User]]:
        """Who takes which seat back. A nick's variant counts only if nobody else has a claim."""
        claims: dict[Participant, list[User]] = {}
        for user in users:
            if participant := self.seat_for(user):
                claims.setdefault(participant, []).append(user)
        pairs = []
        for participant, claimants in claims.items():
            surest = [user for user in claimants if self._is_sure(participant, user)] or claimants
            if len(surest) == 1:
                pairs.append((participant, surest[0]))
        return pairs

    def _could_be(self, person: Participant, user: User) -> bool:
        visitor = self._visitors[user]
        has_another_account = visitor.account and person.account
        # A new connection replaces a dead one, so whoever was here while the player spoke is someone else.
        was_here_before = visitor.arrival < self._last_words.get(person, 0)
        return person.mask == user.mask and not (has_another_account or was_here_before or person.expelled)

    def _is_sure(self, participant: Participant, user: User) -> bool:
        account = self._visitors[user].account
        return (
            account == participant.account
            if account
            else self._fold(user.nick) == self._fold(participant.nick)
        )

    def _are_variants(self, one: str, other: str) -> bool:
        short, long = sorted((self._fold(one), self._fold(other)), key=len)
        if not long.startswith(short):
            return long == f"_{short}"
        ending = long.removeprefix(short)
        is_another_number = short[-1].isdigit() and ending.isdigit()  # Guest12 isn't Guest1
        return bool(FALLBACK_ENDING.fullmatch(ending)) and not is_another_number
