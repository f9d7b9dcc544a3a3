import re

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from ircmafia.cli.main import main
from ircmafia.errors import Trouble
from ircmafia.game import events
from ircmafia.site import pages, paths, publish, refresh, workers
from ircmafia.site.tidy import tidy
from ircmafia.store.bans import Ban
from ircmafia.store.database import Store
from ircmafia.store.lock import locked
from ircmafia.store.record import Holder
from tests.fixtures.games import LIBRARY, NOON, played, player, result, settle
from tests.site.visitor import Page, Site

SCRIPT = "<script>alert(1)</script>"
NICKS = ["AnnNick", "BobNick", SCRIPT, '"><img src=//x>', "Вася\u202e", "{{7*7}}", "../../x", "h", "i", "j"]
MONTH = 31 * 86_400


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
        record = played(NICKS, [1, 2], rules=rules, comment="\x0304,01<iframe> said \x1b\x04FF0000")
        settle(store, replace(record, channel="#<marquee>"))
    site.refresh(language=language)
    games = [site.text(paths.game(id)) for id in range(1, len(LIBRARY.ruleset_names) + 1)]
    assert all(part in text for text in games for part in (night, SCRIPT, "{{7*7}}", "#<marquee>"))
    assert any("<iframe> said" in text for text in games)
    for file in site.files().values():
        assert not Page(file).tags & {"script", "img", "iframe", "marquee"}
        assert not re.search("[\x03\x1b\u202e]|04,01|FF0000|https?:|url\\(|@import", file.read_text())
    assert site.broken_links() == []


def test_nothing_private_is_shown(site, store):
    settle(store, duel())
    store.accounts.link(1, "hush")
    store.bans.add(Ban(name="hush", mask="*!*@hush.example"), 0)
    site.settings["server"] |= {"password": "hush", "sasl": {"account": "hush", "password": "hush"}}
    site.settings["channels"] = [{"name": "#mafia", "key": "hush"}]
    site.settings["admins"] = {"accounts": "hush"}
    store.running.begin("#hush", b"hush", b"hush", b"hush", [1, 2])
    site.refresh()
    for file in site.root.rglob("*.*"):
        assert not re.search("argon|hush|Lurker", file.read_text()), file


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
        "index.html", "roles.html", "games/206.html", "games/2025-06-3.html", "games/index.html",
        "players/1.html", "players/1-3.html", "players/2.html", "players/list-b.html", "seasons/2025-06.html",
        "players/index.html",
    }  # fmt: skip
    assert len(rendered) < 30


def test_publish_step_by_step_gives_the_same_site_as_one_build(site, store, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "PER_PAGE", 2)
    for module in (pages, refresh):
        monkeypatch.setattr(module, "RECENT_GAMES", 1)
    steps = [
        lambda: settle(store, duel()),
        lambda: settle(store, duel(2, 3)),
        lambda: settle(store, duel(4, 1, practice=True)),
        lambda: store.accounts.buy(1, "knife", 30),
        lambda: settle(store, duel(2, 1, ended=NOON + MONTH)),
        lambda: [settle(store, duel(3, 1, ended=NOON + MONTH + n, ladder=n == 2)) for n in (1, 2, 3)],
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
    site.settings["channels"] = ["#a", {"name": "#b", "prefix": "."}]
    site.refresh()
    assert paths.rules("club", 2) in site.files()
    site.settings["channels"] = ["#a"]
    own = ["robots.txt", "games/mine.html", "games/77.html", "players/9.html", "rules/house.html"]
    for name in own:
        (site.root / name).write_text("mine")
    site.refresh(language="ru")
    assert "Игра № 1" in site.text(paths.game(1))
    with Store(":memory:") as site.store:
        settle(site.store, result(winner="draw", ended=5.0))
        site.refresh()
    assert "Ничья" in site.text(paths.game(1))
    assert not {paths.game(2), paths.player(1), paths.rules("club", 2)} & site.files().keys()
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


def test_a_damaged_record_costs_only_its_own_story(site, store):
    settle(store, duel()), settle(store, duel())
    store.connection.db.execute("UPDATE games SET body = x'00' WHERE id = 1")
    site.refresh()
    assert "is damaged" in site.text(paths.game(1)) and "The town wins" in site.text(paths.game(2))


def test_lost_pages_come_back_on_request(site, store):
    settle(store, duel())
    site.refresh()
    (site.root / paths.game(1)).unlink()
    assert site.refresh(everything=True) == {paths.game(1)}


def test_two_refreshes_never_write_at_once(site, monkeypatch):
    monkeypatch.setattr(publish, "PATIENCE", 0)
    site.root.mkdir()
    with (
        locked(site.root / publish.LOCK, wait=0, refusal=""),
        pytest.raises(Trouble, match="another refresh"),
    ):
        site.refresh()
    assert site.files() == {}


def test_any_ruleset_gets_a_safe_file_name_of_its_own():
    names = [paths.rules(id) for id in ("../x", "a b", "a-20-b", "Club", "club", "клуб", "index")]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"rules/of-[a-z0-9_-]+\.html", name) for name in names)


