"""List the pictures and icons that a new game folder needs in order to build alone."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components.art.picture_index import (
    SUFFIXES,
    PictureIndex,
    best_matches,
    place_for_copy,
    without_root,
)
from components.emblems.game_icons import NO_ICON, named_by_cell
from components.files.links.addresses import is_address, last_part
from components.language import fold
from components.loading.assets import Assets
from components.model.design.icon_codes import icon_names
from components.model.design.items import items_as_codes
from components.model.design.notation.deck import as_printed
from components.problems import InputError, Place, Problem
from output.new_game.folder_copy import Files, refuse_too_much
from rules.game import Game


class _Use(NamedTuple):
    """A name that a card gives, and the file that it leads to."""

    name: str
    file: Path


def art_of_table(game: Game, warnings: list[Problem]) -> Files:
    """List the pictures and icons that the cards use, and no other file near the table."""
    assets = Assets(game)
    return dict(_placed(list(_uses(game, assets, warnings)), assets.index, {}))


def art_of_folder(game: Game, warnings: list[Problem]) -> Files:
    """List all the art of the `--art` folders, since a template or a rulebook may name any."""
    assets = Assets(game)
    index = assets.index
    places: dict[str, Path] = {}
    holders: dict[str, Path] = {}
    for file in map(index.file, index.paths):
        # Where two folders have a name, the first wins. A copy of the other would be a rival.
        folder = index.folder_of(file)
        is_first = holders.setdefault(file.stem.casefold(), folder) == folder
        if folder == index.folder:
            places[_usual_place(file, index)] = file
        elif is_first and _is_icon(file, folder):
            places.setdefault(f"icons/{file.name}", file)
        elif is_first:
            # At this place, a path that steps up to the picture still finds it.
            way = os.path.relpath(file, index.folder) if file.drive == Path.cwd().drive else file
            places.setdefault(place_for_copy(str(way)), file)
    for icon_set in assets.icon_sets.sets:
        places.setdefault(_usual_place(icon_set.path, index), icon_set.path)
    places = _placed(list(_uses(game, assets, warnings)), index, places)
    copies = {name: file for name, file in places.items() if file != index.folder / name}
    refuse_too_much(index.others[0], len(copies), sum(map(os.path.getsize, copies.values())))
    return dict(copies)


def _placed(uses: list[_Use], index: PictureIndex, given: dict[str, Path]) -> dict[str, Path]:
    """Add a path in the new folder for each file, at which the cards' names will find it."""
    places = dict(given)
    placed = set(given.values())
    # The table's own pictures come first, and so keep their paths.
    for name, file in sorted(uses, key=lambda use: index.folder_of(use.file) != index.folder):
        if file not in placed:
            leads_away = without_root(name) != name and index.folder_of(file) != index.folder
            place = _exact_place(name, file) if leads_away else _usual_place(file, index)
            places.setdefault(place, file)
            placed.add(file)

    by_stem: dict[str, list[str]] = {}
    for place in places:
        by_stem.setdefault(Path(place).stem.casefold(), []).append(place)
    for name, file in uses:
        if file.suffix == ".json" or places.get(f"icons/{name}{file.suffix}") == file:
            continue
        # An exact path beats every rival that copying has brought near.
        exact = _exact_place(name, file)
        wanted = exact if name.startswith("..") else without_root(name)
        found = best_matches(wanted, by_stem.get(file.stem.casefold(), []))
        if [places[place] for place in found] != [file]:
            places.setdefault(exact, file)
    return places


def _usual_place(file: Path, index: PictureIndex) -> str:
    folder = index.folder_of(file)
    below = Path(os.path.relpath(file, folder)).as_posix()
    if folder == index.folder:
        return below
    if _is_icon(file, folder) or file.suffix == ".json":
        return f"icons/{file.name}"
    return f"{folder.name.lstrip('.') or 'art'}/{below}"


def _exact_place(name: str, file: Path) -> str:
    """Return the path that `name` spells, which never leads out of the new folder."""
    steps = place_for_copy(name).split("/")[:-1]
    return "/".join([*(step for step in steps if step.strip(".") and ":" not in step), file.name])


def _is_icon(file: Path, folder: Path) -> bool:
    return file.parent.name == "icons" and folder in file.parents[:2]


def _uses(game: Game, assets: Assets, warnings: list[Problem]) -> Iterator[_Use]:
    icons: set[str] = set()
    embedded: set[str] = set()
    for deck in game.decks:
        icons.update(part.field for part in deck.parts if part.role in ("icon", "image", "face"))
        embedded.update(deck.pictures)

    for text, place in _coded_texts(game).items():
        for name in filter(assets.supplies_icon, icon_names(text)):
            yield _Use(name, assets.icon_file(name, place))
    for (field, text), place in _distinct_cells(game).items():
        named = field == "image" or field in icons or text.lower().endswith(SUFFIXES)
        if not text or not named or text in embedded:
            continue
        try:
            yield _Use(
                last_part(text) if is_address(text) else text, assets.image_file(text, place)
            )
        except InputError as error:
            is_bundled = field in icons and (named_by_cell(text) or fold(text) in NO_ICON)
            if field in ("image", "back", *icons) and not is_bundled:
                warnings += [replace(problem, severity="warning") for problem in error.problems]


def _coded_texts(game: Game) -> dict[str, Place]:
    """Return each cell with its codes and its items in the one form that `icon_names` finds."""
    lists = {part.field for deck in game.decks for part in deck.parts if part.role == "items"}
    printed = replace(game, decks=tuple(map(as_printed, game.decks)))
    return {
        items_as_codes(text) if field in lists else text: place
        for (field, text), place in _distinct_cells(printed).items()
    }


def _distinct_cells(game: Game) -> dict[tuple[str, str], Place]:
    """Return each field and text that a card has, with the place of the first card that has it."""
    places = {}
    for card in reversed(list(game.cards())):
        for field in card.fields:
            for text in card.text(field):
                places[field, text.strip()] = card.place._replace(key=field)
    return places
