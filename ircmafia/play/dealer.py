"""Seats the player, deals, and keeps the game from dragging. All of it runs on the bot's thread."""

import secrets

from msgspec.structs import replace

from ..game.machine import Game
from ..host.bot import Bot
from ..host.lobby.computer_seats import computer_names
from ..host.saved import Participant
from ..host.table import Table
from ..net.wire import User
from ..store.accounts import Account
from ..store.passwords import hash_password
from .plan import Plan

TICK = 0.05  # seconds
SHORTEST_TIMER = 60  # a long one costs nothing, since a turn ends once nobody needs it


class Dealer:
    def __init__(self, bot: Bot, table: Table, plan: Plan) -> None:
        self.table, self.bot, self.plan = table, bot, plan
        self.services = bot.services
        self.user: User | None = None
        self._waved_on = 0  # the turn that the player has had enough of

    @property
    def seat(self) -> int:
        """The player's, in the running game; or 0."""
        match = self.table.match
        return match.seat_of(self.user) if match and self.user else 0

    def find_player(self) -> bool:
        self.user = next((user for user in self.services.visitors if user.nick == self.plan.nick), None)
        return self.user is not None

    def log_in(self) -> Account:
        """With no password asked: whoever can open the database owns all of its accounts."""
        accounts, nick = self.services.store.accounts, self.plan.nick
        account = accounts.find(nick) or accounts.create(
            nick, hash_password(secrets.token_hex(16)), self.services.loaded.config.welcome_bonus
        )
        assert account and self.user
        self.bot.logins.log_in(self.user, replace(account, language=None))  # --lang has the last word
        return account

    def deal(self) -> None:
        table, user, rules = self.table, self.user, self.plan.rules
        users = {}
        if user and not self.plan.watch:
            account, language = self.bot.logins.account_id(user), self.services.visitors[user].language
            users[Participant(user.nick, user.mask, account, language)] = user
            timers = {name: time and max(time, SHORTEST_TIMER) for name, time in rules.timers.items()}
            rules = replace(rules, timers=timers)
        names = computer_names(table.room, self.plan.players - len(users))
        participants = [*users, *(Participant(name, level=self.plan.level) for name in names)]
        self._waved_on = 0
        table.deal(rules, participants, users)
        self._tick()

    def move_on(self) -> None:
        if (match := self.table.match) and self.may_move_on(match.game):
            self._waved_on = match.game.state.turn

    def may_move_on(self, game: Game) -> bool:
        """Whether the turn is kept open for something that the player may do, but needn't."""
        moves = game.moves(self.seat) if self.seat else []
        if self._waved_on == game.state.turn or any(move.owed for move in moves):
            return False
        if game.turn_style in ("talk", "huddle"):
            return self.seat in game.speakers()
        if game.phase.is_day:
            return bool(moves) and self.seat not in {*game.state.day.votes, *game.state.day.answers}
        return any(move.power for move in moves) and self.seat not in game.state.night.orders

    def _tick(self) -> None:
        if not (match := self.table.match):
            return
        self.services.timers.set(self, TICK, self._tick)
        game, countdown = match.game, match.countdown
        is_open = self.may_move_on(game)
        if is_open and not game.phase.is_day:
            countdown.hold("pause")  # or the computers' orders would end the night before an optional one
        elif "pause" in countdown.holds and not match.progress.paused:
            countdown.release("pause")
        is_owed = self.seat and any(move.owed for move in game.moves(self.seat))
        if not (is_open or is_owed or countdown.holds or match.referee.computers.are_thinking):
            match.jobs.retry_until_saved("expire", lambda: match.referee.play(Game.skip))