def test_the_site_says_how_to_join(site):
    site.settings |= {
        "nick": "Ведущий",
        "channels": [
            {"name": "#мафия", "prefix": ".", "key": "k"},
            {"name": "##b", "rules": "club", "bots": "no"},
        ],
        "site": {"folder": str(site.root), "title": "Night Owls", "web_chat": "https://chat.example.org/#m"},
    }
    site.refresh()
    page = site.page("play.html")
    assert {link for link in page.links if ":" in link} == {
        "data:,",
        "https://chat.example.org/#m",
        "ircs://irc.example.org:6697/%D0%BC%D0%B0%D1%84%D0%B8%D1%8F",
        "ircs://irc.example.org:6697/%23%23b",
    }
    shown = (
        "Night Owls",
        "/msg Ведущий .ide",
        ".reg Join",
        ".bots",
        ".help",
        "typed as !reg",
        "channel's key",
    )
    assert [part for part in shown if part not in page.text] == []
    assert "IRC" in site.text("index.html") and "#мафия on irc.example.org" in site.text("index.html")
    assert re.search(r"written on \d+ \w+ 20\d\d, \d\d:\d\d UTC$", page.text)
    assert site.broken_links() == []


def test_players_can_be_sent_to_another_address_than_the_bots(site):
    site.settings["site"] = {"folder": str(site.root), "address": "irc://[2001:db8::1]", "network": "OwlNet"}
    site.refresh()
    assert "irc://[2001:db8::1]:6667/mafia" in site.page("play.html").links
    assert "on OwlNet" in site.text("index.html") and "example" not in "".join(site.contents().values())


@pytest.mark.parametrize(
    "setting",
    [
        {"address": "ircs://me:secret@irc.example.org"},
        {"address": "ircs://irc.example.org:99999"},
        {"address": "irc.example.org"},
        {"web_chat": "javascript:alert(1)"},
        {"web_chat": "https://me:secret@chat.example.org"},
        {"language": "tlh"},
    ],
)
def test_a_bad_setting_is_refused(site, setting):
    site.settings["site"] = {"folder": str(site.root), **setting}
    with pytest.raises(Trouble) as raised:
        site.refresh()
    assert next(iter(setting)) in str(raised.value) and "secret" not in str(raised.value)


def test_each_channels_own_rules_are_shown(site):
    site.settings["channels"] = [
        {"name": "#plain", "set": {"night": "45"}},
        {"name": "#rich", "set": {"rewards": {"win": "777"}}},
        "#same",
    ]
    site.refresh()
    usual, rich = site.text(paths.rules("mafiozi")), site.text(paths.rules("mafiozi", 2))
    assert "Played in #plain, #same. It differs in #rich." in usual and "777" not in usual
    assert "Played in #rich." in rich and "777 coins" in rich
    assert paths.rules("mafiozi", 2) in site.page("play.html").links and "night 45 s" in site.text(
        "play.html"
    )


def test_a_language_that_was_asked_for_lasts_until_the_config_names_one(site, store):
    site.refresh(language="ru")
    settle(store, duel())
    site.refresh()
    assert "Игра № 1" in site.text(paths.game(1))
    site.settings["site"] = {"folder": str(site.root), "language": "en"}
    site.refresh()
    assert "Game 1" in site.text(paths.game(1))


def test_a_players_page_has_their_whole_history_seasons_and_achievements(site, store):
    for number in range(120):
        settle(store, duel(ended=NOON + number + MONTH * (number >= 110), ladder=number == 119))
    site.refresh()
    history = [link for page in (2, 1) for link in site.page(paths.history(1, page)).links]
    assert [link for link in history if re.search(r"games/\d+\.", link)] == [
        f"../{paths.game(id)}" for id in range(120, 0, -1)
    ]
    profile = site.page(paths.player(1))
    shown = ("June 2025 ★ champion", "won 1 of 1", "120 at best", "Achievements", "All games (120)")
    assert [part for part in shown if part not in profile.text] == []
    assert "../rules/of-mafiozi.html#role-citizen" in profile.links
    assert "1 Ann" in site.text("ladder.html") and "1 Ann 330 110 100%" in site.text(paths.season("2025-06"))
    assert "June 2025 110 games" in site.text(paths.ARCHIVE)
    assert site.text(paths.month("2025-07")).count("nick1, nick2") == 10
    assert site.broken_links() == []


