"""Tells the listener when the limit on recipients is holding up a game."""

from ircmafia.net.addressing import Addressing
from ircmafia.net.outbox import Outbox
from ircmafia.net.timers import Timers
from ircmafia.net.wire import Listener, Priority, User

LOOK_INTERVAL = 2.0  # seconds
WORTH_TELLING = 15.0  # seconds of delay


class DelayWatch:
    def __init__(self, outbox: Outbox, addressing: Addressing, timers: Timers, listener: Listener) -> None:
        self._outbox = outbox
        self._addressing = addressing
        self._timers = timers
        self._listener = listener

    def start(self) -> None:
        """Call when a private GAME text may have to wait. The watch ends when none is left."""
        if self._addressing.recipients.limit and self not in self._timers:
            self._timers.set(self, LOOK_INTERVAL, self._look)

    def _look(self) -> None:
        now, recipients = self._timers.clock(), self._addressing.recipients
        texts = [
            text for text in self._outbox.backlog.in_turn(Priority.GAME) if isinstance(text.target, User)
        ]
        if texts:
            self.start()
        if not (limit := recipients.limit) or any(
            sent.is_trial for sent in self._outbox.receipts.unconfirmed()
        ):
            return
        held = [text for text in texts if self._addressing.due(text.target) > now]
        seconds = recipients.time_to_reach(len({text.target for text in held}), now)
        if seconds > WORTH_TELLING:
            for lane in {text.lane for text in held} - {""}:
                self._listener.delayed(lane, seconds, writing_first_helps=limit.reply_places > 0)
