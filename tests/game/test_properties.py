"""What must hold in every game, tried on seeded random ones: as dealt, and with any mix of roles."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest
from msgspec import json

from ircmafia.files.library import Library
from ircmafia.game.abilities.meddling import Swindle
from ircmafia.game.abilities.sight import Check, Compare, Introduce, Track, Watch
from ircmafia.game.dice import Dice
from ircmafia.game.events import CHANNEL, RECORD
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command, Refusal
from ircmafia.game.phases.night import Night
from ircmafia.game.rules import Rules
from ircmafia.game.state import Purse, State

GAMES = 14
MOST_STEPS = 5000
LIBRARY = Library()

pytestmark = [
    pytest.mark.parametrize("mixed", [False, True], ids=["dealt", "mixed"]),
    pytest.mark.parametrize("ruleset", ["mafiozi", "blitz", "club", "carnival", "workshop"]),
]


@cache
def rules_of(ruleset, mixed):
    return LIBRARY.rules(ruleset, roles=LIBRARY.role_names(ruleset) if mixed else ())


def games(ruleset, mixed, topic):
    """Each topic gets games of its own, so that together the tests see more."""
    rules = rules_of(ruleset, mixed)
    for number in range(GAMES):
        random = Random(f"{topic} {ruleset} {mixed} {number}")
        size = random.randint(rules.players.min, min(rules.players.max, 18))
        purses = [
            Purse(random.choice([0, 25, 300]), random.choices(list(rules.items), k=random.randrange(4)))
            if random.random() < 0.75
            else None
            for _ in range(size)
        ]
        roles = [*random.choices(list(rules.roles), k=size - 1), "mafia"] if mixed else ()
        yield *Game.deal(rules, Dice(random.getrandbits(60)), purses, roles), random


def fill(move, random):
    return Command(
        move.verb,
        tuple(random.sample(move.targets, move.count)),
        random.choice(move.words or [""]),
        random.choice(move.amounts or [0]),
        random.choice(["", "", "psst", "boo"]),
        public=random.random() < 0.5,
    )


def steps(game, random):
    """Yields what happens next, as a method's name and its arguments, for the caller to carry out."""
    for _ in range(MOST_STEPS):
        if game.is_over:
            return
        roll, seat = random.random(), random.choice(list(game.seats))
        if roll < 0.01:
            moves = [move for move in game.all_moves(seat) if move.verb == "killme"]
        elif roll < 0.3:
            moves = [move for move in game.all_moves(seat) if move.verb != "killme"]
        else:
            seat = random.choice(game.state.awaited or [seat])
            moves = [move for move in game.moves(seat) if move.owed or move.verb == "nominate"]
            moves += 5 * [move for move in moves if move.count or move.verb == "yes"]
        if moves and roll < 0.98:
            yield "submit", seat, fill(random.choice(moves), random)
        elif roll >= 0.98 or (not game.state.awaited and random.random() < 0.3):
            yield (random.choice(["timeout", "skip"]),)
    pytest.fail("the game doesn't end")


def take(game, step):
    return getattr(game, step[0])(*step[1:])


def restored(game, rules=None):
    return Game(rules or game.rules, json.decode(json.encode(game.state), type=State))


def test_every_game_ends_with_a_result_and_takes_no_more_moves(ruleset, mixed):
    for game, events, random in games(ruleset, mixed, "end"):
        for step in steps(game, random):
            events += take(game, step)
        assert game.state.winner
        assert [event.kind for event in events].count("over") == 1
        assert not any(game.all_moves(seat) for seat in game.seats)
        assert (game.state.winner == "draw") == (not any(seat.won for seat in game.state.seats))


def test_a_game_in_which_nobody_does_anything_ends(ruleset, mixed):
    for game, _, _ in games(ruleset, mixed, "silence"):
        while not game.is_over:
            game.timeout()
            assert game.state.round < 20


def test_every_listed_move_is_accepted(ruleset, mixed):
    for game, _, random in games(ruleset, mixed, "legal"):
        for step in steps(game, random):
            seat = random.choice(list(game.seats))
            for move in game.all_moves(seat) if random.random() < 0.2 else ():
                restored(game).submit(seat, fill(move, random))
            take(game, step)


def test_all_else_is_refused_and_changes_nothing(ruleset, mixed):
    verbs = {verb for commands in rules_of(ruleset, mixed).commands.values() for verb in commands}
    verbs |= {"vote", "night", "yes", "no", "all", "pass", "nominate", "order", "bribe", "spare", "rock"}
    for game, _, random in games(ruleset, mixed, "illegal"):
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
    for seat in game.state.awaited:
        moves = random.sample(game.moves(seat), len(game.moves(seat)))
        slots = {move.power.slot: move for move in moves if move.power}
        plans[seat] = [fill(move, random) for move in sorted(slots.values(), key=lambda move: move.owed)]
        if random.random() < 0.1:
            plans[seat][-1:] = random.choice([[], [Command("pass")]])
    return plans


