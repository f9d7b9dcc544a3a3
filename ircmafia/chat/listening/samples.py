"""Lines of talk with their setting, and their meanings in a word or two, for `ircmafia understand`."""

from msgspec import Struct

from ...errors import Trouble
from ...game import events
from ...game.rules import Rules
from .reader import TalkReader


class TalkRow(Struct):
    rules: str
    players: list[str]
    speaker: str
    text: str


def meanings(row: TalkRow, reader: TalkReader, rules: Rules) -> list[str]:
    if row.speaker not in row.players:
        raise Trouble(f"the speaker '{row.speaker}' isn't among the players")
    speaker = row.players.index(row.speaker) + 1
    found = []
    for statement in reader.hear(row.text, speaker, events.CHANNEL, row.players, rules):
        match statement:
            case events.Claimed():
                found.append(f"claim {statement.role}")
            case events.Accused() | events.Vouched():
                grounds = " checked" if statement.checked else ""
                found.append(f"{statement.kind} {row.players[statement.target - 1]}{grounds}")
            case events.Asked() if statement.target and statement.topic != "hello":
                found.append(f"ask {row.players[statement.target - 1]}")
    return list(dict.fromkeys(found))
