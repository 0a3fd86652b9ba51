"""What the Game page shows beyond the state. `pnp serve` has these too, so none may write a file."""

import zlib
from typing import cast

from flask import Blueprint, Response, jsonify, request

from components.drafts.changes import name_of_column
from components.files.watch import file_state
from components.model.game import Card, Deck
from components.tables.headings import read_heading
from layout.marks import Face
from pnp.web.editor.desk import card_language, checked
from pnp.web.editor.proofs.asking import last_game, proof_json, proving, record, record_file
from pnp.web.editor.proofs.order import Order
from pnp.web.editor.proofs.proof import View
from pnp.web.editor.proofs.tiles import alone, lines_of

views = Blueprint("gallery", __name__)


def asked_order() -> Order:
    return checked(Order, _given("paper", "backs", "ink"))


def _given(*keys: str) -> dict[str, object]:
    return {key: request.args[key] for key in keys if key in request.args}


@views.get("/games/<key>/gallery/<any(fronts, backs, sheets, rules, scorepad, box):view>")
def tiles(key: str, view: str) -> Response:
    return proof_json(cast(View, view), asked_order(), "lines" in request.args)


@views.get("/games/<key>/gallery/outline")
def outline(key: str) -> Response:
    """Say what there is to see, and where each deck is cut."""
    game = last_game()
    if not game:
        return jsonify(booklets=[], lines={})
    manifest = game.manifest
    has = {"rules": manifest.rulebook is not None or manifest.aids, "scorepad": game.rules}
    lines = {deck.id: lines_of(alone(Face(deck.size, (), deck.die), deck)) for deck in game.decks}
    return jsonify(booklets=[kind for kind, found in has.items() if found], lines=lines)


@views.get("/games/<key>/gallery/fields")
def fields(key: str) -> Response:
    """Give each card's filled cells, as pairs of a column's name and its text."""
    game, lang = last_game(), card_language()
    found = {}
    for deck in game.decks if game else ():
        names = _column_names(deck)
        for card in deck.cards:
            cells = ((names.get(name, name), card.text(name).of(lang)) for name in _own(card))
            found[card.id] = [cell for cell in cells if cell[1]]
    return jsonify(found)


def _own(card: Card) -> list[str]:
    """A column such as "points" also fills the standard field that it means, which is left out."""
    meant = {field for name in card.fields if (field := read_heading(name).field) != name}
    repeated = {field for field in meant if _is_repeated(card, field)}
    return [name for name in card.fields if name not in repeated]


def _is_repeated(card: Card, field: str) -> bool:
    return field in card.fields and list(card.fields.values()).count(card.fields[field]) > 1


def _column_names(deck: Deck) -> dict[str, str]:
    return {part.field: name_of_column(part.label, part.field) for part in deck.parts}


@views.get("/games/<key>/gallery/record")
def record_stamp(key: str) -> Response:
    """It changes with each build, whoever made that."""
    return jsonify(stamp=zlib.crc32(repr(file_state(record_file())).encode()))


@views.get("/games/<key>/gallery/changed")
def changed(key: str) -> Response:
    """Give the cards that a reprint would have, or null if no build is on record."""
    printed = record()
    if not printed:
        return jsonify(cards=None)
    as_printed = {"ink": printed.ink or None, "backs": "duplex" if printed.has_backs else "auto"}
    drawn_as = _given("card_size", "no_ids", "scan_marks")
    with proving(checked(Order, {**as_printed, **drawn_as, "changed": True})) as (prover, _):
        return jsonify(cards=[piece.card.id for piece in prover.planned().plan.pieces])
