"""An operator's own folder of roles, rulesets, items, aliases and texts."""

import pytest
from click.testing import CliRunner

from ircmafia.cli.main import main
from ircmafia.files.folders import BUILT_IN
from ircmafia.files.library import Library
from ircmafia.files.nodes import Node
from ircmafia.languages import Translators
from tests.host.club import SEVEN, Club

ROLE = "owl:\n  name: {en: Owl}\n  about: {en: Hoot.}\n  abilities:\n    - {do: watch, command: hoot}\n"
RULES = "extends: mafiozi\ndeal:\n  4: {owl: 1, mafia: 1}\nreplace: deal\n"


def write(folder, **files):
    for name, text in {"roles__own": ROLE, "rulesets__own": RULES, **files}.items():
        path = folder / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return str(folder)


def test_a_folder_adds_to_and_overrides_what_is_built_in(tmp_path):
    folder = write(
        tmp_path,
        roles__changes="doctor: {name: {en: Medic}}",
        rulesets__own="extends: mafiozi\nreplace: deal\ndeal: {4: {mafia: 1, owl: 1, doctor: 1, drill: 1}}",
        items="knife: {price: 5}\nhat: {name: {en: Hat}, price: 7, saves: 1}",
        aliases='reg: [yes, "!Играю", 007]\nhoot: [ухать]',
        texts__en='lobby: {joined: "{nick} sits down."}',
    )
    club = Club({"rules": "own"}, custom=folder)
    club.come("ann bob cat dan")
    club.open_account("ann")
    club.whisper("ann", "!buy hat")
    club.whisper("ann", "!buy knife")
    assert club.money("ann") == 88
    for nick, text in (("ann", "!yes"), ("bob", "!играю"), ("cat", "!007"), ("dan", "!reg")):
        club.shout(nick, text)
    assert "cat sits down." in club.heard()
    club.wait(120)
    told = " ".join(club.last(nick) for nick in club.users)
    assert all(word in told for word in ("Medic", "Drill", "You are: Owl. Hoot. Your move: !hoot N"))


def test_a_cooldown_is_open_to_any_role():
    club = Club({"set": {"roles": {"doctor": {"abilities": [{"do": "heal", "cooldown": 1}]}}}}).deal(SEVEN)
    outcomes = []
    for _ in range(3):
        club.until("night")
        outcomes.append(club.whisper("bob", "!heal dan"))
        club.until("nomination")
    assert outcomes == [None, "cooldown", None]
    club.whisper("bob", "!role")
    assert "!heal is ready again on night 5." in club.last("bob")


