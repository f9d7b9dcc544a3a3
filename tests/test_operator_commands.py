import shlex
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from ircmafia.cli import init
from ircmafia.cli.main import main
from ircmafia.config import read_config, rulesets
from ircmafia.store.database import Store
from ircmafia.store.identity import Identity
from ircmafia.store.passwords import verify_password
from tests.fixtures.games import played, settle
from tests.store.checks import dump, ledger_balances

CONFIG = """\
server: {host: irc.example.org, password: "${IRCMAFIA_TEST_UNSET}"}
language: ru
channels:
  - {name: "#mafia", key: "${IRCMAFIA_TEST_UNSET}", modes: [club], set: {rewards: {win: 777}}}
"""


def run(line, typed=None, status=0):
    result = CliRunner().invoke(main, shlex.split(line), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def refused(line, typed=None):
    return run(line, typed, status=1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def bot():
    """The store of a running bot, whose config needs secrets that aren't set."""
    Path("config.yaml").write_text(CONFIG)
    with Store("mafia.db", exclusive=True) as store:
        store.accounts.create("Ann", "$argon2id$old", 100)
        store.accounts.create("Bob", "$argon2id$old", 100)
        yield store


@pytest.fixture
def game(bot):
    settle(bot, played(["AnnNick", "BobNick", "\x1b[2Jc", "d", "e"], [1, 2], comment="\x1b]0;title\x07"))


def test_init_without_a_terminal_writes_a_local_config():
    run("init")
    config = read_config(Path("config.yaml"))
    assert (config.server.address, config.server.tls) == (("127.0.0.1", 6667), False)
    assert Path("config.yaml").stat().st_mode & 0o777 == 0o600


def test_init_from_flags():
    run(
        "init -c my.yaml --host example.org --nick no --channel мафия --channel '#a:b' --rules club --lang ru"
    )
    config = read_config(Path("my.yaml"))
    assert (config.server.address, config.server.tls) == (("example.org", 6697), True)
    assert (config.nick, config.language) == ("no", "ru")
    assert [(one.name, one.rules) for one in config.channels] == [("#мафия", "club"), ("#a:b", "club")]


def test_the_commented_examples_work(monkeypatch):
    monkeypatch.setenv("IRC_PASSWORD", "007")
    run("init")
    text = Path("config.yaml").read_text()
    for start in ("sasl:", "set:", "admins:", "site:", "  "):
        text = text.replace(f"# {start}", start)
    Path("config.yaml").write_text(text)
    config = read_config(Path("config.yaml"))
    assert config.server.sasl.password == "007" and config.admins.masks and config.site
    assert rulesets(config, config.library())["#mafia"]["mafiozi"].timers["night"] == 90


def test_init_asks_again_after_a_bad_answer(monkeypatch):
    monkeypatch.setattr(init, "_is_terminal", lambda: True)
    output = run("init", "irc.example.org:6697\nirc.example.org\n\n\nDon Vito\nDon\n#a, b\nblitz\nru\n")
    assert output.count("Error") == 2
    config = read_config(Path("config.yaml"))
    assert (config.server.address, config.nick) == (("irc.example.org", 6697), "Don")
    assert [(one.name, one.rules) for one in config.channels] == [("#a", "blitz"), ("#b", "blitz")]


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--rules mafiosi", "did you mean 'mafiozi'"),
        ("--nick 'a b'", "isn't an IRC nick"),
        ("--channel 'a\nb'", "no spaces"),
        ("--encoding klingon", "not an encoding"),
        ("-c nowhere/config.yaml", "can't be written"),
    ],
)
def test_init_writes_nothing_wrong(folder, flags, problem):
    assert problem in refused(f"init {flags}")
    assert not list(folder.iterdir())


def test_init_overwrites_only_by_force():
    Path("config.yaml").write_text("mine")
    assert "--force" in refused("init")
    assert Path("config.yaml").read_text() == "mine"
    run("init --force")
    assert read_config(Path("config.yaml"))


@pytest.mark.parametrize(
    "line", ["account list", "account ban x", "backup copy.db", "replay last", "site out"]
)
def test_a_missing_database_is_not_created(folder, line):
    assert "config.yaml" in refused(line)
    Path("config.yaml").write_text(CONFIG)
    assert "no database yet" in refused(line)
    assert [file.name for file in folder.iterdir()] == ["config.yaml"]


def test_list_with_the_config_named_before_or_after(bot):
    run("account ban bob")
    Path("config.yaml").rename("my.yaml")
    listing = run("account list -c my.yaml")
    assert listing == run("account -c my.yaml list")
    assert [line.split() for line in listing.splitlines()[1:]] == [
        ["Ann", "100", "0", "0", "1000"],
        ["Bob", "100", "0", "0", "1000", "banned"],
        ["Ban", "1:", "'Bob',", "everywhere,", "for", "good"],
    ]


def test_password(bot):
    assert "007" not in run("account password ann", "007&bond\r\n")
    for typed in ("", "x\n", "two words\n", b"secret\xff\n"):
        assert "6 to 64" in refused("account password ann", typed)
    run("account password ann hunter2", status=2)
    assert verify_password(bot.accounts.get(1).password_hash, "007&bond")


