"""Makes an outcome come true: the deaths, the triggers that they set off, changes of role, and the mail."""

from msgspec.structs import replace

from . import deaths, events, money, triggers, victory
from .abilities import Slay
from .abilities.base import Moment
from .board import Board
from .effects import ACTS
from .events import CHANNEL
from .night.resolver import Resolver
from .state import Deferred, Doom, Outcome, PendingChoice, SeatMark
from .triggers import Firing

MOST_CHAIN_REACTIONS = 100  # roles can be written that revive or convert each other for ever


def report(board: Board) -> None:
    night, before = board.state.night, board.living
    night.report_due = False
    board.emit(events.Dawn(CHANNEL, board.state.round, board.rules.banners))
    night.outcome.deaths = dict(sorted(night.outcome.deaths.items()))
    graves = list(board.state.graves)
    is_anyone_saved = _unfold(board, night.outcome)
    if not is_anyone_saved and set(before) <= set(board.living):
        board.emit(events.QuietNight(CHANNEL))
    _deliver(board, night.outcome, graves)


def settle(board: Board, outcome: Outcome) -> None:
    """The same for what happens at any other time."""
    graves = list(board.state.graves)
    _unfold(board, outcome)
    _deliver(board, outcome, graves)


def kill(board: Board, dooms: dict[int, Doom]) -> None:
    if dooms:
        settle(board, Outcome(deaths=dooms))


def set_off(board: Board, moment: Moment) -> None:
    seats = (seat for seat in board.with_triggers if seat in board.living)
    _fire_and_settle(board, [firing for seat in seats for firing in triggers.at(board, seat, moment)])


def _fire_and_settle(board: Board, firings: list[Firing]) -> None:
    outcome = Outcome()
    _fire(board, outcome, firings)
    settle(board, outcome)


def hang(board: Board, condemned: list[int], accusers: list[int]) -> None:
    tricks_work = not board.is_critical()
    hanged = [seat for seat in condemned if not _is_reprieved(board, seat, tricks_work=tricks_work)]
    kill(board, {seat: Doom("hanged", on_the_gallows=True) for seat in hanged})
    for seat in hanged:
        if tricks_work and board.has(seat, "cursed"):
            bystanders = [other for other in board.living if other not in accusers]
            if targets := [other for other in bystanders if not victory.ends_without(board, other)]:
                curse = Slay(command="kill", cause="revenge")
                board.state.interludes.append(PendingChoice(seat, "curse", curse, targets, by_lot=True))


def _is_reprieved(board: Board, seat: int, *, tricks_work: bool) -> bool:
    if tricks_work and board.has(seat, "pardoned") and not victory.is_stalemate(board):
        board.give(seat, SeatMark("away", until=board.state.half + 1))
        board.emit(events.Reprieved(CHANNEL, seat, pardoned=True))
        return True
    firings = triggers.lucky(board, triggers.at(board, seat, "would_hang"))
    if firings or board.traits(seat).above_law:
        board.emit(events.Reprieved(CHANNEL, seat))
        _fire_and_settle(board, firings)
        return True
    return False


def _unfold(board: Board, outcome: Outcome) -> bool:
    """Returns whether anyone was saved."""
    is_anyone_saved = False
    for _ in range(MOST_CHAIN_REACTIONS):
        ordered, outcome.changes = outcome.changes, []
        buried = _bury_all(board, outcome)
        is_anyone_saved |= _name_the_saved(board, outcome)
        for dead, doom in buried.items() if board.with_triggers else ():
            _succeed(board, outcome, dead, doom)
        outcome.changes += ordered
        _change(board, outcome)
        gone = (triggers.when_gone(board, seat) for seat in board.with_triggers if seat in board.living)
        firings = next(filter(None, gone), [])  # one seat's at a time: its change may end another's wait
        _fire(board, outcome, firings)
        if not (outcome.deaths or firings):
            break
    outcome.deaths, outcome.changes, outcome.quotes = {}, [], {}
    return is_anyone_saved


def _is_deadly(firing: Firing) -> bool:
    return firing.ability.intent == "kills" and firing.ability.reach != "chosen"


def _bury_all(board: Board, outcome: Outcome) -> dict[int, Doom]:
    """The doomed, and all whom their deaths take along. Nobody among these succeeds another."""
    buried: dict[int, Doom] = {}
    waiting: list[Firing] = []
    while outcome.deaths or waiting:
        doomed, outcome.deaths = outcome.deaths, {}
        for dead, doom in deaths.bury(board, outcome, doomed).items():
            buried[dead] = doom
            waiting += filter(_is_deadly, _firings(board, dead, doom))
        # A neighbour is the nearest player who is left once the other deaths are over.
        now = [firing for firing in waiting if firing.ability.reach != "neighbours"] or waiting
        waiting = [firing for firing in waiting if firing not in now]
        _fire(board, outcome, now)
    return buried


def _firings(board: Board, dead: int, doom: Doom) -> list[Firing]:
    seats = [seat for seat in board.with_triggers if seat == dead or seat in board.living]
    if not seats:
        return []
    firings = [firing for seat in seats for firing in triggers.at_death(board, seat, dead, doom)]
    claims = sorted(
        (firing for firing in firings if firing.ability.claim), key=lambda f: f.ability.claim or ""
    )
    return [firing for firing in firings if not firing.ability.claim] + claims[:1]


def _succeed(board: Board, outcome: Outcome, dead: int, doom: Doom) -> None:
    _fire(board, outcome, [firing for firing in _firings(board, dead, doom) if not _is_deadly(firing)])
    _change(board, outcome)


def _fire(board: Board, outcome: Outcome, firings: list[Firing]) -> None:
    if firings:
        resolver = Resolver(board, outcome, ACTS)
        for firing in firings:
            triggers.spend(board, firing)
            resolver.add_firing(firing)
        resolver.resolve_now()


def _change(board: Board, outcome: Outcome) -> None:
    # What players do to themselves comes first: a recruiter must find them as they are by then.
    changes, outcome.changes = outcome.changes, []
    for change in sorted(changes, key=_converts_another):
        ACTS[type(change.ability)].come_true(board, outcome, change.ability, change)


def _converts_another(change: Deferred) -> bool:
    return change.ability.intent == "converts" and change.targets[0] != change.owner


def _name_the_saved(board: Board, outcome: Outcome) -> bool:
    saved = sorted({seat for seat in outcome.saved if seat in board.living})
    outcome.saved = []
    if board.rules.names_saved:
        for seat in saved:
            board.emit(events.Survived(CHANNEL, seat))
    elif saved:
        board.emit(events.Survived(CHANNEL))
    deaths.quote(board, (text for seat in saved for text in outcome.quotes.pop(seat, ())))
    return bool(saved)


def _deliver(board: Board, outcome: Outcome, old_graves: list[int]) -> None:
    """Those who have just died get no results, and send none."""
    lost = {seat for seat in board.state.graves if seat not in old_graves and not board.rules.dying_results}
    lost |= {seat for seat in board.state.graves if board.seats[seat].fate == "quit"}
    for letter in outcome.mail:
        event = letter.event
        if lost and event.to != CHANNEL:
            event = replace(event, to=tuple(seat for seat in event.to if seat not in lost))
        if event.to and letter.author not in lost:
            board.emit(event)
            if letter.fee and letter.author and money.grant(board, letter.author, letter.fee):
                board.emit(events.CoinsChanged((letter.author,), letter.fee, "earned"))
    outcome.mail.clear()
