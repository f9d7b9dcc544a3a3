"""Configs as people type and save them."""

import pytest
from click.testing import CliRunner

from ircmafia.cli.main import main
from ircmafia.config import read_config, rulesets

BASE = """\
server:
  host: irc.example.org
  port: 6697
  tls: true
  password: secret
nick: Mafiozi
channels:
  - name: "#мафия"
    rules: mafiozi
    set:
      timers: {night: 90}
"""


@pytest.fixture
def save(tmp_path):
    def save(text):
        (tmp_path / "config.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "config.yaml"

    return save


def complaint(path):
    result = CliRunner().invoke(main, ["check", "-c", str(path)])
    assert result.exit_code == 1 and isinstance(result.exception, SystemExit), result.output
    return result.output


@pytest.mark.parametrize(
    "saved",
    [
        BASE.replace("\n", "\r\n").encode(),
        BASE.encode("utf-8-sig"),
        BASE.encode("utf-16"),
        "---\n" + BASE + "...\n",
        BASE.replace("6697", '"6697"'),
        BASE.replace(" ", "\xa0").replace("night:\xa0", "night: "),
        BASE.partition("channels")[0] + 'channels: ["#мафия"]',
        BASE.partition("channels")[0] + 'channels: "#мафия"',
    ],
)
def test_ways_of_saving_change_nothing(save, saved):
    config = read_config(save(saved))
    assert (config.server.port, config.channels[0].name) == (6697, "#мафия")


@pytest.mark.parametrize("password", ["007", "010", "1_000", "yes", "2:00", "1e3", "a#b"])
def test_a_password_stays_as_typed(save, password):
    assert read_config(save(BASE.replace("secret", password))).server.password == password


@pytest.mark.parametrize("word", ["no", "off", "False", '"no"'])
def test_ways_to_say_no(save, word):
    assert read_config(save(BASE.replace("true", word))).server.tls is False


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("2:00", 120), ("02:00", 120), ("0:30", 30), ("90s", 90), ("1m30s", 90), ("2 min", 120), ("010", 10)],
)
def test_timers(save, typed, seconds):
    config = read_config(save(BASE.replace("90", typed)))
    offered = rulesets(config, config.library())["#мафия"]
    assert offered["mafiozi"].timers["night"] == offered["blitz"].timers["night"] == seconds


def test_secrets_come_from_the_environment_and_paths_from_the_config(save, monkeypatch, tmp_path):
    path = save(BASE.replace("secret", "${IRC_SECRET}"))
    assert "IRC_SECRET isn't set" in complaint(path)
    monkeypatch.setenv("IRC_SECRET", "hunter2")
    config = read_config(path)
    assert (config.server.password, config.database) == ("hunter2", str(tmp_path / "mafia.db"))


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fix"),
    [
        ('"#мафия"', "#mafia", 8, "put it in quotes"),
        ('"#мафия"', "mafia", 8, 'write "#mafia"'),
        ("secret", "secret #tail", 5, "put it in quotes"),
        ("secret", "!secret", 5, "put it in quotes"),
        ("secret", "*secret", 5, "put it in quotes"),
        ("secret", "@secret", 5, "put it in quotes"),
        ("secret", "&my secret", 5, "put it in quotes"),
        ("secret", "{secret}", 5, "put it in quotes"),
        ("secret", "my: secret", 5, "put it in quotes"),
        ("secret", "\x02secret", 5, "\\x02"),
        ("  tls: true", "\ttls: true", 4, "not tabs"),
        ("nick: Mafiozi", "nick: A\nnick: B", 7, "already set on line 6"),
        ("server:", "```yaml\nserver:", 1, "remove the ``` lines"),
        (
            "nick: Mafiozi",
            "admins: [alice]",
            6,
            "{accounts: [...], masks: [...]}, but this is a list",
        ),
        ("nick: Mafiozi", "prefix: .", 6, "unknown key; use one of: admins, "),
        ("nick: Mafiozi", "lang: ru", 6, "did you mean 'language'?"),
        ("nick: Mafiozi", "language: de", 6, "use one of: en, ru"),
        ("rules: mafiozi", 'prefix: "m"', 9, "end in a sign"),
        ("rules: mafiozi", "prefix: !", 9, "put it in quotes"),
        ("timers: {night: 90}", "players: {min: 3}", 11, "set.players: doesn't fit the built-in rules"),
        ("timers: {night: 90}", "roles: {doctor: {needs: hammer}}", 11, "'doctor' needs hammer"),
        ("nick:", "nik:", 6, "did you mean 'nick'?"),
        ("Mafiozi", "Don Vito", 6, "no spaces"),
        ("rules: mafiozi", "rules: mafiosi", 9, "did you mean 'mafiozi'?"),
        ("night:", "nigth:", 11, "did you mean 'night'?"),
        ("timers:", "timer:", 11, "did you mean 'timers'?"),
        ("90", "1:75", 11, "such as 90s or 1:30"),
        ("90", "-5", 11, "such as 90s or 1:30"),
        ("6697", "99999", 3, "the most is 65535"),
        ("true", "maybe", 4, "neither yes nor no"),
        ("irc.example.org", "irc.example.org:6667", 2, "the port under `port`"),
        ("nick: Mafiozi", "admins: {masks: [Vito]}", 6, "by taking a nick"),
        ("nick: Mafiozi", 'admins: {masks: ["Vito!*@*"]}', 6, "by taking a nick"),
        ("nick: Mafiozi", "flood: {burst: 5, rate: 0}", 6, "more than 0"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(save, right, wrong, line, fix):
    said = complaint(save(BASE.replace(right, wrong)))
    assert f"config.yaml:{line}:" in said and fix in said
    assert "secret" not in said.partition("config.yaml")[2]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (BASE.encode("cp1251"), "save it as UTF-8"),
        (BASE.encode("utf-16-le"), "save it as UTF-8"),
        ("", "is empty"),
        ("#" * 2_000_000, "larger than the limit"),
        ("a: " + "[" * 500_000, "past the limit"),
        ("a: [" + "x," * 400_000, "past the limit"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)),
            "past the limit",
        ),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(600)) + "b: *a600",
            "past the limit",
        ),
    ],
    ids=[
        "cp1251",
        "utf-16 without a mark",
        "empty",
        "huge",
        "deep",
        "wide",
        "exploding",
        "deep by reference",
    ],
)
def test_unreadable_files_are_refused_plainly(save, saved, message):
    assert message in complaint(save(saved))


def test_several_mistakes_are_reported_together(save):
    assert len(complaint(save(BASE.replace("6697", "x").replace("nick:", "nik:"))).splitlines()) == 2
