"""Plays a game to its end with no clock."""

from collections.abc import Mapping
from typing import Protocol

from ..game.events import CHANNEL, Event
from ..game.machine import Game
from ..game.moves import Command, Move

LINES_A_TURN = 2


class Contestant(Protocol):
    def observe(self, event: Event) -> None: ...
    def act(self, moves: list[Move]) -> Command | None: ...
    def has_line(self) -> bool: ...
    def speak(self, moves: list[Move]) -> Command | None: ...


def deliver(events: list[Event], players: Mapping[int, Contestant]) -> None:
    for event in events:
        for seat in players if event.to == CHANNEL else event.to:
            if seat in players:
                players[seat].observe(event)


def play_out(game: Game, players: Mapping[int, Contestant]) -> list[Event]:
    """The players have seen their events so far, and are given the rest. A seat without one is silent."""
    history: list[Event] = []

    def publish(events: list[Event]) -> None:
        history.extend(events)
        deliver(events, players)

    def is_on(turn: int) -> bool:
        return game.state.turn == turn and not game.is_over

    while not game.is_over:
        turn = game.state.turn
        # Whoever goes first sways the rest, so that place goes round.
        seats = sorted(players, key=lambda seat: (seat - turn) % len(game.seats))
        speakers = game.speakers() if game.is_day else []
        for _ in range(LINES_A_TURN):
            heard = len(history)
            for seat in seats:
                if seat in speakers and players[seat].has_line():
                    command = players[seat].speak(game.all_moves(seat))
                    publish(game.submit(seat, command) if command and is_on(turn) else [])
            if len(history) == heard:
                break
        for seat in seats:
            while is_on(turn) and (moves := game.moves(seat)) and (command := players[seat].act(moves)):
                publish(game.submit(seat, command))
        if is_on(turn):
            publish(game.timeout())
    return history
