"""An operator's own folder of roles, rulesets, items, aliases and texts."""

import pytest
from click.testing import CliRunner

from ircmafia.cli.main import main
from tests.host.club import SEVEN, Club

ROLE = "owl:\n  name: {en: Owl}\n  about: {en: Hoot.}\n  abilities:\n    - {do: watch, command: hoot}\n"
RULES = "extends: mafiozi\ndeal:\n  4: {owl: 1}\n"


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
        ({"rulesets__own": RULES.replace("1", "9")}, "own.yaml:3: deal.4", "can't be filled for 4 players"),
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
        ({"roles": ROLE}, "roles.yaml", "move it into the folder roles/"),
    ],
)
def test_check_names_the_file_the_key_and_the_fix(tmp_path, files, place, fix):
    result = CliRunner().invoke(main, ["check", "--custom", write(tmp_path, **files)])
    assert result.exit_code == 1 and isinstance(result.exception, SystemExit)
    assert place in result.output and fix in result.output
