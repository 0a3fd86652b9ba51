"""Time one whole process."""

import os
import subprocess
import sys
import tempfile
import time

PNP = [sys.executable, "-m", "pnp"]
# An installed pnp has its bytecode. Without that, each run would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def measure(command: list, cpu: bool = False) -> tuple[float, float]:
    """Run a command, and return its seconds and peak MiB.

    With `cpu`, the seconds are those that it spent on a processor, and not those that passed.
    The peak is that of its largest process, workers included.
    """
    with tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime if cpu else time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            messages.seek(0)
            sys.exit(f"failed: {' '.join(map(str, command))}\n{messages.read().decode()}")
    return seconds, usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
