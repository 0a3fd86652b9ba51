"""Create a game folder from the starter files, another game or a table."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from components.art.picture_index import SUFFIXES
from components.drafts.copying import copy_history
from components.drafts.history import history_of, history_within
from components.files.access import as_text, inside, refuse_existing
from components.files.links.addresses import without_user
from components.files.new_folder import new_folder
from components.files.own_names import MANIFEST
from components.files.yaml_reader import parse_document
from components.files.yaml_writing import on_one_line
from components.language import Lang, fold, same
from components.loading.games import bundled_ids, canonical_id, find_source
from components.messages import tr
from components.model.manifest import Manifest
from components.model.source import Source
from components.model.validation import validate
from components.problems import Place, PnpError, Problem, stop_on_error
from output.new_game.copied_art import art_of_folder
from output.new_game.folder_copy import Files, files_under, fill, text_of
from output.new_game.from_table import STARTER, files_for_table, starter_folder
from output.new_game.same_ids import keep_ids
from rules.game import Game
from rules.loading import load_game, read_game
from rules.schemas import schema_text

_SCHEMA_LINE = "# yaml-language-server: $schema="
_WHY_SCAN_ID = tr("so that cards printed before this folder was made still scan")
_WHY_LINKS = tr("builds use the saved copy, and pnp refresh fetches it again")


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
        files = files_for_table(game, source, game_id, folder.name, lang, warnings, more)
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
    return f"\nlinks:  # {_WHY_LINKS.of(lang)}\n  {on_one_line(table)}: {on_one_line(address)}\n"


def _id_for(name: str) -> str:
    game_id = re.sub(r"[^\w-]+", "-", name).strip("-_")[:50] or "game"
    return f"my-{game_id}" if canonical_id(game_id) in bundled_ids() else game_id


def _starter(game_id: str, title: str, lang: Lang, theme: str | None) -> Files:
    source = Source(starter_folder(lang) / "cards.csv", theme=theme)
    game = load_game(source)
    decks = (
        replace(deck, entry=deck.entry.model_copy(update={"name": same(title)}))
        for deck in game.decks
    )
    files = files_for_table(replace(game, decks=tuple(decks)), source, game_id, title, lang, [])
    return files | {"art/sprout.svg": STARTER / "sprout.svg"}


def _copied(origin: Path, game_id: str, lang: Lang, warnings: list[Problem]) -> tuple[str, Files]:
    path = inside(origin, MANIFEST, Place(str(origin)))
    text = text_of(path, warnings)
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
    line = f"{key}: {on_one_line(value)}" + (f"  # {comment}" if comment else "")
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


def _with_schemas(files: Files, warnings: list[Problem]) -> Files:
    """Point each manifest and template at its JSON Schema, for completion in an editor."""
    for name, content in files.items():
        if name == MANIFEST:
            schema = "schemas/game.schema.json"
        elif re.fullmatch(r"templates/[^/]+\.ya?ml", name):
            schema = "../schemas/template.schema.json"
        else:
            continue
        text = text_of(content, warnings) if isinstance(content, Path) else str(content)
        rest = re.sub(rf"\A{re.escape(_SCHEMA_LINE)}.*\n", "", text)
        files[name] = f"{_SCHEMA_LINE}{schema}\n{rest}"
    files["schemas/game.schema.json"] = schema_text("game")
    files["schemas/template.schema.json"] = schema_text("template")
    return files
