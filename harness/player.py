"""A socket client that plays any ruleset, knowing only what the bot writes to it."""

import random
import re
import threading
from contextlib import suppress
from typing import NamedTuple

from harness import phrases
from harness.reader import Reader

BALLOTS = ("nomination", "open", "final", "secret", "majority")
QUESTIONS = ("roll_call", "verdict", "all_out")
SPEECHES = ("speech", "defence", "trial", "last_word", "best_move")
PHASES = (*BALLOTS, *QUESTIONS, *SPEECHES, "night", "huddle", "talk")
LIST_THE_LIVING = ("night", "huddle", "talk", "nomination", "final", "majority")
PUBLIC = (
    *(f"events.phase.{phase}" for phase in PHASES),
    *(f"events.{kind}" for kind in ("dawn", "death", "jailed", "released", "revived", "nominated", "over")),
    "table.write_first",
)
PROMPTS = ("prompt.night", "prompt.reaction", "prompt.duel", "prompt.more", "hints.type")
PRIVATE = (*PROMPTS, "prompt.targets", "lists.ally", "events.ordered", "events.void")
VOTE_RECEIPTS = ("events.voted", "events.judged")
RUSSIAN = {"vote": "голос", "yes": "да", "all": "всё", "nominate": "выставить", "reg": "рег"}
MOVE = re.compile(r"(!\w+)((?: [NM]\b)*)(?: (\w+)\|)?")  # the verb, its targets, and a word that it needs
MOST_RETRIES = 3
LONGEST_LINE = 500
NOT_YET = re.compile(r"\S+ (404|439|707|NOTICE \S+ :.* throttled due to flooding)")  # from the server
RETRY_AFTER = {"server": 5, "store": 0.3}  # seconds, at most, by what turned the move down


class Order(NamedTuple):
    night: int
    verb: str  # as the prompt spells it
    targets: tuple[str, ...]


class Vote(NamedTuple):
    night: int  # the one before it
    choice: str  # a nick, or "yes"


