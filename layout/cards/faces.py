"""Draw the faces of a game's cards, and report whatever would misprint."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from components.art.missing_pictures import STAND_INS, stand_ins_warning
from components.art.pictures import Image
from components.language import Lang, Text, fold
from components.loading.assets import DEFAULT_BACK, Assets, TemplateFile
from components.model.design.colors import shapes_for
from components.model.design.themes import Theme, themes_for
from components.model.game import Card, Deck
from components.model.sizes import Size
from components.problems import NOWHERE, InputError, PnpError, Problem, has_error
from components.shapes.dies import Die
from layout.cards.printed_id import id_marks
from layout.cards.scan_marks import (
    Drawing,
    Tiles,
    alike_marks,
    is_marked,
    make_room,
    mark_shapes,
    moved,
    places,
    too_few,
)
from layout.cards.warnings import image_warnings, unused_columns
from layout.elements.compiled_template import TemplateCompiler
from layout.elements.drawing import CompiledElement, Trail, draw_elements, names_used, prints_id
from layout.elements.fields import Scope
from layout.elements.icon_codes import IconCodes
from layout.elements.scaling import Scaling
from layout.marks import Face, Mark
from layout.proof.report import ProofReport
from layout.text.typesetter import Typesetter
from rules.game import Game

_Compiled = tuple[list[CompiledElement], Scaling, TemplateFile]


class Piece(NamedTuple):
    """A card or token to print."""

    card: Card
    deck: Deck
    front: Face
    back: Face | None = None
    """The back, if there is one. Identical backs are the same object."""
    scan_tiles: Tiles = ()


class FaceDrawer:
    """Draw the faces of one game in one language, and collect the problems found."""

    def __init__(self, game: Game, lang: Lang) -> None:
        self.game = game
        self.lang = lang
        self.assets = Assets(game, lang)
        self.problems: list[Problem] = []
        self.typesetter = Typesetter(lang, self.assets, self.problems)
        self.codes = IconCodes(self.assets)
        self._themes = cache(self._themes_of)
        self._proof = ProofReport()
        self._used: set[str] = set()
        self._reported_images: set[Image] = set()
        self._backs: dict[tuple[Size, tuple[Mark, ...], Die, float], Face] = {}

    def pieces(
        self, every_back: bool = False, only: Container[str] | None = None
    ) -> Iterator[Piece]:
        """Yield a piece for each design that has copies, or for `only` those ids.

        With `every_back`, a design that has no back gets a plain one.
        """
        self.problems += alike_marks(self.game) if only is None else ()
        for deck in self.game.decks:
            try:
                yield from self._deck(deck, every_back, is_marked(self.game, deck), only)
            except PnpError as error:
                self.problems += error.problems
        if not has_error(self.problems):  # a faulty template may use columns that were not seen
            self.problems += unused_columns(self.game, self._used)
        self.problems += (*self.codes.take_problems(), *self._proof.take_problems())
        self.report_stand_ins()

    def report_stand_ins(self) -> None:
        """Add the warning that lists every stand-in drawn so far, or bring it up to date."""
        if self.assets.stand_ins:
            codes = [problem.code for problem in self.problems]
            at = codes.index(STAND_INS) if STAND_INS in codes else len(codes)
            self.problems[at : at + 1] = [stand_ins_warning(self.assets.stand_ins)]

    def pieces_of(self, decks: tuple[Deck, ...]) -> Iterator[Piece]:
        """Yield the pieces of decks that are not in `game.decks`, such as the aids."""
        for deck in decks:
            try:
                yield from self._deck(deck, False)
            except PnpError as error:
                self.problems += error.problems
        self.problems += (*self.codes.take_problems(), *self._proof.take_problems())

    def _deck(
        self, deck: Deck, every_back: bool, marked: bool = False, only: Container[str] | None = None
    ) -> Iterator[Piece]:
        cards = [card for card in deck.cards if card.count and (only is None or card.id in only)]
        if only is not None and not cards:
            return
        scope = self._scope(deck, marked)
        compiled = cache(partial(self._compile, deck, deck.entry.template, scope))
        elements, scaling, source = compiled(())
        candidates = places(source, scaling) if marked else []
        if marked and source.template.scan_marks:
            elements, scaling, _ = compiled(candidates[0])
        ids = self.game.manifest.print_ids
        add_id = ids and deck.entry.kind == "card" and not prints_id(elements)
        standee = deck.entry.kind == "standee"
        all_backed = (every_back and not standee) or deck.entry.back is not None
        if all_backed or "back" in scope.fields:
            back_elements, back_scaling, _ = self._compile(
                replace(deck, die=deck.die.from_behind()), deck.entry.back or DEFAULT_BACK, scope
            )
        for card in cards:
            trail: Trail = []
            own = _with_card(scope, card, ids, trail)
            marks, tiles = draw_elements(elements, own, scaling, self.problems), Tiles()
            if marked:
                redraw = partial(self._redrawn, compiled, own)
                (marks, trail[:], more), tiles = make_room(
                    candidates, Drawing(marks, trail), redraw
                )
                self.problems += more
                if len(tiles) < 2:
                    self.problems.append(too_few(card, tiles))
                elif tiles not in candidates[:2] and moved(deck) not in self.problems:
                    self.problems.append(moved(deck))
            marks += self._id(card, scaling, marks, trail, tiles) if add_id else []
            marks += mark_shapes(self.game, card, tiles) if tiles else ()
            front = Face(deck.size, tuple(marks), deck.die, deck.entry.radius)
            self._proof.proof(trail, front, card)
            back = None
            if all_backed or any(card.text("back")):
                trail.clear()
                drawn = (
                    deck.size,
                    tuple(draw_elements(back_elements, own, back_scaling, self.problems)),
                    back_scaling.die,
                    deck.entry.radius,
                )
                back = self._backs.setdefault(drawn, Face(*drawn))
                self._proof.proof(trail, back, card)
            back = back or front if standee else back
            for face in filter(None, (front, back)):
                self.problems += image_warnings(face, card, self._reported_images)
            yield Piece(card, deck, front, back, tiles)

    def _redrawn(
        self, compiled: Callable[[Tiles], _Compiled], scope: Scope, clear: Tiles
    ) -> Drawing:
        """Draw a face again with its texts clear of some tiles, holding its problems back."""
        elements, scaling, _ = compiled(clear)
        trail: Trail = []
        start = len(self.problems)
        marks = draw_elements(elements, scope._replace(trail=trail), scaling, self.problems)
        problems, self.problems[start:] = self.problems[start:], []
        return Drawing(marks, trail, problems)

    def _scope(self, deck: Deck, marked: bool = False) -> Scope:
        """Return the scope that all cards of the deck share.

        A field that only some rows have is blank in the rest.
        """
        game = self.game
        fields: dict[str, str | Text] = {name: "" for card in deck.cards for name in card.fields}
        fields |= {
            "deck": deck.id,
            "deck.name": deck.name,
            "lang": self.lang,
            "variant": game.variant or "",
            "scan_marks": "true" * marked,
        }
        fields |= {"game.title": game.title, "game.draft": game.manifest.draft}
        fields |= {f"rulings.{name}": reading for name, reading in game.rulings.items()}
        for name, value in game.numbers.items():
            if isinstance(value, list):  # {referee.discards-1} is the first; blank beyond the last
                fields |= {f"{name}-{n + 1}": "".join(map(str, value[n : n + 1])) for n in range(9)}
            else:
                fields[name] = str(value)
        sets = {"color": shapes_for(card.fields.get("color") for card in deck.cards), **game.sets}
        headings = {fold(name.replace("_", " ")): own[0] for name, own in deck.columns.items()}
        languages = self.assets.languages
        return Scope(
            fields, sets, self.lang, languages, self.problems, NOWHERE, self._themes, headings
        )

    def _themes_of(self, field: str) -> dict[str, Theme]:
        """Count the cards of every deck, so that a kind has one colour throughout the game."""
        game = self.game
        words = [card.text(field).of("en") for card in game.cards()]
        if field == "deck" and not any(words) and game.decks[1:]:
            names = {fold(deck.id): fold(deck.name.of("en")) for deck in game.decks}
            themes = themes_for(names.values(), {}, False)
            return {deck: themes[name] for deck, name in names.items() if name}
        return themes_for(words, game.sets.get(field, {}), field == "color")

    def _compile(self, deck: Deck, template: str, scope: Scope, clear: Tiles = ()) -> _Compiled:
        source = self.assets.deck_template(template, deck)
        styles = self.assets.shared_styles(deck.place).styles
        scaling = Scaling(
            source.template.size or deck.drawn_for or deck.size,
            deck.size,
            deck.entry.safe,
            deck.die,
            kept_clear=clear,
            radius=deck.entry.radius,
        )
        compiler = TemplateCompiler(self.assets, self.typesetter, self.codes, scope, self.problems)
        elements = compiler.compile(source, scaling, styles)
        self._used.update(names_used(elements))
        return elements, scaling, source

    def _id(
        self, card: Card, scaling: Scaling, under: list[Mark], trail: Trail, tiles: Tiles
    ) -> list[Mark]:
        try:
            return id_marks(card, scaling, under, trail, self.typesetter, tiles)
        except InputError as error:
            self.problems += error.problems
            return []


def _with_card(scope: Scope, card: Card, ids: bool, trail: Trail) -> Scope:
    own = {"id": card.id, "supplied": "true" if card.supplied else ""}
    rich = card.rich if ids else {**(card.rich or {}), "id": ""}  # only texts read these
    fields = {**scope.fields, **card.fields, **own}
    return scope._replace(fields=fields, card=card.place, rich=rich, trail=trail)
