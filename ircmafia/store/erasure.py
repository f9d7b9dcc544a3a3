"""Takes one person out of the database, and leaves everyone else's games and money whole."""

import re
from collections.abc import Iterator, Set

from msgspec.structs import replace

from ..game import events
from ..game.events import Event
from . import accounts, games, ledger
from .connection import Connection, StoreError
from .record import Holder, Player, Record
from .sqlite import Database, Table

SHORTEST_MENTION = 3  # a shorter nick in someone else's note is more likely an ordinary word
NOTES = events.Quoted | events.NoteLeft | events.NoteWritten


class Eraser:
    """For the operator's commands only: it reads every game, and rewrites the whole file."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def delete_account(self, id: int) -> int:
        """Frees the login, and gives the money back to the bank. Returns how many games it changed."""
        with self._connection.write() as db:
            account = accounts.existing(db, id)
            ledger.refuse_seated(db, id)
            own, others = _nicks(db, id)
            masks = {row["mask"] for row in Table(db, "sightings").rows_where("account = ?", [id])}
            _refuse_at_table(db, account.login, own - others, id)
            ledger.post(db, id, -account.money, "account deleted")
            db.execute(
                "UPDATE accounts SET login = NULL, password_hash = '', services = NULL, language = NULL,"
                " items = '[]' WHERE id = ?",
                [id],
            )
            db.execute("UPDATE ledger SET reason = '' WHERE account = ?", [id])
            for name in (
                "sightings",
                "calls",
                "bans",
                "penalties",
                "standings",
                "account_tallies",
                "appearances",
            ):
                Table(db, name).delete_where("account = ?", [id])
            changed = _erase_games(db, {id}, own - others)
            _erase_sanctions(db, own - others, masks)
        self._scrub(account.login)
        return changed

    def forget_guest(self, nick: str) -> int:
        """Returns how many games it changed. Games played under an account are that account's."""
        with self._connection.write() as db:
            _refuse_at_table(db, nick, {nick.casefold()}, None)
            changed = _erase_games(db, set(), {nick.casefold()})
            _erase_sanctions(db, {nick.casefold()}, set())
        self._scrub(nick)
        return changed

    def _scrub(self, name: str) -> None:
        try:
            self._connection.compact()
        except StoreError as error:
            cure = (
                f"{name} is deleted, but traces stay in the file until `ircmafia account forget {name}` works"
            )
            raise StoreError(str(error), cure) from error


def _lineups(db: Database) -> Iterator[tuple[int, list[games.Entrant]]]:
    return ((id, games.read_lineup(lineup)) for id, lineup in db.execute("SELECT id, lineup FROM games"))


def _nicks(db: Database, account: int) -> tuple[set[str], set[str]]:
    """The account's nicks, and other accounts'. A guest under a nick in both may be someone else."""
    query = "SELECT nick, account FROM sightings UNION SELECT login, id FROM accounts WHERE login NOT NULL"
    uses = set(db.execute(query))
    uses |= {(one.nick, one.account) for _, lineup in _lineups(db) for one in lineup if one.account}
    own = {nick.casefold() for nick, user in uses if user == account}
    others = {nick.casefold() for nick, user in uses if user != account}
    return own, others - {accounts.existing(db, account).login.casefold()}


def _refuse_at_table(db: Database, name: str, nicks: Set[str], account: int | None) -> None:
    """The bot holds a registration or a game in memory, and would write the person back."""
    traces = [f'"nick":"{nick}"'.replace("\\", "\\\\") for nick in nicks]
    if account:
        traces += [f'"account":{account},', f'"account":{account}}}']
    for channel, state in db.execute("SELECT name, state FROM running JOIN running_states USING (channel)"):
        if any(trace in state.decode(errors="replace").casefold() for trace in traces):
            raise StoreError(f"{name} is playing in {channel}; wait until that game ends")


