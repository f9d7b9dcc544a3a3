"""Adds a finished game to the ratings, seasons, streaks and tallies, inside the settlement's transaction."""

from collections import Counter, defaultdict

from ..game.victory import DRAW
from . import careers, ratings, standings
from .careers import Casting
from .deeds import deeds
from .ratings import Skill
from .record import Player, Record
from .sqlite import Database
from .standings import ANY, GAME_POINTS, LADDER, PEOPLE, WIN_POINTS, Standing

# Among people, a win lifts nobody further than this above their best opponent. Otherwise a supply of
# guests or new accounts, who are all rated as newcomers, would be a ladder with no top.
LONGEST_LEAD = 200


class Scores:
    """Gathers what games add to their accounts, and then writes each row once."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._standings: dict[tuple[int, str], Standing] = {}
        self._deeds: defaultdict[tuple[int, Casting], Counter[str]] = defaultdict(Counter)

    def standing(self, account: int, board: str) -> Standing:
        if (account, board) not in self._standings:
            self._standings[account, board] = standings.load(self._db, account, board)
        return self._standings[account, board]

    def count(self, record: Record) -> None:
        """Everything but the ratings."""
        boards = (ANY, LADDER) if record.ladder else (ANY, PEOPLE, standings.month_of(record.ended))
        counted = record.counted_seats()
        done = deeds(record) if counted else {}
        for account, seat in counted.items():
            player = record.players[seat - 1]
            for board in boards:
                self.standing(account, board).add_game(_points(player), record.ended)
            casting = Casting(record.ladder, record.rules, player.role, player.camp)
            self._deeds[account, casting].update(done[seat])

    def save(self) -> None:
        for standing in self._standings.values():
            standings.save(self._db, standing)
        for (account, casting), counts in self._deeds.items():
            careers.add_deeds(self._db, account, casting, counts)


def add(db: Database, game: int, record: Record) -> None:
    scores, board = Scores(db), LADDER if record.ladder else PEOPLE
    scores.count(record)
    counted = record.counted_seats()
    skills = _new_skills(db, record, board) if counted else {}
    for seat, player in enumerate(record.players, 1):
        if not player.owner:
            continue
        rating, change, points = None, 0, 0
        if player.owner in counted:
            standing = scores.standing(player.owner, board)
            rating, points = skills[seat].rating, _points(player)
            change = rating - standing.rating
            standing.set_skill(skills[seat])
        db.execute(
            "INSERT INTO appearances (account, game, role, won, rating, change, points)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            [player.owner, game, player.role, player.owner_won, rating, change, points],
        )
    scores.save()
    if record.counts and not record.ladder:
        _tally_roles(db, record)


def _points(player: Player) -> int:
    if player.walked_out:
        return 0
    return WIN_POINTS if player.won else GAME_POINTS


def _tally_roles(db: Database, record: Record) -> None:
    db.execute(
        "INSERT INTO winner_tallies VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1",
        [record.rules, record.winner],
    )
    for player in record.players:
        db.execute(
            "INSERT INTO role_tallies VALUES (?, ?, ?, ?, 1)"
            " ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, games = games + 1",
            [record.rules, player.role, player.camp, player.won],
        )


def _new_skills(db: Database, record: Record, board: str) -> dict[int, Skill]:
    """By seat."""
    seats = dict(enumerate(record.players, 1))
    before = {seat: _skill(db, record, player, board) for seat, player in seats.items()}
    places = {seat: _place(record, player) for seat, player in seats.items()}
    teams: dict[tuple[int, str | int], list[int]] = defaultdict(list)
    for seat in seats:
        teams[places[seat], record.team(seat)].append(seat)
    rated = ratings.rate([[before[seat] for seat in team] for team in teams.values()], [p for p, _ in teams])
    after = {
        seat: skill
        for team, skills in zip(teams.values(), rated, strict=True)
        for seat, skill in zip(team, skills, strict=True)
    }
    if any(player.holders[0].computer for player in record.players):
        return after
    for seat in seats:
        if beaten := [before[other].rating for other in seats if places[other] > places[seat]]:
            ceiling = max(before[seat].mu, Skill.rated(max(beaten) + LONGEST_LEAD).mu)
            after[seat] = Skill(min(after[seat].mu, ceiling), after[seat].sigma)
    return after


def _place(record: Record, player: Player) -> int:
    if player.owner_won:
        return ratings.WON
    return ratings.DREW if record.winner == DRAW and not player.walked_out else ratings.LOST


def _skill(db: Database, record: Record, player: Player, board: str) -> Skill:
    if player.owner:
        return standings.load(db, player.owner, board).skill
    return Skill.rated(record.computer_rating) if player.holders[0].computer else Skill()
