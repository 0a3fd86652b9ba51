"""Decide where each column goes on a deck's cards, and estimate the room that its text needs."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from components.default_templates.content.phrases import Phrase
from components.default_templates.content.repeats import is_repeat
from components.default_templates.content.side import Side
from components.default_templates.deck_summary import DECK_NAME, MM_PER_POINT, NEUTRAL, DeckSummary
from components.language import fold
from components.model.design.colors import is_color_code
from components.model.game import Card
from components.model.parts import Look, Part, Role
from components.tables.contents import length
from components.tables.truth_values import ticked
from components.tables.vocabulary import meaning_of

LEADING, PARAGRAPH_SPACING = 1.32, 0.3
_EM_SHARE = 0.53
"""The usual width of a letter, in ems. A wide character counts as two."""
_MOST_TILES, _WIDEST_CHIP = 5, 14
_NOTE_SHARE = 0.65
"""The room that a note takes once it has shrunk, against that of as much text."""
_USUAL_SHARE = 0.85
"""The share of a deck that sets its text's size. The longer texts shrink."""


def ems(text: str) -> float:
    return length(text) * _EM_SHARE


class CardPlan:
    def __init__(self, summary: DeckSummary, side: Side, tiled: bool = True) -> None:
        """Unless `tiled`, every stat is a chip, which leaves more room for the text."""
        deck = summary.deck
        self.summary = summary
        self.scale = min(max(min(deck.size) / 63, 0.7), 2.5)
        self._cards = [card for card in deck.cards if card.count]
        self.repeats = [part for part in side.parts if is_repeat(part, side.parts)]
        """They print on none of today's cards, so they get no room."""
        joined = [part for phrase in side.phrases for part in phrase.parts]
        placed = {part.field for part in (*self.repeats, *joined)}
        self._parts = [part for part in side.parts if part.field not in placed]
        self.title = self._one("title")
        self.image = self._one("image")
        self.icons = self._all("icon")
        self.cost = self._badge(self._one("cost"))
        self.value = self._badge(self._one("value"))
        self.kinds = self._kinds()

        self.colored_by = side.colored_by
        field = self.colored_by.field if self.colored_by else "deck"
        self.color = f"{{{field}.theme|{NEUTRAL}}}"
        self.emblem = f"{{{field}.emblem}}"

        badges = (self.cost, self.value)
        numbers = [part for part in self._all("cost", "value", "stat") if part not in badges]
        self.tiles = self._tiles(numbers) if tiled else []
        self.chips, texts = self._chips_and_texts(numbers)
        self.items = self._all("items")
        self.paragraphs = _in_column_order([*texts, *side.phrases], side)
        self.texts = [*self.items, *texts, *joined]
        self.flavors = self._all("flavor")
        self.notes = self._all("note")

    def _kinds(self) -> list[Part]:
        """Return the parts of the type line."""
        kinds = []
        for part in self._parts:
            is_kind = part.role in ("type", "color") or (part.colors and part.role != "title")
            if is_kind and not self._is_codes(part):
                kinds.append(part)
        if self.summary.deck.entry.print_name:
            kinds.append(Part("", DECK_NAME, "type"))
        return kinds

    def _chips_and_texts(self, numbers: list[Part]) -> tuple[list[Part], list[Part]]:
        """A number, tag or flag with no place of its own is a chip, or text if it is too long."""
        chips: list[Part] = []
        texts: list[Part] = []
        for part in self._parts:
            is_small = part in numbers or part.role in ("tag", "flag")
            if part.role == "text":
                texts.append(part)
            elif is_small and not part.colors and part not in self.tiles:
                if self._fits_a_chip(part):
                    chips.append(part)
                else:
                    texts.append(part)
        return chips, texts

    def _all(self, *roles: Role) -> list[Part]:
        return [part for part in self._parts if part.role in roles]

    def _one(self, role: Role) -> Part | None:
        return next(iter(self._all(role)), None)

    def _is_codes(self, part: Part) -> bool:
        """A game folder's colours never print as words, since they may be the keys of a set."""
        codes = map(is_color_code, self.summary.texts(part.field))
        return part.role == "color" and (not self.summary.deck.parts or all(codes))

    def _badge(self, part: Part | None) -> Part | None:
        return part if part and max(ems(part.label) / 1.3, self.widest(part)) <= 6 else None

    def _tiles(self, numbers: list[Part]) -> list[Part]:
        """Choose the numbers that have a place of their own. The rarer ones are chips."""
        few = len(numbers) < _MOST_TILES
        usual = [
            part
            for part in numbers
            if not part.group
            and self.widest(part) <= 4
            and ems(part.label) <= 11
            and self.share(part) >= (0.15 if few or meaning_of(part.heading) == "stat" else 0.6)
        ]
        rows = 2 if sum(map(self.widest, self._all("text", "flavor"))) <= 110 else 1
        if len(usual) > rows * self.tiles_in_a_row(usual):
            # A few of a row of like columns would seem to matter more than the rest.
            usual = [part for part in usual if meaning_of(part.heading) == "stat"]
        return usual[: rows * self.tiles_in_a_row(usual)]

    def tiles_in_a_row(self, tiles: list[Part]) -> int:
        longest = max((ems(word) for part in tiles for word in part.label.split()), default=0)
        width = max(longest * 5.6 * MM_PER_POINT + 1.8, 10.5 * self.scale)
        return max(min(int((self.summary.safe.width - 2) / width), _MOST_TILES), 1)

    def _fits_a_chip(self, part: Part) -> bool:
        value = 0 if part.role == "flag" else self.widest(part)  # a flag shows only its label
        return ems(part.label) + value <= _WIDEST_CHIP

    @property
    def body(self) -> list[Part]:
        return [*self.chips, *self.texts, *self.flavors, *self.notes]

    @property
    def words(self) -> list[Part]:
        """Every part but the picture."""
        heads = [part for part in (self.title, self.cost, self.value) if part]
        kinds = [part for part in self.kinds if part.role != "color" and part.field != DECK_NAME]
        return [*heads, *kinds, *self.icons, *self.tiles, *self.body]

    def points(self, size: float, least: float = 7) -> float:
        return max(round(size * self.scale * 2) / 2, least)

    def widest(self, part: Part) -> float:
        texts = self.summary.texts(part.field)
        return max(map(ems, map(ticked, texts) if part.truths else texts), default=0)

    def share(self, *parts: Part) -> float:
        """Return the share of the cards that have any of these parts."""
        filled = sum(any(self._shown(card, part) for part in parts) for card in self._cards)
        return filled / (len(self._cards) or 1)

    def _shown(self, card: Card, part: Part) -> str:
        value = card.fields.get(part.field, "")
        if not isinstance(value, str):
            value = max((value.of(lang) for lang in self.summary.languages), key=length)
        return "" if part.blanks and fold(value) in map(fold, part.blanks) else value

    def look(self) -> Look:
        asked = self.summary.deck.look
        if asked and (self.value or asked != "number"):
            return asked
        if self.image:
            return "art" if sum(self._usual_body(False)) < 150 else "text"
        length = sum(self._usual_body(False))
        if (
            self.value
            and not (self.value.label and self.title)
            and not (self.cost or self.tiles)
            and self.widest(self.value) <= 4 * _EM_SHARE
            and self.share(self.value) >= 0.6
            and (not self.title or not length)
            and length <= 45
        ):
            return "number"
        return "art" if (self.title or not length) and self.tiles and length < 60 else "text"

    @cached_property
    def _bodies(self) -> list[tuple[list[float], bool]]:
        """Each card's paragraphs in ems, and whether it has a picture, from the shortest."""
        bodies = []
        for card in self._cards:
            chips = [(part, shown) for part in self.chips if (shown := self._shown(card, part))]
            # Chips break less evenly than words do.
            paragraphs = [
                ems(group) + 1.15 * sum(ems(part.label + text) + 1.5 for part, text in row)
                for group, row in groupby(chips, lambda chip: chip[0].group)
            ]
            for paragraph in (*self.items, *self.paragraphs, *self.flavors):
                paragraphs += self._lines(card, paragraph)
            if notes := sum(sum(self._lines(card, part)) for part in self.notes):
                paragraphs.append(notes * _NOTE_SHARE)
            bodies.append((paragraphs, bool(self.image and self._shown(card, self.image))))
        return sorted(bodies, key=lambda body: sum(body[0]) + 9 * len(body[0]))

    def _lines(self, card: Card, paragraph: Part | Phrase) -> list[float]:
        """Return the length in ems of each line that a part or a phrase has on a card."""
        if isinstance(paragraph, Phrase):
            shown = " ".join(filter(None, (self._shown(card, part) for part in paragraph.parts)))
            label = paragraph.label + "".join(f" {part.label} " for part in paragraph.details)
        else:
            shown, label = self._shown(card, paragraph), paragraph.label
        if not shown:
            return []
        return [ems(line) for line in (label + shown).replace("\\n", "\n").split("\n")]

    def _chosen(self, pictured: bool) -> list[list[float]]:
        return [body for body, has in self._bodies if has or not pictured] or [[]]

    def _usual_body(self, pictured: bool) -> list[float]:
        bodies = self._chosen(pictured)
        return bodies[min(int(len(bodies) * _USUAL_SHARE), len(bodies) - 1)]

    def usual_height(self, width: float, size: float, pictured: bool = False) -> float:
        return height_of(self._usual_body(pictured), width, size)

    def greatest_height(self, width: float, size: float, pictured: bool = False) -> float:
        return max(height_of(body, width, size) for body in self._chosen(pictured)[-10:])

    @property
    def is_brief(self) -> bool:
        """Whether every card's text is a sentence or so, which reads well centred."""
        longest = self._chosen(False)[-1]
        most = 1 if self.title else 2  # a question and its answer
        return len(self.paragraphs) <= most and sum(longest) <= 62 and len(longest) <= 3


def _in_column_order(paragraphs: list[Part | Phrase], side: Side) -> list[Part | Phrase]:
    fields = [part.field for part in side.parts]

    def position(paragraph: Part | Phrase) -> int:
        parts = paragraph.parts if isinstance(paragraph, Phrase) else [paragraph]
        return min(fields.index(part.field) for part in parts)

    return sorted(paragraphs, key=position)


def height_of(paragraphs: Sequence[float], width: float, size: float) -> float:
    """Estimate a text's height in millimetres."""
    em = size * MM_PER_POINT
    room = max(width / em - 1, 1)  # lines break early, between words
    lines = sum(math.ceil(paragraph / room) or 1 for paragraph in paragraphs)
    return (lines * LEADING + max(len(paragraphs) - 1, 0) * PARAGRAPH_SPACING) * em
