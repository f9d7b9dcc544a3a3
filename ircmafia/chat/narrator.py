"""Events as sentences. An event's text is `events.KIND.WORD`, else `events.KIND.any` or `events.KIND`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from ..game.events import Event
from .cast import Cast
from .translator import Translator


@dataclass
class Narrator:
    translator: Translator
    cast: Cast
    spell: Callable[[str], str] = str  # how a command or its word is typed in this language
    round: int = 0  # varies the wording

    def key(self, event: Event, section: str = "events") -> str | None:
        stem = f"{section}.{event.kind}"
        return next(
            (key for key in (f"{stem}.{event.word}", f"{stem}.any", stem) if key in self.translator.texts),
            None,
        )

    def sentence(self, event: Event, section: str = "events", variant: int | None = None) -> str:
        key = self.key(event, section)
        variant = self.round + (event.who + event.whom if variant is None else variant)
        return self.translator.fill(key, _Values(self, event), variant) if key else ""

    def sentences(self, events: Iterable[Event]) -> Iterator[tuple[Event, str]]:
        """Events of a kind that has a text in `lists` make one sentence together."""
        for kind, run in groupby(events, key=lambda event: event.kind):
            group = list(run)
            if f"lists.{kind}" in self.translator.texts:
                yield group[0], self.translator(f"lists.{kind}", list=", ".join(map(self.sentence, group)))
                continue
            for variant, event in enumerate(group, group[0].who + group[0].whom):  # neighbours differ
                if text := self.sentence(event, variant=variant):
                    yield event, text


class _Values(dict[str, object]):
    """An event's placeholders, each worked out only if the text has it."""

    def __init__(self, narrator: Narrator, event: Event) -> None:
        self.narrator = narrator
        self.event = event

    def __missing__(self, name: str) -> object:
        event, translator, cast = self.event, self.narrator.translator, self.narrator.cast
        match name:
            case "who" | "whom":
                return cast.nick(getattr(event, name))
            case "number":
                return event.whom
            case "seats":
                return cast.numbered(event.seats)
            case "nicks":
                return ", ".join(map(cast.nick, event.seats)) or translator("nobody")
            case "role" | "about":
                return cast.name(translator, name, event.role)
            case "item" | "rules":
                return cast.name(translator, name, event.name)
            case "family":
                return translator.optional(f"families.{event.name}") or cast.name(
                    translator, "role", event.name
                )
            case "time":
                return translator.duration(event.amount)
            case "command":
                spell = self.narrator.spell
                return " ".join(
                    [f"!{spell(event.name)}", *map(cast.nick, event.seats), spell(event.detail)]
                ).strip()
            case "label":
                return translator.optional(f"labels.{event.word}") or cast.name(
                    translator, "role", event.word
                )
            case "how":
                return translator.optional(f"causes.{event.name}") or translator("causes.kill")
            case "deed":
                first, second = ([cast.nick(seat) for seat in event.seats] + ["", ""])[:2]
                special = translator.optional(
                    f"deeds.{event.name}_{event.detail}", first=first, second=second
                )
                return special or translator(f"deeds.{event.name}", first=first, second=second)
        return getattr(event, name)
