"""The computer player that people play with."""

from collections.abc import Sequence

from ...game import events
from ...game.moves import Command, Move
from ..choices import orders, votes
from ..knowledge.profiles import Aim, purpose
from ..reasoning.mind import Mind, luck
from ..talk import conversation, plotting
from .base import Action, Contestant

LEAVES_A_NOTE = 0.25


class SmartPlayer(Contestant):
    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def observe(self, event: events.Event) -> None:
        self.mind.secrets.note(event)

    def speak(self) -> list[events.Event]:
        return conversation.speak(self.mind)

    def confer(self, team: events.Audience) -> list[events.Event]:
        return plotting.confer(self.mind, team)

    @property
    def acts_by_day(self) -> bool:
        return self.mind.profile.acts_by_day

    def act(self, moves: Sequence[Move]) -> Action | None:
        mind = self.mind
        style = mind.history.turn.style
        if style == "night":
            command = orders.night_order(mind, moves)
            return Action(mind.seat, command, note=self._note(command, moves)) if command else None
        if style == "reaction":
            return Action(mind.seat, orders.reaction(mind, *moves[:2]))
        offered = {move.verb: move for move in moves}
        command = orders.day_order(mind, moves) if self.acts_by_day else None
        if not command and "vote" in offered:
            return self._vote(offered["vote"])
        command = command or self._day_command(offered)
        return Action(mind.seat, command) if command else None

    def _vote(self, move: Move) -> Action | None:
        mind = self.mind
        if not (target := votes.ballot(mind, move)):
            return None
        return Action(mind.seat, Command(move.verb, (target,)), self.announce(target))

    def announce(self, target: int) -> list[events.Event]:
        return conversation.announce_vote(self.mind, target)

    def _day_command(self, offered: dict[str, Move]) -> Command | None:
        mind = self.mind
        turn = mind.history.turn
        if "nominate" in offered and (command := votes.nomination(mind, offered["nominate"])):
            return command
        if turn.style == "roll_call":
            return Command("yes") if "yes" in offered and votes.answers_call(mind) else None
        owed = [move for move in offered.values() if move.owed]
        if not owed:
            return None
        if "no" in offered:
            return Command("yes" if votes.convicts(mind, turn.seats or (turn.subject,)) else "no")
        if guess := next((move for move in owed if move.count), None):
            return votes.best_guesses(mind, guess)
        # The end of a speech, or a throw in a duel.
        return Command(owed[int(mind.luck("throw", mind.history.turns) * len(owed))].verb)

    def _note(self, command: Command, moves: Sequence[Move]) -> events.SpokenPhrase | None:
        """Such a note is plainly a computer's, which would clear the people if there were two to suspect."""
        mind = self.mind
        if len(mind.people) != 1 or mind.luck("note") > LEAVES_A_NOTE:
            return None
        use = purpose(mind.setup.rules, next(move for move in moves if move.verb == command.verb))
        if not use or use.aims != (Aim.KILL,) or not command.targets:
            return None
        return events.SpokenPhrase(
            "note", variant=int(luck(mind.table.seed, "note") * 60) + mind.history.nights
        )
