"""Every chat command, with who may use it and where. Its help is the text `commands.NAME`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..request import Request

type Handler = Callable[[Request], None]
type Topic = Literal["lobby", "moves", "questions", "records", "account", "shop", "hosting", "admin"]
type Who = Literal["anyone", "player", "host", "operator", "admin"]


@dataclass(frozen=True)
class ChatCommand:
    name: str
    run: Handler
    topic: Topic
    who: Who = "anyone"
    arguments: int = 0  # the most words that may follow; with more, "Mafiozi: stop talking" is talk
    private: bool = False  # it belongs in private, and is answered there
    has_password: bool = False  # it is refused in a channel, and never taken for talk
    is_move: bool = False  # the game decides whether it is legal


COMMANDS: dict[str, ChatCommand] = {}


def command(
    name: str,
    topic: Topic,
    *,
    who: Who = "anyone",
    arguments: int = 0,
    private: bool = False,
    has_password: bool = False,
    is_move: bool = False,
) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        is_private = private or has_password
        COMMANDS[name] = ChatCommand(name, run, topic, who, arguments, is_private, has_password, is_move)
        return run

    return register
