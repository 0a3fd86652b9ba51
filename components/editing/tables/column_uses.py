"""Find where a game names a column: in its templates, its rulebook, its scoring and its cells."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from components.editing.tables.decks import WrittenDeck
from components.files.own_names import MANIFEST
from components.files.yaml_reader import parse_document, strings_in
from components.language import fold
from components.loading.templates import templates_in
from components.problems import PnpError

_IN_BRACES = re.compile(r"\{([^{}]*)\}")
_BETWEEN = r"[\s!-/:-@\[-`{-~]"
_ONLY_ABOUT_READING = ("table", "sheet", "columns", "parts", "labels", "hide", "name", "title")


def files_naming(written: WrittenDeck, field: str) -> list[str]:
    return [
        name
        for name, texts in _wording(written).items()
        if any(mentions(text, field) for text in texts)
    ]


def mentions(text: str, field: str) -> bool:
    """Any use of its words counts, since a formula spells `Cost (gold)` as `cost_gold`."""
    words = [word for word in re.split(f"{_BETWEEN}+", fold(field)) if word] or [fold(field)]
    named = f"{_BETWEEN}*".join(map(re.escape, words))
    return bool(field and re.search(rf"(?<!\w){named}(?!\w)", fold(text)))


def _wording(written: WrittenDeck) -> dict[str, list[str]]:
    templates = [f"templates/{path.name}" for path in templates_in(written.files.folder).values()]
    wording = {}
    for name in [MANIFEST, *templates] if written.in_folder else templates:
        with suppress(PnpError):  # the game's problems say what is wrong with it
            data = parse_document(written.files.text(name), name).data
            wording[name] = list(
                _of_manifest(data, written.deck.id) if name == MANIFEST else strings_in(data)
            )
    rulebook = written.game.manifest.rulebook
    for name in set(rulebook.sides().values()) if rulebook else ():
        with suppress(PnpError):
            wording[name] = _IN_BRACES.findall(written.files.text(name))
    if written.is_read_as_sheet:  # a code such as {{cost}} is filled from the column of that name
        cells = (card.text(name).en for card in written.deck.cards for name in card.fields)
        wording[written.file] = re.findall(r"\{\{([^{}]*)\}\}", " ".join(cells))
    return wording


def _of_manifest(data: Any, deck: str) -> Iterator[str]:
    for key, value in data.items():
        if key == "variants":
            for variant in filter(None, (value or {}).values()):
                yield from _of_manifest(variant, deck)
        elif key in ("decks", "aids"):
            for entry in (each for each in value or () if each.get("id") == deck):
                yield from entry.get("fields") or ()
                patterns = strings_in(
                    {k: v for k, v in entry.items() if k not in _ONLY_ABOUT_READING}
                )
                yield from _IN_BRACES.findall(" ".join(patterns))
        elif key == "sets":
            yield from value or ()
        elif key == "scoring":
            yield from strings_in(value)
            yield from (value or {}).get("blanks") or ()
