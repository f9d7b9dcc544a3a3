import json
import re
import runpy
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from ircmafia.cli.main import main

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
GUIDE = (DOCS / "role-authors.md").read_text()


def test_the_generated_pages_are_fresh():
    for path, text in runpy.run_path(str(DOCS / "generate.py"))["pages"]().items():
        assert path.read_text() == text, "run `make docs`"


def test_the_example_config_is_valid_with_every_line_uncommented(tmp_path, monkeypatch):
    text = (ROOT / "config.example.yaml").read_text()
    whole = re.sub(r"(?m)^( *)# (?=[ -]*[a-z_]+:( |$))", r"\1", text)
    (tmp_path / "my-rules").mkdir()
    for name in re.findall(r"\$\{(\w+)\}", text):
        monkeypatch.setenv(name, "secret")
    for config, channels in ((text, 1), (whole, 2)):
        (tmp_path / "config.yaml").write_text(config)
        result = CliRunner().invoke(main, ["check", "-c", str(tmp_path / "config.yaml")])
        assert (result.exit_code, result.output.count("\n#")) == (0, channels), result.output


def test_the_guide_shows_the_example_files_as_they_are():
    files = [*(DOCS / "example").rglob("*.yaml")]
    assert len(files) == 4 and all(file.read_text() in GUIDE for file in files)


def test_the_guides_commands_work(monkeypatch):
    monkeypatch.chdir(ROOT)
    commands = [shlex.split(line) for line in re.findall(r"(?m)^ircmafia (.*)", GUIDE)]
    check, scenario, simulate = (
        CliRunner().invoke(main, words + ["--json", "--jobs", "1"] * (words[0] == "simulate"))
        for words in commands[:3]
    )
    assert "tavern" in check.output
    assert scenario.output == "1 passed, 0 failed\n"
    assert "bouncer" in json.dumps(json.loads(simulate.stdout))


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
