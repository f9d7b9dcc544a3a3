"""Setting a scenario's table: its people, their accounts and the deal."""

from typing import NamedTuple

from ..files.nodes import known
from ..game.dice import Dice
from ..game.rules import Rules
from ..host.match.match import Match
from ..host.saved import Participant
from ..net.wire import User
from .fake_network import FakeNetwork
from .scenario import Scenario

CHANNEL = "#mafia"


class ScenarioGame(NamedTuple):
    network: FakeNetwork
    match: Match
    users: dict[str, User]  # by nick; computer players have none
    accounts: dict[str, int]


def set_table(network: FakeNetwork, scenario: Scenario) -> ScenarioGame:
    source = scenario.source
    roles = source.at("seats").entries().values()
    library = network.services.loaded.library
    rules = library.rules(scenario.rules, scenario.set, roles=roles, source=source.at("rules"))
    users = {nick: network.join(User(nick, f"{nick}@{nick}.example"), CHANNEL) for nick in _people(scenario)}
    if scenario.host:
        network.ops.add(users[scenario.host])
    accounts = {
        nick: _log_in(network, scenario, rules, user, number)
        for number, (nick, user) in enumerate(users.items())
    }
    participants = [
        Participant(nick, users[nick].mask, accounts[nick]) if nick in users else Participant(nick)
        for nick in scenario.seats
    ]
    seated = {participant: users[participant.nick] for participant in participants if participant.mask}
    dice = Dice(scenario.seed, luck=scenario.luck)
    match = network.bot.tables[CHANNEL].deal(rules, participants, seated, dice, [*scenario.seats.values()])
    network.deliver()
    return ScenarioGame(network, match, users, accounts)


def _people(scenario: Scenario) -> list[str]:
    source, nicks = scenario.source, [*scenario.seats, *scenario.outsiders]
    if not scenario.seats or len({nick.casefold() for nick in nicks}) < len(nicks):
        raise source.at("seats").mistake("needs players, each with a nick of their own")
    for nick in scenario.computers:
        known(source.at("computers"), nick, "nick", scenario.seats)
    if scenario.host and scenario.host not in nicks:
        nicks.append(scenario.host)
    people = [nick for nick in nicks if nick not in scenario.computers]
    for key, given in (("money", scenario.money), ("items", scenario.items), ("host", [scenario.host])):
        for nick in filter(None, given):
            known(source.at(key), nick, "person", people)
    return people


def _log_in(network: FakeNetwork, scenario: Scenario, rules: Rules, user: User, number: int) -> int:
    accounts = network.store.accounts
    account = accounts.create(f"player{number}", "none", scenario.money.get(user.nick, 0))
    assert account
    for item in scenario.items.get(user.nick, ()):
        accounts.buy(account.id, known(scenario.source.at("items", user.nick), item, "item", rules.items), 0)
    network.bot.logins.log_in(user, account)
    return account.id
