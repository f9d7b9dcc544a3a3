"""Seats the player, deals, and keeps the game from dragging. All of it runs on the bot's thread."""

import secrets

from msgspec.structs import replace

from ..game.dice import Dice
from ..game.machine import Game
from ..game.phases.talk import Talk
from ..host.commands.registration import computer_names
from ..host.match import Match
from ..host.saved import Sitter
from ..host.table import Table
from ..net.wire import User
from ..store.accounts import Account
from ..store.passwords import hash_password
from .plan import Plan

TICK = 0.05  # seconds
SHORTEST_TIMER = 60  # a long one costs nothing, since a turn ends once nobody needs it


class Dealer:
    def __init__(self, table: Table, plan: Plan) -> None:
        self.table, self.bot, self.plan = table, table.bot, plan
        self.user: User | None = None
        self._waved_on = 0  # the turn that the player has had enough of

    @property
    def seat(self) -> int:
        """The player's, in the running game; or 0."""
        match = self.table.match
        sitter = match.sitter_of(self.user) if match and self.user else None
        return match.number(sitter) if match and sitter else 0

    def find_player(self) -> bool:
        self.user = next((user for user in self.bot.visitors if user.nick == self.plan.nick), None)
        return self.user is not None

    def log_in(self) -> Account:
        """With no password asked: whoever can open the database owns all of its accounts."""
        accounts, nick = self.bot.store.accounts, self.plan.nick
        account = accounts.find(nick) or accounts.create(
            nick, hash_password(secrets.token_hex(16)), self.bot.house.config.welcome_bonus
        )
        assert account and self.user
        self.bot.desk.log_in(self.user, replace(account, language=None))  # --lang has the last word
        return account

    def deal(self) -> None:
        table, user, rules = self.table, self.user, self.plan.rules
        users = {}
        if user and not self.plan.watch:
            account, language = self.bot.desk.account_id(user), self.bot.visitor(user).language
            users[Sitter(user.nick, user.mask, account, language)] = user
            timers = {name: time and max(time, SHORTEST_TIMER) for name, time in rules.timers.items()}
            rules = replace(rules, timers=timers)
        sitters = [*users, *map(Sitter, computer_names(table, self.plan.players - len(users)))]
        self._waved_on = 0
        Match.deal(table, rules, sitters, users, Dice(secrets.randbits(63)))
        self._tick()

    def move_on(self) -> None:
        if (match := self.table.match) and self.may_move_on(match.game):
            self._waved_on = match.game.state.turn

    def may_move_on(self, game: Game) -> bool:
        """Whether the turn is kept open for something that the player may do, but needn't."""
        moves = game.moves(self.seat) if self.seat else []
        if self._waved_on == game.state.turn or any(move.owed for move in moves):
            return False
        if isinstance(game.phase, Talk):
            return self.seat in game.speakers()
        if game.phase.is_day:
            return bool(moves) and self.seat not in {*game.state.day.votes, *game.state.day.verdicts}
        return any(move.power for move in moves) and self.seat not in game.state.night.orders

    def _tick(self) -> None:
        if not (match := self.table.match):
            return
        self.bot.timers.set(self, TICK, self._tick)
        game, countdown = match.game, match.countdown
        is_open = self.may_move_on(game)
        if is_open and not game.phase.is_day:
            countdown.hold("pause")  # or the computers' orders would end the night before an optional one
        elif "pause" in countdown.holds and not match.progress.paused:
            countdown.release("pause")
            match.computers.stir([])
        is_owed = self.seat and any(move.owed for move in game.moves(self.seat))
        if not (is_open or is_owed or countdown.holds or match.computers.are_thinking):
            match.insist("expire", lambda: match.play(Game.skip))