def test_money(bot):
    assert "has 70" in run("account money ann -30 -c config.yaml --reason fine")
    assert "has 75" in run("account money ANN +5")
    for amount in ("0", "1e9", "٣", "1.5", "9" * 30, "-76"):
        refused(f"account money ann {amount}")
    assert "no account 'eve'" in refused("account money eve 5")
    bot.running.begin("#mafia", b"", b"", b"", [1])
    assert "is playing in #mafia" in refused("account money ann -1")
    assert bot.accounts.get(1).money == 75 and ledger_balances(bot)
    assert "'fine'" in "".join(dump(bot))


def test_ban_and_unban(bot):
    run("account ban bob"), run("account ban '*!*@troll.example'")
    assert "banned" in run("account list") and "troll.example" in run("account list")
    assert "no longer" in run("account unban bob") and "wasn't" in run("account unban bob")
    run("account unban '*!*@TROLL.example'")
    assert bot.bans.active(0) == []


def test_a_ban_with_a_term_a_place_and_a_reason_takes_in_the_accounts_last_host(bot):
    bot.accounts.note_sighting(Identity("bobby", "b@bobs.example", 2))
    assert "isn't a time" in refused("account ban bob --for soon")
    assert "isn't one of" in refused("account ban bob --channel '#nowhere'")
    run("account ban bob --for 2h --channel '#Mafia' --reason spoilers")
    [ban] = bot.bans.active(time.time() + 7100, "#mafia")
    assert (ban.account, ban.host, ban.reason) == (2, "bobs.example", "spoilers")
    assert bot.bans.active(time.time() + 7201) == []


def test_deleting_a_person_or_a_guest_takes_them_off_the_site_at_once(bot):
    def site():
        return "".join(page.read_text() for page in Path("www").rglob("*.html"))

    Path("config.yaml").write_text(CONFIG + "site: www\n")
    settle(bot, played(["AnnNick", "BobNick", "Stranger", "d", "e"], [1, 2]))
    settle(bot, played(["AnnNick", "BobNick", "c", "d", "e"], [1], seed=1))
    run("site")
    assert "BobNick" in site() and "Stranger" in site()
    assert "Games changed: 2" in run("account delete bob --yes")
    assert "Bob" not in site() and "Stranger" in site()
    run("account forget stranger --yes")
    assert "Stranger" not in site() and "AnnNick" in site()


def test_an_empty_database_file_is_refused():
    Path("config.yaml").write_text(CONFIG)
    Path("mafia.db").touch()
    assert "empty file" in refused("account list")


def test_delete_asks_first(bot, game):
    refused("account delete bob", "n\n")
    assert "BobNick" in run("replay 1")
    run("account delete bob", "y\n")
    assert "BobNick" not in run("replay 1")
    run("account delete ann --yes")
    assert bot.accounts.all() == [] and ledger_balances(bot)


def test_a_backup_holds_what_was_committed_and_can_be_restored(bot, game):
    committed = dump(bot)
    with bot.connection.write() as db:
        db.execute("UPDATE accounts SET language = 'uncommitted'")
        run("backup copy.db")
    assert Path("copy.db").stat().st_mode & 0o777 == 0o600
    with Store(shutil.copy("copy.db", "restored.db"), exclusive=True) as restored:
        assert sorted(dump(restored)) == sorted(committed)


@pytest.mark.parametrize("name", ["backups", "backups/"])
def test_a_backup_into_a_folder_is_dated(bot, name):
    if not name.endswith("/"):
        Path(name).mkdir()
    run(f"backup {name}")
    [copy] = Path("backups").iterdir()
    assert copy.match("mafia-2*-*.db")


def test_a_backup_clobbers_nothing(bot):
    Path("link.db").symlink_to("mafia.db")
    Path("hard.db").hardlink_to("mafia.db")
    for name in ("mafia.db", "link.db", "hard.db", "mafia.db-wal", "mafia.db-shm", "mafia.db.lock"):
        assert "live database" in refused(f"backup --force {name}")
    assert "is the config" in refused("backup --force config.yaml")
    assert "No such file" in refused("backup nowhere/copy.db")
    with Store("another.db") as another:
        another.running.touch(1)
        assert "in use" in refused("backup --force another.db")
    Path("old.db").write_text("old")
    assert "--force" in refused("backup old.db")
    run("backup --force old.db")
    with closing(sqlite3.connect("old.db")) as copy:
        assert copy.execute("SELECT count(*) FROM accounts").fetchone() == (2,)


def test_replay(game):
    russian, english = run("replay last"), run("replay 1 --lang en")
    assert "Игра № 1" in russian and "Ночь 1" in russian
    assert "Game 1" in english and "Night 1" in english and "AnnNick" in english
    assert "title" in english and "\x1b" not in english and "\x07" not in english
    assert "the last is 1" in refused("replay 2") and "the last is 1" in refused(f"replay {10**25}")
    assert "isn't a game" in refused("replay first")


def test_replay_before_any_game(bot):
    assert "no game has finished" in refused("replay last")


def test_site_shows_the_channels_own_rules(game):
    run("site www/mafia")
    assert {file.name for file in Path("www/mafia/rules").iterdir()} == {
        "index.html",
        "of-mafiozi.html",
        "of-club.html",
    }
    assert "777 монет" in Path("www/mafia/rules/index.html").read_text()
    assert "written: 0" in run("site www/mafia")
    run("site www/mafia --lang en")
    assert "Night 1" in Path("www/mafia/games/1.html").read_text()


def test_site_is_not_put_where_it_would_publish_the_database(bot):
    assert "must stay private" in refused("site .")
    assert "can't write the site" in refused("site config.yaml/out")
