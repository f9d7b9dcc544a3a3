import ast
from collections import Counter
from pathlib import Path

import ircmafia
from ircmafia.files.library import Library

NODES = [
    (file, node)
    for file in Path(ircmafia.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in NODES if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_python_names_no_language():
    languages = set(Library().languages)
    found = [
        (file.name, node.lineno)
        for file, node in NODES
        if isinstance(node, ast.Constant) and node.value in languages
    ]
    assert len(languages) > 1 and found == []
