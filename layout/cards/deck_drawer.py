"""Draw the cards of one deck from its templates."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from components.language import Lang, Text, fold
from components.model.design.colors import shapes_for
from components.model.design.elements.figures import EmblemElement
from components.model.game import Card, Deck, PlainGame
from components.problems import NOWHERE, InputError
from components.slots.content.backs import long_text_of
from layout.cards.continuing import parts_of
from layout.cards.deck_sides import DeckSides
from layout.cards.drawing_tools import DrawingTools
from layout.cards.overflow_advice import is_too_full, with_advice
from layout.cards.printed_id import id_marks
from layout.cards.revision_mark import Spot, spot_for
from layout.cards.scan_marks import Drawing, Tiles, make_room, mark_shapes, moved, places, too_few
from layout.cards.side_drawer import SideDrawer
from layout.elements.drawing import prints_id
from layout.elements.fields import Scope
from layout.marks import Face, Mark


class DeckOptions(NamedTuple):
    every_back: bool
    """Whether a card that has no back gets a plain one."""
    marked: bool
    """Whether the cards get scan marks."""
    rule_fields: Mapping[str, str]
    """The game's rulings and numbers, by the placeholders that print them."""


class Front(NamedTuple):
    face: Face
    revision_spot: Spot | None


class Sides(NamedTuple):
    front: Front
    back: Face | None
    scan_tiles: Tiles
    further: tuple[Front, ...] = ()
    """The fronts of the further cards that its text continues on."""
    continues_on_back: bool = False
    is_finished_face: bool = False


class DrawnSide(NamedTuple):
    side: SideDrawer
    scope: Scope
    drawing: Drawing


