"""Draw the cards of one deck from its templates."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from components.language import Lang, Text, fold
from components.loading.assets import DEFAULT_BACK, TemplateFile
from components.model.design.colors import shapes_for
from components.model.design.notation.deck import notation_of
from components.model.game import Card, Deck, PlainGame
from components.problems import NOWHERE, InputError
from layout.cards.drawing_tools import DrawingTools
from layout.cards.overflow_advice import with_advice
from layout.cards.printed_id import id_marks
from layout.cards.scan_marks import Drawing, Tiles, make_room, mark_shapes, moved, places, too_few
from layout.elements.compiled_template import TemplateCompiler
from layout.elements.drawing import (
    CompiledElement,
    Trail,
    draw_elements,
    names_lettered,
    names_used,
    prints_id,
)
from layout.elements.fields import Scope, Tidying, field_of
from layout.elements.icon_codes import CHIP
from layout.elements.scaling import Scaling
from layout.marks import Face, Mark
from layout.text.shaping import writing_of_deck


class DeckOptions(NamedTuple):
    every_back: bool
    """Whether a card that has no back gets a plain one."""
    marked: bool
    """Whether the cards get scan marks."""
    rule_fields: Mapping[str, str]
    """The game's rulings and numbers, by the placeholders that print them."""


class Sides(NamedTuple):
    front: Face
    back: Face | None
    scan_tiles: Tiles


class _Compiled(NamedTuple):
    elements: list[CompiledElement]
    scaling: Scaling
    source: TemplateFile
    tidy: Tidying | None


