"""From a line that was heard to a command that runs, or to the reason why it doesn't."""

import logging

from ...chat.arguments import clean
from ...chat.lines import HeardLine, read_line
from ...chat.translator import USUAL_PREFIX
from ...game.moves import Refusal
from ...net.wire import Priority, User
from ...store.connection import StoreError
from ..heartbeat import Heartbeat
from ..limits import RateLimit
from ..logins import Logins
from ..password_checks import PasswordChecks
from ..reloading import Reloader
from ..request import Request
from ..services import Services
from ..table import Table
from ..tables import Tables
from . import playing, talking, unprefixed
from .catalogue import COMMANDS, command_for
from .registry import ChatCommand

log = logging.getLogger(__name__)
NEEDS_NO_ADVICE = ("secret", "store", "failed", "misspelt")


class Dispatcher:
    def __init__(
        self, services: Services, tables: Tables, logins: Logins, reloader: Reloader, heartbeat: Heartbeat
    ) -> None:
        self.last_refusal: Refusal | None = None  # for scenarios
        self._services = services
        self._tables = tables
        self._logins = logins
        self._reloader = reloader
        self._heartbeat = heartbeat
        self._passwords = PasswordChecks(services)
        clock = services.timers.clock
        # With no flood allowance to guard, the limits guard only the processor.
        scale = 100 if services.loaded.config.flood == "none" else 1
        self._commands = RateLimit(clock, 15 * scale, 1 / scale)
        self._prompt_answers = RateLimit(clock, 6 * scale, 4 / scale)
        self._scoldings = RateLimit(clock, 1, 30)
        self._talk = RateLimit(clock, 10 * scale, 2 / scale)  # lines that are listened to; each may be saved

    def hear(self, user: User, table: Table | None, text: str, *, action: bool) -> None:
        """`table` is None for a private line."""
        if not (text := clean(text)):
            return
        seated = self._tables.seat_of(user)
        place = table or (seated.table if seated else None)
        if not place:
            place, text = self._guess_place(user, text)
        line = HeardLine(text) if action else self._read(text, place, public=bool(table))
        is_playing = seated and seated.table is table and not table.lobby
        if table and not (line.has_prefix or line.is_addressed or is_playing):
            return
        is_spectator = not seated and any(each.match for each in self._tables)
        priority = Priority.SPECTATOR if is_spectator else Priority.REPLY
        request = self._request(user, place, line.words, priority, public=bool(table))
        if line.has_prefix:
            request.attempt(lambda: self._obey(request))
        elif table:
            request.attempt(lambda: self._hear_in_channel(request, line, is_action=action))
        else:
            request.attempt(lambda: self._hear_in_private(request, line, is_action=action))

    def _read(self, text: str, place: Table | None, *, public: bool) -> HeardLine:
        wire = self._services.wire
        prefix = place.room.settings.prefix if place else USUAL_PREFIX
        return read_line(text, prefix, lambda nick: wire.fold(nick) == wire.fold(wire.nick), public=public)

    def _hear_in_channel(self, request: Request, line: HeardLine, *, is_action: bool) -> None:
        reading = None
        if line.is_addressed:
            reading = unprefixed.addressed(request, line.words)
        if not reading and request.seat and not is_action:
            reading = unprefixed.in_channel(request, line.words)
        if request.seat and not (reading and reading.counts):
            self._listen(request, line.words)
        if reading:
            self._obey(request, reading)

    def _hear_in_private(self, request: Request, line: HeardLine, *, is_action: bool) -> None:
        has_hearers = talking.has_hearers(request)
        reading = None if is_action else unprefixed.in_private(request, line.words, has_hearers=has_hearers)
        if has_hearers and not (reading and reading.counts):
            if not self._admit(request):
                return
            talking.pass_on(request, f"* {line.words}" if is_action else line.words)
            self._listen(request, line.words)
        if reading:
            self._obey(request, reading)

    def _listen(self, request: Request, text: str) -> None:
        if not self._talk.take(request.user):
            return
        try:
            talking.listen(request, text)
        except StoreError as error:  # nobody gave a command, so nobody is told that it failed
            log.warning("%s", error)

    def _admit(self, request: Request) -> bool:
        """Whether the sender is within their share of the bot's attention."""
        user = request.user
        sender = user if user in self._services.visitors else user.host
        if not self._commands.take(sender):
            if self._scoldings.take(sender):
                request.whisper(request.translator("refusal.too_fast"), long=True)
            return False
        if not self._prompt_answers.take(sender):
            request.priority = max(request.priority, Priority.HELP)
        if request.public:
            self._services.visitors[user].asked_at = self._services.timers.clock()
        return True

    def _guess_place(self, user: User, text: str) -> tuple[Table | None, str]:
        """The table that a private line from someone with no seat is about. Its last word may name one."""
        tables, fold = self._tables.visited_by(user), self._services.wire.fold
        start, _, last = text.rpartition(" ")
        for table in tables:
            if start and fold(last) == fold(table.name):
                return table, start
        candidates = [table for table in tables if table.session] or tables
        return candidates[0] if len(candidates) == 1 else None, text

    def _request(
        self, user: User, place: Table | None, words: str, priority: Priority, *, public: bool
    ) -> Request:
        def is_legal(verb: str) -> bool:
            if not (place and (match := place.match) and (seat := match.seat_of(user))):
                return False
            return any(move.verb == verb for move in match.game.moves(seat))

        verb, rest = self._services.loaded.parser.split(words, is_legal)
        return Request(
            services=self._services,
            tables=self._tables,
            logins=self._logins,
            passwords=self._passwords,
            reloader=self._reloader,
            on_error=self._report,
            user=user,
            public=public,
            verb=verb,
            rest=rest,
            place=place,
            priority=priority,
        )

    def _obey(self, request: Request, reading: unprefixed.Reading | None = None) -> None:
        if not self._admit(request):
            return
        self._logins.end_if_stale(request.user)
        if reading:
            request.verb, request.rest = reading.verb, reading.rest
        command = command_for(request, request.verb)
        if command and not request.public and request.place and (match := request.place.match):
            match.heard(request.user, public=False)
        if reading and not reading.counts:
            is_misplaced = request.public and request.match.game.is_secret(request.verb)
            raise Refusal("secret" if is_misplaced else "not_counted")
        if request.public and command and command.has_password and request.rest:
            raise Refusal("password_seen")
        if request.place and request.verb in request.place.room.disabled:
            if not request.public:  # in the channel, it is most likely another bot's
                raise Refusal("disabled")
        elif command:
            _run(command, request)
        else:
            self._refuse_unknown(request, has_prefix=not reading)

    def _refuse_unknown(self, request: Request, *, has_prefix: bool) -> None:
        nearest = self._services.loaded.parser.nearest(request.verb)
        if nearest and self._is_command(nearest):
            raise Refusal("misspelt", nearest=nearest)
        if not has_prefix and request.seat and request.match.game.seats[request.seat].fate:
            raise Refusal("unheard")  # they were told that they may write to the other dead
        if not request.public:  # in a channel, it may be meant for another bot
            raise Refusal("unknown")

    def _is_command(self, word: str) -> bool:
        """Words that follow a command have aliases too."""
        meaning = self._services.loaded.parser.meaning(word)
        return meaning in COMMANDS or meaning in self._services.loaded.abilities

    def _report(self, request: Request, error: Exception) -> None:
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, StoreError):
            log.error("%s", error)
            self._heartbeat.store_failed(error)
            refusal = Refusal("store", problem=self._services.describe(error))
        else:
            log.error("A command failed", exc_info=error)  # without its text, which may hold a password
            refusal = Refusal("failed")
        self.last_refusal = Refusal(
            refusal.reason, **refusal.details
        )  # a traceback would keep its game alive
        request.whisper(_explain(request, refusal))


def _run(command: ChatCommand, request: Request) -> None:
    if command.who == "admin" and not request.is_admin:
        raise Refusal("not_admin")
    if command.who == "operator" and not request.is_operator:
        raise Refusal("not_operator")
    if command.who == "host" and request.table and not request.is_host:
        raise Refusal("not_host")
    if command.who == "player" and request.match and not request.seat:
        raise Refusal("not_playing")
    if command.who in ("host", "operator", "admin"):
        log.info("%s %s from %s", command.name, request.rest, request.user.nick)
    command.run(request)


def _explain(request: Request, refusal: Refusal) -> str:
    """Why not, and what would work."""
    details: dict[str, object] = {"bot": request.services.wire.nick, **refusal.details}
    if isinstance(seat := details.get("whom"), int):
        details["whom"] = request.match.seating[seat].nick
    text = request.translator(f"refusal.{refusal.reason}", **details)
    command = command_for(request, request.verb)
    if request.seat and (not command or command.is_move) and refusal.reason not in NEEDS_NO_ADVICE:
        return f"{text} {playing.advice(request)}".strip()
    return text
