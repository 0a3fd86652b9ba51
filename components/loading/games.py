"""Find a game by its name, folder or table, and read its cards, reporting every problem at once."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import components
from components import limits
from components.files.access import as_text, inside
from components.files.own_names import MANIFEST
from components.files.watch import note_use
from components.files.yaml_reader import Document, read_document
from components.language import fold
from components.loading.cards import make_card
from components.loading.dies import size_and_die
from components.loading.ids import keyed_without, with_ids
from components.loading.rows import deck_rows, expand_each, too_many_cards
from components.loading.variants import overlaid, variant_id
from components.messages import tr
from components.model.effects import EffectReader
from components.model.game import Card, Deck, PlainGame
from components.model.manifest import DeckEntry, Manifest
from components.model.source import Source, TableOptions
from components.model.validation import validate
from components.problems import NOWHERE, FileError, InputError, Place, Problem, has_error, unknown
from components.tables.table import Table

BUNDLED = Path(components.__file__).parent / "games"
_ALIASES = {
    "roppou": "rumble-seed",
    "六方擾乱": "rumble-seed",
    "ランブルシード": "rumble-seed",
    "卒業": "sotsugyo",
    "卒業method2": "sotsugyo",
    "sotsugyo-method-2": "sotsugyo",
}
_ONLY_FOR_TABLES = Problem(
    "table-option",
    tr("--column, --no-header, --hide, --sheet, --stubs and --look are for a single table."),
    tr("In a game folder, give the deck parts, header, hide, sheet, skip or look in game.yaml."),
)


def bundled_ids() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{MANIFEST}"))


def canonical_id(name: str) -> str:
    """Return a game's id, given any of its names."""
    key = fold(name).replace(" ", "-").replace("_", "-")
    return _ALIASES.get(key, key)


def find_game(name: str | Path, place: Place = NOWHERE) -> Path:
    """Return a game's path. A bundled id wins; `./sotsugyo` names a folder of that name."""
    if isinstance(name, str) and canonical_id(name) in bundled_ids():
        return BUNDLED / canonical_id(name)
    path = Path(name)
    if not os.path.isdir(path):  # a folder changes whenever an editor puts a backup in it
        note_use(path)
    try:
        if path.exists():
            return path.parent if path.name == MANIFEST else path
    except (OSError, ValueError):
        pass
    problem = unknown("unknown-game", tr("game"), name, bundled_ids(), place)
    fix = tr("{fix} Or give the path of a game folder or a table.", fix=problem.fix)
    raise FileError(replace(problem, fix=fix))


def find_source(source: Source) -> Path:
    return find_game(source.name) if source.data is None else Path(source.name)


class Opened(NamedTuple):
    """A game folder whose manifest has been read, as the variant that was asked for."""

    source: Source
    folder: Path
    document: Document
    manifest: Manifest
    variant: str | None


def is_single_table(source: Source) -> bool:
    return source.data is not None or not find_source(source).is_dir()


def open_folder(source: Source, edit: Callable[[Document], Document] | None = None) -> Opened:
    """Read a game folder's manifest. `edit` changes it first."""
    folder = find_source(source)
    if source.table != TableOptions():
        raise FileError(_ONLY_FOR_TABLES)
    document = read_document(inside(folder, MANIFEST, Place(str(folder))))
    manifest = validate(Manifest, document)
    variant = variant_id(manifest, source.variant, Place(key="--variant"))
    if variant or edit:
        document = overlaid(document, variant)
        document = edit(document) if edit else document
        manifest = validate(Manifest, document)
    return Opened(source, folder, document, manifest, variant)


def read_folder(
    opened: Opened, effects: Mapping[str, Mapping[str, EffectReader]], problems: list[Problem]
) -> PlainGame:
    """Read as many of the cards as possible. `effects` has readers for some fields of some decks."""
    source, folder, document, manifest, variant = opened
    problems += document.warnings
    decks: list[Deck] = []
    for index, entry in enumerate(manifest.decks):
        try:
            entry, table = deck_rows(entry, ("decks", index), document, folder, source, problems)
        except InputError as error:
            problems += error.problems
            table = Table([])
        readers = effects.get(entry.id, {})
        place = document.place("decks", index)._replace(key="")
        decks.append(_make_deck(entry, table, place, folder, manifest, readers, decks, problems))
    game_id = manifest.id or as_text(folder.resolve().name)
    game = PlainGame(game_id, folder, manifest, with_ids(decks), variant, source._replace(ask=None))
    problems += [*_duplicate_ids(game), *_wrong_totals(game, document, has_error(problems))]
    return game


