"""Expand the fenced blocks that use game data: card pictures, diagrams, deck tables, rulings."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field

from components.files.yaml_reader import Document, parse_document, read_document
from components.language import Text, same
from components.messages import tr
from components.model.design.icon_codes import may_have_codes
from components.model.game import Card
from components.model.validation import Invalid, Localised, Model, validate
from components.problems import InputError, Place, Problem, unknown
from layout.cards.faces import FaceDrawer, Piece
from layout.elements.compiled_template import TemplateCompiler
from layout.elements.drawing import draw_elements
from layout.elements.fields import Scope, names_in
from layout.elements.icon_codes import CHIP
from layout.elements.scaling import Scaling
from layout.marks import Face, Placed, Rect
from layout.rulebook.blocks import Block, Divider, Figure, FigureGroup, TableBlock
from layout.rulebook.card_names import CardNames
from layout.rulebook.facts import book_scope, fill
from layout.rulebook.miniatures import miniature
from layout.text.markup.parser import escape
from rules.rulesets import box_problems, ruleset_of

M = TypeVar("M", bound=Model)
Scale = Annotated[float, Field(ge=0.05, le=4)]
_BLANK = same("")
_RULINGS_HEADING = (tr("Open point"), tr("Ruling in force"), tr("Id"))
_SCORING_HEADING = (tr("Step"), tr("Points"))


class Fence(NamedTuple):
    argument: str
    body: str
    place: Place


class Shown(Model):
    id: str
    """The card's id, or its title."""
    side: Literal["front", "back"] = "front"
    rotate: Annotated[Literal[0, 90, 180, 270], BeforeValidator(lambda v: int(str(v)))] = 0


class Captioned(Shown):
    caption: Localised | None = None


class Laid(Shown):
    at: tuple[float, float]
    scale: Scale | None = None


def _with_id_key(given: object) -> object:
    """A card may be given by its title or its id alone."""
    return {"id": given} if isinstance(given, str) else given


class Cards(Model):
    cards: list[Annotated[Captioned, BeforeValidator(_with_id_key)]] = Field(
        min_length=1, max_length=500
    )
    caption: Localised = _BLANK
    scale: Scale = 0.45


class Diagram(Model):
    template: str
    cards: list[Laid] = Field([], max_length=500)
    caption: Localised = _BLANK
    scale: Scale = 0.25


class DeckTable(Model):
    deck: str
    columns: dict[str, Localised] = Field(min_length=1)


