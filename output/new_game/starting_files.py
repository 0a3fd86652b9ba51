"""Create a game folder from the starter files, another game or a table."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import NamedTuple

import yaml

from components import limits
from components.art.picture_index import SUFFIXES
from components.drafts.copying import copy_history
from components.drafts.history import history_of, history_within
from components.files.access import as_text, inside, read_bytes, refuse_existing
from components.files.encodings import decode
from components.files.links.addresses import without_user
from components.files.new_folder import new_folder
from components.files.own_names import MANIFEST
from components.files.yaml_reader import parse_document
from components.language import Lang, Text, fold, same
from components.loading.games import bundled_ids, canonical_id, find_source
from components.loading.templates import DEFAULT, DEFAULT_BACK
from components.messages import tr
from components.model.game import Deck
from components.model.manifest import Manifest
from components.model.source import Source
from components.model.validation import validate
from components.problems import InputError, Place, PnpError, Problem, stop_on_error
from components.slots.content.backs import backs_differ
from components.tables.table import LIST_SUFFIXES
from components.tables.vocabulary import meaning_of
from output.new_game.copied_art import art_of_folder, art_of_table
from output.new_game.folder_copy import Files, files_under, fill
from output.new_game.same_ids import keep_ids
from output.new_game.theme_copy import WrittenTemplates
from rules.game import Game
from rules.loading import load_game, read_game
from rules.schemas import schema_text

STARTER = Path(__file__).parent / "starter"
_SCHEMA_LINE = "# yaml-language-server: $schema="
_WHY_SCAN_ID = tr("so that cards printed before this folder was made still scan")
_WHY_LINKS = tr("builds use the saved copy, and pnp refresh fetches it again")
_WITH_SHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", *LIST_SUFFIXES)


class NewGame(NamedTuple):
    id: str
    folder: Path
    files: list[str]
    warnings: list[Problem]
    table: Game | None = None
    """The single table that it was made from, as that was read."""


class Dropped(NamedTuple):
    """What came with a table that was dropped on the editor."""

    art: Mapping[str, Path]
    """Every picture and font, with a place for it in case no card uses it."""
    tables: Sequence[Source] = ()
    """The other tables, which give further decks."""


def new_game(
    folder: Path,
    source: Source | None = None,
    lang: Lang = "en",
    theme: str | None = None,
    dropped: Dropped | None = None,
) -> NewGame:
    """Make `folder`, which must not exist. `lang` is the language of its comments.

    A table that was `dropped` may have faulty rows, since the editor is where they will be mended.
    """
    refuse_existing(folder)
    warnings: list[Problem] = []
    game_id = _id_for(folder.name)
    game = None
    if source is None:
        files = _starter(game_id, folder.name, lang, theme)
    elif find_source(source).is_dir() and source.data is None:
        game_id, files = _copied(find_source(source), game_id, lang, warnings)
        if source.art:
            files = art_of_folder(load_game(source), warnings) | files
    else:
        source = source._replace(theme=theme)
        game = load_game(source) if dropped is None else _as_far_as_read(source)
        warnings += game.warnings
        more = [(_as_far_as_read(other), other) for other in (dropped.tables if dropped else ())]
        files = _from_table(game, source, game_id, folder.name, lang, warnings, more)
        files |= _spare_art(dropped.art if dropped else {}, files)
        if source.link:
            files[MANIFEST] = str(files[MANIFEST]) + _link_lines(source, lang, warnings)
        files[MANIFEST] = _with_key(str(files[MANIFEST]), "scan_id", game.id, _WHY_SCAN_ID.of(lang))
    with new_folder(folder) as partial:
        fill(partial, _with_schemas(files, warnings))
        if source:
            copy_history(history_of(source), history_within(partial))
        if game:
            keep_ids(game, partial)
    return NewGame(game_id, folder, sorted(files), warnings, game)


def _as_far_as_read(source: Source) -> Game:
    game, problems = read_game(source)
    if not any(game.cards()):
        stop_on_error(problems)
    return game


def _spare_art(art: Mapping[str, Path], files: Files) -> Files:
    """List the art that no card uses yet, but none that a card could take for its own."""
    taken = {Path(name).stem.casefold() for name in files if name.lower().endswith(SUFFIXES)}
    return {name: file for name, file in art.items() if file.stem.casefold() not in taken}


def _link_lines(source: Source, lang: Lang, warnings: list[Problem]) -> str:
    address = without_user(source.link)
    if address != source.link:
        message = tr("The link is kept without its password, since a game may be shared.")
        warnings.append(Problem("link-password", message, severity="warning"))
    table = find_source(source).name
    return f"\nlinks:  # {_WHY_LINKS.of(lang)}\n  {_scalar(table)}: {_scalar(address)}\n"


def _id_for(name: str) -> str:
    game_id = re.sub(r"[^\w-]+", "-", name).strip("-_")[:50] or "game"
    return f"my-{game_id}" if canonical_id(game_id) in bundled_ids() else game_id


def _scalar(value: object) -> str:
    if isinstance(value, Text):
        value = value.sides() if value.languages else value.en
    if isinstance(value, str):
        value = value.encode(errors="replace").decode()  # a file's name need not be Unicode
        if re.fullmatch(r"[^\W\d][\w.-]*", value) and value != "null":
            return value
    return json.dumps(value, ensure_ascii=False)


def _line(key: str, value: object) -> str:
    """Write a deck's key. Each column of a mapping has a line, to be read and changed."""
    if not isinstance(value, dict):
        return f"{key}: {_scalar(value)}"
    return "\n      ".join([f"{key}:", *(f"{_scalar(k)}: {_scalar(v)}" for k, v in value.items())])


