"""Stories agree with the games that they tell."""

import random
import re
from itertools import pairwise

import pytest

from ircmafia.chat.cast import Cast
from ircmafia.chat.counts import Count
from ircmafia.chat.narrator import Narrator
from ircmafia.chat.story import tell
from ircmafia.files.namesakes import ORIGINAL
from ircmafia.game import events
from ircmafia.game.dice import Dice
from ircmafia.game.events import RECORD
from ircmafia.game.machine import Game
from ircmafia.game.moves import Command
from ircmafia.languages import Translators
from tests.fixtures.games import LIBRARY, ruleset

TRANSLATORS = Translators(LIBRARY)
NICKS = [f"P{seat:02}" for seat in range(1, 31)]
GAMES = 60  # of each ruleset
WORKED = ("worked", "joined")


def untidy_game(rules, seed):
    """Players gang up, stay silent, change their minds and walk out. Some games are stopped."""
    chance = random.Random(seed)
    size = chance.randint(rules.players.min, min(rules.players.max, 16))
    game, log = Game.deal(rules, Dice(seed), [None] * size)

    def is_wanted(move):
        """With an even seed, only moves that format 1 knew."""
        return len(move.targets) >= move.count and (seed % 2 or move.verb != "unvote")

    while not game.is_over:
        turn, favourites = game.state.turn, chance.sample(range(1, size + 1), 3)
        for seat in chance.choices(range(1, size + 1), k=3 * size):
            if game.is_over or game.state.turn != turn:
                break
            if seat in game.living and chance.random() < 0.002:
                log += game.submit(seat, Command("killme"))
            elif chance.random() < 0.0003:
                log += game.stop()
            elif moves := [move for move in game.moves(seat) if is_wanted(move)]:
                move = chance.choice([move for move in moves for _ in range(1 + 5 * bool(move.count))])
                liked = sorted(move.targets, key=lambda target: chance.random() - (target in favourites))
                word = chance.choice(move.words or [""])
                log += game.submit(seat, Command(move.verb, tuple(liked[: move.count]), word))
        if game.state.turn == turn and not game.is_over:
            log += game.timeout()
    return log


def story(rules, log, language="en", nicks=NICKS):
    return tell(TRANSLATORS.get(language, rules.id), Cast(nicks, rules.names), log, rules)


def as_format_1(log):
    return [event for event in log if not isinstance(event, events.VoteCounted | events.DuelEnded)]


@pytest.fixture(scope="module", params=LIBRARY.ruleset_names)
def games(request):
    rules = ruleset(request.param)
    return rules, [untidy_game(rules, seed) for seed in range(GAMES)]


def told(rules, log, language="en"):
    """Each line, with the event that it tells."""
    return [pair for chapter in story(rules, log, language) for pair in chapter.told]


def is_an_order(event):
    return isinstance(event, events.OrderResult) and event.trigger in ("", "delay")


def nick(seat):
    return NICKS[seat - 1]


@pytest.mark.parametrize("language", LIBRARY.languages)
def test_every_death_has_a_cause_and_every_failed_order_a_reason(games, language):
    rules, logs = games
    for log in logs:
        lines = told(rules, log, language)
        deaths = [(event, line) for event, line in lines if isinstance(event, events.CauseOfDeath)]
        assert [event.seat for event, _ in deaths] == [e.seat for e in log if isinstance(e, events.Death)]
        for death, line in deaths:
            assert nick(death.seat) in line and (not death.by or nick(death.by) in line), line
            assert death.by or death.cause in ("hanged", "quit", "idle", "remorse", "sacrifice"), line
        orders = [(event, line) for event, line in lines if isinstance(event, events.OrderResult)]
        assert [event for event, _ in orders] == [e for e in log if is_an_order(e)]
        for order, line in orders:
            assert all(nick(seat) in line for seat in (order.actor, order.by) if seat), line
            assert order.outcome in WORKED or f"story.why.{order.outcome}" in TRANSLATORS.get(language), line
        for kind in (events.OrderVoid, events.RoleAssigned, events.ChoiceMade):
            expected = [e for e in log if isinstance(e, kind)][
                log[0].players * (kind is events.RoleAssigned) :
            ]
            assert [event for event, _ in lines if isinstance(event, kind)] == expected
        saves = [e for e in log if isinstance(e, events.AttackResult) and e.outcome != "killed"]
        assert [event for event, _ in lines if isinstance(event, events.AttackResult)] == saves


