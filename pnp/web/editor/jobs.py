"""Long work, such as a build, on a thread of its own. A game has one job of each name at a time."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from secrets import token_hex
from typing import Literal, NamedTuple, TypeVar

from components.files.watch import FileState, file_state, is_same_content
from components.language import Text
from components.messages import tr
from components.problems import PnpError, Problem

T = TypeVar("T")
Work = Callable[["Job"], Mapping[str, object]]

_FAULT = Problem(
    "fault",
    tr("pnp met a fault of its own, and couldn't finish."),
    tr("Your game is as it was. The window that pnp runs in has the details."),
)


class _Cancelled(BaseException):
    """Like Ctrl-C, it passes every handler of errors, and runs every clean-up."""


class Offered(NamedTuple):
    path: Path
    """A file, or a folder whose `written` files are sent as a zip."""
    written: dict[Path, FileState]


class Job:
    def __init__(self) -> None:
        self.id = token_hex(6)
        self.state: Literal["running", "done", "failed", "cancelled"] = "running"
        self.step: tuple[Text, int, int] = (tr("Starting…"), 0, 0)
        """What it is doing, and how many of how many steps are done."""
        self.result: Mapping[str, object] | None = None
        self.problems: list[Problem] = []
        """The work may add its warnings."""
        self.is_stopping = False
        self._offered: list[Offered] = []
        self._ended = threading.Event()

    def progress(self, steps: Iterable[T], total: int, label: Text) -> Iterator[T]:
        """Serve as the work's `Progress`."""
        self.report(label, 0, total)
        for done, step in enumerate(steps, start=1):
            yield step
            self.report(label, min(done, total), total)

    def report(self, label: Text, done: int = 0, total: int = 0) -> None:
        """Say how far the work is. This is where a cancelled job stops."""
        if self.is_stopping:
            raise _Cancelled
        self.step = label, done, total

    def offer(self, path: Path, inside: Iterable[Path] = ()) -> dict[str, object]:
        """Let the page fetch a file that this job wrote, or those it wrote `inside` a folder.

        Put the answer in the result.
        """
        written = {each: file_state(each) for each in list(inside) or [path]}
        self._offered.append(Offered(path, written))
        name = path.name if path in written else f"{path.name}.zip"
        return {"number": len(self._offered) - 1, "name": name}

    def offered(self, number: int) -> Offered | None:
        """Return None if something has replaced or removed a file of it since."""
        if number >= len(self._offered):
            return None
        found = self._offered[number]
        is_intact = (is_same_content(was, file_state(path)) for path, was in found.written.items())
        return found if all(is_intact) else None

    def wait(self, seconds: float) -> None:
        self._ended.wait(seconds)

    def run(self, work: Work) -> None:
        try:
            self.result = work(self)
            self.state = "done"
        except _Cancelled:
            self.state = "cancelled"
        except PnpError as error:
            self.problems, self.state = list(error.problems), "failed"
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            self.problems, self.state = [_FAULT], "failed"
        finally:
            self._ended.set()


class Jobs:
    """The latest job of each name, for each game."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], Job] = {}
        self._lock = threading.Lock()

    def find(self, game: str, name: str) -> Job | None:
        return self._latest.get((game, name))

    def start(self, game: str, name: str, work: Work) -> Job | None:
        """Return None if a job of that name is still running."""
        with self._lock:
            last = self.find(game, name)
            if last and last.state == "running":
                return None
            job = self._latest[game, name] = Job()
        threading.Thread(target=job.run, args=(work,), name=name, daemon=True).start()
        return job
