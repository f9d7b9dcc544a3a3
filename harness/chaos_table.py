"""One channel of the chaos run: it plays game after game, and audits each."""

from harness import audit, phrases
from harness.party import PASSWORD

ACCOUNTS = 3  # at each table; the rest are guests
BRUSH_OFFS = tuple(f"refusal.{why}" for why in ("not_playing", "no_game", "not_started", "join_first"))


class ChaosTable:
    def __init__(self, party, impostor, bot, findings):
        self.party = party
        self.impostor = impostor
        self.bot = bot
        self.findings = findings
        self.is_playing = False
        self.absentee = None  # the player whose nick the impostor has
        self._last_record = None

    def tend(self, *, may_deal):
        rows = self.bot.query("SELECT length(rules) FROM running WHERE channel = ?", self.party.channel)
        is_dealt = bool(rows and rows[0][0])
        if not self.is_playing and (is_dealt or self.party.keeper.heard("events.started")):
            self.is_playing = True
            self.findings.counts["games dealt"] += 1
        elif self.is_playing and not is_dealt:
            self._audit()
        elif not self.is_playing and may_deal:
            self._register()

    def impersonate(self, player):
        """The player looks on under another nick. Neither's `nick` changes, as the audit knows them by it."""
        self.absentee, player.is_playing = player, False
        _send(player, f"NICK {player.nick}-out")
        _send(self.impostor, f"NICK {player.nick}\r\nJOIN {player.channel}")
        self.findings.counts["impostors"] += 1

    def unmask(self):
        if player := self.absentee:
            _send(self.impostor, f"PART {player.channel}\r\nNICK {self.impostor.nick}")
            _send(player, f"NICK {player.nick}")
            self.absentee = None
            player.play()
        for line in self.impostor.private:
            if sum(p.end - p.start + 1 for p in phrases.find(line, *BRUSH_OFFS)) < len(line):
                self.findings.problems.append(f"{self.party.channel}: an impostor read: {line}")
        self.impostor.private = []

    def _register(self):
        for place, player in enumerate(self.party.players):
            if place < ACCOUNTS and not (player.heard("account.welcome") or player.heard("account.created")):
                player.tell_bot(f"!ide {player.nick} {PASSWORD}")
            else:
                player.tell_channel(player.command("reg"))
                player.tell_channel("!go")

    def _audit(self):
        party, counts = self.party, self.findings.counts
        players = party.players
        self.unmask()
        for person in (party.keeper, *players):
            person.catch_up()
        [(number,)] = self.bot.query("SELECT max(id) FROM games WHERE channel = ?", party.channel)
        record = self.bot.record(number) if number != self._last_record else None
        if not (record and record.counts and party.keeper.heard("events.over")):
            problems = ["a game was lost"]
        else:
            problems = list(audit.record_problems(party, record))
            counts["games finished"] += 1
            counts["acknowledged orders checked"] += sum(len(p.acknowledged) for p in players)
            counts["acknowledged votes checked"] += sum(len(p.acknowledged_votes) for p in players)
        self.findings.problems += [f"{party.channel}, game {number}: {problem}" for problem in problems]
        self.is_playing, self._last_record = False, number
        for person in (party.keeper, *players):
            person.public, person.private = [], []
        for player in players:
            player.new_game()


def _send(person, lines):
    person.send(lines)
    person.catch_up()
