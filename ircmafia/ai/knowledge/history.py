"""What the whole table has seen. It is fed the channel's events, and nothing else."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ...game import events
from .day import Choice, Cue, DayRecord

OPEN_VOTES = ("nomination", "open", "majority")  # seen by all, and changeable
VOTE_STYLES = (*OPEN_VOTES, "final", "secret", "roll_call")


class RoleClaim(NamedTuple):
    role: str  # empty if the player has only reported checks
    nights: int  # that had passed by then
    audience: float
    is_forced: bool  # the player was close to the rope


class CheckReport(NamedTuple):
    guilty: bool
    nights: int


class History:
    def __init__(self, size: int, plain: str, seers: Collection[str]) -> None:
        """`plain` is the role that fills the deal, and `seers` are those that can check."""
        self.size, self._plain, self._seers = size, plain, seers
        self.living = list(range(1, size + 1))
        self.nights = 0
        self.turn = events.TurnBegan(events.CHANNEL, "", "talk", 0, 0)
        self.turns = 0
        self.days = [DayRecord()]
        self.today = self.days[-1]
        self.news = 0  # counts whatever changes the odds at once: deaths, claims, checks

        self.shown: dict[int, str] = {}  # true roles
        self.exposed: dict[int, str] = {}  # roles that a public check gave
        self.attacked: set[int] = set()  # at night, whether they died or not
        self.saved: set[int] = set()
        self.jailed: set[int] = set()
        self.unhangable: set[int] = set()

        self.claims: dict[int, RoleClaim] = {}  # earliest first
        self.reports: dict[int, dict[int, CheckReport]] = {}  # by speaker and subject, earliest first
        self._reported: set[int] = set()
        self.changed_story: set[int] = set()
        self.spoke_this_turn: set[int] = set()  # of the computer players
        self.phrases_used: Counter[str] = Counter()

    def claimed(self, seat: int) -> str:
        claim = self.claims.get(seat)
        return claim.role if claim else ""

    def is_reported(self, seat: int) -> bool:
        """Whether anyone says that a check has found this player guilty."""
        return seat in self._reported

    def has_reported_today(self, seat: int) -> bool:
        return any(report.nights == self.nights for report in self.reports.get(seat, {}).values())

    def standing_accusation(self, speaker: int, suspects: Collection[int]) -> int:
        """The one of these whom the player has accused today, if there has been no news since. Else 0."""
        word = self.today.accusations.get(speaker)
        return word.target if word and word.target in suspects and word.news == self.news else 0

    def is_cornered(self, seat: int) -> bool:
        return self.today.pressed == seat or seat in self._reported

    def audience(self, speaker: int) -> float:
        """Of the others whose roles haven't been shown, the share who are alive to dispute a claim."""
        unshown = set(range(1, self.size + 1)).difference(self.shown, [speaker])
        return len(unshown.intersection(self.living)) / max(len(unshown), 1)

    def note(self, event: events.Event) -> None:
        match event:
            case events.Voted():
                self._note_vote(event.voter, event.target)
            case events.TurnBegan():
                self._begin_turn(event)
            case events.ComputerSpoke():
                self._note_line(event)
            case events.Claimed() | events.Accused() | events.Vouched() | events.Asked():
                self._note_statement(event)
            case events.Nominated():
                self.today.nominees.append(event.nominee)
                self.today.oppose(event.by, event.nominee, len(self.living))
            case events.Judged():
                stances = self.today.against if event.yes else self.today.backed
                if self.turn.subject:
                    stances.setdefault(event.voter, set()).add(self.turn.subject)
            case events.VoteWithdrawn():
                self.today.votes.pop(event.voter, None)
                self.today.targets.pop(event.voter, None)
            case events.VotesCleared():
                self.today.votes = {}
            case events.NoResult() if event.tied:
                self.today.nominees = list(event.tied)
            case _:
                self._note_outcome(event)

    def _note_outcome(self, event: events.Event) -> None:
        match event:
            case events.Death():
                self._note_death(event)
            case events.Dawn():
                self.nights += 1
                self.today = DayRecord()
                self.days.append(self.today)
            case events.Survived() if event.seat:
                self.attacked.add(event.seat)
                self.saved.add(event.seat)
            case events.Jailed():
                self.jailed.add(event.seat)
                self._remove(event.seat)
            case events.Released() | events.Revived():
                self.living = sorted({*self.living, event.seat})
            case events.Reprieved() if not event.pardoned:
                self.unhangable.add(event.seat)
            case events.Revealed():
                self.shown[event.about] = event.role
            case events.Exposed():
                self.exposed[event.about] = event.role
            case _:
                return
        self.news += 1

    def _begin_turn(self, event: events.TurnBegan) -> None:
        today = self.today
        if event.phase != self.turn.phase and event.style in VOTE_STYLES:
            today.votes, today.vote_counts, today.called = {}, Counter(), []
        if event.style == "roll_call":
            today.called.append(event.subject)
        today.drop_remarks()
        self.turn = event
        self.turns += 1
        self.spoke_this_turn = set()

    def _note_vote(self, voter: int, target: int) -> None:
        today = self.today
        today.votes[voter] = Choice(target, self.news)
        today.vote_counts[voter] += 1
        if target:
            today.oppose(voter, target, len(self.living))
        else:
            today.targets.pop(voter, None)

    def _note_death(self, event: events.Death) -> None:
        if event.role:
            self.shown[event.seat] = event.role
        if event.cause == "hanged":
            self.today.hanged.append(event.seat)
        elif event.cause == "killed":
            self.attacked.add(event.seat)
            self.today.found_dead.append(event.seat)
        self._remove(event.seat)

    def _remove(self, seat: int) -> None:
        self.living = [other for other in self.living if other != seat]
        self.today.forget(seat, len(self.living))

    def _note_statement(self, event: events.Claimed | events.Accused | events.Vouched | events.Asked) -> None:
        speaker, today = event.speaker, self.today
        today.spoke.add(speaker)
        if isinstance(event, events.Asked):
            today.asked.add(event.target)
            if event.topic == "checks":
                today.owe_results.add(event.target)
            today.call_for_answer(Cue(speaker, event.topic, event.target, event.about, event.role), self.news)
        elif isinstance(event, events.Claimed):
            if not (event.heard and event.role == self._plain):  # "I'm town" names a side, not a role
                self._note_claim(speaker, event.role)
            today.owe_results.add(speaker)
            today.call_for_answer(Cue(speaker, "claim", about=speaker), self.news)
        elif event.target != speaker:
            accuses = isinstance(event, events.Accused)
            if event.checked or self._sounds_like_a_check(event):
                self._note_report(speaker, event.target, guilty=accuses)
            if event.target in self.living:
                self._note_stance(speaker, event.target, accuses=accuses)

    def _sounds_like_a_check(self, event: events.Accused | events.Vouched) -> bool:
        """As in "I'm the cop, Hugo is mafia". It never makes a story impossible, nor is a rival a result."""
        speaker, told = event.speaker, self.reports.get(event.speaker, {})
        if (
            not event.heard
            or speaker not in self.today.owe_results
            or self.claimed(speaker) not in self._seers
        ):
            return False
        return (
            len(told) < self.nights
            and event.target not in told
            and self.claimed(event.target) not in self._seers
        )

    def _note_stance(self, speaker: int, target: int, *, accuses: bool) -> None:
        today = self.today
        if accuses:
            today.accusations[speaker] = Choice(target, self.news)
            today.appeals[speaker] = target
            today.oppose(speaker, target, len(self.living))
        else:
            today.backed.setdefault(speaker, set()).add(target)
        today.call_for_answer(Cue(speaker, "accuse" if accuses else "vouch", about=target), self.news)

    def _note_claim(self, speaker: int, role: str) -> None:
        earlier = self.claims.get(speaker)
        if earlier and role in ("", earlier.role):
            return
        if earlier and earlier.role:
            self.changed_story.add(speaker)
        self.claims[speaker] = RoleClaim(role, self.nights, self.audience(speaker), self.is_cornered(speaker))
        self.news += 1

    def _note_report(self, speaker: int, subject: int, *, guilty: bool) -> None:
        self._note_claim(speaker, "")
        reports = self.reports.setdefault(speaker, {})
        earlier = reports.get(subject)
        if earlier and earlier.guilty == guilty:
            return
        if earlier:
            self.changed_story.add(speaker)
        reports[subject] = CheckReport(guilty, self.nights)
        self._reported = {seat for told in self.reports.values() for seat in told if told[seat].guilty}
        self.news += 1

    def _note_line(self, event: events.ComputerSpoke) -> None:
        speaker, today = event.speaker, self.today
        today.appeals.pop(speaker, None)
        if any(
            phrase.key == "voice.plain" for phrase in event.phrases
        ):  # a computer player does mean the role
            self._note_claim(speaker, self._plain)
        if not today.note_answer(speaker, event.addressee, self.news):
            today.lines[speaker] += 1
        today.owe_results -= {speaker, *(seat for seat in today.owe_results if self.has_reported_today(seat))}
        today.spoke.add(speaker)
        self.spoke_this_turn.add(speaker)
        for phrase in event.phrases:
            today.said.setdefault(phrase.key, []).append((speaker, phrase))
            self.phrases_used[wording_of(phrase.key, event.manner)] += 1


def wording_of(key: str, manner: str) -> str:
    """Names the list of texts that a phrase is taken from: each manner has its own for some."""
    return f"{manner}.{key}" if key.startswith("voice.") else key
