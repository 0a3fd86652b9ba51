"""Run a task in other processes, whose failure costs only time.

multiprocessing isn't used. Where it spawns, it runs the user's script again in each worker, so a
script that calls `pnp.build` would need a `__main__` guard.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

Task = Callable[[range], bytes]

_SPAWNED_PROGRAM = """
import gc, pickle, sys
gc.disable()
sys.path[:], task, share = pickle.load(sys.stdin.buffer)
sys.stdout.buffer.write(pickle.loads(task)(share))
"""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def can_fork() -> bool:
    """A fork starts at once, but is safe only on Linux, and in a process that has one thread."""
    with suppress(OSError):
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    return False


class _Fork:
    """A copy of this process, with as much of `subprocess.Popen` as a worker needs."""

    def __init__(self, task: Task, share: range, output: IO[bytes]) -> None:
        self.returncode: int | None = None
        parent, status = os.getpid(), 1
        try:
            self.pid = os.fork()
            if self.pid == 0:
                output.write(task(share))
                output.flush()
                status = 0
        finally:
            if os.getpid() != parent:  # even on Ctrl-C, the copy must not return to the caller
                os._exit(status)

    def wait(self) -> int:
        if self.returncode is None:
            try:
                self.returncode = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
            except ChildProcessError:  # the program that calls pnp has collected it
                self.returncode = 1
        return self.returncode

    def kill(self) -> None:
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)


def _spawn(pickled_task: bytes, share: range, output: IO[bytes]) -> subprocess.Popen[bytes]:
    # Files never fill up as pipes do, so neither side waits for the other to read.
    with tempfile.TemporaryFile() as job:
        pickle.dump((sys.path, pickled_task, share), job)
        job.seek(0)
        command = [sys.executable, "-P", "-c", _SPAWNED_PROGRAM]  # -P: import nothing from here
        return subprocess.Popen(command, stdin=job, stdout=output, stderr=subprocess.DEVNULL)


class Worker:
    def __init__(self, process: _Fork | subprocess.Popen[bytes], output: IO[bytes]) -> None:
        self._process, self._output = process, output

    def result(self) -> bytes | None:
        """Wait for what the task returns. Return None if it raised an error, or was killed."""
        if self._process.wait() != 0:
            return None
        self._output.seek(0)
        return self._output.read()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()


@contextmanager
def working_on(task: Task, shares: Sequence[range], fork: bool) -> Iterator[dict[range, Worker]]:
    """Start a worker for each share, or as many as the system allows. None outlives the block."""
    pickled_task = b"" if fork else pickle.dumps(task)
    workers = {}
    with ExitStack() as stack:
        with suppress(OSError):
            for share in shares:
                output = stack.enter_context(tempfile.TemporaryFile())
                process = (
                    _Fork(task, share, output) if fork else _spawn(pickled_task, share, output)
                )
                workers[share] = Worker(process, output)
                stack.callback(workers[share].stop)
        yield workers
