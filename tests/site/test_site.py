import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from ircmafia.errors import Trouble
from ircmafia.site import pages, paths
from ircmafia.site import refresh as refreshing
from ircmafia.store.bans import Ban
from ircmafia.store.database import Store
from ircmafia.store.lock import locked
from tests.fixtures.games import LIBRARY, played, player, result, ruleset, settle

SCRIPT = "<script>alert(1)</script>"
NICKS = ["AnnNick", "BobNick", SCRIPT, '"><img src=//x>', "Вася\u202e", "{{7*7}}", "../../x"]


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(file.read_text())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


class Site:
    def __init__(self, store, root):
        self.store, self.root = store, root

    def refresh(self, language="en", rulesets=("mafiozi",), **options):
        """Returns the names of the files that were replaced."""
        before = {name: file.stat().st_mtime_ns for name, file in self.files().items()}
        shown = {name: ruleset(name) for name in rulesets}
        refreshing.refresh(self.store, self.root, language, LIBRARY, shown, **options)
        return {name for name, file in self.files().items() if before.get(name) != file.stat().st_mtime_ns}

    def files(self):
        found = (file for file in self.root.rglob("[!.]*") if file.is_file())
        return {str(file.relative_to(self.root)): file for file in found}

    def contents(self):
        return {name: file.read_text() for name, file in self.files().items()}

    def text(self, name):
        return Page(self.root / name).text

    def broken_links(self):
        return [
            (name, link)
            for name, file in self.files().items()
            for link in Page(file).links
            if link != "data:," and not link.startswith("#") and not (file.parent / link).is_file()
        ]


@pytest.fixture
def store():
    with Store(":memory:") as opened:
        for login in ("Ann", "Bob", "007", "Lurker"):
            opened.accounts.create(login, "$argon2id$secret", 100)
        yield opened


@pytest.fixture
def site(store, tmp_path):
    return Site(store, tmp_path / "public")


def duel(winner=1, loser=2, **changes):
    return result(player(winner, won=True), player(loser, "mafia"), **changes)


def test_an_empty_site_is_whole(site):
    site.refresh()
    assert "No games yet" in site.text("index.html")
    assert site.broken_links() == []


@pytest.mark.parametrize(("language", "night"), [("en", "Night 1"), ("ru", "Ночь 1")])
def test_real_games_are_told_with_players_text_as_text(site, store, language, night):
    for rules in LIBRARY.ruleset_names:
        record = played(NICKS, [1, 2], rules=rules, comment="\x0304,01<iframe> said \x1b")
        settle(store, replace(record, channel="#<marquee>"))
    site.refresh(language, LIBRARY.ruleset_names)
    games = [site.text(paths.game(id)) for id in range(1, len(LIBRARY.ruleset_names) + 1)]
    assert all(part in text for text in games for part in (night, SCRIPT, "{{7*7}}", "#<marquee>"))
    assert any("<iframe> said" in text for text in games)
    for file in site.files().values():
        assert not Page(file).tags & {"script", "img", "iframe", "marquee"}
        assert not re.search("[\x03\x1b\u202e]|04,01|https?:|url\\(|@import", file.read_text())
    assert site.broken_links() == []


def test_nothing_private_is_shown(site, store):
    settle(store, duel())
    store.accounts.link(1, "secret")
    store.bans.add(Ban(name="secret", mask="*!*@secret.example"), 0)
    store.running.begin("#secret", b"secret", b"secret", b"secret", [1, 2])
    site.refresh()
    for file in site.root.rglob("*.*"):
        assert not re.search("secret|Lurker", file.read_text()), file


def test_the_figures_are_right(site, store):
    for record in (duel(), duel(), duel(2, 1), duel(practice=True), duel(winner=1, loser=3)):
        settle(store, record)
    store.accounts.buy(1, "vest", 30)
    store.bans.add(Ban(name="007", account=3), 0)
    site.refresh()
    assert f"1 Ann {store.records.stats(1).rating} 4 75%" in site.text("index.html")
    assert "007" not in site.text("index.html")
    profile = site.text(paths.player(1))
    assert all(
        part in profile for part in ("4 games", "3 wins", "70 coins", "Vest", "Town 3 of 3 100%", "unrated")
    )
    assert "Citizen 4 of 4 100%" in site.text("roles.html")
    assert "007" in site.text(paths.directory("0-9")) and "Bob" not in site.text(paths.directory("a"))