@pytest.mark.parametrize(
    ("files", "place", "fix"),
    [
        (
            {"roles__own": ROLE.replace("watch", "wach")},
            "own.yaml:5: owl.abilities.do",
            "did you mean 'watch'?",
        ),
        (
            {"roles__own": ROLE.replace("command", "comand")},
            "own.yaml:5: owl.abilities.comand",
            "did you mean 'command'?",
        ),
        (
            {"roles__own": ROLE.replace("hoot", "vote")},
            "own.yaml:5: owl.abilities.command",
            "doesn't use itself",
        ),
        ({"roles__own": ROLE + "  side: twon"}, "own.yaml:6: owl.side", "did you mean 'town'?"),
        ({"roles__own": ROLE + "  knows: [docter]"}, "own.yaml:6: owl.knows", "did you mean 'doctor'?"),
        ({"roles__own": ROLE + "  reads_as: citisen"}, "own.yaml:6: owl.reads_as", "did you mean 'citizen'?"),
        ({"roles__own": ROLE + "  needs: [hammer]"}, "deal.4", "'owl' needs hammer"),
        ({"roles__own": ROLE + "unused: {side: town}"}, "own.yaml:6: unused", "'name' is missing"),
        ({"roles__twin": ROLE}, "twin.yaml:1: owl", "also defined in"),
        ({"rulesets__own": RULES.replace("owl", "owel")}, "own.yaml:3: deal.4.owel", "did you mean 'owl'?"),
        (
            {"rulesets__own": RULES.replace("owl: 1", "owl: 9")},
            "own.yaml:3: deal.4",
            "can't be filled for 4 players",
        ),
        (
            {"rulesets__own": "extends: blitz\npools: {few: [owl]}\ndeal: {14: {few: 2}}"},
            "deal.14",
            "the pool 'few' has too few",
        ),
        ({"rulesets__own": "extends: own"}, "own.yaml:1: extends", "would extend itself"),
        ({"rulesets__own": "extends: club\nvoting: cuont"}, "own.yaml:2: voting", "did you mean 'count'?"),
        ({"rulesets__own": RULES + "phases: {siesta: {kind: talk}}"}, "timers", "'siesta' has no timer"),
        ({"texts__ru": "lobby: {joined: '{ник} тут'}"}, "ru.yaml:1: lobby.joined", "use only: count, nick"),
        ({"texts__ru": "lobby:\n  joined: {nick}"}, "ru.yaml:2: lobby.joined", "put it in quotes"),
        ({"texts__ru": "lobby:\n  joined: {nick} тут"}, "ru.yaml:2", "put it in quotes"),
        ({"texts__en": "lobby: {joind: hi}"}, "en.yaml:1: lobby.joind", "did you mean 'lobby.joined'?"),
        ({"aliases": "reg: [!play, !go]"}, "aliases.yaml:1", "put it in quotes"),
        ({"aliases": "regg: [play]"}, "aliases.yaml:1: regg", "did you mean 'reg'?"),
        (
            {"items": "hat: {name: {en: Hat}, price: 5, saves: 120}"},
            "items.yaml:1: hat.saves",
            "the most is 100",
        ),
        ({"roles__own": ROLE.replace("watch", "juggle")}, "own.yaml:5", "is unknown; use one of: "),
        ({"roles__own": ROLE + "  immune: [wolmez]"}, "own.yaml:6: owl.immune", "use one of: "),
        ({"roles__own": ROLE.replace("en: Owl", "eng: Owl")}, "own.yaml:2: owl.name", "en"),
        ({"roles__more": "doctor: null"}, "more.yaml:1: doctor", "unknown role 'doctor'"),
        ({"rulesets__own": "extends: blitz\nplayers: {min: 2}"}, "own.yaml:2: players", "2 players"),
        ({"texts__en": "lobby: {welcome: hi}"}, "en.yaml:1: lobby.welcome", "use one of: lobby."),
        ({"texts__english": "nobody: none"}, "english.yaml:1", "isn't a language's code"),
    ],
)
def test_check_names_the_file_the_key_and_the_fix(tmp_path, files, place, fix):
    result = CliRunner().invoke(main, ["check", "--custom", write(tmp_path, **files)])
    assert result.exit_code == 1 and isinstance(result.exception, SystemExit)
    assert place in result.output and fix in result.output


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("item.yaml", "did you mean 'items'"),
        ("role/a.yaml", "did you mean 'roles'"),
        ("Roles/a.yaml", "did you mean 'roles'"),
        ("roles/a.yaml.txt", "must end in .yaml"),
        ("roles/a", "must end in .yaml"),
        ("roles/town/a.yaml", "lay it out as the built-in roles"),
        ("rulesets.yaml", "rulesets/NAME.yaml"),
        ("site/en.yaml", "under `site:`"),
        ("texts/en/rulesets/nowhere.yaml", "rulesets/RULESET.yaml"),
        ("stuff.yml", "the folder can hold: "),
    ],
)
def test_check_names_a_file_that_nothing_reads(tmp_path, name, hint):
    write(tmp_path)
    for path in (tmp_path / name, tmp_path / "README.md", tmp_path / "owl.scenario.yaml"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("a: b")
    result = CliRunner().invoke(main, ["check", "--custom", str(tmp_path)])
    [warning] = [line for line in result.output.splitlines() if line.startswith("Warning")]
    assert f"{name}: isn't read" in warning and hint in warning
    assert result.exit_code == 0 and "OK" not in result.output


def test_a_lone_text_serves_every_language(tmp_path):
    write(tmp_path, roles__own="owl: {name: Owl, about: Hoot.}\ndoctor: {name: Medic}")
    library = Library(tmp_path)
    library.check()
    roles = library.rules("own", roles=["doctor"]).roles
    for translator in map(Translators(library).get, library.languages):
        assert [translator.pick(roles[id].name) for id in ("owl", "doctor")] == ["Owl", "Medic"]


def test_a_topic_may_be_a_file_or_a_folder(tmp_path):
    write(tmp_path, roles="doctor: {name: {en: Medic}}", items__cheap="knife: {price: 1}")
    library = Library(tmp_path)
    rules = library.rules("mafiozi")
    assert (rules.roles["doctor"].name["en"], rules.items["knife"].price) == ("Medic", 1)
    library.check()
    assert library.warnings() == []


def test_a_roles_command_wins_over_a_built_in_alias(tmp_path):
    write(tmp_path, roles__own=ROLE.replace("hoot", "whois"))
    assert "whois" in Library().aliases()["check"]
    assert "whois" not in Library(tmp_path).aliases()["check"]


def test_aliases_that_may_not_do_as_meant_are_named(tmp_path):
    write(tmp_path, aliases='top: null\nreg: [".reg"]\nyes: ["+"]\nvote: [hoot]')
    library = Library(tmp_path)
    library.check()
    assert library.aliases()["top"] == []
    removed, signed, hidden = library.warnings()
    assert "aliases.yaml:1" in removed and "`disabled`" in removed
    assert "aliases.yaml:2" in signed and 'prefix: "."' in signed
    assert "aliases.yaml:4" in hidden and "a role's command" in hidden


def test_lists_of_words_are_added_to_and_other_lists_replaced(tmp_path, monkeypatch):
    monkeypatch.setitem(BUILT_IN._layers, "slang/ru", [Node.of({"yes": ["da"], "no": ["net"]})])
    write(tmp_path, slang__ru="yes: [aga]")
    library, kind = Library(tmp_path), dict[str, list[str]]
    assert library.data_by_language("slang", kind) == {"ru": {"yes": ["da", "aga"], "no": ["net"]}}
    assert library.data("slang/ru", kind) == {"yes": ["aga"], "no": ["net"]}
