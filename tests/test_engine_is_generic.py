import ast
from pathlib import Path

import ircmafia
from ircmafia.files.library import Library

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
