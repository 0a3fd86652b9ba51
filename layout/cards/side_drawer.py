"""Compile the template of one side of a deck, and draw it for a card."""

from collections.abc import Sequence
from functools import cache

from components.loading.languages import MISSING
from components.loading.templates import STYLES, TemplateFile
from components.model.design.notation.deck import notation_of
from components.model.game import Card, Deck
from components.slots.deck_summary import DeckSummary
from components.slots.names import slot_of
from layout.cards.drawing_tools import DrawingTools
from layout.cards.scan_marks import Drawing, Tiles
from layout.cards.slot_filler import SlotFiller
from layout.elements.compiled_template import TemplateCompiler
from layout.elements.drawing import (
    CompiledElement,
    Trail,
    draw_elements,
    names_lettered,
    names_used,
)
from layout.elements.fields import Scope, Tidying, field_of
from layout.elements.icon_codes import CHIP
from layout.elements.pruning import pruned
from layout.elements.scaling import Scaling
from layout.text.shaping import writing_of_deck

_TOLD_ONCE = ("installed-font", MISSING)
"""These would not come up again, if the face that they came from were thrown away."""
_BODY_STYLES = ("label", "stat", "flavor", "note")
"""The styles that the markup of `slot.body` names."""


class SideDrawer:
    def __init__(self, tools: DrawingTools, deck: Deck, source: TemplateFile, scope: Scope) -> None:
        """`scope` is what all cards of the deck share."""
        self.tools, self.deck, self.source, self._scope = tools, deck, source, scope
        self._styles = tools.assets.templates.styles_for(source, deck.place)
        self._style_names: set[str] = set()
        self._clear_of = cache(self._compile)
        known = len(tools.problems)
        self.elements, self.scaling = self._compile(())
        names = set(names_used(self.elements))
        tools.used_names.update(names)
        self.slots_named = self._slots_among(names)
        if "body" in self.slots_named and not self._style_names.issuperset(_BODY_STYLES):
            themes = tools.assets.templates.of_theme(STYLES, deck.place).template.styles
            self._styles = {
                name: themes[name] for name in _BODY_STYLES if name in themes
            } | self._styles
            del tools.problems[known:]
            self.elements, self.scaling = self._compile(())
        self.slots: SlotFiller | None = None
        self.tidy: Tidying | None = None

    def _slots_among(self, names: set[str]) -> set[str]:
        """A game's own set called `slot` keeps its attributes."""
        entries = {} if self.source.is_themes else self.tools.game.sets.get("slot", {})
        taken = {attribute for entry in entries.values() for attribute in entry}
        return set(map(slot_of, names)) - taken - {""}

    def add_slots(self, summary: DeckSummary, back: bool, also: Sequence[str] = ()) -> None:
        self.slots = SlotFiller(
            self.tools, summary, {*self.slots_named, *also}, back, self._placed()
        )
        self.tools.used_names.update(self.slots.names_used())
        unmarked = () if self._scope.fields["scan_marks"] else ("scan_marks",)
        blank = {*self.slots.always_blank(), *unmarked}
        self.elements = pruned(self.elements, blank, self.slots.steady())

    def _placed(self) -> set[str]:
        """A column whose element has been deleted goes back to its slot."""
        if not self.source.template.placed:
            return set()
        pictures = self.deck.fields_playing("image", "icon")
        shown = set(map(field_of, names_lettered(self.elements)))
        shown |= pictures.intersection(map(field_of, names_used(self.elements)))
        placed = shown.intersection(self.source.template.placed)
        columns = (fields for fields in self.deck.columns.values() if placed.intersection(fields))
        return placed.union(*columns)

    def keep_clear(self, tiles: Tiles) -> None:
        """From now on, its texts give way to these tiles."""
        self.elements, self.scaling = self._clear_of(tiles)

    def printed_fields(self) -> set[str]:
        names = [
            *names_lettered(self.elements),
            *(self.slots.names_lettered() if self.slots else ()),
        ]
        return {field_of(name) for name in names if not slot_of(name)}

    def learn_to_tidy(self, printed: set[str]) -> None:
        """Learn from the cells that are printed. A hidden column has no say."""
        lang, fields = self.tools.lang, tuple(sorted(printed))
        asked = (Tidying, lang, fields, frozenset(self._style_names))
        self.tidy = self.deck.once(asked, lambda: self._tidying(fields))

    def _tidying(self, fields: Sequence[str]) -> Tidying:
        cards, lang = self.deck.cards, self.tools.lang
        cells = (card.fields.get(name, "") for name in fields for card in cards)
        texts = (cell if isinstance(cell, str) else cell.of(lang) for cell in cells)
        codes = self.tools.game.manifest.codes
        notation = notation_of(cards, fields, {CHIP, *self._style_names}, codes)
        return Tidying(writing_of_deck(texts, lang), notation)

    def scope_of(self, card: Card, scope: Scope, is_crowded: bool = False) -> Scope:
        scope = scope if scope.tidy is self.tidy else scope._replace(tidy=self.tidy)
        return self.slots.filled(scope, card, is_crowded) if self.slots else scope

    def draw(self, scope: Scope, clear: Tiles = ()) -> Drawing:
        """Draw a face, holding its problems back."""
        elements, scaling = self._clear_of(clear) if clear else (self.elements, self.scaling)
        problems = self.tools.problems
        start = len(problems)
        trail: Trail = []
        marks = draw_elements(elements, scope._replace(trail=trail), scaling, problems)
        held_back = [problem for problem in problems[start:] if problem.code not in _TOLD_ONCE]
        problems[start:] = [problem for problem in problems[start:] if problem.code in _TOLD_ONCE]
        return Drawing(marks, trail, held_back)

    def _compile(self, clear: Tiles) -> tuple[list[CompiledElement], Scaling]:
        tools, deck, template = self.tools, self.deck, self.source.template
        scaling = Scaling(
            template.size or deck.drawn_for or deck.size,
            deck.size,
            deck.entry.safe,
            deck.die,
            kept_clear=clear,
            radius=deck.entry.radius,
            is_flexible=template.flexible,
        )
        compiler = TemplateCompiler(
            tools.assets, tools.typesetter, tools.codes, self._scope, tools.problems
        )
        elements = compiler.compile(self.source, scaling, self._styles)
        self._style_names |= compiler.style_names
        return elements, scaling
