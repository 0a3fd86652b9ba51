"""What a bulletin says, before it is set as a web page or a PDF. All of it is for players."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.drafts.word_changes import Run, is_swap
from components.language import Lang
from layout.marks import Face

REMOVED_INK, ADDED_INK = "#b3261e", "#0b6b3a"
"""What is removed is also struck out, and what is added underlined, for a grey printer."""


class Line(NamedTuple):
    label: str
    runs: Sequence[Run]

    @property
    def is_swap(self) -> bool:
        """A struck-out figure is hard to read, so one that stands before an arrow isn't."""
        return is_swap(self.runs)


class Shown(NamedTuple):
    face: Face
    caption: str
    """Blank where only one face is shown."""


class Entry(NamedTuple):
    title: str
    lines: Sequence[Line] = ()
    rows: Sequence[Sequence[Shown]] = ()
    """The faces that stand side by side: the fronts, and perhaps the backs."""


class Part(NamedTuple):
    title: str
    entries: Sequence[Entry]
    is_gallery: bool = False
    """Whether each entry is one face, so that several fit across a page."""
    afterword: str = ""


class Bulletin(NamedTuple):
    lang: Lang
    kicker: str
    title: str
    notes: Sequence[str]
    parts: Sequence[Part]

    def faces(self) -> Iterator[Face]:
        for part in self.parts:
            for entry in part.entries:
                yield from (shown.face for row in entry.rows for shown in row)