def test_the_chart_shows_who_visited_and_voted_for_whom(site, store):
    record = played(list("ABCDEFGHIJ"), rules="blitz", seed=3)
    settle(store, record)
    site.refresh()
    page = (site.root / paths.game(1)).read_text()
    rows = [re.sub("<.*?>", "", row) for row in page.partition("</table>")[0].split("<tr class")[1:]]
    expected = [
        (e.voter, f"against {'—ABCDEFGHIJ'[e.target]}") for e in record.events if type(e) is events.Voted
    ]
    orders = [e for e in record.events if isinstance(e, events.OrderResult)]
    expected += [(e.actor, f"{e.command} {'—ABCDEFGHIJ'[e.targets[0]]}") for e in orders]
    expected += [(e.seat, "†") for e in record.events if isinstance(e, events.Death)]
    assert (
        len(expected) > 20 and [(seat, text) for seat, text in expected if text not in rows[seat - 1]] == []
    )


def test_a_seat_lists_all_its_holders_and_roles(site, store):
    record = played(NICKS, [1, 2])
    record.players[0] = replace(record.players[0], nick="Zed", account=None, earlier=(Holder("AnnNick", 1),))
    record.events[-1:-1] = [events.Substituted((), 1, "AnnNick"), events.RoleAssigned((), 1, "hacker")]
    settle(store, record)
    site.refresh()
    assert re.search(r"AnnNick → Zed( ★)? [\w ]+ → Hacker", site.text(paths.game(1)))


def test_a_nick_that_a_browser_could_break_is_kept_whole(site, store):
    settle(store, played(["bob|away", "bob", *NICKS[2:]]))
    site.refresh()
    story = (site.root / paths.game(1)).read_text().partition("</table>")[2]
    assert story.count("bob|away") == story.count("<bdi>bob|away</bdi>") > 0 and "<bdi>bob<" not in story


def test_the_list_of_players_opens_with_everyone_unless_they_are_many(site, store, monkeypatch):
    settle(store, duel()), settle(store, duel(3, 1))
    site.refresh()
    assert "007 Ann Bob" in site.text(paths.DIRECTORY)
    monkeypatch.setattr(pages, "MOST_LISTED", 2)
    site.refresh()
    assert site.text(paths.DIRECTORY) == site.text(paths.directory("a"))


def test_a_forgotten_guest_leaves_the_lists_too(site, store):
    settle(store, played(["Stranger", *NICKS[1:]]))
    site.refresh()
    assert "Stranger" in site.text(paths.month("2025-06"))
    store.eraser.forget_guest("stranger")
    site.refresh()
    assert "Stranger" not in "".join(site.contents().values())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a" + "\u0301\u0316" * 40 + "b", "a\u0301\u0316\u0301b"),
        ("\x04FF0000,00ff00red\x04 \x0304,1x\u202e", "red x"),
        ("ти́ше Việt हिंदी 👩‍🔧 → ★★★★★", "ти́ше Việt हिंदी 👩‍🔧 → ★★★★★"),
    ],
)
def test_notes_are_tidied(typed, shown):
    assert tidy(typed) == shown


def test_a_large_build_is_shared_among_processes_and_shows_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "PAGES_PER_WORKER", 1)
    monkeypatch.setattr(workers.os, "process_cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "_here", None)
    monkeypatch.setattr("ircmafia.cli.site.QUIET_BELOW", 1)
    config = tmp_path / "config.yaml"
    config.write_text('server: {host: irc.example.org}\nchannels: ["#mafia"]\nsite: shared')
    with Store(str(tmp_path / "mafia.db")) as store:
        store.accounts.create("Ann", "hash", 100)
        for seed in range(12):
            settle(store, played(NICKS, [1], seed=seed))
        said = CliRunner().invoke(main, ["site", "-c", str(config)]).output
        monkeypatch.undo()
        alone = Site(store, tmp_path / "alone")
        assert f"files written: {len(alone.refresh())}" in said and "Writing the site: 100%" in said
        assert Site(store, tmp_path / "shared").contents() == alone.contents()
