"""Tells a game's events, each to its audience and in each listener's language."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..chat import hints
from ..chat.cast import Cast
from ..chat.narrator import Narrator
from ..chat.translator import Translator
from ..game.events import CHANNEL, FACTS, TALK, Event
from ..game.phases.votes import Vote
from ..net.wire import Priority
from .saved import Sitter

if TYPE_CHECKING:
    from .match import Match

RECEIPTS = frozenset({"voted", "judged", "ordered", "held", "claim", "accuse", "vouch", *TALK})
# These start a new line, if there is one to spare.
HEADLINES = frozenset({"phase", "dusk", "dawn", "verdict", "fast_forward", "over", "unmasked"})
SHORT_LIST = 12  # targets that fit on a prompt's line


class Herald:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.warned_of_bounce: set[Sitter] = set()

    @property
    def cast(self) -> Cast:
        return Cast([sitter.nick for sitter in self.match.sitters], self.match.game.rules.names)

    def narrator(self, translator: Translator) -> Narrator:
        parser = self.match.bot.house.parser
        return Narrator(
            translator,
            self.cast,
            lambda verb: parser.spell(verb, translator.language),
            self.match.game.state.round,
        )

    def translator(self, sitter: Sitter) -> Translator:
        return (
            self.match.bot.house.translators[sitter.language]
            if sitter.language
            else self.match.table.translator
        )

    def tell(self, events: Sequence[Event]) -> None:
        self.tell_channel(events)
        mail: dict[int, list[Event]] = defaultdict(list)
        for event in events:
            for seat in event.to if event.to != CHANNEL else ():
                mail[seat].append(event)
        for seat in sorted(mail):
            self._write(seat, mail[seat])

    def tell_channel(self, events: Sequence[Event]) -> None:
        table, practice = self.match.table, self.match.progress.practice
        public = [
            event for event in events if event.to == CHANNEL and not (practice and event.kind == "reward")
        ]
        if not public:
            return
        priority = Priority.ACK if all(event.kind in RECEIPTS for event in public) else Priority.GAME
        own_line = False
        for event, text in self.narrator(table.translator).sentences(public):
            table.say("\n" + text if own_line or event.kind in HEADLINES else text, priority)
            own_line = event.word == "banner"
        if any(event.kind == "over" for event in public):
            table.announce("table.again")

    def retell(self, sitter: Sitter, events: Sequence[Event], *, recap: bool) -> None:
        """What a player may have missed, and what is asked of them now."""
        seat = self.match.number(sitter)
        known = self.knowledge(seat) if recap else []
        missed = [e for e in events if seat in e.to and e.kind != "prompt" and e not in known]
        self._write(seat, known + missed + self._standing_prompt(seat))

    def card(self, seat: int, translator: Translator) -> str:
        """A player's role, all they have learnt in private, and what is left of their abilities."""
        game, parser = self.match.game, self.match.bot.house.parser
        notes = hints.waiting_powers(translator, parser, self.cast, game.powers(seat), game.state.round)
        return " ".join(
            [
                self._compose(seat, translator, self.knowledge(seat)),
                *notes,
                self._compose(seat, translator, self._standing_prompt(seat)),
            ]
        )

    def knowledge(self, seat: int) -> list[Event]:
        mine = [event for event in self.match.log if seat in event.to and event.kind in FACTS]
        *_, role = (event for event in mine if event.kind in ("role", "new_role"))
        latest = {(event.kind, event.whom): event for event in mine if event.kind not in ("role", "new_role")}
        return [replace(role, kind="role"), *sorted(latest.values(), key=lambda event: event.kind != "ally")]

    def _standing_prompt(self, seat: int) -> list[Event]:
        game = self.match.game
        if seat not in game.state.awaited or game.is_over or game.phase.is_day:
            return []
        asked = [e for e in self.match.log if e.kind == "prompt" and seat in e.to and e.word != "more"]
        return asked[-1:]

    def _write(self, seat: int, events: list[Event]) -> None:
        match = self.match
        sitter = match.sitters[seat - 1]
        if (user := match.users.get(sitter)) and (
            text := self._compose(seat, self.translator(sitter), events)
        ):
            is_receipt = all(event.kind in RECEIPTS or event.word == "more" for event in events)
            match.bot.wire.say(user, text, Priority.REPLY if is_receipt else Priority.GAME, match.table.name)

    def _compose(self, seat: int, translator: Translator, events: list[Event]) -> str:
        texts = [text for _, text in self.narrator(translator).sentences(events)]
        prompts = [event.word for event in events if event.kind == "prompt"]
        if prompts and seat in self.match.game.state.awaited:
            texts.append(self._prompt(seat, translator, prompts[-1], first=events[0].kind == "role"))
        return " ".join(texts)

    def _prompt(self, seat: int, translator: Translator, style: str, *, first: bool) -> str:
        game = self.match.game
        moves = [move for move in game.moves(seat) if move.owed or style != "more"]
        parts = [
            translator(f"prompt.{style}", moves=hints.options(translator, self.match.bot.house.parser, moves))
        ]
        if style.startswith("night"):
            family = game.family(seat)
            if first and game.phase.relay and len(family) > 1:
                parts.append(translator("prompt.relay"))
            # Everyone gets the same list where that will do, so that one line can serve many.
            targets = sorted({target for move in moves for target in move.targets})
            is_limited = len(targets) < len(game.living) - max(1, len(family))
            if targets and (is_limited or not first) and len(targets) <= SHORT_LIST:
                seats = self.cast.numbered(targets if is_limited else game.living)
                parts.append(translator("prompt.targets" if is_limited else "prompt.players", seats=seats))
        return " ".join(parts)

    @property
    def latest_phase(self) -> Event:
        return next(event for event in reversed(self.match.log) if event.kind == "phase")

    def repeat_phase(self) -> None:
        """Say what is on, with the time that is left now, unless that is about to be resent."""
        match, phase = self.match, self.latest_phase
        if not any(event.kind == "phase" for event in match.log[match.progress.delivered :]):
            seats = tuple(seat for seat in phase.seats if seat in match.game.living)
            now = replace(phase, amount=round(match.countdown.left), seats=seats)
            match.table.say(self.narrator(match.table.translator).sentence(now), Priority.GAME)

    def warn(self) -> None:
        match, game, table = self.match, self.match.game, self.match.table
        left, waiting = match.countdown.left, [match.sitters[seat - 1] for seat in game.state.awaited]
        if isinstance(game.phase, Vote) and game.phase.ballot in ("open", "final"):
            # Not just those awaited: that would show who has lost their vote.
            nicks = ", ".join(
                match.sitters[seat - 1].nick for seat in game.living if seat not in game.state.day.votes
            )
            table.announce(
                "table.warning_votes", Priority.ACK, time=table.translator.duration(left), nicks=nicks
            )
        else:
            table.announce("table.warning", Priority.ACK, time=table.translator.duration(left))
        for sitter in waiting if not game.phase.is_day else ():
            if user := match.users.get(sitter):
                translator = self.translator(sitter)
                match.bot.wire.say(
                    user,
                    translator("table.reminder", time=translator.duration(left)),
                    Priority.REPLY,
                    table.name,
                )