def test_a_refresh_does_the_work_of_one_game(site, store, monkeypatch):
    for _ in range(205):
        settle(store, duel(1, 3))
    site.refresh()
    assert site.refresh() == set()
    settle(store, duel(1, 2))
    rendered, write = [], pages.Pages._write
    monkeypatch.setattr(
        pages.Pages, "_write", lambda *args, **values: rendered.append(write(*args, **values))
    )
    assert site.refresh() == {
        "index.html", "roles.html", "games/206.html", "games/list-3.html", "games/index.html",
        "players/1.html", "players/2.html", "players/list-b.html",
    }  # fmt: skip
    assert len(rendered) < 15


def test_refreshing_step_by_step_gives_the_same_site_as_one_build(site, store, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "GAMES_PER_LIST", 2)
    steps = [
        lambda: settle(store, duel()),
        lambda: settle(store, duel(2, 3)),
        lambda: settle(store, duel(4, 1, practice=True)),
        lambda: store.accounts.buy(1, "knife", 30),
        lambda: store.eraser.delete_account(2),
        lambda: store.bans.add(Ban(name="007", account=3), 0),
    ]
    for number, step in enumerate(steps):
        step()
        site.refresh()
        fresh = Site(store, tmp_path / str(number))
        fresh.refresh()
        assert site.contents() == fresh.contents()
    assert site.broken_links() == []


def test_a_deleted_person_leaves_every_page(site, store):
    settle(store, played(NICKS, [1, 2], comment="my own words"))
    site.refresh()
    assert all(word in "".join(site.contents().values()) for word in ("BobNick", "Bob<", "my own words"))
    store.eraser.delete_account(2)
    site.refresh()
    assert not re.search("Bob|my own words", "".join(site.contents().values()))
    assert paths.player(2) not in site.files() and "AnnNick" in site.text(paths.game(1))


def test_another_language_or_database_rebuilds_it_and_spares_other_files(site, store):
    settle(store, duel()), settle(store, duel(3, 1))
    site.refresh(rulesets=["mafiozi", "club"])
    own = ["robots.txt", "games/mine.html", "games/77.html", "players/9.html", "rules/house.html"]
    for name in own:
        (site.root / name).write_text("mine")
    site.refresh("ru")
    assert "Игра № 1" in site.text(paths.game(1))
    with Store(":memory:") as site.store:
        settle(site.store, result(winner="draw", ended=5.0))
        site.refresh("ru")
    assert "Ничья" in site.text(paths.game(1))
    assert not {paths.game(2), paths.player(1), paths.rules("club")} & site.files().keys()
    assert [site.contents()[name] for name in own] == ["mine"] * len(own)


def test_a_page_of_the_operators_is_not_overwritten(site):
    site.root.mkdir()
    (site.root / "index.html").write_text("mine")
    with pytest.raises(Trouble, match="wasn't written by ircmafia"):
        site.refresh()
    assert site.contents()["index.html"] == "mine"


def test_a_failed_write_leaves_whole_pages_and_the_next_refresh_catches_up(site, store, monkeypatch):
    def fill_the_disk(file, content):
        with file.open("wb") as stream:
            stream.write(content[:9])
        raise OSError(28, "No space left on device")

    settle(store, duel())
    site.refresh()
    before = site.contents()
    store.accounts.adjust(1, 23, "")
    with monkeypatch.context() as patch, pytest.raises(Trouble, match="No space"):
        patch.setattr(type(site.root), "write_bytes", fill_the_disk)
        site.refresh()
    assert site.contents() == before
    assert paths.player(1) in site.refresh()


def test_lost_pages_come_back_on_request(site, store):
    settle(store, duel())
    site.refresh()
    (site.root / paths.game(1)).unlink()
    assert site.refresh(everything=True) == {paths.game(1)}


def test_two_refreshes_never_write_at_once(site, monkeypatch):
    monkeypatch.setattr(refreshing, "PATIENCE", 0)
    site.root.mkdir()
    with (
        locked(site.root / refreshing.LOCK, wait=0, refusal=""),
        pytest.raises(Trouble, match="another refresh"),
    ):
        site.refresh()
    assert site.files() == {}


def test_any_ruleset_gets_a_safe_file_name_of_its_own():
    names = [paths.rules(id) for id in ("../x", "a b", "a-20-b", "Club", "club", "клуб", "index")]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"rules/of-[a-z0-9_-]+\.html", name) for name in names)