class DeckDrawer:
    """One deck's compiled templates. A card is drawn the same, whichever were drawn before it."""

    def __init__(self, tools: DrawingTools, deck: Deck, options: DeckOptions) -> None:
        self.tools, self._deck, self._options = tools, deck, options
        self._scope = _deck_scope(tools, deck, options)
        self._long_text = long_text_of(tools.game, deck)
        wants_plain_back = (
            options.every_back or self._long_text == "back"
        ) and deck.entry.kind != "standee"
        self._all_backed = wants_plain_back or deck.entry.back is not None or deck.has_second_face
        has_backs = self._all_backed or "back" in self._scope.fields
        self._sides = DeckSides(tools, deck, self._scope, has_backs)

        front = self._sides.front
        self._mark_places = places(front.source, front.scaling) if options.marked else []
        if options.marked and front.source.template.scan_marks:
            front.keep_clear(self._mark_places[0])
        self._prints_ids = tools.game.manifest.print_ids
        self._has_ids = self._prints_ids and deck.entry.kind == "card"
        self._adds_id = self._has_ids and not prints_id(front.elements)

    def __reduce__(self) -> tuple[Callable[..., "DeckDrawer"], tuple[Any, ...]]:
        """A spawned worker compiles the templates again, and gets the game without its rules.

        Both hold functions, which can't be pickled.
        """
        names = [field.name for field in dataclasses.fields(PlainGame)]
        game = PlainGame(**{name: getattr(self.tools.game, name) for name in names})
        return _anew, (game, self.tools.lang, self._deck, self._options)

    def draw(self, card: Card) -> Sides:
        scope = self._card_scope(card)
        first, *others = self._parts(card, scope)
        front, tiles = self._finished_front(card, first)
        further = tuple([self._front(card, other, ()) for other in others])
        if further and self._long_text == "back":
            return Sides(front, further[0].face, tiles, continues_on_back=True)
        back = self._back(card, scope)
        return Sides(front, back, tiles, further, is_finished_face=self._is_finished_face(first))

    def draw_side(self, card: Card, is_back: bool) -> tuple[Face, DrawnSide]:
        """Draw one side, and say how. Without a back, that is the front, as on a standee."""
        scope = self._card_scope(card)
        if is_back and (drawn := self._drawn_back(card, scope)):
            return self._finished(card, drawn, [], is_back=True), drawn
        drawn = self._parts(card, scope)[0]
        tiles: Tiles = ()
        if self._options.marked:
            drawn, tiles = self._with_room_for_marks(drawn)
        return self._front(card, drawn, tiles).face, drawn

    def _card_scope(self, card: Card) -> Scope:
        fields = {**self._scope.fields, **card.fields}
        fields["id"] = card.id
        fields["supplied"] = "true" if card.supplied else ""
        # Only texts read `rich`, so this hides the id in them, and leaves it for a picture's name.
        rich = card.rich if self._prints_ids else {**(card.rich or {}), "id": ""}
        return self._scope._replace(
            fields=fields, card=card.place, rich=rich, tidy=self._sides.front.tidy
        )

    def _parts(self, card: Card, scope: Scope) -> list[DrawnSide]:
        """Draw the front, and whatever its text continues on."""
        side = self._sides.front
        drawn = self._drawn(side, card, scope)
        if self._long_text and side.slots and is_too_full(drawn.drawing.problems):
            parts = parts_of(side, card, scope, self._long_text)
            return [DrawnSide(side, *part) for part in parts] or [drawn]
        return [drawn]

    def _drawn(self, side: SideDrawer, card: Card, scope: Scope) -> DrawnSide:
        try:
            own = side.scope_of(card, scope)
        except InputError as error:
            return DrawnSide(side, scope, Drawing([], [], error.problems))
        if not (slots := side.slots):
            return DrawnSide(side, own, side.draw(own))
        if "body" in side.slots_named and (
            own.fields["slot.face"] or own.fields["slot.lone_picture"]
        ):
            side = self._sides.whole_picture
            return DrawnSide(side, own, side.draw(own))
        if fewer := slots.without_emblems_icon(own):
            drawing = side.draw(fewer)
            if _shows_chosen_emblem(drawing):  # a long text may have taken its room
                return DrawnSide(side, fewer, drawing)
        drawing = side.draw(own)
        if drawing.problems and is_too_full(drawing.problems):
            own = side.scope_of(card, scope, is_crowded=True)
            drawing = side.draw(own)
        return DrawnSide(side, own, drawing)

    def _finished_front(self, card: Card, drawn: DrawnSide) -> tuple[Front, Tiles]:
        tiles: Tiles = ()
        if self._options.marked:
            drawn, tiles = self._with_room_for_marks(drawn)
        front = self._front(card, drawn, tiles)
        if self._options.marked:
            self._report_marks(card, tiles)
        return front, tiles

    def _front(self, card: Card, drawn: DrawnSide, tiles: Tiles) -> Front:
        """Add the id and the scan marks, and find a place for the revision mark."""
        added = self._id(card, drawn, tiles)
        spot = None
        if self._has_ids and not self._is_finished_face(drawn):
            marks, trail, _ = drawn.drawing
            spot = spot_for(card.id, drawn.side.scaling, marks, added, trail, tiles)
        if tiles:
            added += mark_shapes(self.tools.game, card, tiles)
        return Front(self._finished(card, drawn, added), spot)

    def _is_finished_face(self, drawn: DrawnSide) -> bool:
        return drawn.side is not self._sides.front and bool(drawn.scope.fields["slot.face"])

    def _back(self, card: Card, scope: Scope) -> Face | None:
        drawn = self._drawn_back(card, scope)
        return self._finished(card, drawn, [], is_back=True) if drawn else None

    def _drawn_back(self, card: Card, scope: Scope) -> DrawnSide | None:
        side, second = self._sides.back, self._sides.second_face
        if second and second.slots and not second.slots.is_blank(scope):
            side = second
            scope = scope._replace(fields={**scope.fields, "scan_marks": ""})
        if not side or not (self._all_backed or any(card.text("back"))):
            return None
        return self._drawn(side, card, scope)

    def _finished(
        self, card: Card, drawn: DrawnSide, added: list[Mark], is_back: bool = False
    ) -> Face:
        """Report a drawing's problems, and proof it."""
        deck, (marks, trail, problems) = self._deck, drawn.drawing
        if problems and drawn.side.slots:
            problems = [with_advice(p, card, deck, is_back, self._long_text) for p in problems]
        self.tools.problems += problems
        die = deck.die.from_behind() if is_back else deck.die
        face = Face(deck.size, (*marks, *added), die, deck.entry.radius)
        self.tools.proof.proof(trail, face, card)
        return face

    def _with_room_for_marks(self, drawn: DrawnSide) -> tuple[DrawnSide, Tiles]:
        side, scope, first = drawn
        if scope.carry:  # a text that is drawn again could end elsewhere
            drawing, tiles = make_room(self._mark_places, first, lambda _: first)
        else:
            drawing, tiles = make_room(self._mark_places, first, partial(side.draw, scope))
        if drawing is not first:
            drawing = drawing._replace(problems=[*first.problems, *drawing.problems])
        return DrawnSide(side, scope, drawing), tiles

    def _report_marks(self, card: Card, tiles: Tiles) -> None:
        problems = self.tools.problems
        if len(tiles) < 2:
            problems.append(too_few(card, tiles))
        elif tiles not in self._mark_places[:2] and moved(self._deck) not in problems:
            problems.append(moved(self._deck))

    def _id(self, card: Card, drawn: DrawnSide, tiles: Tiles = ()) -> list[Mark]:
        """Print the id, unless the template does so, or the card is a finished face."""
        side, _, (under, trail, _) = drawn
        is_front = side is self._sides.front
        if not (self._adds_id if is_front else self._has_ids and not self._is_finished_face(drawn)):
            return []
        tidy = self._sides.front.tidy
        try:
            return id_marks(
                card,
                side.scaling,
                under,
                trail,
                self.tools.typesetter,
                tiles,
                tidy.writing if tidy else None,
            )
        except InputError as error:
            self.tools.problems += error.problems
            return []


def _shows_chosen_emblem(drawing: Drawing) -> bool:
    elements = (compiled.element for compiled, _ in drawing.trail)
    is_shown = any(isinstance(each, EmblemElement) and each.chosen for each in elements)
    return is_shown and not is_too_full(drawing.problems)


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
