"""Writing many pages, on every core if there are enough of them to pay for starting the processes."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import NamedTuple

from ..store.database import Store
from .pages import Edition, Pages

PAGES_PER_WORKER = 1000  # at the least: a worker takes about as long to start as to write these
MOST_WORKERS = 8


class Job(NamedTuple):
    write: Callable[[Pages], object]
    size: int  # about how many pages


@contextmanager
def doing(jobs: Sequence[Job], pages: Pages, database: str) -> Iterator[Iterator[Job]]:
    """Gives each job, in order, once it is done."""
    worth = sum(job.size for job in jobs) // PAGES_PER_WORKER
    workers = min(os.process_cpu_count() or 1, MOST_WORKERS, worth)
    if workers < 2:
        yield _here(jobs, pages)
        return
    # An open SQLite connection must not be carried across a fork.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker, (database, pages.edition))
    try:
        yield _in_pool(jobs, pages, pool)
    finally:
        pool.shutdown(cancel_futures=True)


def _here(jobs: Sequence[Job], pages: Pages) -> Iterator[Job]:
    for job in jobs:
        job.write(pages)
        yield job


def _in_pool(jobs: Sequence[Job], pages: Pages, pool: ProcessPoolExecutor) -> Iterator[Job]:
    for job, written in zip(jobs, pool.map(_do, jobs), strict=True):
        pages.folder.written += written
        yield job


_workers_pages: Pages


def _start_worker(database: str, edition: Edition) -> None:
    global _workers_pages
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the pool
    Thread(target=_end_with_parent, daemon=True).start()
    _workers_pages = Pages(Store(database), edition)
    gc.freeze()  # so that collections have only the page in hand to walk


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(job: Job) -> int:
    """Returns how many files it wrote."""
    _workers_pages.folder.written = 0
    job.write(_workers_pages)
    return _workers_pages.folder.written
