"""Judge how wordy a deck's usual card is, so that all of its cards can have one layout."""

from typing import NamedTuple

from components.model.game import Card
from components.model.parts import Part
from components.slots.plan import CardPlan
from components.tables.contents import length

_LINE = 40
"""The characters in a line of ordinary type. A wide one counts as two."""
_USUAL_SHARE = 0.8
"""The wordier cards than this make room for themselves, and shrink no neighbour's picture."""
_LENGTHS = ((0, "none"), (1, "line"), (3, "short"), (6, "medium"))
"""The most lines that each length has. More is `long`."""
_BRIEF = 80
_MOST_CENTRED = 2
"""More paragraphs than this read better from a straight margin."""
_LONGEST_CENTRED, _LONGEST_WORDS = 400, 30
_LIST_MARKERS = ("- ", "* ", "•", "・")


class UsualText(NamedTuple):
    length: str
    is_dense: bool
    is_brief: bool
    """Whether it has few letters, however many lines they are on."""


def usual_text(plan: CardPlan) -> UsualText:
    sizes = [_size(plan, card) for card in plan.summary.cards] or [(0, 0, 0)]
    usual = int((len(sizes) - 1) * _USUAL_SHARE)
    lines, paragraphs, letters = (sorted(column)[usual] for column in zip(*sizes, strict=True))
    name = next((name for most, name in _LENGTHS if lines <= most), "long")
    has_labelled_lines = paragraphs > 1 and any(part.label for part in plan.texts)
    is_dense = name == "long" or paragraphs > _MOST_CENTRED or has_labelled_lines
    return UsualText(name, is_dense and not _is_a_word_list(plan), letters <= _BRIEF)


def _is_a_word_list(plan: CardPlan) -> bool:
    """Return whether each line is a bare word or two, as in a game of guessing."""
    are_words = (not p.label and plan.summary.longest(p) <= _LONGEST_WORDS for p in plan.texts)
    return bool(plan.texts) and all(are_words) and not (plan.chips or plan.flavors)


def needs_a_margin(body: str) -> bool:
    """Return whether a text would be hard to read centred, whatever the rest of its deck is like."""
    has_list = any(line.startswith(_LIST_MARKERS) for line in body.split("\n"))
    return has_list or len(body) > _LONGEST_CENTRED


def _size(plan: CardPlan, card: Card) -> tuple[int, int, int]:
    """Return a card's lines, its paragraphs of rules, and its letters."""
    shown = plan.summary.shown

    def paragraphs(parts: list[Part]) -> list[str]:
        cells = [part.label + cell for part in parts if (cell := shown(card, part))]
        return list(filter(None, "\n".join(cells).split("\n")))

    rules = paragraphs(plan.texts)
    asides = [*plan.flavors, *([] if plan.footnotes else plan.notes)]
    every = [*rules, *paragraphs(asides), "   ".join(paragraphs(plan.chips))]
    lengths = [length(each) for each in every]
    return sum(-(-each // _LINE) for each in lengths), len(rules), sum(lengths)
