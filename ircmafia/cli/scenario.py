from pathlib import Path

import click

from .options import FILE, custom_option, open_library, optional_config


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@optional_config
@custom_option
@click.option("--lang", metavar="CODE", help="The language of transcripts.")
@click.option("-v", "--verbose", is_flag=True, help="Show the transcripts of those that pass, too.")
def scenario(
    files: tuple[Path, ...],
    config_path: Path | None,
    custom: Path | None,
    lang: str | None,
    verbose: bool,
) -> None:
    """Play written-down games, to test roles and rulesets."""
    from ..files.languages import DEFAULT_LANGUAGE
    from ..files.nodes import Mistake
    from ..files.reader import read
    from ..scenarios.runner import ScenarioRunner

    runner = ScenarioRunner(open_library(config_path, custom), lang or DEFAULT_LANGUAGE)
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
            lines = runner.failures(node)
            failed, passed = failed + bool(lines), passed + (not lines)
            if lines or verbose:
                click.echo(f"{'FAILED' if lines else 'passed'}: {name if isinstance(name, str) else file}")
                click.echo("".join(f"  {line}\n" for line in lines or runner.report()))
    click.echo(f"{passed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
