"""What players may do beside the phase's own business: talk, pay, act by day."""

from . import aftermath, events, money, private_talk
from .ability_moves import ability_moves
from .board import Board
from .effects import ACTS
from .events import CHANNEL
from .moves import Command, Move
from .night.resolver import Resolver
from .phases.base import Phase
from .state import Outcome

SPEECH = ("claim", "accuse", "vouch")  # statements that computer players understand
GROUNDS = ("", "checked")


def moves(board: Board, phase: Phase, seat: int) -> list[Move]:
    found = [Move("say")] if private_talk.deliveries(board, phase, seat, "") else []
    if not board.seats[seat].fate:
        found.append(Move("killme"))
    if seat in board.living:
        found += money.moves(board, seat, in_court=phase.in_court)
    if not phase.is_day:
        return found
    has_the_floor = seat in phase.speakers() and not board.has(seat, "silent")
    if phase.allows_abilities:
        usable = ability_moves(board, seat, by_day=True)
        found += [move for move in usable if has_the_floor or not move.openly]
    if has_the_floor:
        others = board.others(seat)
        found.append(Move("claim", words=tuple(board.rules.roles)))
        found += [Move("accuse", others, 1, GROUNDS), Move("vouch", others, 1, GROUNDS)] if others else []
    return found


def apply(board: Board, phase: Phase, seat: int, command: Command, move: Move) -> None:
    if move.power:
        terms, outcome = move.abilities[0], Outcome()
        if terms.openly:
            board.emit(events.UsedOpenly(CHANNEL, seat, command.verb, terms.name, command.targets))
        else:
            board.emit(events.Ordered((seat,), seat, command.verb, command.targets, command.word))
        resolver = Resolver(board, outcome, ACTS)
        resolver.add_order(seat, move.power, command)
        resolver.resolve_now()
        aftermath.settle(board, outcome)
    elif move.amounts:
        money.offer(board, seat, command)
    elif command.verb == "claim":
        board.emit(events.Claimed(CHANNEL, seat, command.word))
    elif command.verb in SPEECH:
        statement = events.Accused if command.verb == "accuse" else events.Vouched
        board.emit(statement(CHANNEL, seat, command.targets[0], checked=bool(command.word)))
    else:
        board.events += private_talk.deliveries(board, phase, seat, command.text)
