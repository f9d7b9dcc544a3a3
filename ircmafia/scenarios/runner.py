"""Plays a game that is written down, through the real bot, and checks what it says must be true."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..chat.story import tell
from ..config import parse_config
from ..files.library import Library
from ..files.nodes import Mistake, Node, known
from ..files.typed import build
from ..game.moves import Refusal
from ..game.schedule import OVER
from ..game.spec import Seconds
from ..host.commands.catalogue import belongs_in_private
from ..host.loaded_config import LoadedConfig
from . import checks
from .fake_network import FakeNetwork
from .scenario import Scenario
from .seats import CHANNEL, ScenarioGame, set_table

LONGEST_RUN = 100_000  # seconds of one `until`

type Manner = Literal["accepted", "refused", "channel", "private"]
MANNERS: dict[str, Manner] = {"refused": "refused", "channel": "channel", "private": "private"}


class _Wait(Struct):
    wait: Seconds


class ScenarioRunner:
    """Plays scenarios one after another. `report` explains the latest."""

    def __init__(self, library: Library, language: str) -> None:
        settings = {
            "stakes": {"daily_extras": "1000000"},  # a scenario tests one game's rules, not a day's limits
            "server": {"host": "localhost"},
            "flood": "none",
            "colour": "no",
            "channels": [{"name": CHANNEL, "modes": []}],
        }
        config = parse_config(Node.of(settings), Path())
        config.language = library.language_named(language)
        self._loaded = LoadedConfig(config, library)
        self._latest: ScenarioGame | None = None

    def failures(self, node: Node) -> list[str]:
        """What went wrong at the first step that failed, and the report. Empty if the scenario passes."""
        try:
            self._play(node)
        except Mistake as mistake:
            return [*str(mistake).splitlines(), *(f"  {line}" for line in self.report())]
        return []

    def report(self) -> Iterator[str]:
        if not self._latest:
            return
        match = self._latest.match
        for sender, target, text in self._latest.network.transcript:
            yield f"<{sender}> {text}" if target == CHANNEL else f"<{sender} to {target}> {text}"
        translator = self._loaded.translator(None, None, match.game.rules.id)
        for chapter in tell(translator, match.announcer.cast, match.saved.log):
            if chapter.night and chapter.lines:
                yield f"Why. {chapter.title}:"
                yield from (f"  {line}" for line in chapter.lines)

    def _play(self, node: Node) -> None:
        self._latest = None
        scenario = build(node, Scenario)
        self._latest = table = set_table(FakeNetwork(self._loaded), scenario)
        for step in scenario.play:
            if not step.entries():
                raise step.mistake("an empty step")
            for key, value in step.entries().items():
                _step(table, key, value)


def _step(table: ScenarioGame, key: str, node: Node) -> None:
    if key == "expect":
        checks.check(table, node)
    elif key == "wait":
        table.network.wait(build(node.holding({key: node}), _Wait).wait)
    elif key == "until":
        _until(table, node)
    elif key in MANNERS:
        if not node.entries():
            raise node.mistake('needs a nick and a text, as in {ann: "!kill bob"}')
        for nicks, text in node.entries().items():
            _each_types(table, nicks, text, MANNERS[key])
    else:
        _each_types(table, key, node, "accepted")


def _each_types(table: ScenarioGame, nicks: str, node: Node, manner: Manner) -> None:
    for nick in nicks.split() or [nicks]:
        known(node, nick, "nick or step", table.users)
        text = build(node, str)
        refusal = _type(table, nick, text, manner)
        if refusal and (manner == "accepted" or refusal.reason == "failed"):
            raise node.mistake(f'{nick} typed "{text}", and was refused: {table.network.transcript[-1].text}')
        if manner == "refused" and not refusal:
            raise node.mistake(f'{nick} typed "{text}", and it should have been refused')


def _type(table: ScenarioGame, nick: str, text: str, manner: Manner) -> Refusal | None:
    is_placed = manner in ("channel", "private")
    is_public = manner == "channel" if is_placed else _belongs_in_channel(table, nick, text)
    return table.network.type(table.users[nick], CHANNEL if is_public else None, text)


def _belongs_in_channel(table: ScenarioGame, nick: str, text: str) -> bool:
    parser, game = table.network.services.loaded.parser, table.match.game
    verb, _ = parser.split(text)
    if belongs_in_private(verb, game):
        return False
    if text.startswith("!"):  # only in private is an unknown command refused, and so noticed
        return parser.meaning(verb) is not None or verb in game.rules.verbs
    return game.is_day and table.match.seat_of(table.users[nick]) in game.speakers()


def _until(table: ScenarioGame, node: Node) -> None:
    match, network = table.match, table.network
    goal = known(node, build(node, str), "phase", [*match.game.rules.phase_names, OVER])
    give_up_at = network.now + LONGEST_RUN
    while (game := match.game).state.phase != goal:
        if game.is_over:
            raise node.mistake(f"the game ended first; winner: {game.state.winner}")
        if network.now > give_up_at:
            raise node.mistake("the game is stuck")
        owing = [match.seating[seat] for seat in game.awaited if not match.seating[seat].is_computer]
        if game.turn_style == "night" and owing:
            _each_types(table, owing[0].nick, node.holding("!pass"), "accepted")
        else:
            network.wait(max(0, network.services.timers.due - network.now))
