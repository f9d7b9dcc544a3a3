"""What the player can type now, and where it goes. All of it runs on the bot's thread."""

from ..chat import hints
from ..chat.lines import Fit, fit, read_line
from ..chat.translator import USUAL_PREFIX
from ..game.machine import Game
from ..game.moves import Move
from ..game.side_moves import SPEECH
from ..host.commands.catalogue import COMMANDS, belongs_in_private
from ..host.match.prompts import role_as_told
from .dealer import Dealer
from .plan import BOT

IN_GAME = [name for name, command in COMMANDS.items() if command.topic == "questions"]
BETWEEN_GAMES = [
    "reg",
    *(name for name, each in COMMANDS.items() if each.topic in ("records", "shop")),
    *IN_GAME,
]


class Guide:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.table = dealer, dealer.table
        self.parser = dealer.services.loaded.parser

    def _moves(self, *, asides: bool) -> list[Move]:
        if not (match := self.table.match) or not (seat := self.dealer.seat):
            return []
        return match.game.all_moves(seat) if asides else match.game.moves(seat)

    def asks_for_a_game(self, text: str) -> bool:
        return not self.table.match and self.parser.split(text)[0] in ("reg", "start")

    def is_private(self, text: str) -> bool:
        """Where a careful player would type the line. It is sent as it is, for the bot to make sense of."""
        line = read_line(text, USUAL_PREFIX, lambda nick: nick.casefold() == BOT.casefold(), public=True)
        moves = self._moves(asides=True)
        verb, rest = self.parser.split(line.words, {move.verb for move in moves}.__contains__)
        match = self.table.match
        if line.has_prefix:
            # An unknown word may be a mistyped order, and only in private does the bot say so.
            return not self.parser.meaning(verb) or belongs_in_private(verb, match.game if match else None)
        if not match or not match.game.phase.is_day or any(move.verb == "say" for move in moves):
            return True
        if verb in COMMANDS and COMMANDS[verb].has_password:
            return True
        secrets = [move for move in moves if move.verb == verb and match.game.is_secret(verb)]
        return any(fit(self.parser, move, rest, match.seating.nicks) is not Fit.TALK for move in secrets)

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
        translator, seat = self.table.room.translator, self.dealer.seat
        if not (match := self.table.match) or not seat:
            number = self.dealer.user and self.dealer.bot.logins.account_id(self.dealer.user)
            account = self.table.services.store.accounts.get(number) if number else None
            purse = [translator("play.purse", nick=account.login, money=account.money)] if account else []
            return [*purse, translator("play.between_games")]
        game, cast = match.game, match.announcer.cast
        phase = match.announcer.present_turn
        title = translator(
            f"play.phase.{phase.style}", round=phase.round, nick=phase.subject and cast.nick(phase.subject)
        )
        minutes, seconds = divmod(round(match.countdown.left), 60)
        clock = translator("play.no_hurry") if "pause" in match.countdown.holds else f"{minutes}:{seconds:02}"
        role = game.rules.roles[role_as_told(match.saved.log, seat)]  # as told, which may not be the truth
        options = hints.options(translator, self._still_to_do(game))
        advice = translator("play.type", moves=options) if options else translator("play.wait")
        return [
            translator(
                "play.heading",
                phase=title,
                clock=clock,
                nick=cast.nick(seat),
                role=translator.pick(role.name),
            ),
            cast.numbered(game.living),
            translator("play.or_move_on", advice=advice) if self.dealer.may_move_on(game) else advice,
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
