"""Show what each column became, change that, and take in the pictures that a column names."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import get_args

from flask import Blueprint, Response, jsonify
from pydantic import Field

from components.editing.column_parts import (
    changed_parts,
    entry_path,
    set_in_manifest,
    set_in_memory,
)
from components.editing.missing_pictures import Missing, cells_of, missing_pictures
from components.editing.new_places import safe_path
from components.files.own_names import MANIFEST, READING_SUFFIX
from components.files.yaml_reader import parse_document
from components.language import Text
from components.loading.games import find_source, is_single_table
from components.loading.templates import Templates, prints_slots, templates_in
from components.loading.themes import BUNDLED_THEMES
from components.loading.variants import overlaid
from components.messages import tr, tr_n
from components.model.counts import parse_count
from components.model.game import Deck
from components.model.parts import LeftOff, Role
from components.model.validation import Model
from components.problems import InputError, PnpError, Problem, excerpt
from components.slots.content.side import coloring_part
from layout.cards.faces import FaceDrawer
from output.new_game.theme_change import ThemeChange
from pnp.web.editor.areas.start.themes import open_game, readable
from pnp.web.editor.desk import card_language
from pnp.web.editor.edits import Edit, Editing
from rules.game import Game
from rules.loading import read_game

_SAMPLES = 4
_MOST_NAMED = 12

routes = Blueprint("columns", __name__)


@routes.get("/games/<key>/column-parts")
def columns(key: str) -> Response:
    game = open_game()
    return jsonify({deck.id: _deck_json(game, deck) for deck in game.decks})


def _deck_json(game: Game, deck: Deck) -> dict[str, object]:
    template = deck.entry.template
    coloring, named = coloring_part(deck), _named_by_design(game, deck)
    listed = []
    for heading, role in deck.entry.parts.items():
        cells = [excerpt(cell, 40) for cell in cells_of(deck, heading)[:_SAMPLES]]
        fields = {*deck.columns.get(heading, ()), deck.unprinted.get(heading)}
        listed.append(
            {
                "heading": heading,
                "part": role,
                "cells": cells,
                "givesColors": bool(coloring and coloring.field in fields),
                "isInDesign": not named.isdisjoint(fields),
            }
        )
    is_own = template in templates_in(game.folder) and not prints_slots(game.folder, template)
    return {"columns": listed, "hasOwnDesign": is_own}


def _named_by_design(game: Game, deck: Deck) -> set[str]:
    """A column that is left off may yet have been dragged onto the card."""
    has_left_off = not set(deck.entry.parts.values()).isdisjoint(get_args(LeftOff))
    if has_left_off and deck.entry.template in templates_in(game.folder):
        with suppress(PnpError):  # the game's problems say what is wrong with it
            return FaceDrawer(game, card_language()).fields_named(deck)
    return set()


@routes.get("/games/<key>/missing-pictures")
def missing(key: str) -> Response:
    lacking = missing_pictures(open_game())
    names = list(dict.fromkeys(each.name for each in lacking))
    columns = Counter((each.deck.id, each.heading) for each in lacking)
    decks = {each.deck.id: each.deck for each in lacking}
    return jsonify(
        count=len(names),
        names=[excerpt(name, 60) for name in names[:_MOST_NAMED]],
        hasNone=all(
            len(cells_of(decks[deck], heading)) == n for (deck, heading), n in columns.items()
        ),
    )


class SetPart(Model):
    deck: str
    heading: str
    part: Role


def set_part(editing: Editing, asked: SetPart) -> Text:
    game = readable(editing.game)
    deck = next((deck for deck in game.decks if deck.id == asked.deck), None)
    if not deck or asked.heading not in deck.entry.parts:
        message = tr("The column '{heading}' is no longer there.", heading=excerpt(asked.heading))
        raise InputError(Problem("unknown-column", message))
    if asked.part == "count":
        _require_counts(deck, asked.heading)
    _write_part(editing, game, deck, asked.heading, asked.part)
    return tr("Change the column {heading}", heading=asked.heading)


def _require_counts(deck: Deck, heading: str) -> None:
    for cell in cells_of(deck, heading):
        if parse_count(cell) is None:
            message = tr(
                "'{heading}' can't give the copies, since '{cell}' is not a whole number.",
                heading=heading,
                cell=excerpt(cell, 40),
            )
            raise InputError(Problem("bad-count", message))


def _write_part(editing: Editing, game: Game, deck: Deck, heading: str, part: Role) -> None:
    changes = changed_parts(deck, heading, part)
    if is_single_table(editing.source):
        with editing.files.yaml(find_source(editing.source).name + READING_SUFFIX) as memory:
            set_in_memory(memory, deck, changes)
        return
    with editing.files.yaml(MANIFEST) as manifest:
        if entry := entry_path(manifest, deck, game.variant):
            set_in_manifest(manifest, entry, changes)
    _suit_the_look(editing, game)


def _suit_the_look(editing: Editing, before: Game) -> None:
    """With a picture or a big number, another of the theme's looks may suit. A changed one stays."""
    document = parse_document(editing.files.text(MANIFEST), str(before.folder / MANIFEST))
    source = editing.source._replace(variant=before.variant, settles=False)
    game, _ = read_game(source, lambda _: overlaid(document, before.variant))
    theme = Templates(game, []).card_theme
    with_cards = replace(game, decks=tuple(deck for deck in game.decks if deck.cards))
    change = ThemeChange(with_cards, theme)
    was = ThemeChange(before, theme)
    if (
        theme.folder.parent == BUNDLED_THEMES
        and change.templates != was.templates
        and not change.edited
    ):
        change.write(editing.files)


