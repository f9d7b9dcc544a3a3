"""One line of a computer player's talk, as it is being put together."""

from ...game import events
from ..knowledge.history import wording_of
from ..reasoning.mind import Mind, luck

ROUNDS_OFF = 0.7


class Utterance:
    """Phrases are what is read out, and statements are what they mean."""

    def __init__(self, mind: Mind, to: events.Audience) -> None:
        self.mind, self.to = mind, to
        self.addressee = 0
        self.closing = ""
        self.phrases: list[events.SpokenPhrase] = []
        self.statements: list[events.Event] = []

    def say(self, key: str, seat: int = 0, other: int = 0, role: str = "") -> None:
        """The table goes through all of a phrase's wordings before it repeats one."""
        mind = self.mind
        wording = wording_of(key, mind.manner)
        uses = mind.history.phrases_used[wording] + sum(phrase.key == key for phrase in self.phrases)
        if self.to != events.CHANNEL:
            uses += mind.secrets.round.team_lines + mind.history.nights
        variant = int(luck(mind.table.seed, wording) * 60) + uses
        self.phrases.append(events.SpokenPhrase(key, seat, other, role, variant))

    def round_off(self, key: str) -> None:
        """A short line may get a closing remark. A long one has said enough."""
        if len(self.phrases) == 1 and self.mind.luck(key, self.mind.history.news) < ROUNDS_OFF:
            self.closing = key

    def claim(self, role: str) -> None:
        self.statements.append(events.Claimed(self.to, self.mind.seat, role, heard=True))

    def accuse(self, target: int, *, checked: bool = False) -> None:
        self.statements.append(events.Accused(self.to, self.mind.seat, target, checked, heard=True))

    def vouch(self, target: int, *, checked: bool = False) -> None:
        self.statements.append(events.Vouched(self.to, self.mind.seat, target, checked, heard=True))

    def ask(self, target: int, topic: events.Topic) -> None:
        self.statements.append(events.Asked(self.to, self.mind.seat, target, topic, heard=True))

    def has(self, kind: type) -> bool:
        return any(isinstance(statement, kind) for statement in self.statements)

    def events(self) -> list[events.Event]:
        if not self.phrases:
            return []
        if self.closing and len(self.phrases) == 1:
            self.say(self.closing)
        mind = self.mind
        line = events.ComputerSpoke(self.to, mind.seat, mind.manner, tuple(self.phrases), self.addressee)
        # An opinion that came straight after a claim would be taken for a check.
        return [*sorted(self.statements, key=lambda statement: not _is_opinion(statement)), line]


def _is_opinion(statement: events.Event) -> bool:
    return isinstance(statement, events.Accused | events.Vouched) and not statement.checked