def _starter(game_id: str, title: str, lang: Lang, theme: str | None) -> Files:
    source = Source(_starter_folder(lang) / "cards.csv", theme=theme)
    game = load_game(source)
    decks = (
        replace(deck, entry=deck.entry.model_copy(update={"name": same(title)}))
        for deck in game.decks
    )
    files = _from_table(replace(game, decks=tuple(decks)), source, game_id, title, lang, [])
    return files | {"art/sprout.svg": STARTER / "sprout.svg"}


def _copied(origin: Path, game_id: str, lang: Lang, warnings: list[Problem]) -> tuple[str, Files]:
    path = inside(origin, MANIFEST, Place(str(origin)))
    text = _text_of(path, warnings)
    manifest = validate(Manifest, parse_document(text, str(path)))
    old_id = manifest.id or as_text(origin.resolve().name)
    if fold(game_id) == fold(old_id):
        game_id += "-copy"
    text = _with_key(text, "id", game_id)
    if not manifest.scan_id:
        text = _with_key(text, "scan_id", old_id, _WHY_SCAN_ID.of(lang))
    return game_id, files_under(origin, "", warnings) | {MANIFEST: text}


def _with_key(manifest: str, key: str, value: str, comment: str = "") -> str:
    """Edit only one line, so that the designer's comments stay. A new key goes below `id`."""
    line = f"{key}: {_scalar(value)}" + (f"  # {comment}" if comment else "")
    data = parse_document(manifest, MANIFEST).data | {key: value}
    edited, found = re.subn(rf"(?m)^{key}\s*:[^\r\n]*", lambda _: line, manifest, count=1)
    if not found:
        edited, found = re.subn(
            r"(?m)^id\s*:[^\r\n]*(\r?\n)", lambda at: at[0] + line + at[1], manifest, count=1
        )
    if not found:
        edited = f"{manifest.rstrip()}\n{line}\n"
    with suppress(PnpError):
        if parse_document(edited, MANIFEST).data == data:
            return edited
    # A flow-style manifest has no such line to edit.
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def _text_of(path: Path, warnings: list[Problem]) -> str:
    decoded = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
    warnings += decoded.warnings
    return decoded.text


def _starter_folder(lang: Lang) -> Path:
    """A language that has no starter of its own gets the English one."""
    return STARTER / lang if (STARTER / lang).is_dir() else STARTER / "en"


def _from_table(
    game: Game,
    source: Source,
    game_id: str,
    title: str,
    lang: Lang,
    warnings: list[Problem],
    more: Sequence[tuple[Game, Source]] = (),
) -> Files:
    files: Files = {"templates/coin.yaml": STARTER / "coin.yaml"}
    templates = WrittenTemplates(game, lang)
    files |= templates.theme_files(warnings)
    own = _own_templates(game, warnings)

    entries = []
    deck_ids: set[str] = set()
    card_ids: set[str] = set()
    for each, its_source in ((game, source), *more):
        table = find_source(its_source)
        _add_files(files, {table.name: its_source.data or table} | art_of_table(each, warnings))
        for deck in each.decks:
            keys = {"id": _free_deck_id(deck, deck_ids), "name": deck.entry.name}
            reading = _reading_keys(_with_free_ids(deck, card_ids), table, its_source, each)
            looks = _look_keys(deck, templates, own) | {"long_text": source.long_text}
            lines = [_line(key, value) for key, value in (keys | reading | looks).items() if value]
            entries.append("  - " + "\n    ".join(lines))
    files |= templates.files

    manifest = Template(_text_of(_starter_folder(lang) / MANIFEST, warnings))
    files[MANIFEST] = manifest.substitute(
        id=_scalar(game_id),
        title=_scalar(title),
        languages=f"[{', '.join(game.manifest.languages)}]",
        theme=_scalar(templates.theme_key),
        decks="\n\n".join(entries),
    )
    return files | own


