"""What the player can type now, and where it goes. All of it runs on the bot's thread."""

from ..chat import hints
from ..game.asides import SPEECH
from ..game.machine import Game
from ..game.moves import Move
from ..host.commands.catalogue import COMMANDS, belongs_in_private
from ..host.match.prompts import role_as_told
from .dealer import Dealer

IN_GAME = [name for name, command in COMMANDS.items() if command.topic == "questions"]
BETWEEN_GAMES = [
    "reg",
    *(name for name, each in COMMANDS.items() if each.topic in ("records", "shop")),
    *IN_GAME,
]


class Guide:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.table, self.words = dealer, dealer.table, dealer.plan.words
        self.parser = dealer.services.loaded.parser

    def _moves(self, *, asides: bool) -> list[Move]:
        if not (match := self.table.match) or not (seat := self.dealer.seat):
            return []
        return match.game.all_moves(seat) if asides else match.game.moves(seat)

    def as_command(self, text: str) -> str:
        """`check 3` will do for `!check 3`, and so will `3` where only one move takes a player."""
        moves, (verb, rest) = self._moves(asides=False), self.parser.split(text)
        aimed = [move for move in moves if move.count]
        if text.isdecimal() and len(aimed) == 1:
            return f"{self._spell(aimed[0].verb)} {text}"
        is_move = any(move.verb == verb and move.count == len(rest.split()) for move in moves)
        is_question = not rest and verb in (*IN_GAME, *BETWEEN_GAMES)
        return "!" + text.removeprefix("!") if is_move or is_question else text

    def asks_for_a_game(self, text: str) -> bool:
        return (
            text.startswith("!") and self.parser.split(text)[0] in ("reg", "start") and not self.table.match
        )

    def is_private(self, text: str) -> bool:
        verb, match = self.parser.split(text)[0], self.table.match
        if not text.startswith("!"):
            return (verb in COMMANDS and COMMANDS[verb].has_password) or any(
                move.verb == "say" for move in self._moves(asides=True)
            )
        # An unknown word may be a mistyped order, and only in private does the bot say so.
        return not self.parser.meaning(verb) or belongs_in_private(verb, match.game if match else None)

    def completions(self, before: str) -> list[str]:
        """For the word that follows this text."""
        verb, match, rules = self.parser.split(before)[0], self.table.match, self.dealer.plan.rules
        moves = [move for move in self._moves(asides=True) if move.verb not in ("say", "killme")]
        nicks = match.seating.nicks if match else []
        living = [nicks[seat - 1] for seat in match.game.living] if match else []
        if not before.strip():
            verbs = [*(move.verb for move in moves), *(IN_GAME if match else BETWEEN_GAMES)]
            return [*map(self._spell, dict.fromkeys(verbs)), "/msg", "/say", "/quit", *living]
        if verb == "buy":
            return [self.table.room.translator.pick(item.name) for item in rules.items.values()]
        if verb in ("claim", "roles"):
            return [self.table.room.translator.pick(role.name) for role in rules.roles.values()]
        return [nicks[seat - 1] for move in moves if move.verb == verb for seat in move.targets] or living

    def status(self) -> list[str]:
        words, translator, seat = self.words, self.table.room.translator, self.dealer.seat
        if not (match := self.table.match) or not seat:
            number = self.dealer.user and self.dealer.bot.logins.account_id(self.dealer.user)
            account = self.table.services.store.accounts.get(number) if number else None
            purse = [words("purse", nick=account.login, money=account.money)] if account else []
            return [*purse, words("between_games")]
        game, cast = match.game, match.announcer.cast
        phase = match.announcer.present_turn
        title = words(
            f"phase.{phase.style}", round=phase.round, nick=phase.subject and cast.nick(phase.subject)
        )
        minutes, seconds = divmod(round(match.countdown.left), 60)
        clock = words("no_hurry") if "pause" in match.countdown.holds else f"{minutes}:{seconds:02}"
        role = game.rules.roles[role_as_told(match.saved.log, seat)]  # as told, which may not be the truth
        options = hints.options(translator, self._still_to_do(game))
        advice = words("type", moves=options) if options else words("wait")
        return [
            words("heading", phase=title, clock=clock, nick=cast.nick(seat), role=translator.pick(role.name)),
            cast.numbered(game.living),
            words("or_move_on", advice=advice) if self.dealer.may_move_on(game) else advice,
        ]

    def _still_to_do(self, game: Game) -> list[Move]:
        moves = self._moves(asides=False)
        if self.dealer.may_move_on(game):
            return moves or [move for move in self._moves(asides=True) if move.verb in SPEECH]
        if not any(move.owed for move in moves):
            return []
        given = game.state.night.orders.get(self.dealer.seat, {})
        return [move for move in moves if move.owed or not move.power or move.power.slot not in given]

    def _spell(self, verb: str) -> str:
        return self.table.room.translator.command(verb)
