"""Play a plan into one accumulator per series, with the same result on any number of cores."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from typing import NamedTuple

from components.messages import tr
from components.problems import FileError, Problem
from components.progress import Progress
from playtest.simulation.accumulator import Accumulator
from playtest.simulation.measurements import measure_deal
from playtest.simulation.plan import Plan, SimulatedGame

_BATCH_SECONDS = 0.15
"""The time for a batch: long enough to make handing it out cheap, short enough for Ctrl-C."""
_MOST_WORKERS = 61  # all that Windows can wait for
_PLAYING = tr("Playing")

_worker_games: list[SimulatedGame] = []
"""The games that a worker process loaded for its first batch. A worker serves one plan."""


class _Batch(NamedTuple):
    series: int
    games: int
    accumulator: Accumulator
    seconds: float


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(
    plan: Plan, simulated_games: Sequence[SimulatedGame], jobs: int | None, progress: Progress
) -> list[Accumulator]:
    accumulators = [Accumulator() for _ in plan.series]
    total = sum(series.games for series in plan.series)
    workers = min(jobs or _MOST_WORKERS, cores(), total, _MOST_WORKERS)
    deals = (
        _shared(plan, workers, accumulators)
        if workers > 1
        else _alone(plan, simulated_games, accumulators)
    )
    with closing(deals):
        for _ in progress(deals, total, _PLAYING):
            pass
    return accumulators


def _alone(
    plan: Plan, simulated_games: Sequence[SimulatedGame], accumulators: list[Accumulator]
) -> Generator[int, None, None]:
    for series, accumulator in zip(plan.series, accumulators, strict=True):
        for number in range(series.games):
            measure_deal(simulated_games, series, plan.seed, number, accumulator)
            yield number


def _shared(
    plan: Plan, workers: int, accumulators: list[Accumulator]
) -> Generator[int, None, None]:
    """Play the deals in worker processes, yielding once for each finished deal.

    Only a few batches are under way at a time, each sized by how long the last one took.
    """
    sizes = [1] * len(plan.series)
    pending: set[Future[_Batch]] = set()

    def collect() -> Iterator[int]:
        for future in wait(pending, return_when=FIRST_COMPLETED).done:
            pending.remove(future)
            series, games, accumulator, seconds = future.result()
            accumulators[series].merge(accumulator)
            fitting = int(games * _BATCH_SECONDS / max(seconds, 1e-6))
            sizes[series] = max(1, min(fitting, 4 * games))
            yield from range(games)

    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        for index, series in enumerate(plan.series):
            start = 0
            while start < series.games:
                numbers = range(start, min(start + sizes[index], series.games))
                with _uninterrupted():
                    pending.add(pool.submit(_play_batch, plan, index, numbers))
                start = numbers.stop
                if len(pending) >= 2 * workers:
                    yield from collect()
        while pending:
            yield from collect()
    except BrokenExecutor:
        raise FileError(_lost_worker()) from None
    finally:
        with _uninterrupted():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Delay Ctrl-C. A worker started meanwhile inherits this, so it can't die half started."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Make a worker ignore Ctrl-C, which its parent handles, and exit when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def _play_batch(plan: Plan, series: int, numbers: range) -> _Batch:
    if not _worker_games:
        _worker_games[:] = [
            SimulatedGame(source, plan.rulings, edit) for source, edit in plan.drafts
        ]
    accumulator, start = Accumulator(), time.perf_counter()
    for number in numbers:
        measure_deal(_worker_games, plan.series[series], plan.seed, number, accumulator)
    return _Batch(series, len(numbers), accumulator, time.perf_counter() - start)


def _lost_worker() -> Problem:
    message = tr("A process that was playing games stopped unexpectedly.")
    fix = tr("Try --jobs 1. A script must call pnp under 'if __name__ == \"__main__\":'.")
    return Problem("worker-lost", message, fix)