class Player(Reader):
    """Gives random night orders. By day all turn on the first of the living, so that games are short."""

    def __init__(self, port, nick, channel, bot="Mafiozi", *, russian=False, think=0, **options):
        self.russian = russian
        self.think = think  # the longest pause before a move, in seconds
        self.is_playing = True  # else the next move waits for `play`
        self.random = random.Random()
        self._unread_words = {PUBLIC: "", PRIVATE: ""}
        self._next_move = None
        self._last_move = None  # until the turn ends
        self._sent = {}  # the last order and the last vote, by type, until their receipts come
        self._retries = 0
        self._lock = threading.Lock()
        self.new_game()
        super().__init__(port, nick, channel, bot, **options)

    def new_game(self):
        self.acknowledged = []  # night orders
        self.acknowledged_votes = []
        self._living, self._allies, self._night = [], [], 0
        self._nominees, self._is_night = [], False
        self._early_prompt = None

    def command(self, verb, *words):
        return " ".join(["!" + (RUSSIAN[verb] if self.russian else verb), *words])

    def play(self):
        self.is_playing = True
        self._move()

    def send_move(self, target, *lines):
        """Like a person, it sends the lines again if it is told that they didn't count."""
        self._last_move = target, lines
        with suppress(OSError):  # closed while thinking
            for line in lines:
                self.say(target, line)

    def receive(self, text):
        if NOT_YET.match(text):
            self._try_again(RETRY_AFTER["server"])
        if text.startswith(f":{self.bot}!") and " JOIN " in text:
            # It will ask again, and what it acknowledges now may be a repeat of something older.
            self._next_move, self._sent = None, {}
        super().receive(text)

    def read(self, words, *, is_public):
        if phrases.find(words, "refusal.store") and (not is_public or self.nick in words):
            self._try_again(RETRY_AFTER["store"])
        for receipt in phrases.find(words, *VOTE_RECEIPTS):
            self._note_vote(receipt.values)
        if is_public:
            for phrase in self._new_phrases(words, PUBLIC):
                self._follow(phrase.key.rpartition(".")[2], phrase.values)
        else:
            self._read_private(words)

    def _new_phrases(self, words, keys):
        """A sentence may have begun in the line before."""
        text = f"{self._unread_words[keys]} {words}"
        found = phrases.find(text, *keys)
        self._unread_words[keys] = text[found[-1].end if found else 0 :][-LONGEST_LINE:]
        return found

    def _follow(self, kind, values):
        whom, living = values.get("whom"), self._living
        listed = phrases.nicks(values.get("seats", ""))
        if kind in LIST_THE_LIVING:
            self._living = living = listed
        if kind in (*PHASES, "over") and (kind != "night" or int(values["total"]) != self._night):
            self._next_move = self._last_move = None
        early_prompt = self._early_prompt
        if kind in (*PHASES, "dawn", "over"):
            self._is_night, self._early_prompt = kind == "night", None
        if kind == "night":
            self._night, self._nominees = int(values["total"]), []
            if early_prompt:
                self._order(*early_prompt)
        elif kind in ("death", "jailed"):
            self._living = [nick for nick in living if nick != whom]
        elif kind in ("released", "revived"):
            living.append(whom)
        elif kind == "write_first":
            _later(self.random.uniform(0, self.think), lambda: self.send_move(self.bot, "!role"))
        elif kind == "nominated":
            self._nominees.append(whom)
        elif kind in BALLOTS and self.nick in living + listed and (others := self._others(listed)):
            target = self.bot if kind == "secret" else self.channel
            self._plan(target, self.command("vote", others[0]), meaning=Vote(self._night, others[0]))
        elif kind in QUESTIONS and self.nick in self._living and whom != self.nick:
            choice = whom if kind == "roll_call" else "yes"
            self._plan(self.channel, self.command("yes"), meaning=Vote(self._night, choice))
        elif kind in SPEECHES and whom == self.nick:
            free = [nick for nick in self._others(living) if nick not in self._nominees]
            nominees = free[:1] if kind == "speech" and len(self._nominees) < 2 else []
            self._plan(self.channel, *(self.command("nominate", n) for n in nominees), self.command("all"))

    def _read_private(self, words):
        prompt, targets = None, None
        for phrase in self._new_phrases(words, PRIVATE):
            if phrase.key in PROMPTS:
                prompt, targets = phrase, None
            elif phrase.key == "prompt.targets":
                targets = phrases.nicks(phrase.values["seats"])
            elif phrase.key == "lists.ally":
                self._allies = phrases.members(phrase.values["list"])
            elif phrase.key == "events.void":
                self.acknowledged = [order for order in self.acknowledged if order.night != self._night]
            elif phrase.values.get("who", self.nick) == self.nick:
                self._note(phrase.values["command"])
        if prompt:
            self._retries = self._retries + 1 if prompt.key == "hints.type" else 0
            if prompt.key == "prompt.night" and not self._is_night:
                self._early_prompt = prompt, targets  # the channel has yet to hear who is alive
            else:
                self._order(prompt, targets)

    def _note(self, command):
        sent = self._sent.get(Order)
        if sent and command.split()[: 1 + len(sent.targets)] == [sent.verb, *sent.targets]:
            self.acknowledged.append(self._sent.pop(Order))

    def _note_vote(self, values):
        is_mine = values.get("who", self.nick) == self.nick
        if is_mine and self._sent.get(Vote) == Vote(self._night, values.get("whom", "yes")):
            self.acknowledged_votes.append(self._sent.pop(Vote))

    def _order(self, prompt, targets):
        moves = prompt.values["moves"]
        if self._retries and not (Order in self._sent and moves.split()[0] == self._sent[Order].verb):
            return  # advice on something else, such as a vote that came late
        if prompt.key == "prompt.night":
            # It may be a repeat, and an order that was acknowledged is never given twice.
            given = [order.verb for order in self.acknowledged if order.night == self._night]
            parts = [part for both in phrases.find(moves, "hints.beside") for part in both.values.values()]
            choices = [MOVE.search(part) for part in parts or [moves]]
            choices = [move for move in choices if move[1] not in given]
        else:
            choices = list(MOVE.finditer(moves))
        if not choices:
            return
        move = self.random.choice(choices) if prompt.key == "prompt.duel" else choices[0]
        pool = targets or [nick for nick in self._others(self._living) if nick not in self._allies]
        count = len(move[2].split())
        if len(pool) < count or self._retries > MOST_RETRIES:
            self._plan(self.bot, "!pass")
            return
        order = Order(self._night, move[1], tuple(self.random.sample(pool, count)))
        self._plan(self.bot, " ".join([order.verb, *order.targets, move[3] or ""]).strip(), meaning=order)

    def _others(self, nicks):
        return [nick for nick in nicks if nick != self.nick]

    def _plan(self, target, *lines, meaning=None):
        self._next_move = target, lines, meaning
        if self.think:
            _later(self.random.uniform(0, self.think), self._move)
        else:
            self._move()

    def _move(self):
        with self._lock:
            if not (self.is_playing and (move := self._next_move)):
                return
            target, lines, meaning = move
            self._next_move, self._sent[type(meaning)] = None, meaning
        self.send_move(target, *lines)

    def _try_again(self, longest_pause):
        def repeat():
            if move and move is self._last_move:
                target, lines = move
                self.send_move(target, *lines)

        move = self._last_move
        _later(self.random.uniform(longest_pause / 2, longest_pause), repeat)


def _later(seconds, action):
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
