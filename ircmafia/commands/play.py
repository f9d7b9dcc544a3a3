import click


@click.command()
def play() -> None:
    """Play here and now, against computer players."""