def _erase_games(db: Database, deleted: Set[int], nicks: Set[str]) -> int:
    found = [
        id
        for id, lineup in _lineups(db)
        if any(_is_erased(Holder(one.nick, one.account), deleted, nicks) for one in lineup)
    ]
    [(revision,)] = db.execute("SELECT revision + 1 FROM last_revision")
    changed = 0
    for id in found:
        record = games.load(db, id)
        if record and (erased := without(record, deleted, nicks)) is not record:
            games.rewrite(db, id, erased)
            db.execute("REPLACE INTO redactions VALUES (?, ?)", [id, revision])
            changed += 1
    return changed


def _erase_sanctions(db: Database, nicks: Set[str], masks: Set[str]) -> None:
    """Those that the person got as a guest, and their name on those that they gave."""
    bans, penalties = Table(db, "bans"), Table(db, "penalties")
    for nick in nicks:
        penalties.delete_where("account IS NULL AND nick = ?", [nick])
    for mask in masks:
        penalties.delete_where("account IS NULL AND mask = ?", [mask.casefold()])

    def is_theirs(nick_or_mask: str) -> bool:
        nick, _, mask = nick_or_mask.partition("!")
        return nick.casefold() in nicks or (nick == "*" and mask in masks)

    for ban in list(bans.rows):
        if not ban["account"] and is_theirs(ban["name"]):
            bans.delete(ban["id"])
        else:
            author = "" if ban["author"].casefold() in nicks else ban["author"]
            reason = _renamed(ban["reason"], dict.fromkeys(nicks, "?"))
            spared = " ".join(mask for mask in ban["spared"].split() if not is_theirs(mask))
            bans.update(ban["id"], {"author": author, "reason": reason, "spared": spared})


def without(record: Record, deleted: Set[int], nicks: Set[str]) -> Record:
    """With no trace of these accounts, or of guests under these case-folded nicks."""
    seats = {
        holder.nick.casefold(): seat
        for seat, player in enumerate(record.players, 1)
        for holder in player.holders
        if _is_erased(holder, deleted, nicks)
    }
    if not seats:
        return record
    players = [_anonymous(player, seat, deleted, nicks) for seat, player in enumerate(record.players, 1)]
    their_notes = _notes_by(record.events, set(seats.values()))
    stand_ins = {nick: f"#{seat}" for nick, seat in seats.items()}
    kept = [
        _with_stand_ins(event, stand_ins)
        for event in record.events
        if not (isinstance(event, NOTES) and event.text in their_notes)
    ]
    return replace(record, players=players, events=kept)


def _is_erased(holder: Holder, deleted: Set[int], nicks: Set[str]) -> bool:
    if holder.account:
        return holder.account in deleted
    return not holder.computer and holder.nick.casefold() in nicks


def _anonymous(player: Player, seat: int, deleted: Set[int], nicks: Set[str]) -> Player:
    *earlier, last = (Holder(f"#{seat}") if _is_erased(h, deleted, nicks) else h for h in player.holders)
    return replace(player, nick=last.nick, account=last.account, earlier=tuple(earlier))


def _notes_by(log: list[Event], seats: Set[int]) -> set[str]:
    """A game that spanned an upgrade may have unsigned ones, which go with anyone who gave an order."""
    written = [event for event in log if isinstance(event, events.NoteWritten)]
    theirs = {note.text for note in written if note.author in seats}
    if not any(isinstance(event, events.Ordered) and event.targets and event.seat in seats for event in log):
        return theirs
    unsigned = {event.text for event in log if isinstance(event, NOTES)} - {note.text for note in written}
    return theirs | unsigned


def _with_stand_ins(event: Event, stand_ins: dict[str, str]) -> Event:
    if isinstance(event, events.Substituted):
        return replace(event, former=stand_ins.get(event.former.casefold(), event.former))
    if isinstance(event, NOTES):
        return replace(event, text=_renamed(event.text, stand_ins))
    return event


def _renamed(text: str, stand_ins: dict[str, str]) -> str:
    for nick, stand_in in stand_ins.items():
        if len(nick) >= SHORTEST_MENTION:
            text = re.sub(rf"(?<!\w){re.escape(nick)}(?!\w)", stand_in, text, flags=re.IGNORECASE)
    return text
