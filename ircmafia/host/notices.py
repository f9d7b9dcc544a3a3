"""What the bot tells people unasked: what is on, and why its private messages don't reach them."""

import logging

from ..net.wire import Bounce, Priority, User
from .limits import RateLimit
from .services import Services
from .table import Table
from .tables import Tables

log = logging.getLogger(__name__)
BOUNCE_WINDOW = 60  # seconds in which a refused message is taken for the answer to a command


class Notices:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        clock = services.timers.clock
        self._greetings_by_user = RateLimit(clock, 1, 600)
        self._greetings_by_channel = RateLimit(clock, 5, 20)  # the end of a netsplit brings a crowd
        self._explanations = RateLimit(clock, 1, 600)
        self._delays = RateLimit(clock, 1, 90)

    def greet_latecomer(self, user: User, table: Table) -> None:
        match = table.match
        if not match or self._tables.seat_of(user):
            return
        if self._greetings_by_user.take((table.name, user.mask)) and self._greetings_by_channel.take(
            table.name
        ):
            translator, game = table.room.translator_for(user), match.game
            half = translator("table.day" if game.is_day else "table.night", number=game.state.round)
            text = translator(
                "table.latecomer",
                channel=table.name,
                rules=translator.pick(game.rules.name),
                half=half,
                living=len(game.living),
                players=len(game.seats),
            )
            table.room.whisper(user, text, Priority.SPECTATOR)

    def explain_delay(self, table: Table, seconds: float, *, writing_first_helps: bool) -> None:
        """It names nobody, since at night that would show who has a role."""
        if table.match and self._delays.take(table.name):
            table.room.announce("table.delayed", Priority.ACK, time=table.room.duration(seconds))
            if writing_first_helps:
                table.room.announce("table.write_first", Priority.ACK, bot=self._services.wire.nick)

    def explain_bounce(self, user: User, bounce: Bounce) -> None:
        """In the channel, at the deal or after a command there. Otherwise it would show who gets messages."""
        visitor, seated = self._services.visitors[user], self._tables.seat_of(user)
        asked_at, visitor.asked_at = visitor.asked_at, None
        has_just_asked = asked_at is not None and self._services.timers.clock() - asked_at < BOUNCE_WINDOW
        match = seated.table.match if seated else None
        deal = match.progress.started if match and match.game.state.turn == 1 else None
        if has_just_asked or (deal and self._explanations.take((user.nick, deal))):
            table = seated.table if seated else self._tables.visited_by(user)[0]
            key = "table.unreachable" if bounce.own_setting else "table.refused_by_server"
            bot = self._services.wire.nick
            table.room.announce(key, Priority.ACK, nick=user.nick, bot=bot, reason=bounce.words)
            log.warning("The server refuses private messages to %s: %s", user.nick, bounce.words)
        elif match and not bounce.own_setting and self._explanations.take(match.room.name):
            match.room.announce("table.some_refused", Priority.ACK, reason=bounce.words)
            log.warning("%s: the server refuses a private message: %s", match.room.name, bounce.words)
