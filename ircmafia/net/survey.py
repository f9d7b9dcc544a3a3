"""Joins a network for a moment, says nothing there, and notes what a game would meet."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from ircmafia.net.channel import ChannelState
from ircmafia.net.client import Client
from ircmafia.net.connection import IrcConnection
from ircmafia.net.login import LoginError
from ircmafia.net.profiles import ServerProfile
from ircmafia.net.recipients import RecipientLimit
from ircmafia.net.settings import Flood, Server

LONGEST_SURVEY = 120.0  # seconds
SERVICES_WAIT = 3.0  # seconds that ChanServ gets to invite the bot, or to op it
TABLE_SIZES = (8, 16)


@dataclass(frozen=True)
class ChannelFindings:
    name: str
    join_refusal: str | None
    is_empty: bool
    can_moderate: bool
    is_silenced: bool
    is_plain: bool
    recipients_limited: bool
    deal_times: dict[int, float]  # seconds, by the number of players


@dataclass(frozen=True)
class Findings:
    nick: str
    software: str
    network: str
    is_utf8_only: bool
    logged_in: bool
    login_failure: str | None
    profile: ServerProfile
    recipient_limit: RecipientLimit | None
    rank_lifts_limit: bool
    channels: list[ChannelFindings]


def survey_network(server: Server, nick: str, channels: Mapping[str, str | None], flood: Flood) -> Findings:
    """Raises LoginError if the bot can't get onto the server, or stay there."""
    client = Client(server, nick, channels, flood)

    def poll_until(deadline: float, *, or_settled: bool) -> None:
        while time.monotonic() < deadline and not (or_settled and _is_settled(client.connection)):
            client.poll(0.1)
            if client.last_failure:
                raise LoginError(f"No connection to {server.host}: {client.last_failure}")

    try:
        deadline = time.monotonic() + LONGEST_SURVEY
        poll_until(deadline, or_settled=True)
        assert client.connection  # the client gives up on a server that sends no welcome
        if not all(channel.can_moderate for channel in client.connection.roster.channels):
            poll_until(time.monotonic() + SERVICES_WAIT, or_settled=False)
            poll_until(deadline, or_settled=True)
        return _findings(client.connection)
    finally:
        client.close("Checked")


def _is_settled(connection: IrcConnection | None) -> bool:
    if not connection:
        return False
    return all(each.entered or each.join_refusal is not None for each in connection.roster.channels)


def _findings(connection: IrcConnection) -> Findings:
    dialect = connection.dialect
    return Findings(
        nick=connection.roster.me.nick,
        software=dialect.software,
        network=dialect.network,
        is_utf8_only=dialect.is_utf8_only,
        logged_in=connection.logged_in,
        login_failure=connection.login_failure,
        profile=connection.profile,
        recipient_limit=connection.addressing.recipients.limit,
        rank_lifts_limit=connection.addressing.rank_lifts_limit,
        channels=[_channel_findings(connection, channel) for channel in connection.roster.channels],
    )


def _channel_findings(connection: IrcConnection, channel: ChannelState) -> ChannelFindings:
    return ChannelFindings(
        name=channel.name,
        join_refusal=None if channel.entered else channel.join_refusal or "the server didn't answer",
        is_empty=not channel.members,
        can_moderate=channel.can_moderate,
        is_silenced=channel.is_silenced,
        is_plain=channel.is_plain,
        recipients_limited=connection.addressing.limits_members_of(channel),
        deal_times={size: connection.deal_time(channel, size) for size in TABLE_SIZES},
    )
