"""A loaded game: decks of cards whose fields are ready to print and to score."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

from components.language import Lang, Text, same
from components.messages import composed, tr
from components.model.effects import Effect
from components.model.manifest import DeckEntry, Manifest, Sets
from components.model.parts import Part, Printed, Role
from components.model.sizes import Size
from components.model.source import Source
from components.numbers import Number, Syntax
from components.problems import NOWHERE, Place, Problem
from components.shapes.dies import RECT, Die

Fields = Mapping[str, str | Text]
T = TypeVar("T")


class Card(NamedTuple):
    """One card design, with `count` copies in the box. An effect's wording is also a field."""

    id: str
    deck: str
    count: int  # type: ignore[assignment]
    supplied: bool
    fields: Fields
    effects: Mapping[str, Effect]
    place: Place
    id_fields: Fields | None = None
    """The fields that a generated id comes from, if they are not `fields`."""
    rich: Fields | None = None
    """The fields that a workbook sets in bold, italics or the like, as markup."""
    values: Mapping[str, Number | Problem] = {}
    """For a field whose text doesn't say it all, its true number or the reason why it has none."""
    made_id: str = ""
    """The id that its content gives it, if none was typed. It may keep an earlier one as `id`."""

    def text(self, name: str) -> Text:
        value = self.fields.get(name, "")
        return same(value) if isinstance(value, str) else value

    def to_json(self, lang: Lang) -> dict[str, object]:
        fields = {name: json_value(self.text(name).of(lang)) for name in self.fields}
        effects = {name: effect.model_dump(mode="json") for name, effect in self.effects.items()}
        own = {"id": self.id, "deck": self.deck, "count": self.count, "supplied": self.supplied}
        return own | fields | own | ({"effects": effects} if effects else {})


def json_value(text: str) -> str | int:
    digits = text.removeprefix("-")
    whole = digits.isascii() and digits.isdigit() and len(digits) < 16
    return int(text) if whole and str(int(text)) == text else text


@dataclass(frozen=True)
class Deck:
    entry: DeckEntry
    size: Size
    cards: tuple[Card, ...]
    place: Place
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each heading of the deck's table, with the fields that its column fills."""
    header: Place = NOWHERE
    """The file and row of those headings."""
    drawn_for: Size | None = None
    """The size that its templates were written for, if it is printed at another."""
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """The pictures that lie inside its workbook, by the names that its cards give them."""
    parts: tuple[Part, ...] = ()
    """What each column became, if that was guessed for automatic cards."""
    encoding: str = ""
    """Its table's encoding, if that had to be detected."""
    die: Die = RECT
    stand_ins: bool = False
    """Whether a stand-in is printed for a missing picture, though the user didn't ask for that."""
    unprinted: Mapping[str, str] = field(default_factory=dict)
    """For each name of a hidden column, the field that holds it."""
    syntax: Syntax = ""
    out_of_sight: tuple[str, ...] = ()
    """The headings of `columns` that the spreadsheet itself doesn't show."""
    _worked_out: dict[Hashable, Any] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def once(self, name: Hashable, work: Callable[[], T]) -> T:
        """Remember what takes reading every card. The editor draws one deck with many templates."""
        if name not in self._worked_out:
            self._worked_out[name] = work()
        found: T = self._worked_out[name]
        return found

    def resized(self, size: Size) -> "Deck":
        return replace(self, size=size, drawn_for=self.drawn_for or self.size)

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def name(self) -> Text:
        return self.entry.name or same(self.id)

    def fields_playing(self, *roles: Role) -> set[str]:
        """In a deck with no parts, each field plays the role that it is named after."""
        return {part.field for part in self.parts if part.role in roles} if self.parts else {*roles}

    @property
    def has_second_face(self) -> bool:
        """Whether some of its columns print on the back, as a face of its own."""
        return any(part.on_back and part.role in get_args(Printed) for part in self.parts)

    @property
    def count(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(frozen=True)
class PlainGame:
    """What is in a game's box. `rules.game.Game` adds how it is scored."""

    id: str
    folder: Path
    manifest: Manifest
    decks: tuple[Deck, ...]
    variant: str | None = None
    source: Source | None = None
    """The source that it was read from, so that it can be read again as another variant."""
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def memo(self) -> dict[str, Any]:
        """What has been worked out from the game. A copy or a pickle starts without it."""
        return {}

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "memo"}

    @property
    def title(self) -> Text:
        return self.manifest.title or same(self.id)

    @property
    def full_title(self) -> Text:
        """The title, with the variant's name unless the title has it already."""
        if not self.variant:
            return self.title
        name = self.manifest.variants[self.variant].name or same(self.variant)

        def write(lang: Lang) -> str:
            title, variant = self.title.of(lang), name.of(lang)
            if variant in title:
                return title
            both = tr("{title} ({variant})", title=title, variant=variant)
            return both.of(lang)

        return composed((self.title, name), write)

    @property
    def scan_id(self) -> str:
        return self.manifest.scan_id or self.id

    @property
    def place(self) -> Place:
        """Where to report a problem of the whole game."""
        return self.decks[0].place if self.decks else Place(str(self.folder))

    @property
    def draft(self) -> int | None:
        """The number of the kept draft that it was read from, or None for today's files."""
        return self.source.draft if self.source else None

    @property
    def stem(self) -> str:
        """The base name of the game's output files."""
        stem = f"{self.id}-{self.variant}" if self.variant else self.id
        return f"{stem}-draft-{self.draft}" if self.draft else stem

    @property
    def has_backs(self) -> bool:
        decks = [deck for deck in self.decks if deck.entry.kind != "standee"]
        return any(deck.entry.back or deck.has_second_face for deck in decks) or any(
            any(card.text("back")) for deck in decks for card in deck.cards
        )

    @property
    def sets(self) -> Sets:
        return self.manifest.sets

    def cards(self, *decks: str) -> Iterator[Card]:
        """Yield the cards of the named decks, or of every deck if none is named."""
        for deck in self.decks:
            if not decks or deck.id in decks:
                yield from deck.cards

    def total(self, kind: str) -> int:
        return sum(deck.count for deck in self.decks if deck.entry.kind == kind)
