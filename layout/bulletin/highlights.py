"""Ring the words that differ between two faces, on the faces themselves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from components.drafts.word_changes import replacements
from layout.bulletin.content import ADDED_INK, REMOVED_INK
from layout.marks import MM_PER_POINT, Face, Layer, Mark, Rect, Shape, TextRun, Turned, leaves
from layout.text.bidi import RIGHT_TO_LEFT

_ABOVE, _HEIGHT, _BESIDE = 0.9, 1.13, 0.1
"""The ring around a word, in ems."""


def lettering(face: Face) -> str:
    runs = (mark for mark in leaves(face.marks) if isinstance(mark, TextRun))
    return " ".join(run.text for run in runs if not run.effects.outline_only)


def highlighted(before: Face, after: Face) -> tuple[Face, Face]:
    found = list(replacements(lettering(before), lettering(after)))
    old = _Highlighter([each.old for each in found], REMOVED_INK, "#ff8a80")
    new = _Highlighter([each.new for each in found], ADDED_INK, "#5ee08f")
    return (
        replace(before, marks=tuple(old.marks(before.marks))),
        replace(after, marks=tuple(new.marks(after.marks))),
    )


class _Highlighter:
    """Walks a face's marks in the order in which `lettering` read them."""

    def __init__(self, changed: Sequence[range], ink: str, tint: str) -> None:
        self._changed, self._ink, self._tint = changed, ink, tint
        self._at = 0

    def marks(self, marks: Iterable[Mark]) -> Iterator[Mark]:
        for mark in marks:
            if isinstance(mark, Turned | Layer):
                mark = mark._replace(marks=tuple(self.marks(mark.marks)))
            elif isinstance(mark, TextRun) and not mark.effects.outline_only:
                yield from self._rings(mark)
                self._at += len(mark.text) + 1
            yield mark

    def _rings(self, run: TextRun) -> Iterator[Mark]:
        for changed in self._changed:
            start = max(changed.start - self._at, 0)
            stop = min(changed.stop - self._at, len(run.text))
            if start < stop and run.text[start:stop].strip():
                box = _box_of(run, start, start + len(run.text[start:stop].rstrip()))
                ring = Shape("rect", box, radius=box.height / 5)
                yield Layer((ring._replace(fill=self._tint),), opacity=0.4)
                yield ring._replace(stroke=self._ink, line=0.25)


def _box_of(run: TextRun, start: int, stop: int) -> Rect:
    em = run.size * MM_PER_POINT
    widths = [c.advance + (run.effects.spacing if c.glyphs else 0) for c in run.clusters]
    if RIGHT_TO_LEFT.search(run.text):  # its clusters stand in the opposite order
        start, stop = max(len(widths) - stop, 0), len(widths) - start
    left, width = sum(widths[:start]) - _BESIDE, sum(widths[start:stop]) + 2 * _BESIDE
    return Rect(run.x + left * em, run.y - _ABOVE * em, width * em, _HEIGHT * em)
