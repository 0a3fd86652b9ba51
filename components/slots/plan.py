"""Decide which slot each column fills. A number that has no place of its own joins the text."""

import math
from collections.abc import Set

from components.model.design.colors import is_color_code
from components.model.parts import Part, Role
from components.slots.content.phrases import Phrase
from components.slots.content.repeats import is_repeat
from components.slots.content.side import Side
from components.slots.deck_summary import DECK_NAME, DeckSummary
from components.slots.names import SLOTS
from components.tables.contents import length
from components.tables.vocabulary import meaning_of

# These count characters, with a wide one as two.
_BADGE, _BADGE_LABEL = 11, 14
_TILE, _TILE_LABEL = 7, 20
_TILE_WITHOUT_TEXT = 16
_CHIP, _TYPE_LINE = 26, 42
_FOOTNOTES = 260
_TILES_IN_A_ROW = 5
_TILES_BESIDE_A_TEXT = ((45, 24), (207, 10), (math.inf, _TILES_IN_A_ROW))
"""The longest text, and the most tiles that it leaves room for."""


class CardPlan:
    def __init__(self, summary: DeckSummary, side: Side, named: Set[str] = SLOTS) -> None:
        """`named` are the slots that the template has."""
        self.summary, self.side = summary, side
        self.repeats = [part for part in side.parts if is_repeat(part, side.parts)]
        """They print on none of today's cards."""
        joined = [part for phrase in side.phrases for part in phrase.parts]
        placed = {part.field for part in (*self.repeats, *joined)}
        self._parts = [part for part in side.parts if part.field not in placed]
        self.title = self._one("title")
        self._parts = [part for part in self._parts if part.field not in side.placed]
        self.image = self._one("image")
        self.face = self._one("face")
        self.icons = self._all("icon")
        self.all_kinds = self._kinds()
        self.kinds = self._type_line()
        self.cost, self.value = self._cost_and_value(named)

        badges = (self.cost, self.value)
        numbers = [part for part in self._all("cost", "value", "stat") if part not in badges]
        self.tiles = self._tiles(numbers) if "stats" in named else []
        self.chips, texts = self._chips_and_texts(numbers)
        self.items = self._all("items")
        self.paragraphs = _in_column_order([*texts, *side.phrases], side)
        self.texts = [*self.items, *texts, *joined]
        self.flavors = self._all("flavor")
        self.notes = self._all("note")
        is_short = sum(map(summary.longest, self.notes)) <= _FOOTNOTES
        self.footnotes = self.notes if "notes" in named and is_short else []
        """The notes, where they have a place of their own. Long ones may need to continue."""

    @property
    def body(self) -> list[Part]:
        return [*self.chips, *self.texts, *self.flavors, *self.notes]

    @property
    def words(self) -> list[Part]:
        """Every part but the picture."""
        heads = [part for part in (self.title, self.cost, self.value) if part]
        kinds = [part for part in self.kinds if part.role != "color" and part.field != DECK_NAME]
        return [*heads, *kinds, *self.icons, *self.tiles, *self.body]

    def _all(self, *roles: Role) -> list[Part]:
        return [part for part in self._parts if part.role in roles]

    def _one(self, role: Role) -> Part | None:
        return next(iter(self._all(role)), None)

    def _kinds(self) -> list[Part]:
        kinds = []
        for part in self._parts:
            is_kind = part.role in ("type", "color") or (part.colors and part.role != "title")
            if is_kind and not self._is_codes(part):
                kinds.append(part)
        if self.summary.deck.entry.print_name:
            kinds.append(Part("", DECK_NAME, "type"))
        return kinds

    def _type_line(self) -> list[Part]:
        """Keep it to about one line. The labelled kinds that come last become chips."""
        line = list(self.all_kinds)
        for part in reversed(self.all_kinds):
            is_long = sum(self.summary.usual(kind) + len(" · ") for kind in line) > _TYPE_LINE
            if is_long and len(line) > 1 and part.role == "type" and part.label and not part.colors:
                line.remove(part)
        return line

    def _is_codes(self, part: Part) -> bool:
        """A game folder's colours never print as words, since they may be the keys of a set."""
        codes = map(is_color_code, self.summary.texts(part.field))
        return part.role == "color" and (not self.summary.deck.parts or all(codes))

    def _cost_and_value(self, named: Set[str]) -> tuple[Part | None, Part | None]:
        cost, value = self._one("cost"), self._one("value")
        has_cost = not named.isdisjoint(("cost", "left"))
        if "figure" in named and not has_cost:  # the one large number, which may be of any length
            return None, value or cost
        has_value = not named.isdisjoint(("value", "figure", "left", "right"))
        return self._badge(cost if has_cost else None), self._badge(value if has_value else None)

    def _badge(self, part: Part | None) -> Part | None:
        fits = part and length(part.label) <= _BADGE_LABEL and self.summary.longest(part) <= _BADGE
        return part if fits else None

    def _tiles(self, numbers: list[Part]) -> list[Part]:
        """Choose the numbers that have a place of their own. The rarer ones are chips."""
        summary, few = self.summary, len(numbers) < _TILES_IN_A_ROW
        has_room = len(numbers) <= _TILES_IN_A_ROW + 1 and not self._all("text", "flavor")
        usual = [
            part
            for part in numbers
            if not part.group
            and summary.longest(part) <= (_TILE_WITHOUT_TEXT if has_room else _TILE)
            and length(part.label) <= _TILE_LABEL
            and summary.share(part) >= (0.15 if few or _is_stat(part) else 0.6)
        ]
        if len(usual) <= _TILES_IN_A_ROW:
            return usual
        text = sum(map(summary.longest, self._all("text", "flavor")))
        most = next(most for longest, most in _TILES_BESIDE_A_TEXT if text <= longest)
        # A few of a row of like columns would seem to matter more than the rest.
        return usual if len(usual) <= most else list(filter(_is_stat, usual))[:most]

    def _chips_and_texts(self, numbers: list[Part]) -> tuple[list[Part], list[Part]]:
        """A number, tag or flag with no place of its own is a chip, or text if it is too long."""
        chips: list[Part] = []
        texts: list[Part] = []
        for part in self._parts:
            is_spare_kind = part in self.all_kinds and part not in self.kinds
            is_small = is_spare_kind or part in numbers or part.role in ("tag", "flag")
            if part.role == "text":
                texts.append(part)
            elif is_small and not part.colors and part not in self.tiles:
                (chips if self._fits_a_chip(part) else texts).append(part)
        return chips, texts

    def _fits_a_chip(self, part: Part) -> bool:
        value = 0 if part.role == "flag" else self.summary.longest(part)  # a flag is its label
        return length(part.label) + value <= _CHIP


def _is_stat(part: Part) -> bool:
    return meaning_of(part.heading) == "stat"


def _in_column_order(paragraphs: list[Part | Phrase], side: Side) -> list[Part | Phrase]:
    fields = [part.field for part in side.parts]

    def position(paragraph: Part | Phrase) -> int:
        parts = paragraph.parts if isinstance(paragraph, Phrase) else [paragraph]
        return min(fields.index(part.field) for part in parts)

    return sorted(paragraphs, key=position)