def test_every_tally_gives_the_outcome_that_followed(games):
    rules, logs = games
    if rules.id in ORIGINAL.rulesets:
        logs = logs + [as_format_1(log) for log in logs[::2]]
    checked = 0
    for log in logs:
        lines = told(rules, log)
        for (count, line), (outcome, next_line) in pairwise(lines):
            if isinstance(count, Count) and not count.cut_short:
                assert "doesn't show" not in line
                assert agree(line, outcome), (line, next_line)
                checked += 1
        for (before, _), (event, line) in pairwise(lines):
            assert isinstance(before, Count) or not isinstance(event, events.VerdictReached), line
    assert checked > GAMES


def agree(line, outcome):
    """Reads the tally as a person would."""
    if score := re.search(r"That is (\d+) to (\d+)", line):
        ayes, noes = map(int, score.groups())
        if isinstance(outcome, events.AllOutDecided):
            return outcome.out == (ayes >= int(re.search(r"It takes (\d+)", line)[1]))
        return outcome.outcome == "no_quorum" or (outcome.outcome == "guilty") == (ayes > noes)
    totals = {name: int(total) for name, total in re.findall(r"(P\d\d|nobody): (\d+) \(", line)}
    for total, voters in re.findall(r": (\d+) \((.*?)\)", line):
        assert int(total) == sum(int(weight or 1) for weight in re.findall(r"P\d\d(?: ×(\d+))?", voters))
    needed = [
        (name, int(votes)) for votes, name in re.findall(r"takes (\d+) votes? to put out (P\d\d)", line)
    ]
    for_nobody = totals.pop("nobody", 0)
    leaders = {name for name, total in totals.items() if total == max(totals.values()) > for_nobody}
    if needed:
        leaders = {name for name, votes in needed if totals[name] >= votes}
    match outcome:
        case events.NoResult(tied=tied) if tied:
            return leaders == set(map(nick, tied))
        case events.NoResult():
            return len(leaders) != 1 or "Too few" in line
        case events.TurnBegan(subject=seat) | events.CauseOfDeath(seat=seat) | events.Reprieved(seat=seat):
            return leaders == {nick(seat)}
    return False


class HandPlayed:
    """A game that a test plays by hand."""

    def __init__(self, rules, roles):
        self.rules = LIBRARY.rules(rules, roles=roles.split())
        self.nicks = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"][: len(roles.split())]
        self.game, self.log = Game.deal(self.rules, Dice(1), [None] * len(self.nicks), roles.split())

    def do(self, names, verb, *targets, text=""):
        for name in names.split():
            seats = tuple(self.nicks.index(target) + 1 for target in targets)
            self.log += self.game.submit(self.nicks.index(name) + 1, Command(verb, seats, text=text))

    def until(self, phase):
        self.log += self.game.skip()
        while self.game.state.phase != phase:
            self.log += self.game.skip()

    def text(self, edit=list):
        chapters = story(self.rules, edit(self.log), nicks=self.nicks)
        return "\n".join(line for chapter in chapters for line in chapter.lines + chapter.talk)


both_formats = pytest.mark.parametrize("edit", [list, as_format_1])


@both_formats
def test_a_gagged_voter_and_the_mayor_count_by_weight(edit):
    table = HandPlayed("club", "silencer mayor citizen citizen citizen citizen")
    table.until("night")
    table.do("Ann", "gag", "Cat")
    table.until("speeches")
    table.do("Bob", "nominate", "Eve")
    table.do("Bob", "all")
    table.do("Cat", "nominate", "Fay")
    table.until("vote")
    table.do("Ann Cat Dan", "yes")
    table.log += table.game.timeout()
    table.do("Bob", "yes")
    table.until("second_defence")
    assert (
        "Votes: Eve: 2 (Ann, Cat ×0, Dan); Fay: 2 (Bob ×2). Silent: Eve, Fay."
        " The vote of Cat weighs 0 (gagged). The vote of Bob weighs 2 (Mayor).\nA tie"
    ) in table.text(edit)


@both_formats
def test_a_vote_that_someone_leaves_has_one_tally_and_a_trial_names_everyone(edit):
    table = HandPlayed("mafiozi", "mafia citizen citizen citizen citizen citizen citizen")
    table.until("nomination")
    table.do("Ann Bob", "vote", "Cat")
    table.do("Cat", "vote", "Dan")
    table.do("Cat", "killme")
    table.do("Bob Dan", "vote", "Eve")
    table.until("verdict")
    table.do("Ann Bob Dan", "yes")
    table.do("Fay", "no")
    table.until("night")
    text = table.text(edit)
    assert re.findall(r"Votes: .*", text) == ["Votes: Eve: 2 (Bob, Dan). Silent: Ann, Eve, Fay, Gus."]
    assert "For: Ann, Bob, Dan. Against: Fay. That is 3 to 1. Silent: Gus." in text


