"""What one seat is told in private: its events, what it knows, and what is asked of it."""

from collections.abc import Sequence

from ...chat import hints
from ...chat.cast import Cast
from ...chat.narrator import Narrator
from ...chat.translator import Translator
from ...game import events
from ...game.events import Event
from ...game.machine import Game

SHORT_LIST = 12  # targets that fit on a prompt's line


def narrator(game: Game, cast: Cast, translator: Translator) -> Narrator:
    return Narrator(translator, cast, round=game.state.round)


def compose(game: Game, cast: Cast, translator: Translator, seat: int, news: Sequence[Event]) -> str:
    """The events as one text, ending with the prompt if there is one among them."""
    texts = [text for _, text in narrator(game, cast, translator).sentences(news)]
    prompts = [event for event in news if isinstance(event, events.Prompted)]
    if prompts and seat in game.awaited:
        texts.append(_prompt(game, translator, seat, prompts[-1]))
        if prompts[-1].style in ("night", "night_or_die"):
            texts += _night_notes(
                game, cast, translator, seat, with_role=isinstance(news[0], events.RoleTold)
            )
    return " ".join(texts)


def _prompt(game: Game, translator: Translator, seat: int, prompt: events.Prompted) -> str:
    moves = [move for move in game.moves(seat) if move.owed or prompt.style != "more"]
    return translator(f"prompt.{prompt.style}", moves=hints.options(translator, moves))


def _night_notes(game: Game, cast: Cast, translator: Translator, seat: int, *, with_role: bool) -> list[str]:
    notes = []
    if with_role and any(move.verb == "say" for move in game.all_moves(seat)):
        notes.append(translator("prompt.relay"))
    targets = sorted({target for move in game.moves(seat) for target in move.targets})
    if not 0 < len(targets) <= SHORT_LIST:
        return notes
    if len(targets) < len(game.living) - max(1, len(game.family(seat))):
        notes.append(translator("prompt.targets", seats=cast.numbered(targets)))
    elif not with_role and len(game.living) <= SHORT_LIST + 1:
        # Everyone gets the same list or none, so that one line can serve many.
        notes.append(translator("prompt.players", seats=cast.numbered(game.living)))
    return notes


def role_as_told(log: Sequence[Event], seat: int) -> str:
    """Some roles are told that they are another."""
    told = (event for event in reversed(log) if isinstance(event, events.RoleTold | events.NewRole))
    return next(event.role for event in told if seat in event.to)


def knowledge(log: Sequence[Event], seat: int) -> list[Event]:
    """The seat's role, its allies, and the latest of each thing that it has learnt in private."""
    latest: dict[tuple[str, int], Event] = {}
    for event in log:
        is_own_role = isinstance(event, events.RoleTold | events.NewRole)
        if seat in event.to and (about := _subject(event)) and not is_own_role:
            latest[event.kind, about] = event
    allies_first = sorted(latest.values(), key=lambda event: not isinstance(event, events.Ally))
    return [events.RoleTold((seat,), seat, role_as_told(log, seat)), *allies_first]


def _subject(event: events.BaseEvent) -> int:
    return event.about if isinstance(event, events.Fact) else 0


def standing_prompt(game: Game, log: Sequence[Event], seat: int) -> list[Event]:
    """The prompt that the seat has yet to answer, if there is one."""
    if seat not in game.awaited or game.is_over or game.is_day:
        return []
    for event in reversed(log):
        if isinstance(event, events.Prompted) and seat in event.to and event.style != "more":
            return [event]
    return []


def role_card(game: Game, log: Sequence[Event], cast: Cast, translator: Translator, seat: int) -> str:
    """The answer to !role."""
    parts = [
        compose(game, cast, translator, seat, knowledge(log, seat)),
        *hints.waiting_powers(translator, cast, game.powers(seat), game.state.round),
        compose(game, cast, translator, seat, standing_prompt(game, log, seat)),
    ]
    return " ".join(parts).strip()
