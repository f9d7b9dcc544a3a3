from pathlib import Path
from typing import Literal

import click

from .options import FILE, LANGUAGE, custom_option, open_library, optional_config


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@optional_config
@custom_option
@click.option("--lang", type=LANGUAGE, default="en", help="The language of transcripts.")
@click.option("-v", "--verbose", is_flag=True, help="Show the transcripts of those that pass, too.")
def scenario(
    files: tuple[Path, ...],
    config_path: Path | None,
    custom: Path | None,
    lang: Literal["en", "ru"],
    verbose: bool,
) -> None:
    """Play written-down games, to test roles and rulesets."""
    from ..files.nodes import Mistake, read
    from ..host.scenario import Rehearsal, failures

    rehearsal = Rehearsal(open_library(config_path, custom), lang)
    passed = failed = 0
    for file in files:
        try:
            if not (nodes := (document := read(file)).elements()):
                raise document.mistake("holds no scenarios")
        except Mistake as mistake:
            click.echo(f"FAILED {mistake}")
            failed += 1
            continue
        for node in nodes:
            name = node.at("name").value
            lines = failures(rehearsal, node)
            failed, passed = failed + bool(lines), passed + (not lines)
            if lines or verbose:
                click.echo(f"{'FAILED' if lines else 'passed'}: {name if isinstance(name, str) else file}")
                click.echo("".join(f"  {line}\n" for line in lines or rehearsal.report()))
    click.echo(f"{passed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
