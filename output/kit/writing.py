"""Put a build's files into the output folder, and take away those that they outdate."""

import itertools
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from components.files.access import staged
from components.files.outputs import PDF, remove_output
from components.problems import Problem
from output.kit.stale_cuts import retire_stale_cuts


class WrittenFile(NamedTuple):
    kind: str
    """The kind of PDF: `cards`, `changed`, `rules`, `booklet`, `scorepad` or `checklist`."""
    path: Path
    pages: int


def write_files(
    files: dict[WrittenFile, bytes], record: tuple[Path, bytes] | None, cut_for: dict[Path, str]
) -> list[Problem]:
    """Write every file before replacing any, and replace the build record last.

    `cut_for` is the layout that each folder of cut files must have in order to stay.
    """
    notices = []
    # The stack replaces the files in the reverse of the order in which they were staged.
    with ExitStack() as stack:
        if record:
            stack.enter_context(staged(*record))
        for written, data in reversed(files.items()):
            stack.enter_context(staged(written.path, data))
        for folder, layout in cut_for.items():
            notices += retire_stale_cuts(folder, layout)
    return notices


def remove_superseded(out: Path, stem: str, current: set[Path]) -> None:
    """Remove older card PDFs, whole or in parts, which could be printed by mistake."""
    numbered = (out / f"{stem}-part{number}.pdf" for number in itertools.count(1))
    present = {out / f"{stem}.pdf", *itertools.takewhile(Path.exists, numbered)}
    for path in present - current:
        remove_output(path, PDF)