class DroppedPicture(Model):
    token: str
    name: str
    """As it was on the user's disk, which is how a cell names it."""


class AddPictures(Model):
    pictures: list[DroppedPicture] = Field(min_length=1)


def add_pictures(editing: Editing, asked: AddPictures) -> Text:
    game = readable(editing.game)
    wanted = missing_pictures(game)
    found: list[Missing] = []
    spare = []
    for picture in asked.pictures:
        upload, name = editing.upload(picture.token), PurePosixPath(safe_path(picture.name))
        is_named_rightly = name.suffix.lower() == PurePosixPath(upload.name).suffix
        places = {place: each for each in wanted if (place := each.place_for(name.name))}
        if upload.kind != "picture" or not is_named_rightly or not places:
            spare.append(upload.name)
            continue
        for place, each in places.items():
            editing.files.add(place, upload.data)
            found.append(each)
    if spare:
        editing.files.notices.append(
            tr(
                "No card is waiting for {names}, so that was not added.",
                names=excerpt(", ".join(spare), 120),
            )
        )
    _print_their_columns(editing, game, found)
    return tr_n("Add {count} picture", "Add {count} pictures", len(found))


def _print_their_columns(editing: Editing, game: Game, found: list[Missing]) -> None:
    """A folder left the column off for want of pictures. A lone table takes it up by itself."""
    if is_single_table(editing.source):
        return
    left_off = {each.deck.id: each for each in found if each.is_left_off}
    for each in left_off.values():
        if {"image", "face"}.isdisjoint(each.deck.entry.parts.values()):
            _write_part(editing, game, each.deck, each.heading, "image")


def go_without(editing: Editing, _: Model) -> Text:
    """Leave off each column that names a missing picture."""
    game = readable(editing.game)
    for each in {(each.deck.id, each.heading): each for each in missing_pictures(game)}.values():
        _write_part(editing, game, each.deck, each.heading, "hidden")
    return tr("Go without pictures")


EDITS = {
    "start.part": Edit(SetPart, set_part),
    "start.pictures": Edit(AddPictures, add_pictures),
    "start.no-pictures": Edit(Model, go_without),
}