def outcome_of(game, plans, random):
    game, queues = restored(game), {seat: iter(commands) for seat, commands in plans.items()}
    arrivals = [seat for seat, commands in plans.items() for _ in commands]
    turn, events = game.state.turn, []
    for seat in random.sample(arrivals, len(arrivals)):
        events += game.submit(seat, next(queues[seat]))
    if game.state.turn == turn and not game.is_over:
        events += game.timeout()
    receipts = [event for event in events if event.kind == "ordered" or event.word == "more"]
    return game.state, [event for event in events if event not in receipts]


def test_the_order_in_which_night_orders_arrive_changes_nothing(ruleset, mixed):
    nights = 0
    for game, _, random in games(ruleset, mixed, "arrival"):
        tried = 0
        for step in steps(game, random):
            if isinstance(game.phase, Night) and game.state.turn != tried:
                tried, nights = game.state.turn, nights + 1
                for plans in (night_orders(game, random) for _ in range(2)):
                    assert outcome_of(game, plans, random) == outcome_of(game, plans, random)
            take(game, step)
    assert nights > GAMES


def test_money_is_conserved_and_never_negative(ruleset, mixed):
    def wealth(state):
        purses = [seat.purse.money for seat in state.seats if seat.purse]
        assert min(purses, default=0) >= 0
        return sum(purses) + sum(offer.amount for offer in state.offers if offer.payer) - state.minted

    for game, _, random in games(ruleset, mixed, "money"):
        start = wealth(game.state)
        for step in steps(game, random):
            take(game, step)
            assert wealth(game.state) == start
        assert not game.state.offers


def test_a_game_saved_at_any_moment_goes_on_the_same(ruleset, mixed):
    rules = json.decode(json.encode(rules_of(ruleset, mixed)), type=Rules)
    assert rules == rules_of(ruleset, mixed)
    for game, _, random in games(ruleset, mixed, "saving"):
        twin = restored(game, rules)
        for step in steps(game, random):
            assert take(twin, step) == take(game, step)
            twin = restored(twin)
            assert twin.state == game.state


# Who may learn what. A kind of event that isn't listed here may go to nobody.

FOR_THE_RECORD = {"cast", "cause", "why", "attack", "choice", "ayes"}
ANONYMOUS_NEWS = {"started", "dusk", "dawn", "quote", "quiet_night", "botched", "coin"}
NEWS_OF_PLAYERS = {"jailed", "released", "reprieve", "silenced", "no_result", "verdict"}
OPEN_DEEDS = {"nominated", "accuse", "vouch", "threw", "throw_won"}
PUBLIC_DEATHS = {"killed", "hanged", "quit", "idle", "poison", "infection", "revenge", "bond", "remorse"}
OWN_AFFAIRS = {"void", "stopped", "item", "coins", "gained", "empty_handed", "vote_lost"}
FINDINGS = {"role_seen", "side_seen", "tip_off", "is", "is_not", "compared"}
FINDINGS |= {"went_to", "visited_by", "attacked_by", "killed_by", "undisturbed"}


