"""Events as sentences. An event's text is `events.KIND.SORT`, else `events.KIND.any` or `events.KIND`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, get_args

from ..game.abilities import AnyAbility
from ..game.events import Ally, BallotShown, ComputerSpoke, Event, OrderResult, Statement
from .cast import Cast
from .computer_talk import computer_line
from .tallies import tally
from .translator import Translator
from .wording import wording

PAIRED = {kind.__struct_config__.tag for kind in get_args(AnyAbility) if kind.arity == 2}


@dataclass
class Narrator:
    translator: Translator
    cast: Cast
    round: int = 0  # varies the wording

    def sentence(self, event: Event, section: str = "events", variant: int | None = None) -> str:
        """Empty if this section has no text for the event."""
        if isinstance(event, Statement) and event.heard and section == "events":
            return ""
        if isinstance(event, ComputerSpoke) and section == "events":
            return computer_line(event, self.translator, self.cast)
        name, values = wording(event)
        stem = f"{section}.{name.partition('.')[0]}"
        for key in (f"{section}.{name}", f"{stem}.any", stem):
            if key in self.translator:
                variant = _seats_named(values) if variant is None else variant
                return self.translator.fill(key, _Placeholders(self, values), self.round + variant)
        return ""

    def sentences(self, events: Iterable[Event]) -> Iterator[tuple[Event, str]]:
        """Events of a kind that has a text in `lists` make one sentence together."""
        for kind, run in groupby(events, key=attrgetter("kind")):
            group = list(run)
            if f"lists.{kind}" in self.translator:
                yield group[0], self.translator(f"lists.{kind}", list=self._list(group))
                continue
            for place, event in enumerate(group):
                # Each takes the variant after its neighbour's, so that the two differ.
                variant = _seats_named(wording(group[0])[1]) + place if place else None
                if text := self.sentence(event, variant=variant):
                    yield event, text

    def _list(self, group: list[Event]) -> str:
        if partners := [event for event in group if isinstance(event, Ally)]:
            return self._partners(partners)
        if not (ballots := [event for event in group if isinstance(event, BallotShown)]):
            return ", ".join(map(self.sentence, group))
        voters = list(self.cast.nicks)
        for ballot in ballots:
            voters[ballot.voter - 1] = self.sentence(ballot)
        return tally(self.translator, self.cast, {ballot.voter: ballot.target for ballot in ballots}, voters)

    def _partners(self, partners: list[Ally]) -> str:
        """Each role is named once, so that a large family's card still fits on one line."""
        names = []
        for role in dict.fromkeys(partner.role for partner in partners):
            *others, last = (partner for partner in partners if partner.role == role)
            names += [*(self.cast.nick(other.about) for other in others), self.sentence(last)]
        return ", ".join(names)

    def write_out(self, placeholder: str, value: Any) -> object:
        translator, cast = self.translator, self.cast
        match placeholder:
            case "who" | "whom":
                return cast.nick(value)
            case "seats":
                return cast.numbered(value)
            case "nicks":
                return ", ".join(map(cast.nick, value)) or translator("nobody")
            case "role" if value is None:
                return translator("hidden_role")
            case "role" if isinstance(value, tuple):
                return " → ".join(cast.name(translator, "role", role) for role in value)
            case "role" | "about" | "item" | "rules" | "mark":
                return cast.name(translator, placeholder, value)
            case "family":
                return translator.optional(f"families.{value}") or self._name("side", value)
            case "label":
                return translator.optional(f"labels.{value}") or self._name("mark", value)
            case "how":
                return translator.optional(f"causes.{value}") or translator("causes.kill")
            case "time":
                return translator.duration(value)
            case "command":
                return self._command(*value)
            case "commands":
                return ", ".join(map(translator.command, value))
            case "deed":
                return self._deed(value)
        return value

    def _name(self, sort: str, key: str) -> str:
        """A side or a label that has no name of its own is called after its role."""
        return self.cast.name(self.translator, sort if f"{sort}.{key}" in self.cast.names else "role", key)

    def _command(self, verb: str, targets: tuple[int, ...], word: str) -> str:
        parts = [self.translator.command(verb), *map(self.cast.nick, targets), self.translator.spell(word)]
        return " ".join(parts).strip()

    def _deed(self, order: OrderResult) -> str:
        nicks = [self.cast.nick(seat) for seat in order.targets] or [self.translator("nobody")]
        first, second = ", ".join(nicks), ""
        if order.ability in PAIRED and len(nicks) == 2:
            first, second = nicks
        key = f"deeds.{order.ability}"
        special = self.translator.optional(f"{key}_{order.command}", first=first, second=second)
        return special or self.translator(key, first=first, second=second)


def _seats_named(values: dict[str, Any]) -> int:
    """A number to choose a variant by, which gives away nothing that the sentence doesn't."""
    return int(values.get("who", 0) + values.get("whom", 0))


class _Placeholders(dict[str, object]):
    """Writes out only the values that the text has a place for."""

    def __init__(self, narrator: Narrator, values: dict[str, Any]) -> None:
        self.narrator = narrator
        self.raw = values

    def __missing__(self, placeholder: str) -> object:
        return self.narrator.write_out(placeholder, self.raw[placeholder])
