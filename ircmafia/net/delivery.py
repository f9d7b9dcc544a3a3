"""The rule of delivery, and the cure for each refusal.

A line is delivered once a later PING is answered with no refusal before it. Until then it is kept.
A refusal names a target and not a line, so every line that it may mean is sent again: a repeat is
better than a loss.
"""

import logging
import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ircmafia.net.addressing import Addressing
from ircmafia.net.backlog import Target, Text
from ircmafia.net.channel import ChannelState
from ircmafia.net.outbox import Outbox
from ircmafia.net.receipts import Batch, SentLine
from ircmafia.net.refusals import RefusalKind, ServerRefusal
from ircmafia.net.roster import Roster
from ircmafia.net.settings import Timeouts
from ircmafia.net.text import without_styles
from ircmafia.net.timers import Timers, safely
from ircmafia.net.wire import Bounce, Listener, Priority, User

log = logging.getLogger(__name__)

MAX_REFUSALS = 5  # of one text, for reasons that should pass by themselves
MODERATED = "+m"
PROBE = b"..."  # a line that no filter objects to: if a channel refuses even this, the bot is muted


class Probe(NamedTuple):
    text: Text
    refused: list[Text]  # they wait behind it


class DeliveryTracker:
    def __init__(
        self,
        outbox: Outbox,
        roster: Roster,
        addressing: Addressing,
        timers: Timers,
        timeouts: Timeouts,
        listener: Listener,
    ) -> None:
        self._outbox = outbox
        self._receipts = outbox.receipts
        self._roster = roster
        self._recipients = addressing.recipients
        self._timers = timers
        self._timeouts = timeouts
        self._listener = listener
        self._probes: dict[ChannelState, Probe] = {}

    def refused(self, refusal: ServerRefusal) -> None:
        """Stop writing to the target. The cure waits for the PONG, when all the refusals are in."""
        refusal = refusal._replace(name=self._roster.key(refusal.name))
        targets = {line.target for line in self._receipts.oldest.lines if _may_mean(refusal, line)}
        if targets:
            self._outbox.in_doubt |= targets
            self._receipts.add_refusal(refusal)
            if refusal.kind is RefusalKind.NO_SLOT:
                log.info("The server has no slot for a new recipient: %s", refusal.words)
                self._recipients.refused(refusal.name, refusal.wait, self._timers.clock())
        elif refusal.kind is RefusalKind.USER_MODE and (user := self._roster.user(refusal.name)):
            self._bounce(user, refusal)  # from the user's own server, which the PING didn't wait for

    def answered(self, token: str) -> None:
        """Settle the lines before this PING, and call back those who were waiting for them."""
        for batch in self._receipts.answered(token):
            self._settle(batch)
            if self._outbox.in_doubt:
                self._outbox.in_doubt &= {line.target for line in self._receipts.unconfirmed()}
            for waiter in batch.waiters:
                if self._receipts.is_satisfied(waiter):
                    safely(waiter.callback)
                else:
                    self._receipts.add_waiter(waiter)

    def review_voice(self, channel: ChannelState) -> None:
        """Call when the channel's modes have changed, which may have muted the bot or freed it."""
        if not channel.entered:
            return
        was_silenced = self._outbox.held.get(channel.name) == math.inf
        if channel.is_silenced and not was_silenced:
            self._outbox.held[channel.name] = math.inf
            self._ask_for_op(channel)
            self._timers.set((channel, "muted"), self._timeouts.chanserv, lambda: self._check_voice(channel))
        elif not channel.is_silenced and (was_silenced or channel.muted):
            self._outbox.held.pop(channel.name, None)
            if channel.muted == MODERATED:
                self._set_muted(channel, None)

    def _check_voice(self, channel: ChannelState) -> None:
        if channel.entered and channel.is_silenced:
            self._set_muted(channel, MODERATED)

    def _settle(self, batch: Batch) -> None:
        lines_by_target: dict[Target, list[SentLine]] = {}
        for line in batch.lines:
            if line.texts:  # otherwise its lane has been forgotten
                lines_by_target.setdefault(line.target, []).append(line)
        for target, lines in lines_by_target.items():
            refusals = [each for each in batch.refusals if any(_may_mean(each, line) for line in lines)]
            if isinstance(target, User):
                if refusals:
                    self._cure_private(target, lines, refusals[-1])
            elif channel := self._roster.channel(target):
                if refusals:
                    self._cure_channel(channel, lines, refusals)
                else:
                    self._channel_reached(channel, _texts_of(lines))
        if any(line.is_trial for line in batch.lines):
            self._recipients.end_trial(self._timers.clock())

    def _cure_private(self, user: User, lines: list[SentLine], refusal: ServerRefusal) -> None:
        texts = _texts_of(lines)
        if not self._roster.is_reachable(user):
            return
        match refusal.kind:
            case RefusalKind.NO_SLOT | RefusalKind.NOT_YET:
                is_cured = self._send_later(user, texts, refusal)
            case RefusalKind.NO_SUCH_NICK:
                has_new_nick = any(line.name != self._roster.key(user.nick) for line in lines)
                is_cured = has_new_nick and self._retry(texts)
            case RefusalKind.NO_SHARED_CHANNEL:
                is_cured = self._retry(texts)
            case RefusalKind.BLOCKED:
                is_cured = any(map(_is_styled, texts))
                if is_cured:
                    self._send_plain(user, texts)
            case RefusalKind.USER_MODE:
                is_cured = False
        if not is_cured:
            self._bounce(user, refusal)

    def _cure_channel(
        self, channel: ChannelState, lines: list[SentLine], refusals: list[ServerRefusal]
    ) -> None:
        texts, refusal = _texts_of(lines), refusals[-1]
        styled = [line for line in lines if any(map(_is_styled, line.texts))]
        if probe := self._take_probe(channel, texts):
            self._probe_refused(channel, probe, refusal)
        elif channel.is_silenced:
            self._put_back(texts)
        elif refusal.kind in (RefusalKind.NO_SLOT, RefusalKind.NOT_YET):
            if not self._send_later(channel.name, texts, refusal):
                self._put_back(text for text in texts if text not in self._outbox.backlog)
                self._set_muted(channel, refusal.words)
        elif styled:
            log.info("%s refused a line with colours, so it gets plain text", channel.name)
            channel.refuses_styles = True
            self._send_plain(channel.name, _texts_of(styled) if len(styled) == len(refusals) else texts)
        elif awaited := [text for text in texts if text.is_awaited]:
            self._probe(channel, awaited)

    def _send_later(self, target: Target, texts: list[Text], refusal: ServerRefusal) -> bool:
        """False if some of the texts have been refused too often."""
        # `Recipients` times the wait for a user's slot, and ends it early if they write to the bot.
        if refusal.kind is RefusalKind.NOT_YET or isinstance(target, str):
            self._outbox.held[target] = self._timers.clock() + (refusal.wait or self._timeouts.refusal)
        return self._retry(texts)

    def _retry(self, texts: list[Text]) -> bool:
        for text in texts:
            text.refusals += 1
        self._put_back(text for text in texts if text.refusals <= MAX_REFUSALS)
        return all(text.refusals <= MAX_REFUSALS for text in texts)

    def _send_plain(self, target: Target, texts: list[Text]) -> None:
        self._put_back(texts)
        for text in [text for text in self._outbox.backlog if text.target == target]:
            self._outbox.backlog.shorten(text, without_styles(text.data) or PROBE)

    def _probe(self, channel: ChannelState, texts: list[Text]) -> None:
        """Find out whether the channel refuses the bot, or only these words."""
        self._put_back(texts)
        probe = self._probes.get(channel)
        if probe and probe.text in self._outbox.backlog:
            probe.refused.extend(texts)
        else:
            text = replace(texts[0], data=PROBE, priority=Priority.GAME, part=-1, alone=True)
            self._probes[channel] = Probe(text, texts)
            self._put_back([text])

    def _take_probe(self, channel: ChannelState, settled: list[Text]) -> Probe | None:
        probe = self._probes.get(channel)
        return self._probes.pop(channel) if probe and probe.text in settled else None

    def _probe_refused(self, channel: ChannelState, probe: Probe, refusal: ServerRefusal) -> None:
        for text in probe.refused:
            text.alone = False
        channel.refuses_styles = False  # so the colours weren't at fault
        if not channel.is_silenced:
            self._outbox.held[channel.name] = self._timers.clock() + self._timeouts.muted
            if not channel.muted:
                self._ask_for_op(channel)
            self._set_muted(channel, refusal.words)

    def _channel_reached(self, channel: ChannelState, delivered: list[Text]) -> None:
        if not channel.is_silenced:
            self._set_muted(channel, None)
        if not (probe := self._take_probe(channel, delivered)):
            return
        for text in probe.refused:  # each is tried alone, and left out if it is refused again
            if text.alone:
                log.warning("A filter in %s refuses one of the bot's sentences; it is left out", channel.name)
                self._outbox.drop([text])
            text.alone = True

    def _put_back(self, texts: Iterable[Text]) -> None:
        for text in texts:
            self._outbox.backlog.put_back(text)

    def _bounce(self, user: User, refusal: ServerRefusal) -> None:
        log.warning("A private message to %s is refused: %s", user.nick, refusal.words)
        self._listener.bounced(user, Bounce(refusal.kind is RefusalKind.USER_MODE, refusal.words))

    def _ask_for_op(self, channel: ChannelState) -> None:
        self._outbox.command(f"PRIVMSG ChanServ :OP {channel.name}")

    def _set_muted(self, channel: ChannelState, reason: str | None) -> None:
        was_muted, channel.muted = bool(channel.muted), reason
        if was_muted == bool(reason):
            return
        if reason:
            log.warning("The bot can't speak in %s, and needs op or voice there: %s", channel.name, reason)
        if channel.is_reported:
            self._listener.muted(channel.name, reason)


def _may_mean(refusal: ServerRefusal, line: SentLine) -> bool:
    if refusal.kind is RefusalKind.NO_SHARED_CHANNEL:
        return line.via is not None and refusal.name in (line.name, line.via)
    return refusal.name == line.name


def _texts_of(lines: list[SentLine]) -> list[Text]:
    return [text for line in lines for text in line.texts]


def _is_styled(text: Text) -> bool:
    return without_styles(text.data) != text.data
