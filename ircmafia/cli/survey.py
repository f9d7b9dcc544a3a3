"""`check --connect`: what a game will meet on the configured network, and what to do about it."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import click

from ..config import Config
from ..errors import Trouble
from ..net.login import LoginError
from ..net.survey import ChannelFindings, Findings, survey_network

SLOW_DEAL = 30  # seconds


class Remark(NamedTuple):
    fact: str
    advice: str = ""
    stops_games: bool = False


def survey(config: Config) -> None:
    """Prints the report. Raises Trouble if the login fails or a channel can't have a game."""
    logger = logging.getLogger("ircmafia.net")
    level = logger.level
    logger.setLevel(logging.CRITICAL)  # the report says the same
    try:
        channels = {channel.name: channel.key for channel in config.channels}
        findings = survey_network(config.server, config.nick, channels, config.flood)
    except LoginError as error:
        raise Trouble(str(error)) from None
    finally:
        logger.setLevel(level)

    remarks = list(_about_server(findings, config))
    for channel in findings.channels:
        remarks += _about_channel(channel, findings)
    for remark in remarks:
        click.echo(remark.fact)
        if remark.advice:
            click.echo(f"  To do: {remark.advice}")
    if faults := [remark.fact for remark in remarks if remark.stops_games]:
        raise Trouble("Not ready. " + " ".join(faults))


def _about_server(findings: Findings, config: Config) -> Iterator[Remark]:
    network = f", on the network {findings.network}" if findings.network else ""
    yield Remark(f"Server: {findings.software or 'unnamed'}{network}.")
    if findings.nick != config.nick:
        yield Remark(
            f"Nick: {config.nick} is taken or too long, so this check ran as {findings.nick}.",
            "unless the bot is running now, choose another nick.",
        )
    if findings.is_utf8_only and "я".encode(config.server.encoding, "replace") != "я".encode():
        yield Remark("Encoding: the server takes only UTF-8.", "remove server.encoding.", stops_games=True)
    yield _about_login(findings)
    yield _about_pace(findings, config)
    yield _about_recipients(findings)


def _about_login(findings: Findings) -> Remark:
    if findings.login_failure:
        advice = "check the account and password in server.nickserv."
        return Remark(f"Login: failed ({findings.login_failure}).", advice, stops_games=True)
    if findings.logged_in:
        return Remark("Login: accepted.")
    return Remark(
        "Login: none.", "if the network has accounts, register one for the bot and set server.sasl."
    )


def _about_pace(findings: Findings, config: Config) -> Remark:
    pace = findings.profile.pace
    if config.flood != "auto":
        return Remark(f"Pace: {pace}, as `flood` says.")
    if not findings.profile.name:
        advice = "if you know the server's flood limit, set `flood` to it."
        return Remark(f"Pace: {pace}, since the server isn't one that the bot knows.", advice)
    longer = "; long lines take longer" if pace.length_cost * pace.rate > 0.1 else ""
    return Remark(f"Pace: {pace}{longer}. That is the stock limit of {findings.profile.name}.")


def _about_recipients(findings: Findings) -> Remark:
    limit = findings.recipient_limit
    if not limit:
        return Remark("Recipients: no limit is expected.")
    if findings.rank_lifts_limit:
        return Remark(f"Recipients: {limit}, except in a channel where the bot has op or voice.")
    log_in = "" if findings.logged_in else "log the bot in, which raises the limit, or "
    return Remark(
        f"Recipients: {limit}, unless the network's admin has lifted that for the bot.",
        f"{log_in}ask the admin for the lines in docs/networks.md; then set server.recipient_limit to none.",
    )


def _about_channel(channel: ChannelFindings, findings: Findings) -> Iterator[Remark]:
    name = channel.name
    if channel.join_refusal:
        advice = "check the channel's name and key, and that the bot is allowed in."
        yield Remark(f"{name}: can't join ({channel.join_refusal}).", advice, stops_games=True)
        return
    give_op = f"give the bot op, for example with `/msg ChanServ FLAGS {name} {findings.nick} +oO`."
    if channel.is_silenced:
        yield Remark(f"{name}: moderated (+m), and the bot can't speak.", give_op, stops_games=True)
    elif not channel.can_moderate:
        yield Remark(f"{name}: no op, so the bot can't silence the dead and the spectators.", give_op)
    elif channel.is_empty:
        advice = "unless the channel is registered, the bot will have op only when it comes first."
        yield Remark(f"{name}: the bot has op, and nobody else is there; {advice}")
    else:
        yield Remark(f"{name}: the bot has op.")
    if channel.is_plain:
        yield Remark(
            f"{name}: colours are forbidden (+c), so the bot writes plain text.", "remove +c for colour."
        )
    times = " and ".join(f"{seconds:.0f} s for {size}" for size, seconds in channel.deal_times.items())
    yield Remark(f"{name}: a deal takes about {times} players.", _about_slow_deal(channel, findings))


def _about_slow_deal(channel: ChannelFindings, findings: Findings) -> str:
    if max(channel.deal_times.values()) <= SLOW_DEAL:
        return ""
    if not channel.recipients_limited:
        return "keep tables small, or ask the admin to exempt the bot from the flood limit and set `flood`."
    if findings.rank_lifts_limit:
        return "give the bot op or voice, which lifts the limit on recipients."
    return "keep tables small until the limit on recipients is lifted."
