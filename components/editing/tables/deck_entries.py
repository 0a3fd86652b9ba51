"""Add a deck to the manifest, and rename, resize or delete one."""

import csv
import io
import re
from itertools import count
from typing import Literal

from components.editing.game_files import GameFiles
from components.editing.tables.decks import WrittenDeck
from components.files.own_names import MANIFEST
from components.files.yaml_writing import Value, document
from components.language import Lang, fold
from components.loading.templates import DEFAULT, prints_slots, templates_in
from components.messages import tr
from components.model.game import PlainGame
from components.model.sizes import CARD_SIZES, Size
from components.problems import InputError, Place, Problem

Kind = Literal["card", "token", "board", "standee"]
Shape = Literal["rect", "round", "hex", "triangle"]

_HEADINGS = {"en": ("Name", "Copies", "Text"), "ja": ("名前", "枚数", "テキスト")}
_PLAIN_LOOK = "#f3ecdc"


def add_deck(
    files: GameFiles, game: PlainGame, name: str, outline: tuple[Kind, Shape, Size], lang: Lang
) -> None:
    """It gets a table of its own, with one piece in it."""
    kind, shape, size = outline
    deck_id = _free_id(game, name, kind)
    table = files.free_name(f"{deck_id}.csv")
    headings = _HEADINGS.get(lang, _HEADINGS["en"])[: 3 if kind == "card" else 2]
    rows = io.StringIO()
    first_row = [name, "10" if kind == "token" else "1", ""][: len(headings)]
    csv.writer(rows, lineterminator="\n").writerows([headings, first_row])
    # The mark tells Excel that it is UTF-8.
    files.write(
        table, rows.getvalue().encode("utf-8" if rows.getvalue().isascii() else "utf-8-sig")
    )

    entry: dict[str, Value] = {"id": deck_id, "name": name, "table": table}
    entry["parts"] = dict(zip(headings, ("title", "count", "text"), strict=False))
    if kind != "card":
        entry["kind"] = kind
    if shape != "rect":
        entry["shape"] = shape
    if size != game.manifest.card_size:
        entry["size"] = _written(size)
    # The game's own design is for its other decks, and names their columns.
    has_own_design = DEFAULT in templates_in(files.folder) and not prints_slots(
        files.folder, DEFAULT
    )
    if kind != "card" or has_own_design:
        template = files.free_name(f"templates/{deck_id}.yaml")
        files.write_text(template, document(_first_design(kind, shape, size)))
        entry["template"] = template.removeprefix("templates/").removesuffix(".yaml")
    if kind == "token":
        entry["safe"] = 2
    with files.yaml(MANIFEST) as manifest:
        manifest.insert(("decks",), len(manifest.get(("decks",)) or ()), entry)


def _free_id(game: PlainGame, name: str, kind: Kind) -> str:
    variants = game.manifest.variants.values()
    entries = [*game.manifest.decks, *game.manifest.aids, *(d for v in variants for d in v.decks)]
    taken = {DEFAULT, "styles", *(fold(entry.id) for entry in entries)}
    stem = re.sub(r"[^\w-]+", "-", fold(name)).strip("-_")[:40] or f"{kind}s"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(each for each in ids if each not in taken)


def _first_design(kind: Kind, shape: Shape, size: Size) -> dict[str, Value]:
    """Return a template with the piece's name, in a box that lies well inside its outline."""
    across, down, top = (0.4, 0.3, 0.5) if shape == "triangle" else (0.66, 0.4, 0.3)
    if kind == "card":
        across, down, top = 0.8, 0.15, 0.08

    def box(height: float, y: float) -> list[float]:
        shares = ((1 - across) / 2, y, across, height)
        return [round(share * side, 1) for share, side in zip(shares, [*size] * 2, strict=True)]

    points = round(min(max(min(size) * 0.3, 9), 48))
    centred: dict[str, Value] = {"min_size": 4, "align": "center", "valign": "middle"}
    elements: list[Value] = [
        {"shape": "rect", "fill": _PLAIN_LOOK},
        {"text": "{title}", "box": box(down, top), "size": points, "bold": True, **centred},
    ]
    if kind == "card":
        elements.append({"text": "{text}", "box": box(0.6, 0.28), "size": 10, **centred})
    return {"size": _written(size), "elements": elements}


def _written(size: Size) -> str:
    named = (name for name, known in CARD_SIZES.items() if known == size)
    return next(named, f"{size.width:g}x{size.height:g}")


def change_deck(written: WrittenDeck, name: str | None, size: Size | None, lang: Lang) -> None:
    """Its id stays, since the scoring and the cards' own ids may name it."""
    with written.files.yaml(MANIFEST) as manifest:
        if name:
            path = (*written.entry_for(manifest, "name"), "name")
            manifest.set((*path, lang) if isinstance(manifest.get(path), dict) else path, name)
        if size and size != written.deck.size:
            manifest.set((*written.entry_for(manifest, "size"), "size"), _written(size))
            if written.deck.entry.landscape:
                manifest.set((*written.entry_for(manifest, "landscape"), "landscape"), False)


def delete_deck(written: WrittenDeck) -> None:
    """Its table and its design stay in the folder."""
    game, deck = written.game, written.deck
    if len(game.decks) == 1:
        message = tr("A game needs at least one deck. Add another first.")
        raise InputError(Problem("cannot-edit", message, place=Place(MANIFEST)))
    with written.files.yaml(MANIFEST) as manifest:
        for path in reversed(list(written.entries(manifest))):
            manifest.remove(path)
        tables = [each.entry.table for each in game.decks]
        if written.is_linked and tables.count(deck.entry.table) == 1:
            manifest.remove(("links", deck.entry.table or ""))
        if deck.id in (boxed := manifest.get(("box", "decks")) or []):
            manifest.remove(("box", "decks", boxed.index(deck.id)))


def accept_totals(written: WrittenDeck) -> None:
    """Make the totals that the manifest checks agree with the rows."""
    game, deck = written.game, written.deck
    with written.files.yaml(MANIFEST) as manifest:
        if deck.entry.total not in (None, deck.count):
            manifest.set((*written.entry_for(manifest, "total"), "total"), deck.count)
        own = ("variants", game.variant or "", "totals")
        totals = own if manifest.get(own) else ("totals",)
        for kind in ("card", "token"):
            if manifest.get((*totals, f"{kind}s")) not in (None, str(game.total(kind))):
                manifest.set((*totals, f"{kind}s"), game.total(kind))
