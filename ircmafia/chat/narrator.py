"""Events as sentences. An event's text is `events.KIND.WORD`, else `events.KIND.any` or `events.KIND`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from ..game.events import Event
from .cast import Cast
from .voice import Voice


@dataclass
class Narrator:
    voice: Voice
    cast: Cast
    spell: Callable[[str], str] = "!{}".format  # how a command is typed
    round: int = 0  # varies the wording

    def key(self, event: Event, section: str = "events") -> str | None:
        stem = f"{section}.{event.kind}"
        return next(
            (key for key in (f"{stem}.{event.word}", f"{stem}.any", stem) if key in self.voice.texts), None
        )

    def sentence(self, event: Event, section: str = "events") -> str:
        key = self.key(event, section)
        salt = f"{self.round} {event.who} {event.whom}"
        return self.voice.fill(key, _Values(self, event), salt) if key else ""

    def sentences(self, events: Iterable[Event]) -> Iterator[tuple[Event, str]]:
        """Events of a kind that has a text in `lists` make one sentence together."""
        for kind, run in groupby(events, key=lambda event: event.kind):
            if f"lists.{kind}" in self.voice.texts:
                group = list(run)
                yield group[0], self.voice(f"lists.{kind}", list=", ".join(map(self.sentence, group)))
            else:
                yield from ((event, text) for event in run if (text := self.sentence(event)))


class _Values(dict[str, object]):
    """An event's placeholders, each worked out only if the text has it."""

    def __init__(self, narrator: Narrator, event: Event) -> None:
        self.narrator = narrator
        self.event = event

    def __missing__(self, name: str) -> object:
        event, voice, cast = self.event, self.narrator.voice, self.narrator.cast
        match name:
            case "who" | "whom":
                return cast.nick(getattr(event, name))
            case "number":
                return event.whom
            case "seats":
                return cast.numbered(event.seats)
            case "nicks":
                return ", ".join(map(cast.nick, event.seats)) or voice("nobody")
            case "role" | "about":
                return cast.name(voice, name, event.role)
            case "item" | "rules":
                return cast.name(voice, name, event.name)
            case "family":
                return cast.name(voice, "role", event.name)
            case "time":
                return voice.duration(event.amount)
            case "command":
                return " ".join([self.narrator.spell(event.name), *map(cast.nick, event.seats)])
            case "label":
                known = f"labels.{event.word}" in voice.texts
                return voice(f"labels.{event.word}") if known else cast.name(voice, "role", event.word)
            case "how":
                return voice(
                    f"causes.{event.name}" if f"causes.{event.name}" in voice.texts else "causes.kill"
                )
            case "deed":
                first, second = ([cast.nick(seat) for seat in event.seats] + ["", ""])[:2]
                return voice(f"deeds.{event.name}", first=first, second=second)
        return getattr(event, name)