class RulebookContext:
    """The drawer, fields, pieces and problems that all parts of one rulebook share."""

    def __init__(self, drawer: FaceDrawer, pieces: Sequence[Piece]) -> None:
        self.drawer = drawer
        self.scope = book_scope(drawer)
        self.problems: list[Problem] = drawer.problems
        self.pieces = {piece.card.id: piece for piece in pieces}
        self.names = CardNames(piece.card for piece in pieces if not piece.continues)

    def fill(self, text: str, place: Place, card: Card | None = None) -> str:
        text = self._with_ids(text, place, card)
        if card:
            scope = self._scope_of(card, text)
            return self._without_codes(fill(text, scope, place, self.problems), scope, card)
        scope = self._over(dict(self._quoted_cells(text)))
        return fill(text, scope, place, self.problems)

    def _with_ids(self, text: str, place: Place, card: Card | None) -> str:
        """Rewrite each `{Old Mill.cost}` with the card's id. A name that has a meaning keeps it."""
        for title, field in self.names.titled_fields(text):
            if title + field in self.scope.fields or (card and title in (*card.fields, "deck")):
                continue
            try:
                typed = re.escape(f"{{{title}{field}")
                key = self.names.id_of(title, place)
                text = re.sub(f"{typed}(?=[|}}])", f"{{{key}{field}", text)
            except InputError as error:
                self.problems += error.problems
                text = re.sub(f"{typed}[^}}]*}}", "", text)
        return text

    def _over(self, fields: dict[str, str | Text]) -> Scope:
        layers = ChainMap(fields, self.scope.fields)  # type: ignore[arg-type]
        return self.scope._replace(fields=layers)

    def _scope_of(self, card: Card, text: str) -> Scope:
        deck = next(deck for deck in self.drawer.game.decks if deck.id == card.deck)
        supplied = "true" if card.supplied else ""
        own = {"id": card.id, "count": str(card.count), "supplied": supplied}
        facts = {"deck": deck.id, "deck.count": str(deck.count)}
        blank = dict.fromkeys(_deck_fields(deck.cards, card, text), "")
        return self._over({**blank, **card.fields, **own, **facts, "deck.name": deck.name})

    def _quoted_cells(self, text: str) -> Iterator[tuple[str, str]]:
        """Yield each `{card.field}` of a text that has icon codes, as its card prints them."""
        for name in names_in(text):
            key, _, field = name.partition(".")
            if key not in self.pieces:
                continue
            card = self.pieces[key].card
            cell = card.text(field).of(self.drawer.lang)
            if may_have_codes(cell):
                yield name, self._without_codes(cell, self._scope_of(card, ""), card)

    def _without_codes(self, text: str, scope: Scope, card: Card) -> str:
        """Turn a card's icon codes into markup. The book has no chips, so those go in brackets."""
        if may_have_codes(text):
            text = self.drawer.codes.expand(text, scope._replace(card=card.place))
        return re.sub(rf"<{CHIP}>(.*?)</{CHIP}>", r"[\1]", text)

    def settings(self, model: type[M], fence: Fence) -> tuple[M, Document]:
        """Read a fence's settings from the file that it names, or else from its body.

        A file can be shared by both languages.
        """
        if fence.argument:
            _expect_nothing(fence.body, fence.place)
            document = read_document(self.drawer.assets.file(fence.argument, fence.place))
            self.problems += document.warnings
        else:
            document = parse_document("\n" * fence.place.line + fence.body, fence.place.file)
            document.lines.setdefault((), fence.place.line)
        return validate(model, document), document

    def picture(self, shown: Shown, place: Place) -> tuple[Face, Card] | None:
        """Return the face to show and its card, or None if there is no such face.

        A card that has left the game is only a warning, so that the others still print.
        """
        try:
            piece = self.pieces.get(self.names.id_of(shown.id, place) or "")
        except InputError as error:
            self.problems += error.problems
            return None
        face = piece and (piece.back if shown.side == "back" else piece.front)
        if piece and face:
            return face, piece.card
        if piece:
            message = tr("'{id}' has no back.", id=shown.id)
            self.problems.append(Problem("no-back", message, place=place, severity="warning"))
        else:
            self.warn_unknown("unknown-card", tr("card"), shown.id, place)
        return None

    def drawn(self, template: str, place: Place) -> Face:
        """Draw the template of a diagram or a cover, which sees the book's placeholders."""
        drawer = self.drawer
        source = drawer.assets.templates.named(template, place)
        size = source.template.size
        if size is None:
            wrong = Invalid(
                tr("The template of a diagram or a cover needs a size, such as 170x80.")
            )
            raise InputError(wrong.at(place))
        scaling = Scaling(size, size, 0)
        styles = drawer.assets.templates.own_styles(place)
        elements = TemplateCompiler(
            drawer.assets, drawer.typesetter, drawer.codes, self.scope, self.problems
        ).compile(source, scaling, styles)
        marks = draw_elements(elements, self.scope._replace(card=place), scaling, self.problems)
        return Face(size, tuple(marks))

    def warn_unknown(self, code: str, kind: Text, name: str, place: Place) -> None:
        game = self.drawer.game
        known = self.names.known() if code == "unknown-card" else [deck.id for deck in game.decks]
        problem = unknown(code, kind, name, known, place)
        message = tr("{problem} The rulebook leaves it out.", problem=problem.message)
        self.problems.append(replace(problem, message=message, severity="warning"))


def _deck_fields(cards: Sequence[Card], card: Card, text: str) -> list[str]:
    """Return the fields in `text` that other cards of the deck have and this one lacks."""
    lacking = []
    for name in names_in(text):
        field = name.partition(".")[0]
        if field not in card.fields and any(field in other.fields for other in cards):
            lacking.append(field)
    return lacking