def test_a_stopped_vote_shows_the_votes_so_far():
    table = HandPlayed("mafiozi", "mafia citizen citizen citizen")
    table.until("nomination")
    table.do("Ann Bob", "vote", "Cat")
    table.log += table.game.stop()
    assert "The vote is cut short. Votes: Cat: 2 (Ann, Bob).\nThe game is stopped" in table.text()


def test_weights_that_an_old_record_lacks_are_owned_up_to():
    table = HandPlayed("carnival", "mafia prosecutor citizen citizen citizen citizen commissar")
    table.until("nomination")
    table.do("Ann Bob", "vote", "Cat")
    table.do("Cat Dan", "vote", "Eve")
    table.until("trial")
    cast = Cast(table.nicks, table.rules.names)
    day = tell(TRANSLATORS.get("en"), cast, as_format_1(table.log))[-1]
    assert day.lines[0].endswith("weights that the record doesn't show.")


def test_a_hunt_names_its_killer_and_a_void_order_its_reason():
    table = HandPlayed("carnival", "kamikaze commissar doctor citizen citizen citizen mafia citizen")
    table.do("Cat", "heal", "Hal")
    table.do("Hal", "killme")
    table.do("Ann", "hunt", "Bob")
    table.until("nomination")
    text = table.text()
    assert "The order of Cat (Doctor), !heal Hal, is void: Hal has left." in text
    assert "Bob is hunted down by Ann." in text


def test_a_duel_names_its_players():
    table = HandPlayed("workshop", "billy mafia citizen citizen citizen citizen citizen citizen")
    table.do("Ann", "tie", "Cat", "Dan")
    table.until("duel")
    for throw in ("rock", "scissors", "scissors"):
        table.do("Cat", "rock")
        table.do("Dan", throw)
    assert (
        "Cat and Dan duel, 2:0: rock – rock, rock – scissors, rock – scissors.\n"
        "Dan loses the duel that Ann arranged"
    ) in table.text()


@pytest.mark.parametrize(("former", "shown"), [("Ann", "Ann"), ("", "#1")])
def test_a_substitute_and_the_first_holder_each_have_their_own_deeds(former, shown):
    table = HandPlayed("mafiozi", "mafia citizen citizen citizen citizen citizen")
    table.do("Ann", "kill", "Bob")
    table.log.insert(
        next(place for place, event in enumerate(table.log) if isinstance(event, events.Ordered)) + 1,
        events.Substituted(RECORD, 1, former),
    )
    table.nicks[0] = "Zed"
    table.until("night")
    table.do("Zed", "kill", "Cat")
    text = table.text()
    assert f"Zed takes over the seat of {shown}.\n{shown} (Russian Mafia) attacks Bob" in text
    assert f"Bob is killed by {shown}." in text and "Zed (Russian Mafia) attacks Cat" in text


def test_a_new_role_is_told_with_the_old_one():
    table = HandPlayed("carnival", "mafia commissar sergeant citizen citizen citizen citizen")
    table.do("Ann", "kill", "Bob")
    table.until("nomination")
    assert "Cat (Sergeant) takes a new role: Commissar." in table.text()


def test_a_sport_ballot_is_shown_by_candidate_and_a_miss_is_explained():
    table = HandPlayed("sport", "don mafia mafia cop citizen citizen citizen citizen")
    table.until("speeches")
    table.do("Ann", "nominate", "Eve")
    table.do("Ann", "all")
    table.do("Bob", "nominate", "Fay")
    table.until("vote")
    table.do("Ann Bob Cat Dan Fay", "vote", "Eve")
    table.do("Eve Gus", "vote", "Fay")
    table.until("night")
    narrator = Narrator(TRANSLATORS.get("en", "sport"), Cast(table.nicks, table.rules.names))
    shown = [text for event, text in narrator.sentences(table.log) if isinstance(event, events.BallotShown)]
    assert shown == ["The votes: Eve: 5 (Ann, Bob, Cat, Dan, Fay); Fay: 3 (Eve, Gus, Hal by silence)."]
    table.do("Ann Bob", "kill", "Gus")
    table.until("speeches")
    assert table.text().startswith("Ann nominates Eve.\n")
    assert "Bob (Mafioso) shoots at Gus, but misses, as not all of the team do." in table.text()


def test_an_old_swindle_that_came_to_nothing_doesnt_blame_the_role():
    table = HandPlayed("carnival", "mafia citizen citizen citizen")
    table.log.append(events.OrderResult(RECORD, 1, "swindle", "swindle", (2, 3), "wasted"))
    assert table.text().endswith("but finds no order that can be taken.")