def _add_files(files: Files, more: Files) -> None:
    """One table must never get another's picture of the same name."""
    known = {name.casefold(): file for name, file in files.items()}
    for name, file in more.items():
        if known.get(name.casefold(), file) != file:
            message = tr("Two of these files are called {name}. Drop only one of them.", name=name)
            raise InputError(Problem("bad-upload", message))
    files |= more


def _with_free_ids(deck: Deck, taken: set[str]) -> Deck:
    """Tables are often each numbered from 1. A later one's numbers then print, but give no ids."""
    typed = {card.id for card in deck.cards if not card.made_id}
    if typed.isdisjoint(taken):
        taken |= typed
        return deck
    parts = {name: "note" if role == "id" else role for name, role in deck.entry.parts.items()}
    columns = {field: name for field, name in deck.entry.columns.items() if field != "id"}
    return replace(deck, entry=deck.entry.model_copy(update={"parts": parts, "columns": columns}))


def _look_keys(deck: Deck, templates: WrittenTemplates, own: Files) -> dict[str, object]:
    keys: dict[str, object] = {}
    if f"templates/{DEFAULT}.yaml" not in own:
        keys["template"] = templates.front(deck)
    if deck.has_second_face and f"templates/{DEFAULT_BACK}.yaml" not in own:
        keys["back"] = templates.second_face(deck)
    elif deck.has_second_face:
        keys["back"] = DEFAULT_BACK
    if deck.has_second_face or backs_differ(deck):
        keys["two_sided"] = "true"
    keys["look"] = deck.entry.look
    return keys


def _reading_keys(deck: Deck, table: Path, source: Source, game: Game) -> dict[str, object]:
    """Return the keys that make a game folder read the table as it was read alone."""
    names_sheet = table.suffix.lower() in _WITH_SHEETS or deck.id != table.stem
    skipped = [w for w in game.warnings if w.code in ("empty-row", "stub-row")]
    skips_rows = any(warning.place.file == deck.header.file for warning in skipped)
    skips_rows = skips_rows or deck.entry.skip == "joined"
    return {
        "table": table.name,
        "sheet": deck.id if names_sheet else None,
        "encoding": source.encoding,
        "delimiter": source.delimiter,
        "header": None if deck.entry.header else "false",
        "columns": _weighed_columns(deck) | deck.entry.columns,
        "parts": _parts(deck),
        "labels": deck.entry.labels,
        "print_name": "true" if deck.entry.print_name else None,
        "hide": deck.entry.hide,
        "skip": deck.entry.skip if skips_rows else None,
    }


def _parts(deck: Deck) -> dict[str, str]:
    """Write down what was guessed, so that a later row can't change a column's part."""
    left_open = {*deck.entry.hide, *(part.heading for part in deck.parts if part.role == "empty")}
    parts = deck.entry.parts.items()
    return {name: role for name, role in parts if name not in left_open or role == "include"}


def _weighed_columns(deck: Deck) -> dict[str, str]:
    """Name the columns whose headings alone would not keep their fields.

    A cost that fills `value` would lose it to a later column of points. "Amount" may be no count.
    """
    columns = {}
    for part in deck.parts:
        is_cost = (part.role, part.field) == ("cost", "value")
        if is_cost or (part.role == "count" and meaning_of(part.heading) != "count"):
            columns[part.field] = part.heading
    return columns


def _free_deck_id(deck: Deck, taken: set[str]) -> str:
    """Make a valid, unique id, since a sheet or a file may have any name."""
    name = re.sub(r"[^\w-]+", "-", deck.id).strip("-")[:80] or "cards"
    while fold(name) in taken:
        name += f"-{len(taken) + 1}"
    taken.add(fold(name))
    return name


def _own_templates(game: Game, warnings: list[Problem]) -> Files:
    """List the templates and icons beside a table, which it uses if they include a default."""
    folder = game.folder / "templates"
    if not any(os.path.isfile(folder / f"{name}.yaml") for name in (DEFAULT, DEFAULT_BACK)):
        return {}
    files = files_under(game.folder, "templates", warnings)
    if os.path.isdir(game.folder / "icons"):
        files |= files_under(game.folder, "icons", warnings)
    return files


def _with_schemas(files: Files, warnings: list[Problem]) -> Files:
    """Point each manifest and template at its JSON Schema, for completion in an editor."""
    for name, content in files.items():
        if name == MANIFEST:
            schema = "schemas/game.schema.json"
        elif re.fullmatch(r"templates/[^/]+\.ya?ml", name):
            schema = "../schemas/template.schema.json"
        else:
            continue
        text = _text_of(content, warnings) if isinstance(content, Path) else str(content)
        rest = re.sub(rf"\A{re.escape(_SCHEMA_LINE)}.*\n", "", text)
        files[name] = f"{_SCHEMA_LINE}{schema}\n{rest}"
    files["schemas/game.schema.json"] = schema_text("game")
    files["schemas/template.schema.json"] = schema_text("template")
    return files
