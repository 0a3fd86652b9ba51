"""Guess how to read one sheet, as an ordinary deck entry."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from components.art.picture_index import PictureIndex
from components.art.pictures import Art, read_art
from components.guessing.cell_kinds import is_count
from components.guessing.column_clues import Sheet
from components.guessing.columns import Roles, Weighing
from components.guessing.evidence import ONE_TO_A_CARD, margin
from components.guessing.faces import face_score
from components.guessing.fields import guessed_fields
from components.guessing.given import given_entry
from components.guessing.memory import SheetMemory, sheet_memory
from components.model.counts import parse_count
from components.model.manifest import DeckEntry
from components.model.parts import (
    FIELD_OF_ROLE,
    STANDARD_FIELDS,
    LeftOff,
    Role,
    Skip,
    Stubs,
    loses_field,
)
from components.model.source import TableOptions
from components.tables.body import Body
from components.tables.deck_copies import count_cell
from components.tables.entry_columns import EntryColumns
from components.tables.parts import parts_of
from components.tables.profiles import Profile, profiles_of
from components.tables.thin_rows import ThinRows, thin_rows

_ACTED_ON: tuple[Role, ...] = ("title", "image", *ONE_TO_A_CARD)
_SKIPS: dict[Stubs, Skip] = {"keep": "blank", "skip": "stubs", "join": "joined"}


class Folder(NamedTuple):
    """What a game folder tells of one of its decks."""

    has_template: bool
    names: Callable[[str], bool]
    """Returns whether its manifest or a template names a column."""
    reserved: Collection[str]
    """The fields that its manifest fills, or gives a set of values."""


class Setting(NamedTuple):
    pictures: PictureIndex
    stand_ins: bool
    opens_pictures: bool
    folder: Folder | None = None


class DeckGuess:
    def __init__(
        self,
        body: Body,
        declared: DeckEntry,
        options: TableOptions,
        memory: SheetMemory | None,
        setting: Setting,
        shares_ids: bool = False,
    ) -> None:
        """`shares_ids` is whether another sheet has some of the same ids."""
        self.body, self._options, self._setting = body, options, setting
        self.memory = memory if memory and _is_of(memory, body) else sheet_memory()
        self.given = given_entry(declared, self.memory, options, body)
        self._named = EntryColumns(body, self.given)
        self.profiles = profiles_of(self._named.body)
        for profile in self.profiles:
            if label := self._named.labels.get(profile.column.position):
                profile.name, profile.group = label, ""
        sheet = Sheet(body, self.profiles, self._has_picture)
        for clues in sheet.columns:
            clues.tell({"stand_ins": setting.stand_ins} | self._folder_clues(clues.profile))
            clues.tell({"shared_ids": shares_ids and clues.profile.field == "id"})
        remembered = self._remembered(shares_ids)
        barred = {profile: self._barred(profile) for profile in self.profiles}
        self.weighing = Weighing(sheet.columns, self._said(), remembered, barred)
        self.roles = self.weighing.roles
        self.face_in_doubt: Profile | None = None
        self._tell_faces()
        self.asks_of_rows = False
        """Whether some sheet's thin rows are in doubt. One answer then holds for every sheet's."""

    # What is known beforehand

    def _said(self) -> Roles:
        """Return the parts that the user gave. In a folder, so does a heading such as "Name"."""
        said: Roles = {}
        for profile in self.profiles:
            at, field = profile.column.position, profile.field
            # A deck's own template prints a field such as `text` whatever its cells are like.
            is_acted_on = self.has_template or field in FIELD_OF_ROLE
            is_usual = self._setting.folder and is_acted_on and field != "count"
            if at in self._named.hidden and self._named.parts.get(at) != "include":
                said[profile] = "hidden"
            elif at in self._named.parts:
                said[profile] = self._named.parts[at]
            elif field in STANDARD_FIELDS and (is_usual or field in self.given.columns):
                said[profile] = field  # type: ignore[assignment]
        return said

    def _remembered(self, shares_ids: bool) -> Roles:
        parts = self.memory.parts
        # A column with no heading is known by its letter, which moves when a column is inserted.
        unheaded = {p.column.heading for p in self.profiles if not p.name and p.contents.filled}
        moved = unheaded if not unheaded <= parts.keys() else set()
        remembered = {
            profile: parts[profile.column.heading]
            for profile in self.profiles
            if profile.column.heading in parts.keys() - moved
        }
        return {p: role for p, role in remembered.items() if not (shares_ids and role == "id")}

    def _barred(self, profile: Profile) -> tuple[Role, ...]:
        """Return the parts that would take from a column the field which the user relies on."""
        if profile.column.position in self._named.labels or (
            profile.field in self.given.columns and not profile.standard
        ):
            return (*_ACTED_ON, *get_args(LeftOff))
        if self._setting.folder and profile.standard:
            others = tuple(role for role in _ACTED_ON if role != profile.field)
            return (*others, *get_args(LeftOff))
        reserved = self._setting.folder.reserved if self._setting.folder else ()
        return tuple(role for role in _ACTED_ON if role in reserved)

    def _folder_clues(self, profile: Profile) -> dict[str, float]:
        folder, total = self._setting.folder, self.given.total
        if not folder:
            return {}
        may_count = profile.contents.all(is_count)
        clues = {"in_folder": 1.0, "named_by_the_game": may_count and folder.names(profile.name)}
        if total is not None and may_count and not self.given.cards:
            rows = len(self.body.lines)
            clues["total_needs_none"] = total == rows != self.copies([profile])
            clues["agrees_with_total"] = profile.field == "count" and total == self.copies(
                [profile]
            )
        return clues

    # Pictures

    def _has_picture(self, name: str) -> bool:
        return name in self.body.pictures or bool(self._setting.pictures.find(name))

    def _picture(self, name: str) -> Art | None:
        if name in self.body.pictures:
            return read_art(Path(name), self.body.pictures[name])
        found = self._setting.pictures.find(name)
        return read_art(self._setting.pictures.file(found[0])) if found else None

    def _tell_faces(self) -> None:
        image = self.weighing.holder("image")
        if not (image and self._setting.opens_pictures and self.weighing.is_guessed(image)):
            return
        score = face_score(image, self.roles, self._picture)
        if abs(score) < margin():
            self.face_in_doubt = image
        elif score > 0:
            self.roles[image] = "face"

    # The outcome

    @cached_property
    def thin(self) -> ThinRows:
        if self.in_folder and self.skip == "none" and "include" not in self.roles.values():
            return ThinRows([], [], [])
        return thin_rows(self.body, parts_of(self.roles, {}))

    @property
    def in_folder(self) -> bool:
        return self._setting.folder is not None

    @property
    def has_template(self) -> bool:
        return bool(self._setting.folder and self._setting.folder.has_template)

    def is_as_headed(self) -> bool:
        """Return whether each column only fills the standard field of its usual heading."""
        filled = {p: role for p, role in self.roles.items() if role not in ("empty", "hidden")}
        return not self.given.parts and all(
            role in ("translation", "supplied") or (p.standard and not loses_field(p.field, role))
            for p, role in filled.items()
        )

    @property
    def stubs(self) -> Stubs | None:
        """What the user said of the rows that are nearly empty."""
        return self._options.stubs or self.memory.stubs

    @property
    def skip(self) -> Skip:
        if self._setting.folder:  # its rows may be there for a template or a score
            return self.given.skip
        if self.stubs:
            return _SKIPS[self.stubs]
        return "stubs" if self.thin.are_settled and not self.asks_of_rows else "blank"

    @property
    def counts(self) -> list[Profile]:
        """The column that gives the copies, or the several that add up to them."""
        return [profile for profile, role in self.roles.items() if role == "count"]

    def copies(self, counts: Sequence[Profile], skipped: Collection[int] = ()) -> int:
        """Return how many cards there are if those columns give the copies."""
        rows = (cells for number, cells in self.body.lines if number not in skipped)
        positions = [profile.column.position for profile in counts]
        return sum(parse_count(count_cell(cells, positions)) or 0 for cells in rows)

    @property
    def cards(self) -> int:
        return self.copies(self.counts, self.thin.skipped(self.skip))

    @cached_property
    def fields(self) -> dict[str, Profile]:
        """The fields that were guessed."""
        folder = self._setting.folder
        reserved = folder.reserved if folder else ()
        return guessed_fields(self.weighing, self.given.columns, reserved, self.has_template)

    def entry(self) -> DeckEntry:
        roles = self.roles
        left_off = [p for p, role in roles.items() if role in get_args(LeftOff)]
        left_off = [p for p in left_off if roles[p] not in ("empty", "hidden")]
        if self.has_template:  # which prints what it likes
            left_off = []
        left_off += [profile for profile, role in roles.items() if role == "include"]
        guessed = {field: profile.column.heading for field, profile in self.fields.items()}
        # A name of the user's own stays beside a guessed one, since a template may print it.
        kept = {
            field: name
            for field, name in self.given.columns.items()
            if name not in guessed.values() or field not in STANDARD_FIELDS
        }
        return self.given.model_copy(
            update={
                "header": self.body.has_header,
                "columns": kept | guessed,
                "parts": {profile.column.heading: role for profile, role in roles.items()},
                "hide": [*self.given.hide, *(profile.column.heading for profile in left_off)],
                "skip": self.skip,
            }
        )

    def to_remember(self, unsettled: Collection[Profile | None]) -> SheetMemory:
        """`unsettled` are the columns that a question is still open about."""
        parts: dict[str, Role] = {}
        for profile, role in self.roles.items():
            heading, clues = profile.column.heading, self.weighing.clues[profile]
            if role == "hidden":  # --hide is for one build, but the file may say so for good
                role = self.memory.parts.get(heading, "empty")
            may_be_art = clues("pictures") or clues("has image") or clues("has icon")
            awaits_art = may_be_art and self.weighing.is_guessed(profile) and not clues("found")
            awaits_ids = self.weighing.is_guessed(profile) and clues("mistaken_ids")
            is_open = awaits_art or awaits_ids or profile in unsettled
            if role not in ("empty", "translation", "supplied") and not is_open:
                parts[heading] = role
        # A field that pnp acts on follows from its column's part.
        own = {f: heading for f, heading in self.given.columns.items() if f not in FIELD_OF_ROLE}
        return sheet_memory(
            header=None if self.body.has_header else False,
            stubs=self.stubs,
            parts=parts,
            columns={} if self._setting.folder else own,
            labels={} if self._setting.folder else self.given.labels,
        )


def _is_of(memory: SheetMemory, body: Body) -> bool:
    """Return False if another table has since been saved under the same name."""
    if (memory.header is not False) != body.has_header:
        return False
    headings = {column.heading for column in body.columns}
    return not memory.parts or not headings.isdisjoint(memory.parts)
