"""Plays a game that is written down, through the real bot, and checks what it says must be true."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..chat.story import tell
from ..config import Language, parse_config
from ..files.library import Library
from ..files.nodes import Mistake, Node, known
from ..files.typed import Located, build
from ..game.dice import Dice
from ..game.machine import INTERLUDES, OVER
from ..game.phases.night import Night
from ..game.spec import Count, Seconds
from ..net.wire import User
from . import expectations
from .house import House
from .match import Match
from .saved import Sitter
from .stage import Stage

CHANNEL = "#mafia"
PRIVATE_VERBS = ("ide", "passwd", "shop", "buy")


class Scenario(Located, kw_only=True):
    name: str  # shown if it fails
    rules: str  # the ruleset
    seats: dict[str, str]  # nick to role, in seat order; player limits and the deal don't apply
    outsiders: list[str] = []  # nicks in the channel with no seat
    host: str | None = None  # an outsider who is a channel operator
    set: Node | None = None  # changes to the ruleset
    money: dict[str, Count] = {}  # by nick; everyone is logged in, with 0 by default
    items: dict[str, list[str]] = {}  # by nick
    luck: Literal["always", "never"] = "never"  # whether rolls come true; random picks take the lowest seats
    play: list[Node]  # the steps


class _Wait(Struct):
    wait: Seconds


class Rehearsal:
    """Plays scenarios one after another. `report` explains the one that has just failed."""

    def __init__(self, library: Library, language: Language = "en") -> None:
        self.library = library
        settings = {"server": {"host": "localhost"}, "flood": "none", "colour": "no", "language": language}
        config = parse_config(Node.of(settings | {"channels": [{"name": CHANNEL, "modes": []}]}), Path())
        self.house = House(config, library)
        self.match: Match | None = None

    def play(self, node: Node) -> None:
        """Raises a Mistake at the first step that fails."""
        self.match = None
        self.stage = Stage(self.house)
        scenario = build(node, Scenario)
        self.match = match = self._seat(scenario)
        for step in scenario.play:
            if not step.entries():
                raise step.mistake("an empty step")
            for key, value in step.entries().items():
                self._step(match, key, value)

    def report(self) -> Iterator[str]:
        if match := self.match:
            for sender, target, text in self.stage.transcript:
                yield f"<{sender}> {text}" if target == CHANNEL else f"<{sender} to {target}> {text}"
            for chapter in tell(match.table.translator, match.herald.cast, match.log):
                if chapter.night and chapter.lines:
                    yield f"Why. {chapter.title}:"
                    yield from (f"  {line}" for line in chapter.lines)

    def _seat(self, scenario: Scenario) -> Match:
        source, stage, accounts = scenario.source, self.stage, self.stage.store.accounts
        roles = [*scenario.seats.values()]
        places = source.at("seats").entries().values()
        rules = self.library.rules(scenario.rules, scenario.set, roles=places, source=source.at("rules"))
        nicks = [*scenario.seats, *scenario.outsiders]
        if not roles or len({nick.casefold() for nick in nicks}) < len(nicks):
            raise source.at("seats").mistake("needs players, each with a nick of their own")
        for key, given in (("money", scenario.money), ("items", scenario.items)):
            for nick in given:
                known(source.at(key, nick), nick, "nick", nicks)
        if scenario.host and scenario.host not in nicks:
            nicks.append(scenario.host)
        self.users = {nick: stage.join(User(nick, f"{nick}@scenario"), CHANNEL) for nick in nicks}
        stage.ops = {self.users[scenario.host]} if scenario.host else set()
        self.accounts = {}
        for number, (nick, user) in enumerate(self.users.items()):
            account = accounts.create(f"player{number}", "none", scenario.money.get(nick, 0))
            assert account
            for item in scenario.items.get(nick, ()):
                accounts.buy(account.id, known(source.at("items", nick), item, "item", rules.items), 0)
            stage.bot.desk.log_in(user, account)
            self.accounts[nick] = account.id
        users = {
            Sitter(nick, self.users[nick].mask, self.accounts[nick]): self.users[nick]
            for nick in scenario.seats
        }
        match = Match.deal(
            stage.bot.tables[CHANNEL], rules, [*users], users, Dice(0, luck=scenario.luck), roles
        )
        stage.deliver()
        return match

    def _step(self, match: Match, key: str, node: Node) -> None:
        if key == "expect":
            expectations.check(match, self.accounts, node)
        elif key == "wait":
            self.stage.wait(build(node.holding({key: node}), _Wait).wait)
        elif key == "until":
            self._until(match, node)
        elif key == "refused":
            if not node.entries():
                raise node.mistake('needs a nick and a text, as in {ann: "!kill bob"}')
            for nicks, text in node.entries().items():
                self._type(match, nicks, text, refused=True)
        else:
            self._type(match, key, node, refused=False)

    def _type(self, match: Match, nicks: str, node: Node, *, refused: bool) -> None:
        for nick in nicks.split() or [nicks]:
            user, text = self.users[known(node, nick, "nick or step", self.users)], build(node, str)
            verb, game = self.house.parser.split(text)[0], match.game
            is_open = text.startswith("!") and self.house.parser.meaning(verb) and verb not in PRIVATE_VERBS
            refusal = self.stage.type(
                user, CHANNEL if is_open and (game.is_over or not game.is_secret(verb)) else None, text
            )
            if refusal and (not refused or refusal.reason == "failed"):
                raise node.mistake(f'{nick} typed "{text}", and was refused: {self.stage.transcript[-1][2]}')
            if refused and not refusal:
                raise node.mistake(f'{nick} typed "{text}", and it should have been refused')

    def _until(self, match: Match, node: Node) -> None:
        goal = known(node, build(node, str), "phase", [*match.game.rules.phases, *INTERLUDES, OVER])
        while (game := match.game).state.phase != goal:
            if game.is_over:
                raise node.mistake(f"the game ended first; winner: {game.state.winner}")
            if isinstance(game.phase, Night) and game.state.awaited:
                nick = match.sitters[game.state.awaited[0] - 1].nick
                self._type(match, nick, node.holding("!pass"), refused=False)
            else:
                turn = game.state.turn
                self.stage.wait(match.countdown.left if not match.countdown.holds else 1)
                if not match.countdown.holds and match.game.state.turn == turn and not match.game.is_over:
                    raise node.mistake("the game is stuck")


def failures(rehearsal: Rehearsal, node: Node) -> list[str]:
    try:
        rehearsal.play(node)
    except Mistake as mistake:
        return [*str(mistake).splitlines(), *(f"  {line}" for line in rehearsal.report())]
    return []
