"""A computer player. It knows the rules, and the events that reached its seat."""

from .chance import RandomPlayer


class Player(RandomPlayer):
    pass