class Censor:
    """Judges one step's events from the game before and after it, and from the commands sent."""

    def __init__(self, game):
        self.game, self.before = game, restored(game)
        self.sender, self.command = 0, Command("")
        self.sent = defaultdict(list)  # tonight's orders with their abilities, by seat

    def expect(self, step):
        game = self.game
        self.before = restored(game)
        self.sender, self.command = step[1:] or (0, Command(""))
        if self.sender and (power := game.move(self.sender, self.command.verb).power):
            self.sent[self.sender] += [(ability, self.command) for ability in game.abilities(power)]

    def review(self, events):
        for event in events:
            if event.kind in FOR_THE_RECORD:
                assert event.to == RECORD, event
            elif event.to == CHANNEL:
                assert self.is_public(event), event
            else:
                assert all(self.may_know(seat, event) for seat in event.to), event
            if event.kind == "phase" and event.word == "night":
                self.sent.clear()

    def is_public(self, event):
        game, rules = self.game, self.game.rules
        match event.kind:
            case "over" | "unmasked" | "reward":
                return game.is_over
            case "death":
                return game.seats[event.whom].fate and not event.who and event.word in PUBLIC_DEATHS
            case "phase":
                return not event.role and (event.word != "reaction" or not (event.whom or event.seats))
            case "saved":
                return not event.who and (rules.id == "blitz" or not event.whom)
            case "total":
                return rules.id == "club"
            case "voted":
                return event.who == self.sender and not self.before.is_secret("vote")
            case "judged":
                return event.who == self.sender and self.command.public
            case "claim":
                return (event.who, event.role) == (self.sender, self.command.word)
            case "exposed":
                return not event.who and any(getattr(a, "public", False) for a in self.used())
        if event.kind in ANONYMOUS_NEWS:
            return not (event.who or event.whom or event.seats or event.role)
        return not event.role and (
            event.kind in OPEN_DEEDS or (event.kind in NEWS_OF_PLAYERS and not event.who)
        )

    def may_know(self, seat, event):
        before, roles = self.before, self.roles(seat)
        cages = [wake for wake in (*before.state.wakes, *self.game.state.wakes) if wake.kind == "cage"]
        may_confer = before.state.phase == ("huddle" if before.rules.id == "blitz" else "night")
        match event.kind:
            case "role" | "new_role":
                return seat == event.whom and not before.rules.roles[event.role].told_as
            case "ally":
                return self.are_kin(seat, event.whom)
            case "inherited":
                return not event.whom or self.are_kin(seat, event.whom)
            case "partner":
                return any(before.rules.matches(event.role, role.knows) for role in roles)
            case "vision" | "no_vision":
                return any(role.foresight for role in roles)
            case "huddle":
                return any(role.camp == "mafia" for role in roles)
            case "ordered" if seat != event.who:
                is_shared = event.name in (*before.rules.commands[""], "pass")
                return may_confer and is_shared and self.are_kin(seat, event.who) and seat in before.living
            case "ordered" | "voted" | "judged" | "held":
                return seat == self.sender
            case "family_talk":
                return (
                    may_confer and self.are_kin(seat, self.sender) and {seat, self.sender} <= {*before.living}
                )
            case "ghost_talk":
                return before.seats[seat].fate and before.seats[self.sender].fate
            case "jailer_talk":
                return not event.who and any(c.seat == self.sender and seat in c.targets for c in cages)
            case "prisoner_talk":
                return not event.who and any(c.seat == seat and self.sender in c.targets for c in cages)
            case "caged":
                return not event.who and any(seat in cage.targets for cage in cages)
            case "woken":
                return self.game.is_over or any(wake.seat == seat for wake in self.game.state.wakes)
            case "contract":
                is_hired = any(getattr(a, "contract", None) for role in roles for a in role.abilities)
                return is_hired and not event.who
            case "bribe":
                return any(role.takes_bribes for role in roles) and not event.who
            case "met":
                return self.used(event.whom, Introduce | Swindle) and self.was_named(seat)
            case "note":
                return not event.who and self.was_named(seat)
            case "prompt":
                return not (event.who or event.whom or event.seats)
        if event.kind in OWN_AFFAIRS:
            return len(event.to) == 1 and not (event.who or event.whom or event.role)
        return event.kind in FINDINGS and self.may_find_out(seat, event.whom)

    def may_find_out(self, seat, subject):
        """It looked for itself, shares the results of one who did, or is the one whom a check reports to."""
        for looker, orders in self.sent.items():
            for ability, command in orders:
                if not isinstance(ability, Check | Compare | Track | Watch | Swindle):
                    continue
                doubled_onto = [o.targets[1:] for _, o in self.orders() if o.targets[:1] == (looker,)]
                if subject not in command.targets and (subject,) not in doubled_onto:
                    continue
                if reports := getattr(ability, "reports_to", None):
                    is_told = any(self.is_a(seat, who) for who in reports.values())
                elif isinstance(ability, Swindle):
                    stolen = [getattr(a, "reports_to", {}) for a in self.used(command.targets[0])]
                    is_told = seat == looker or any(self.is_a(seat, w) for to in stolen for w in to.values())
                else:
                    is_told = seat == looker or any(self.is_a(looker, r.shares) for r in self.roles(seat))
                if is_told:
                    return True
        return False

    def roles(self, seat):
        return self.before.role(seat), self.game.role(seat)

    def is_a(self, seat, who):
        return self.before.matches(seat, who) or self.game.matches(seat, who)

    def are_kin(self, one, other):
        pairs = [(a, b) for a in self.roles(one) for b in self.roles(other)]
        return any(a.camp == "mafia" and a.side == b.side for a, b in pairs)

    def orders(self):
        return [order for orders in self.sent.values() for order in orders]

    def used(self, seat=0, kind=object):
        orders = self.sent.get(seat, []) if seat else self.orders()
        return [ability for ability, _ in orders if isinstance(ability, kind)]

    def was_named(self, seat):
        return any(seat in command.targets for _, command in self.orders())


def test_nobody_gets_an_event_that_is_not_meant_for_them(ruleset, mixed):
    for game, events, random in games(ruleset, mixed, "secrecy"):
        censor = Censor(game)
        censor.review(events)
        for step in steps(game, random):
            censor.expect(step)
            censor.review(take(game, step))
