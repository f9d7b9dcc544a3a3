from pathlib import Path

import click

from .options import optional_config

LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"


@click.command()
@optional_config
@click.option("--lang", metavar="CODE", help="With no config: the bot's language.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=6667, help="With no config: the local server's port."
)
def run(config_path: Path | None, lang: str | None, port: int) -> None:
    """Run the bot.

    With no config, it starts a server on this computer that any IRC client can join.
    """
    import logging
    import signal
    from contextlib import ExitStack

    from ..config import LOCAL_CHANNEL, local_config, read_config
    from ..files.languages import DEFAULT_LANGUAGE
    from ..host.runner import Runner
    from ..net.local import HOST, local_server

    logging.basicConfig(format=LOG_FORMAT)
    with ExitStack() as stack:
        if config_path:
            config = read_config(config_path)
        else:
            port = stack.enter_context(local_server(port))
            config = local_config(port, lang or DEFAULT_LANGUAGE, "local.db")
        logging.getLogger("ircmafia").setLevel(config.log_level.upper())
        runner = Runner(config, config_path.absolute() if config_path else None)
        if not config_path:
            click.echo(f"A local IRC server is up on {HOST}:{port}, with no TLS. In any IRC client:")
            click.echo(f"  /connect {HOST} {port}\n  /join {LOCAL_CHANNEL}\n  !reg, then !bots and !go")
            click.echo(f"Accounts are kept in {config.database}. Ctrl-C stops it.")
        signal.signal(signal.SIGTERM, lambda *_: runner.stop())
        signal.signal(signal.SIGINT, lambda *_: runner.stop())
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, lambda *_: runner.reload())
        runner.run()
