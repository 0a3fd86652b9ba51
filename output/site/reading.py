"""Read a face aloud, for the search and for those who can't see its picture."""

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress

from components.art.pictures import Art, Image
from components.language import Lang
from components.loading.assets import Assets
from components.model.game import Card
from components.problems import InputError
from layout.marks import MM_PER_POINT, Face, Icon, Layer, Mark, Picture, Placed, TextRun, Turned
from layout.text.markup.parser import parse

_WORD_GAP = 0.15
"""In ems. Two runs that are closer than this on one line are parts of one word."""

IconNames = Mapping[Hashable, str]
"""What to call a drawing, whichever colour it is printed in."""


def icons_named_by(card: Card, assets: Assets, lang: Lang) -> IconNames:
    """Return the icons that stand for words in a card's texts. Other art keeps its name private."""
    names = {}
    for field in card.fields:
        for span in parse(card.text(field).of(lang), ()):
            if span.icon:
                with suppress(InputError):  # then it is not drawn, or a chip has its name
                    art = assets.icon(span.text, card.place)
                    names[_drawing(art)] = span.text.rpartition(":")[2]
    return names


def words_on(face: Face, icons: IconNames | None = None) -> str:
    """Return its words in the order in which they were drawn, with named icons in brackets."""
    words, end, line = "", 0.0, 0.0
    for mark in _plain_marks(face.marks):
        if isinstance(mark, Icon | Picture):
            art = mark.icon if isinstance(mark, Icon) else mark.image
            if icons and (name := icons.get(_drawing(art))):
                words += f" [{name}]"
                end = mark.box.right
        elif isinstance(mark, TextRun) and not mark.effects.outline_only:
            em = mark.size * MM_PER_POINT
            continues = abs(mark.y - line) < 0.01 and abs(mark.x - end) < _WORD_GAP * em
            words += mark.text if continues else f" {mark.text}"
            end = mark.x + em * sum(each.advance + mark.effects.spacing for each in mark.clusters)
            line = mark.y
    return " ".join(words.split())


def runs_in(marks: Iterable[Mark]) -> Iterable[TextRun]:
    for mark in _plain_marks(marks):
        if isinstance(mark, TextRun) and not mark.effects.outline_only:
            yield mark


def _plain_marks(marks: Iterable[Mark]) -> Iterable[Mark]:
    for mark in marks:
        if isinstance(mark, Placed):
            yield from _plain_marks(mark.face.marks)
        elif isinstance(mark, Turned | Layer):
            yield from _plain_marks(mark.marks)
        else:
            yield mark


def _drawing(art: Art) -> Hashable:
    return art.path if isinstance(art, Image) else art.outlines
