"""Orders, attacks and deaths in a story: who did each, and why it worked or failed."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ..game import events
from .story_people import People
from .translator import Translator


class DeedTeller:
    def __init__(self, translator: Translator, people: People) -> None:
        self._translator = translator
        self._people = people
        self._orders: dict[int, events.Ordered] = {}  # each seat's latest
        self._death: events.Death | None = None  # the latest

    def order(self, order: events.Ordered) -> None:
        self._people.note_move(order.seat)
        self._orders[order.seat] = order

    def void_order(self, event: events.OrderVoid) -> str | None:
        """In format 1 the event doesn't name the order, which is then the seat's latest."""
        seat = event.to[0]
        if not (order := event if event.command else self._orders.get(seat)):
            return None
        who = self._people.mention_mover(seat)
        command = self._people.plain.write_out("command", (order.command, order.targets, ""))
        if self._death and self._death.seat in order.targets:
            whom = self._people.nicks[self._death.seat - 1]
            return self._translator("story.void.target", who=who, command=command, whom=whom)
        return self._translator("story.void.ability", who=who, command=command)

    def order_result(self, order: events.OrderResult) -> str | None:
        if order.trigger not in ("", "delay"):
            return None  # nobody ordered it, and what came of it is told
        keys = [f"story.why.{order.outcome}", "story.why.any"]
        if order.outcome in ("wasted", "wrong_target"):
            keys.insert(0, f"story.wasted.{order.ability}")
        elif order.trigger == "delay":
            keys.insert(0, "story.delayed")
        elif not order.by:
            keys.insert(0, f"story.by_nobody.{order.outcome}")
        values = _Lazy(
            who=lambda: self._people.mention_mover(order.actor),
            deed=lambda: self._people.unmasked.write_out("deed", order),
            nicks=lambda: self._people.mention_all(order.targets),
            whom=lambda: self._people.mention(order.by),
        )
        said = self._say(keys, values)
        if order.moved_by:
            named, who = self._people.mention_all(order.named), self._people.mention(order.moved_by)
            said += " " + self._translator("story.moved", nicks=named, who=who)
        return said

    def attack(self, attack: events.AttackResult) -> str | None:
        """One that kills is told with the death."""
        if attack.outcome == "killed":
            return None
        values = _Lazy(
            who=lambda: self._people.mention_mover(attack.attacker),
            whom=lambda: self._people.mention(attack.victim),
            nicks=lambda: self._people.mention(attack.saviour),
        )
        return self._say([f"story.attack.{attack.outcome}", "story.attack.any"], values)

    def waking(self, woken: events.Woken) -> str | None:
        return self._translator.optional(f"story.woken.{woken.reason}", who=self._people.hearers(woken))

    def choice(self, choice: events.ChoiceMade) -> str:
        return self._people.unmasked.sentence(choice, "story")

    def body(self, death: events.Death) -> None:
        """It is told with its cause, which comes next."""
        self._death = death

    def cause_of_death(self, cause: events.CauseOfDeath) -> str:
        has_culprit = cause.by not in (0, cause.seat)
        assert self._death
        # The record calls a shot by day an execution.
        how = "shot" if (self._death.cause, cause.cause) == ("shot", "execution") else cause.cause
        if has_culprit and (key := f"story.killed.{how}") in self._translator:
            victim, killer = self._people.mention(cause.seat), self._people.mention_mover(cause.by)
            return self._translator(key, whom=victim, who=killer)
        if cause.by == cause.seat and (key := f"story.own_doing.{how}") in self._translator:
            return self._translator(key, whom=self._people.mention(cause.seat))
        # The town may have been shown neither the true role nor the true cause.
        told_as = cause.cause if f"events.death.{cause.cause}" in self._translator else self._death.cause
        death = replace(self._death, role=self._people.roles[cause.seat], cause=told_as)
        said = self._people.unmasked.sentence(death, "story") or self._people.plain.sentence(death)
        if self._death.role is None and (role := self._people.role_names[cause.seat]) not in said:
            said += " " + self._translator("story.hidden_role", role=role)
        if has_culprit or f"story.cause.{cause.cause}" in self._translator:
            said += " " + self._people.unmasked.sentence(cause, "story")
        return said

    def _say(self, keys: list[str], values: Mapping[str, object]) -> str:
        """With the first of these texts that there is."""
        return self._translator.fill(next(key for key in keys if key in self._translator), values)


class _Lazy(dict[str, Any]):
    """Works out a value only when a text reaches it, so that a role follows the first mention there."""

    def __getitem__(self, placeholder: str) -> object:
        return super().__getitem__(placeholder)()
