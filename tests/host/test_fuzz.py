import logging
import random

from tests.host.club import HALL, Club, library

INPUTS = 100_000
NICKS = [f"p{number}" for number in range(14)]
ODDITIES = [
    "",
    "-1",
    "0",
    "1e9",
    "٣",
    "{who}",
    "%s",
    "\x03",
    "\r\n",
    "\x00",
    "'; DROP TABLE x;",
    "я" * 300,
    "#mafia",
    "@",
    "!",
]


def test_no_typed_text_raises_or_is_logged_as_a_fault(caplog, monkeypatch):
    monkeypatch.setattr("ircmafia.host.password_checks.hash_password", str.upper)
    monkeypatch.setattr(
        "ircmafia.host.password_checks.verify_password", lambda known, given: known == given.upper()
    )
    dice, names = random.Random(7), library().ruleset_names
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)
    random.seed(7)  # for the computer players
    club = Club({"modes": names}, admins={"masks": ["*!p0@home.example"]})
    club.come(" ".join(NICKS))
    verbs = [word for command, aliases in library().aliases().items() for word in (command, *aliases)]
    verbs = [verb for verb in verbs if verb not in ("ban", "бан")]  # or soon nobody could play
    words = [
        *NICKS,
        *map(str, range(15)),
        *map(str, range(15)),
        "20",
        "yes",
        "mafia",
        "tame",
        "ru",
        *names,
        *ODDITIES,
    ]
    for _ in range(INPUTS):
        nick, match = dice.choice(NICKS), club.table.match
        if nick not in club.users:
            club.come(nick)
        seat = match and match.seat_of(club.users[nick])
        moves = match.game.moves(seat) if seat else []
        if dice.random() < 0.1:
            text = "".join(
                chr(dice.choice([33, 32, dice.randrange(0x2100)])) for _ in range(dice.randrange(30))
            )
        else:
            verb = dice.choice(moves).verb if moves and dice.random() < 0.6 else dice.choice(verbs)
            verb = "reg" if not match and dice.random() < 0.3 else verb
            text = " ".join(["!" * (dice.random() < 0.95) + verb, *dice.choices(words, k=dice.randrange(4))])
        club.type(club.users[nick], dice.choice([HALL, None, None]), text)
        club.wait(0.5)
        if dice.random() < 0.002:
            club.leave(nick, netsplit=dice.random() < 0.3)
        if dice.random() < 0.0005:
            club.crash()
        club.transcript.clear()
    assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR][:3] == []
    assert club.store.records.last(HALL)[0] > 20, "it got well into games"