def read_aid_decks(game: PlainGame, problems: list[Problem]) -> tuple[Deck, ...]:
    """Read the decks under `aids`. They are not in the game's box, so only printing reads them."""
    if not game.manifest.aids:
        return ()
    document = read_document(inside(game.folder, MANIFEST, Place(str(game.folder))))
    document = overlaid(document, game.variant)
    decks: list[Deck] = []
    found: list[Problem] = []
    source = game.source or Source(game.folder)
    for index, entry in enumerate(game.manifest.aids):
        try:
            entry, table = deck_rows(entry, ("aids", index), document, game.folder, source, found)
        except InputError as error:
            found += error.problems
            continue
        place = document.place("aids", index)._replace(key="")
        decks.append(_make_deck(entry, table, place, game.folder, game.manifest, {}, decks, found))
        if entry.total not in (None, decks[-1].count) and not has_error(found):
            total = document.place("aids", index, "total")
            found.append(_wrong_total(entry.id, entry.total, decks[-1].count, total))
    aids = with_ids(decks)
    problems += [*found, *_duplicate_ids(replace(game, decks=aids))]
    return aids


def read_single_table(source: Source, problems: list[Problem]) -> PlainGame:
    # The readers of tables are two dozen modules, and a game that is all YAML needs none.
    from components.loading.table_decks import single_table_decks  # noqa: PLC0415

    path = find_source(source)
    tables, source = single_table_decks(path, source, problems)
    source = source._replace(ask=None)
    manifest = Manifest.model_construct(decks=[entry for entry, _ in tables], languages=[])
    decks: list[Deck] = []
    for entry, table in tables:
        looking = entry.model_copy(update={"look": source.table.look})
        decks.append(
            _make_deck(looking, table, table.place, path.parent, manifest, {}, decks, problems)
        )
    variant_id(manifest, source.variant, Place(key="--variant"))
    game = PlainGame(as_text(path.stem), path.parent, manifest, with_ids(decks), source=source)
    problems += _duplicate_ids(game)
    return game


def refuse_no_cards(game: PlainGame, place: Place, problems: list[Problem]) -> None:
    """Add an error for a game that has nothing to print, unless another error explains that."""
    if game.decks and not has_error(problems) and not any(card.count for card in game.cards()):
        if any(game.cards()):
            message = tr("There are no cards to print: every count is 0.")
            fix = tr("Give some card a count of 1 or more.")
        else:
            message = tr("There are no cards to print: no deck has any rows.")
            fix = tr("Add a row for each card.")
        problems.append(Problem("no-cards", message, fix, place))


def _make_deck(
    entry: DeckEntry,
    table: Table,
    place: Place,
    folder: Path,
    manifest: Manifest,
    readers: Mapping[str, EffectReader],
    earlier: list[Deck],
    problems: list[Problem],
) -> Deck:
    room = limits.CARDS - sum(max(deck.count, len(deck.cards)) for deck in earlier)
    if len(table.rows) > room:
        raise too_many_cards(table.rows[room].place)
    cards: list[Card] = []
    try:
        for pattern in table.rows:
            for row in expand_each(pattern, manifest.sets):
                try:
                    cards.append(make_card(row, entry, manifest.sets, readers))
                    room -= cards[-1].count or 1
                except InputError as error:
                    problems += error.problems
                    room -= 1
                if room < 0:
                    raise too_many_cards(row.place)
    except InputError as error:
        problems += error.problems
    if table.guessed_fields:
        cards = [keyed_without(card, table.guessed_fields) for card in cards]
    size, die = size_and_die(entry, manifest.card_size, folder, place, problems)
    return Deck(
        entry,
        size,
        tuple(cards),
        place,
        table.columns,
        table.place,
        pictures=table.pictures,
        parts=table.parts,
        encoding=table.encoding,
        die=die,
        stand_ins=table.stand_ins,
        unprinted=table.unprinted,
        out_of_sight=table.out_of_sight,
        syntax=table.syntax,
    )


def _duplicate_ids(game: PlainGame) -> Iterator[Problem]:
    for things in (game.decks, tuple(game.cards())):
        seen: dict[str, Place] = {}
        for thing in things:
            if thing.id in seen:
                first = f"{seen[thing.id].file}:{seen[thing.id].line}"
                message = tr("The id '{id}' is already used at {first}.", id=thing.id, first=first)
                fix = tr("Give each its own id; for copies of one card, use count.")
                yield Problem("duplicate-id", message, fix, thing.place, value=thing.id)
            seen.setdefault(thing.id, thing.place)


def _wrong_totals(game: PlainGame, document: Document, rows_lost: bool) -> Iterator[Problem]:
    totals = game.manifest.totals
    declared = [
        *((d.id, d.entry.total, d.count, ("decks", n, "total")) for n, d in enumerate(game.decks)),
        ("cards", totals.cards, game.total("card"), ("totals", "cards")),
        ("tokens", totals.tokens, game.total("token"), ("totals", "tokens")),
    ]
    for name, wanted, found, path in declared:
        # A row that could not be read has its own error, and explains a shortfall.
        if wanted is not None and found != wanted and not (rows_lost and found < wanted):
            yield _wrong_total(name, wanted, found, document.place(*path))


def _wrong_total(name: str, wanted: int | None, found: int, place: Place) -> Problem:
    message = tr(
        "{name}: {wanted} declared, but the rows add up to {found}.",
        name=name,
        wanted=wanted,
        found=found,
    )
    fix = tr("Correct the counts, or this total.")
    return Problem("wrong-total", message, fix, place, value=str(found))
