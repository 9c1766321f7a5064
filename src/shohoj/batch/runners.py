"""Where chunks of records run: in this process, on every core, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib import import_module
from uuid import uuid4

from shohoj.batch.job import Item, Job, Outcome, process
from shohoj.errors import ShohojError, needs_extra

_Waiter = Callable[[], list[Outcome]]

_CHUNKS_PER_CORE = 3
_CONNECT_SECONDS = 10


class _WorkerDiedError(Exception):
    """The chunk, or another beside it, took its worker down."""


class Runner:
    """Runs chunks in this process."""

    def run(self, job: Job, chunks: Iterable[list[Item]]) -> Iterator[list[Outcome]]:
        """The outcomes of each chunk, in order, with only a few chunks in hand for each core."""
        pending: deque[tuple[list[Item], _Waiter]] = deque()
        for chunk in chunks:
            pending.append((chunk, self._submit(job, chunk)))
            while len(pending) > self._window():
                yield self._finish_first(job, pending)
        while pending:
            yield self._finish_first(job, pending)

    def close(self) -> None:
        pass

    def _window(self) -> int:
        return 0

    def _submit(self, job: Job, chunk: list[Item]) -> _Waiter:
        return partial(process, job, chunk)

    def _recover(self) -> None:
        pass

    def _finish_first(self, job: Job, pending: deque[tuple[list[Item], _Waiter]]) -> list[Outcome]:
        chunk, wait = pending.popleft()
        try:
            return wait()
        except _WorkerDiedError:
            self._recover()
        outcomes = [self._run_alone(job, item) for item in chunk]
        for position, (waiting, _) in enumerate(list(pending)):
            pending[position] = waiting, self._submit(job, waiting)
        return outcomes

    def _run_alone(self, job: Job, item: Item) -> Outcome:
        try:
            return self._submit(job, [item])()[0]
        except _WorkerDiedError:
            self._recover()
            return Outcome(error=f"{item.place} crashed its worker, perhaps for lack of memory")


class Cores(Runner):
    def __init__(self, count: int) -> None:
        self._count = count
        # Each worker has one core, so numpy's own threads would only compete.
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(name, "1")
        self._pool = self._start()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _serve_parent)

    def _window(self) -> int:
        return _CHUNKS_PER_CORE * self._count

    def _submit(self, job: Job, chunk: list[Item]) -> _Waiter:
        try:
            future = self._pool.submit(process, job, chunk)
        except BrokenProcessPool:
            future = None

        def wait() -> list[Outcome]:
            if future is None or isinstance(future.exception(), BrokenProcessPool):
                raise _WorkerDiedError
            return future.result()

        return wait

    def _recover(self) -> None:
        self.close()
        self._pool = self._start()


class Cluster(Runner):
    """Dask itself runs a lost worker's chunks again. Records travel in the tasks."""

    def __init__(self, address: str, notify: Callable[[str], None]) -> None:
        with needs_extra("corpus"):
            distributed = import_module("distributed")
        self._address = address
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
            self._cores = sum(self._client.nthreads().values())
        except (OSError, ValueError) as error:
            raise ShohojError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        if not self._cores:
            notify(f"waiting for a worker to join {address}")

    def close(self) -> None:
        self._client.close()

    def _window(self) -> int:
        return _CHUNKS_PER_CORE * max(self._cores, 1)

    def _submit(self, job: Job, chunk: list[Item]) -> _Waiter:
        from distributed import KilledWorker

        if self._client.status != "running":
            raise self._lost()
        # As a partial, the records are opaque to Dask, which searches arguments for task keys.
        future = self._client.submit(partial(process, job, chunk), key=f"shohoj-{uuid4().hex}")

        def wait() -> list[Outcome]:
            try:
                outcomes: list[Outcome] = future.result()
                self._cores = sum(self._client.nthreads().values())
            except KilledWorker as error:
                raise _WorkerDiedError from error
            except (OSError, CancelledError) as error:
                raise self._lost() from error
            except ShohojError:
                raise
            except Exception as error:
                raise ShohojError(
                    f"the cluster could not run the job ({error!r:.200}); "
                    "its scheduler and workers need the same Shohoj and Dask as this machine"
                ) from error
            return outcomes

        return wait

    def _lost(self) -> ShohojError:
        return ShohojError(f"lost the scheduler at {self._address}; the same command resumes")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