class DeckDrawer:
    """One deck's compiled templates. A card is drawn the same, whichever were drawn before it."""

    def __init__(self, tools: DrawingTools, deck: Deck, options: DeckOptions) -> None:
        self.tools, self._deck, self._options = tools, deck, options
        self._scope = _deck_scope(tools, deck, options)
        every_back, marked, _ = options

        front = tools.assets.deck_template(deck.entry.template, deck)
        self._front_clear_of = cache(partial(self._compile, deck, front, front.template.tidy))
        self._front = self._front_clear_of(())
        self._mark_places = places(self._front.source, self._front.scaling) if marked else []
        if marked and self._front.source.template.scan_marks:
            self._front = self._front_clear_of(self._mark_places[0])
        self._prints_ids = tools.game.manifest.print_ids
        self._adds_id = (
            self._prints_ids and deck.entry.kind == "card" and not prints_id(self._front.elements)
        )

        wants_plain_back = every_back and deck.entry.kind != "standee"
        self._all_backed = wants_plain_back or deck.entry.back is not None or deck.has_second_face
        self._back: _Compiled | None = None
        if self._all_backed or "back" in self._scope.fields:
            from_behind = dataclasses.replace(deck, die=deck.die.from_behind())
            back = tools.assets.deck_template(deck.entry.back or DEFAULT_BACK, from_behind)
            # The default back may be shared by several decks, so it follows each one's front.
            tidy = back.template.tidy or (front.template.tidy and not deck.entry.back)
            self._back = self._compile(from_behind, back, tidy, (), self._front.elements)

    def __reduce__(self) -> tuple[Callable[..., "DeckDrawer"], tuple[Any, ...]]:
        """A spawned worker compiles the templates again, and gets the game without its rules.

        Both hold functions, which can't be pickled.
        """
        names = [field.name for field in dataclasses.fields(PlainGame)]
        game = PlainGame(**{name: getattr(self.tools.game, name) for name in names})
        return _anew, (game, self.tools.lang, self._deck, self._options)

    def draw(self, card: Card) -> Sides:
        scope = self._card_scope(card)
        known = len(self.tools.problems)
        front, tiles = self._draw_front(card, scope)
        known = self._advise(known, card, back=False)
        back = None
        if self._back and (self._all_backed or any(card.text("back"))):
            back = self._draw_back(card, scope, self._back)
            self._advise(known, card, back=True)
        return Sides(front, back, tiles)

    def _advise(self, known: int, card: Card, back: bool) -> int:
        """Reword the problems after the first `known` for an automatic card. Count them all."""
        problems, entry = self.tools.problems, self._deck.entry
        template = (entry.back or DEFAULT_BACK) if back else entry.template
        if len(problems) > known and self.tools.assets.is_generated(template):
            problems[known:] = [with_advice(p, card, self._deck, back) for p in problems[known:]]
        return len(problems)

    def _card_scope(self, card: Card) -> Scope:
        fields = {**self._scope.fields, **card.fields}
        fields["id"] = card.id
        fields["supplied"] = "true" if card.supplied else ""
        # Only texts read `rich`, so this hides the id in them, and leaves it for a picture's name.
        rich = card.rich if self._prints_ids else {**(card.rich or {}), "id": ""}
        return self._scope._replace(
            fields=fields, card=card.place, rich=rich, trail=[], tidy=self._front.tidy
        )

    def _draw_front(self, card: Card, scope: Scope) -> tuple[Face, Tiles]:
        tools, deck, trail = self.tools, self._deck, scope.trail
        assert trail is not None
        marks = draw_elements(self._front.elements, scope, self._front.scaling, tools.problems)
        tiles: Tiles = ()
        if self._options.marked:
            (marks, trail, _), tiles = self._with_room_for_marks(card, scope, Drawing(marks, trail))
        if self._adds_id:
            marks += self._id(card, marks, trail, tiles)
        if tiles:
            marks += mark_shapes(tools.game, card, tiles)
        front = Face(deck.size, tuple(marks), deck.die, deck.entry.radius)
        tools.proof.proof(trail, front, card)
        return front, tiles

    def _draw_back(self, card: Card, scope: Scope, compiled: _Compiled) -> Face:
        trail: Trail = []
        marks = draw_elements(
            compiled.elements,
            scope._replace(trail=trail, tidy=compiled.tidy),
            compiled.scaling,
            self.tools.problems,
        )
        back = Face(self._deck.size, tuple(marks), compiled.scaling.die, self._deck.entry.radius)
        self.tools.proof.proof(trail, back, card)
        return back

    def _with_room_for_marks(
        self, card: Card, scope: Scope, drawing: Drawing
    ) -> tuple[Drawing, Tiles]:
        problems, corners = self.tools.problems, self._mark_places[:2]
        drawing, tiles = make_room(self._mark_places, drawing, partial(self._redrawn, scope))
        problems += drawing.problems
        if len(tiles) < 2:
            problems.append(too_few(card, tiles))
        elif tiles not in corners and moved(self._deck) not in problems:
            problems.append(moved(self._deck))
        return drawing, tiles

    def _redrawn(self, scope: Scope, clear: Tiles) -> Drawing:
        """Draw a face again with its texts clear of some tiles, holding its problems back."""
        elements, scaling, *_ = self._front_clear_of(clear)
        problems = self.tools.problems
        start = len(problems)
        trail: Trail = []
        marks = draw_elements(elements, scope._replace(trail=trail), scaling, problems)
        held_back = problems[start:]
        del problems[start:]
        return Drawing(marks, trail, held_back)

    def _id(self, card: Card, under: list[Mark], trail: Trail, tiles: Tiles) -> list[Mark]:
        writing = self._front.tidy.writing if self._front.tidy else None
        try:
            return id_marks(
                card,
                self._front.scaling,
                under,
                trail,
                self.tools.typesetter,
                tiles,
                writing,
            )
        except InputError as error:
            self.tools.problems += error.problems
            return []

    def _compile(
        self,
        deck: Deck,
        source: TemplateFile,
        is_tidy: bool,
        clear: Tiles,
        front: Sequence[CompiledElement] = (),
    ) -> _Compiled:
        """The cells that the `front` prints also show what is a code on the back."""
        tools = self.tools
        styles = tools.assets.shared_styles(deck.place).styles
        scaling = Scaling(
            source.template.size or deck.drawn_for or deck.size,
            deck.size,
            deck.entry.safe,
            deck.die,
            kept_clear=clear,
            radius=deck.entry.radius,
        )
        compiler = TemplateCompiler(
            tools.assets,
            tools.typesetter,
            tools.codes,
            self._scope,
            tools.problems,
        )
        elements = compiler.compile(source, scaling, styles)
        tools.used_names.update(names_used(elements))
        tidy = self._tidying([*front, *elements], compiler.style_names) if is_tidy else None
        return _Compiled(elements, scaling, source, tidy)

    def _tidying(self, elements: list[CompiledElement], styles: set[str]) -> Tidying:
        """Learn from the cells that are printed. A hidden column has no say."""
        cards, lang = self._deck.cards, self.tools.lang
        printed = sorted(set(map(field_of, names_lettered(elements))))
        cells = (card.fields.get(name, "") for name in printed for card in cards)
        texts = (cell if isinstance(cell, str) else cell.of(lang) for cell in cells)
        notation = notation_of(cards, printed, {CHIP, *styles}, self.tools.game.manifest.codes)
        return Tidying(writing_of_deck(texts, lang), notation)


def _anew(game: PlainGame, lang: Lang, deck: Deck, options: DeckOptions) -> DeckDrawer:
    return DeckDrawer(DrawingTools(game, lang), deck, options)


def _deck_scope(tools: DrawingTools, deck: Deck, options: DeckOptions) -> Scope:
    """Return the scope that all cards of the deck share."""
    game = tools.game
    # A field that only some rows have is blank in the rest.
    fields: dict[str, str | Text] = {name: "" for card in deck.cards for name in card.fields}
    fields |= {
        "deck": deck.id,
        "deck.name": deck.name,
        "lang": tools.lang,
        "variant": game.variant or "",
        "scan_marks": "true" if options.marked else "",
        "game.title": game.title,
        "game.draft": game.manifest.draft,
        **options.rule_fields,
    }
    sets = {"color": shapes_for(card.fields.get("color") for card in deck.cards), **game.sets}
    headings = {fold(name.replace("_", " ")): own[0] for name, own in deck.columns.items()}
    languages = tools.assets.languages
    return Scope(
        fields,
        sets,
        tools.lang,
        languages,
        tools.problems,
        NOWHERE,
        tools.themes,
        headings,
        template_fields=tools.template_fields,
    )
