"""The real bot, on a thread of its own."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

from ..config import LOCAL_CHANNEL, Config
from ..errors import Trouble
from ..host.runner import Runner
from .connection import PATIENCE


class BotThread:
    def __init__(self, runner: Runner, running: Future[None]) -> None:
        self.bot = runner.bot
        self.table = runner.bot.tables[LOCAL_CHANNEL]  # touch it only through `call`
        self._runner, self._running = runner, running

    def call[T](self, job: Callable[[], T]) -> T:
        """Run a job on the bot's thread, and wait for it."""
        answer = Future[T]()

        def work() -> None:
            try:
                answer.set_result(job())
            except Exception as error:
                answer.set_exception(error)

        self._runner.soon(work)
        return self._await(answer)

    def sync(self) -> None:
        """Wait until the server has all that the bot said, and the bot all that the server had for it."""
        done, wire = Future[None](), self.table.services.wire
        self.call(lambda: wire.when_delivered(LOCAL_CHANNEL, lambda: done.set_result(None), hurry=True))
        self._await(done)

    def _await[T](self, answer: Future[T]) -> T:
        either: list[Future[Any]] = [answer, self._running]
        wait(either, PATIENCE, FIRST_COMPLETED)
        if answer.done():
            return answer.result()
        if self._running.done():
            self._running.result()
        raise Trouble("the bot has stopped answering")


@contextmanager
def bot_thread(config: Config) -> Iterator[BotThread]:
    with ThreadPoolExecutor(1, "bot") as thread:  # SQLite wants to be opened where it is used
        runner = thread.submit(_open, config).result()
        try:
            yield BotThread(runner, thread.submit(runner.run))
        finally:
            runner.stop()


def _open(config: Config) -> Runner:
    runner = Runner(config)
    runner.services.store.running.clear(LOCAL_CHANNEL)  # a game that was walked out of is void
    return runner
