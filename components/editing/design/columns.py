"""A deck's columns, each with the kind of thing that it holds, and so with a way to print it."""

import re
from typing import Literal, NamedTuple

from components.art.picture_index import SUFFIXES
from components.language import Lang
from components.model.design.colors import parse_color
from components.model.design.placeholders import NAME
from components.model.game import Card, Deck
from components.model.parts import Part

Kind = Literal["title", "text", "words", "number", "picture", "icon", "color", "items"]

_KIND_OF_ROLE: dict[str, Kind] = {
    "title": "title",
    "text": "text",
    "flavor": "text",
    "image": "picture",
    "face": "picture",
    "icon": "icon",
    "items": "items",
}
_UNPRINTABLE = ("count", "include", "translation", "supplied", "beside")
_NUMBER = re.compile(r"[-+−]?\d[\d.,/+-]{0,3}|[Xx*?-]")
_LONGEST_WORDS = 32


class Column(NamedTuple):
    field: str
    heading: str
    kind: Kind
    role: str
    """Its part on automatic cards, or its field if none was guessed."""
    cells: list[str]
    """Its different values, without the blank."""
    on_back: bool
    filled: int
    """How many cards have something in it."""

    @property
    def label(self) -> str:
        return caption_of(self.heading)


def caption_of(heading: str) -> str:
    """Return a heading without what a template would take for markup."""
    return " ".join(re.sub(r"[{}<>*_\[\]\\]", " ", heading).split())


def columns_of(deck: Deck, lang: Lang) -> list[Column]:
    present = dict.fromkeys(name for card in deck.cards for name in card.fields)
    headings: dict[str, str] = {}
    for heading, fields in deck.columns.items():
        for field in fields[:1]:  # title_en and title_ja are one column to a designer
            headings[field] = field if field in headings else heading
    aliases = {field for fields in deck.columns.values() for field in fields[1:]}
    parts = [*deck.parts] or [
        Part(headings.get(field, field), field, field)  # type: ignore[arg-type]
        for field in present
        if field in headings or field not in aliases
    ]
    columns: dict[str, Column] = {}
    for part in parts:
        if (
            part.field in present
            and part.role not in _UNPRINTABLE
            and re.fullmatch(NAME, part.field)
        ):
            columns.setdefault(part.field, _column(part, deck, lang))
    return list(columns.values())


def unnamed_columns(deck: Deck) -> list[Column]:
    """List the empty columns that no template can name yet, each with the field to give it."""
    present = {name for card in deck.cards for name in card.fields}
    found = []
    for part in deck.parts:
        field = " ".join(re.findall(r"\w+", part.heading))
        if part.role == "empty" and field not in present and re.fullmatch(NAME, field):
            found.append(Column(field, part.heading, "words", part.role, [], part.on_back, 0))
    return [column for column in found if not _has_name(deck, column.heading)]


def _has_name(deck: Deck, heading: str) -> bool:
    return any(re.fullmatch(NAME, field) for field in deck.columns.get(heading, ())[:1])


def _column(part: Part, deck: Deck, lang: Lang) -> Column:
    filled = [cell for card in deck.cards if (cell := _cell(card, part.field, lang).strip())]
    cells = list(dict.fromkeys(filled))
    kind = _kind_of(part.role, cells)
    return Column(part.field, part.heading, kind, part.role, cells, part.on_back, len(filled))


def _cell(card: Card, field: str, lang: Lang) -> str:
    cell = card.fields.get(field, "")
    return cell if isinstance(cell, str) else cell.of(lang)


def _kind_of(role: str, cells: list[str]) -> Kind:
    if role in _KIND_OF_ROLE:
        return _KIND_OF_ROLE[role]
    if not cells or role == "id":
        return "words"
    if all(cell.lower().endswith(SUFFIXES) for cell in cells) and role != "no-pictures":
        return "picture"
    if all(map(_NUMBER.fullmatch, cells)):
        return "number"
    if role == "color" and all(map(parse_color, cells)):
        return "color"
    return "text" if max(map(len, cells)) > _LONGEST_WORDS else "words"


def amount_of_text(card: Card, columns: list[Column], lang: Lang) -> int:
    worded = (column for column in columns if column.kind in ("title", "text", "words"))
    return sum(len(_cell(card, column.field, lang)) for column in worded)


def by_amount_of_text(deck: Deck, columns: list[Column], lang: Lang) -> list[Card]:
    """List the cards that are printed, from the one with the most text down."""
    cards = (card for card in deck.cards if card.count)
    return sorted(cards, key=lambda card: -amount_of_text(card, columns, lang))
