"""What must hold in every game, tried on seeded random ones."""

import pytest
from msgspec import json

from ircmafia.chat.cast import Cast
from ircmafia.chat.narrator import Narrator
from ircmafia.chat.story import tell
from ircmafia.game import events
from ircmafia.game.moves import Command, Refusal
from ircmafia.game.rules import Rules
from ircmafia.languages import Translators

from .censor import Censor
from .omissions import omissions
from .random_play import CASTS, LIBRARY, fill, games, restored, steps, take

TRANSLATORS = Translators(LIBRARY)

pytestmark = [
    pytest.mark.parametrize("cast", CASTS),
    pytest.mark.parametrize("ruleset", LIBRARY.ruleset_names),
]


def test_every_game_ends_with_a_result_and_takes_no_more_moves(ruleset, cast):
    for game, log, random in games(ruleset, cast, "end"):
        for step in steps(game, random):
            log += take(game, step)
        [ending] = [event for event in log if isinstance(event, events.GameOver)]
        assert game.state.winner == ending.winner != ""
        assert not any(game.all_moves(seat) for seat in game.seats)
        assert ending.winners == tuple(seat.number for seat in game.state.seats if seat.won)
        assert not any(seat.won and seat.fate in ("quit", "idle") for seat in game.state.seats)
        assert not (ending.winner == "draw" and ending.winners)


def test_a_game_in_which_nobody_does_anything_ends(ruleset, cast):
    for game, _, _ in games(ruleset, cast, "silence"):
        while not game.is_over:
            game.timeout()
            assert game.state.round < 100


def test_every_listed_move_is_accepted(ruleset, cast):
    for game, _, random in games(ruleset, cast, "legal"):
        for step in steps(game, random):
            seat = random.choice(list(game.seats))
            for move in game.all_moves(seat) if random.random() < 0.1 else ():
                restored(game).submit(seat, fill(move, random))
            assert all(game.moves(seat) for seat in game.awaited) or game.turn_style == "roll_call"
            take(game, step)


def test_all_else_is_refused_and_changes_nothing(ruleset, cast):
    plain = {
        "vote",
        "unvote",
        "night",
        "yes",
        "no",
        "all",
        "pass",
        "nominate",
        "order",
        "bribe",
        "spare",
        "best",
    }
    for game, _, random in games(ruleset, cast, "illegal"):
        verbs = plain | game.rules.verbs.keys()
        for step in steps(game, random):
            seat = step[1] if step[0] == "submit" else 1
            listed = {move.verb: move for move in reversed(game.all_moves(seat))}
            wrong = [Command(random.choice(sorted(verbs - listed.keys())), (random.choice([*game.seats]),))]
            if listed:
                move = random.choice(list(listed.values()))
                good = fill(move, random)
                stranger = random.choice([s for s in range(len(game.seats) + 2) if s not in move.targets])
                wrong.append(Command(move.verb, (*good.targets[1:], stranger), good.word, good.amount))
                wrong.append(Command(move.verb, good.targets, "nonsense", good.amount))
                if move.amounts:
                    wrong.append(Command(move.verb, good.targets, good.word, move.amounts.stop))
            before = json.encode(game.state)
            for command in wrong:
                with pytest.raises(Refusal):
                    game.submit(seat, command)
            assert json.encode(game.state) == before
            assert not game.events
            take(game, step)


def night_orders(game, random):
    """For each seat, its commands in its own order: those that the night doesn't wait for come first."""
    plans = {}
    for seat in game.awaited:
        moves = random.sample(game.moves(seat), len(game.moves(seat)))
        slots = {move.power.slot: move for move in sorted(moves, key=lambda move: move.owed) if move.power}
        plans[seat] = [fill(move, random) for move in sorted(slots.values(), key=lambda move: move.owed)]
        if random.random() < 0.1:
            plans[seat][-1:] = random.choice([[], [Command("pass")]])
    return plans


def outcome_of(game, plans, random):
    game, queues = restored(game), {seat: iter(commands) for seat, commands in plans.items()}
    arrivals = [seat for seat, commands in plans.items() for _ in commands]
    turn, log = game.state.turn, []
    for seat in random.sample(arrivals, len(arrivals)):
        log += game.submit(seat, next(queues[seat]))
    if game.state.turn == turn and not game.is_over:
        log += game.timeout()
    return game.state, [event for event in log if not is_receipt(event)]


def is_receipt(event):
    return isinstance(event, events.Ordered) or (isinstance(event, events.Prompted) and event.style == "more")


def test_the_order_in_which_night_orders_arrive_changes_nothing(ruleset, cast):
    nights = 0
    for game, _, random in games(ruleset, cast, "arrival"):
        tried = 0
        for step in steps(game, random):
            if game.turn_style == "night" and game.state.turn != tried:
                tried, nights = game.state.turn, nights + 1
                plans = night_orders(game, random)
                assert outcome_of(game, plans, random) == outcome_of(game, plans, random)
            take(game, step)
    assert nights


def test_money_is_conserved_and_never_negative(ruleset, cast):
    def wealth(state):
        purses = [seat.purse.money for seat in state.seats if seat.purse]
        assert min(purses, default=0) >= 0
        return sum(purses) + sum(offer.amount for offer in state.offers if offer.payer) - state.minted

    for game, _, random in games(ruleset, cast, "money"):
        start = wealth(game.state)
        for step in steps(game, random):
            take(game, step)
            assert wealth(game.state) == start
        assert not game.state.offers


def test_a_game_saved_at_any_moment_goes_on_the_same(ruleset, cast):
    for game, _, random in games(ruleset, cast, "saving"):
        rules = json.decode(json.encode(game.rules), type=Rules)
        assert rules == game.rules
        twin = restored(game, rules)
        for step in steps(game, random):
            assert take(twin, step) == take(game, step)
            twin = restored(twin)
            assert twin.state == game.state


def test_nobody_gets_an_event_that_is_not_meant_for_them(ruleset, cast):
    for game, log, random in games(ruleset, cast, "secrecy"):
        censor = Censor(game)
        censor.review(log)
        for step in steps(game, random):
            censor.expect(step)
            censor.review(take(game, step))


def test_nobody_is_left_untold_of_what_concerns_them(ruleset, cast):
    for game, _, random in games(ruleset, cast, "notices"):
        for step in steps(game, random):
            before = restored(game)
            news = take(game, step)
            assert list(omissions(before, step, news, game)) == [], news


def test_every_game_can_be_told_in_each_language(ruleset, cast):
    for game, log, random in games(ruleset, cast, "words"):
        for step in steps(game, random):
            log += take(game, step)
        translator = TRANSLATORS.get(random.choice(list(LIBRARY.languages)), ruleset)
        names = Cast([f"nick{seat}" for seat in game.seats], game.rules.names)
        narrator = Narrator(translator, names)
        for event in log:
            assert (
                event.to == events.RECORD or isinstance(event, events.Prompted) or narrator.sentence(event)
            ), event
        assert any(chapter.lines for chapter in tell(translator, names, log))