def _expect_nothing(text: str, place: Place) -> None:
    if text.strip():
        wrong = Invalid(tr("Nothing more belongs in this block. Close it on the next line."))
        raise InputError(wrong.at(place))


def _cards(context: RulebookContext, fence: Fence) -> list[Block]:
    given, document = context.settings(Cards, fence)
    figures = []
    for index, shown in enumerate(given.cards):
        place = document.place("cards", index)
        if found := context.picture(shown, place):
            face, card = found
            caption = context.fill(
                (shown.caption or given.caption).of(context.drawer.lang), place, card
            )
            figures.append(Figure(miniature(face, 1, shown.rotate), given.scale, caption))
    return [FigureGroup(figures, fence.place)]


def _diagram(context: RulebookContext, fence: Fence) -> list[Block]:
    given, document = context.settings(Diagram, fence)
    ground = context.drawn(given.template, document.place("template"))
    marks = list(ground.marks)
    for index, laid in enumerate(given.cards):
        if found := context.picture(laid, document.place("cards", index)):
            small = miniature(found[0], laid.scale or given.scale, laid.rotate)
            box = Rect(*laid.at, *small.size)
            marks.append(Placed(small, box, 0, box.grown(1)))
    caption = context.fill(given.caption.of(context.drawer.lang), document.place("caption"))
    return [FigureGroup([Figure(Face(ground.size, tuple(marks)), 1, caption)], fence.place)]


def _table(context: RulebookContext, fence: Fence) -> list[Block]:
    """Build a table of a deck's cards. Identical rows appear once."""
    given, document = context.settings(DeckTable, fence)
    game, lang = context.drawer.game, context.drawer.lang
    place = document.place("columns")
    if all(deck.id != given.deck for deck in game.decks):
        context.warn_unknown("unknown-deck", tr("deck"), given.deck, document.place("deck"))
        return []
    patterns = [cell.of(lang) for cell in given.columns.values()]
    rows = []
    for card in game.cards(given.deck):
        if card.count:
            rows.append(tuple(context.fill(pattern, place, card) for pattern in patterns))
    distinct = [list(row) for row in dict.fromkeys(rows)]
    heading = [context.fill(name, place) for name in given.columns]
    return [TableBlock(heading, distinct, ["start"] * len(heading), fence.place)]


def _rulings(context: RulebookContext, fence: Fence) -> list[Block]:
    _expect_nothing(fence.argument + fence.body, fence.place)
    game, lang = context.drawer.game, context.drawer.lang
    heading = [text.of(lang) for text in _RULINGS_HEADING]
    rows = [
        [
            escape(point.question.of(lang)),
            escape(point.readings[game.rulings[point.id]].of(lang)),
            f"{point.id}: {game.rulings[point.id]}",
        ]
        for point in game.open_points
    ]
    return [TableBlock(heading, rows, ["start"] * 3, fence.place)] if rows else []


def _scoring(context: RulebookContext, fence: Fence) -> list[Block]:
    _expect_nothing(fence.argument + fence.body, fence.place)
    game, lang = context.drawer.game, context.drawer.lang
    if game.manifest.scoring is not None and (not game.scoring or box_problems(game)):
        return []  # loading has already reported what is wrong
    rows = [
        [f"<b>{escape(name.of(lang))}</b>", escape(text.of(lang))]
        for name, text in ruleset_of(game).scoring_rules()
    ]
    heading = [text.of(lang) for text in _SCORING_HEADING]
    return [TableBlock(heading, rows, ["start"] * 2, fence.place)]


def _new_page(context: RulebookContext, fence: Fence) -> list[Block]:
    _expect_nothing(fence.argument + fence.body, fence.place)
    return [Divider(new_page=True)]


DIRECTIVES: dict[str, Callable[[RulebookContext, Fence], list[Block]]] = {
    "cards": _cards,
    "diagram": _diagram,
    "table": _table,
    "rulings": _rulings,
    "scoring": _scoring,
    "page": _new_page,
}
