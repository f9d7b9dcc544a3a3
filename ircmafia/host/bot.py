"""Hears the network, and hands each line and each arrival to whoever deals with it."""

import logging
from functools import partial

from ..net.wire import Bounce, Priority, User
from ..store.connection import StoreError
from .admission import admit_the_queue
from .commands.dispatch import Dispatcher
from .former_channels import FormerChannels
from .heartbeat import Heartbeat
from .logins import Logins
from .notices import Notices
from .reloading import Reloader
from .services import Services
from .tables import Tables

log = logging.getLogger(__name__)


class Bot:
    """The network's `Listener`."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables = Tables(services)
        for table in self.tables:
            table.on_free = partial(admit_the_queue, self.tables, table)
        self.logins = Logins(services, self.tables)
        self.reloader = Reloader(services, self.tables)
        self.dispatcher = Dispatcher(
            services, self.tables, self.logins, self.reloader, Heartbeat(services, self.tables)
        )
        self._notices = Notices(services, self.tables)
        self._former_channels = FormerChannels(services)

    def restore(self) -> None:
        """Take up what was on when the bot stopped."""
        store = self.services.store
        tables = {table.name.casefold(): table for table in self.tables}
        for channel, modes in store.channel_modes.load().items():
            if table := tables.get(channel.casefold()):
                table.room.moderation.remember(modes)
            else:
                self._former_channels.add(channel, modes)
        last_seen = store.running.last_seen()
        for saved in store.running.load():
            if table := tables.get(saved.channel.casefold()):
                table.restore(saved, last_seen)
            else:
                log.warning(
                    "%s has left the config, so its game is stopped, with nothing settled", saved.channel
                )
                store.running.clear(saved.channel)

    def shut_down(self) -> None:
        for table in self.tables:
            if table.session:
                table.session.suspend()
            if table.match:
                table.room.moderation.put_back()
                table.room.announce("table.goodbye", Priority.GAME)

    def heard(self, user: User, channel: str | None, text: str, *, action: bool) -> None:
        self.services.visitors.heard(user)
        table = self.tables[channel] if channel else None
        if table and (match := table.match):
            match.heard(user, public=True)
        self.dispatcher.hear(user, table, text, action=action)

    def entered(self, channel: str) -> None:
        if channel not in self.tables:
            self._former_channels.entered(channel)
            return
        members = self.services.wire.members(channel)
        for user in members:
            self.services.visitors.add(user, channel)
            self._follow_services_account(user)
        self.tables[channel].entered(self.tables.unseated(members))

    def exited(self, channel: str) -> None:
        if channel not in self.tables:
            return
        table = self.tables[channel]
        table.exited()
        for user in [*self.services.visitors]:
            self.services.visitors.remove(user, channel)

    def muted(self, channel: str, reason: str | None) -> None:
        if session := self.tables[channel].ongoing:
            if reason:
                session.mute(reason)
            else:
                session.unmute()

    def joined(self, user: User, channel: str) -> None:
        table = self.tables[channel]
        self.services.visitors.add(user, channel)
        self._follow_services_account(user)
        self.tables.give_seats_back(table, [user])
        self._notices.greet_latecomer(user, table)

    def left(self, user: User, channel: str, *, netsplit: bool) -> None:
        table = self.tables[channel]
        session = table.session
        participant = session.seating.participant_of(user) if session else None
        if session and participant:
            session.seating.unbind(participant)
        self.services.visitors.remove(user, channel)
        if session and participant:
            # Their new connection may have joined before the server noticed that the old one was dead.
            self.tables.give_seats_back(table, self.services.wire.members(channel))
            if participant in session.seating.vacant:
                session.lose(participant, netsplit=netsplit)

    def changed(self, user: User) -> None:
        self._follow_services_account(user)
        if seated := self.tables.seat_of(user):
            seated.session.seating.bind(seated.participant, user)
            seated.session.snapshots.try_save()
        for table in self.tables.visited_by(user):
            self.tables.give_seats_back(table, [user])

    def bounced(self, user: User, bounce: Bounce) -> None:
        if seated := self.tables.seat_of(user):
            seated.session.deadline.excuse(seated.participant)
        self._notices.explain_bounce(user, bounce)

    def delayed(self, channel: str, seconds: float, *, writing_first_helps: bool) -> None:
        self._notices.explain_delay(self.tables[channel], seconds, writing_first_helps=writing_first_helps)

    def _follow_services_account(self, user: User) -> None:
        try:
            self.logins.follow_services_account(user)
        except StoreError as error:
            log.warning("%s", error)
