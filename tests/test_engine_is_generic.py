import ast
from pathlib import Path
from typing import get_args

import ircmafia
from ircmafia.files.library import Library
from ircmafia.game.abilities import AnyAbility

# The side that most families' roles belong to, which also names the plainest of those roles.
SIDE = "mafia"


def test_no_role_or_ruleset_id_appears_in_the_python_that_plays_games():
    library = Library()
    ids = {*library.roles.entries(), *library.ruleset_names} - {SIDE}
    root = Path(ircmafia.__file__).parent
    files = [file for part in ("game", "ai", "host", "chat") for file in (root / part).rglob("*.py")]
    found = {
        (file.name, node.value)
        for file in files
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Constant) and node.value in ids
    }
    assert len(files) > 40 and len(ids) > 70
    assert found == set()


def test_the_resolver_names_no_ability():
    abilities = {kind.__name__ for kind in get_args(AnyAbility)}
    files = [*(Path(ircmafia.__file__).parent / "game" / "night").glob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    names = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}
    assert "Resolver" in names
    assert names & abilities == set()
