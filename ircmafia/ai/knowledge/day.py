"""One day's talk and votes, as the whole table saw them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game.events import SpokenPhrase

MOST_ANSWERS = 8  # to one player in a day
# One line may hold several statements, and gets one answer: to a question, or else the last of these.
REMARKS = ("hello", "", "vouch", "claim", "accuse")


class Choice(NamedTuple):
    """Whom a player named, and how much news the game had had by then."""

    target: int
    news: int


class Cue(NamedTuple):
    """Something said that calls for an answer."""

    speaker: int
    topic: str  # a question's topic, or "claim", "accuse" or "vouch"
    addressee: int = 0  # 0 is anyone
    about: int = 0
    role: str = ""


@dataclass
class DayRecord:
    # By player, those whom they went against, and those whom they spoke up for.
    against: dict[int, set[int]] = field(default_factory=dict)
    backed: dict[int, set[int]] = field(default_factory=dict)
    accusations: dict[int, Choice] = field(default_factory=dict)  # each player's latest
    appeals: dict[int, int] = field(default_factory=dict)  # whom each person has last accused
    votes: dict[int, Choice] = field(default_factory=dict)  # in the present ballot, or else the last
    vote_counts: Counter[int] = field(default_factory=Counter)  # how often each has voted in it
    targets: dict[int, int] = field(default_factory=dict)  # each player's latest word or vote, whichever
    pressed: int = 0  # who looks set to be hanged
    nominees: list[int] = field(default_factory=list)
    called: list[int] = field(default_factory=list)  # so far, in a roll call
    hanged: list[int] = field(default_factory=list)
    found_dead: list[int] = field(default_factory=list)  # this morning

    spoke: set[int] = field(default_factory=set)
    asked: set[int] = field(default_factory=set)
    cues: dict[tuple[int, int], Cue] = field(default_factory=dict)  # unanswered, by speaker and addressee
    answered: list[tuple[Cue, int]] = field(default_factory=list)  # each with the news by then
    lines: Counter[int] = field(default_factory=Counter)  # computer players' own, apart from answers
    said: dict[str, list[tuple[int, SpokenPhrase]]] = field(default_factory=dict)  # by key; who said it
    owe_results: set[int] = field(default_factory=set)  # seers whose next opinion will be taken for a check

    def times_said(self, key: str, of: int = 0) -> int:
        """Of this player, or with none, of anyone."""
        return sum(of in (0, phrase.seat) for _, phrase in self.said.get(key, ()))

    def has_said(self, speaker: int, key: str) -> bool:
        return any(seat == speaker for seat, _ in self.said.get(key, ()))

    def call_for_answer(self, cue: Cue, news: int) -> None:
        """Nobody gets the same answer twice with no news between, or answers without end."""
        answers = [answer for answer in self.answered if answer[0].speaker == cue.speaker]
        waiting = self.cues.pop((cue.speaker, 0), None)
        if waiting and _urgency(cue) < _urgency(waiting):
            # "Kay, vote for Enzo" is an accusation, put to Kay.
            cue = waiting._replace(addressee=cue.addressee)
        if len(answers) < MOST_ANSWERS and (cue, news) not in answers:
            self.cues[cue.speaker, cue.addressee] = cue

    def note_answer(self, speaker: int, addressee: int, news: int) -> bool:
        """Whether this computer player's line answers anything."""
        # They don't answer each other, or they'd never stop.
        self.cues = {key: cue for key, cue in self.cues.items() if cue.speaker != speaker}
        cue = self.cues.pop((addressee, speaker), None) or self.cues.pop((addressee, 0), None)
        if cue:
            self.answered.append((cue, news))
        return cue is not None

    def drop_remarks(self) -> None:
        """When the turn is over, only questions and accusations are still worth an answer."""
        self.cues = {
            key: cue for key, cue in self.cues.items() if cue.topic not in ("hello", "vouch", "claim")
        }

    def oppose(self, player: int, target: int, living: int) -> None:
        self.against.setdefault(player, set()).add(target)
        self.targets.pop(player, None)  # the latest goes last
        self.targets[player] = target
        self.weigh_pressure(living)

    def weigh_pressure(self, living: int) -> None:
        leaders = Counter(self.targets.values()).most_common(1)
        is_pressed = leaders and leaders[0][1] >= max(2, living / 3)
        self.pressed = leaders[0][0] if is_pressed else 0

    def forget(self, seat: int, living: int) -> None:
        """The seat has left, so nobody is for or against it any more."""
        self.targets = {player: on for player, on in self.targets.items() if seat not in (player, on)}
        self.votes = {voter: vote for voter, vote in self.votes.items() if seat not in (voter, vote.target)}
        self.weigh_pressure(living)


def _urgency(cue: Cue) -> int:
    return REMARKS.index(cue.topic) if cue.topic in REMARKS else len(REMARKS)
