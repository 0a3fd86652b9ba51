"""Fill a template's `{placeholders}` and test its conditions from a card's fields."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from components.art.picture_index import SUFFIXES
from components.language import Lang, Text, fold
from components.loading.cards import FIELD, is_true
from components.loading.languages import GameLanguages, translated
from components.model.design.colors import color_for, shape_for
from components.model.design.items import items_as_codes
from components.model.design.notation.deck import Notation
from components.model.design.placeholders import NAME, known_names, look_up
from components.model.design.themes import Theme
from components.model.manifest import Sets
from components.model.validation import to_text
from components.problems import InputError, Place, Problem, unknown
from components.tables.truth_values import ticked

_PLACEHOLDER = re.compile(rf"\{{({NAME}(?:\|[^{{}}]*)?)\}}")


_folded = lru_cache(maxsize=1024)(fold)  # every card tests the same few words


@lru_cache(maxsize=4096)
def _parts(pattern: str) -> list[str]:
    """Split a pattern into alternating plain text and `name|fallback` parts."""
    return _PLACEHOLDER.split(pattern)


def names_in(pattern: str) -> list[str]:
    return [part.partition("|")[0] for part in _parts(pattern)[1::2]]


def is_one_field(pattern: str) -> bool:
    parts = _parts(pattern)
    return len(parts) == 3 and not (parts[0] or parts[2])


def field_of(placeholder: str) -> str:
    """Return the `cost` of `cost.items|0`."""
    return placeholder.partition("|")[0].partition(".")[0]


def _names_picture(value: str) -> bool:
    return value.strip().lower().endswith((*SUFFIXES, ".gif", ".webp", ".bmp", ".tif", ".tiff"))


def _symbol(value: str) -> str:
    # Its word lists are slow to load, and many games have no use for them.
    from components.emblems.resources import item_icon  # noqa: PLC0415

    return item_icon(value)


_DERIVED: dict[str, Callable[[str], str]] = {
    "image": lambda value: value if _names_picture(value) else "",
    "text": lambda value: "" if _names_picture(value) else value,
    "stem": lambda value: re.sub(r".*[/\\]|\.\w{2,4}$", "", value).replace("_", " "),
    "items": items_as_codes,
    "ticked": ticked,
    "line": lambda value: " · ".join(filter(None, map(str.strip, value.split("\n")))),
    "color": color_for,
    "shape": shape_for,
    "symbol": _symbol,
}


class Tidying(NamedTuple):
    """What a template with `tidy` has learnt from its deck."""

    writing: str
    """`ja` or a kind of Chinese, if the deck is in that."""
    notation: Notation | None


@dataclass
class Carry:
    """The share of `slot.body` that one face prints, where that text takes several."""

    start: int
    below_least: float | None
    """How many points the text is below its `min_size`, or None to set it at its `size`."""
    end: int | None = None
    """Drawing sets this to where the next face starts, if any text is left."""


class Watcher(Protocol):
    """Is told where the compiled elements go while a face is drawn."""

    def drawing(self, compiled: Any) -> None: ...

    def arranged(self, compiled: Any, box: Any) -> None:
        """A row or a column has given this box to one of its children."""


class Scope(NamedTuple):
    fields: Mapping[str, str | Text]
    sets: Sets
    lang: Lang
    languages: GameLanguages | None
    """The game's languages, or None where a missing translation is never an error."""
    problems: list[Problem]
    """The list that takes the warning about missing translations."""
    card: Place
    themes: Callable[[str], Mapping[str, Theme]] | None = None
    """Returns the theme of each value of a field."""
    headings: Mapping[str, str] = {}
    """The field of each column, by its folded heading."""
    rich: Mapping[str, str | Text] | None = None
    """The card's fields that have markup from a workbook's bold and italics."""
    trail: list[Any] | None = None
    """The list that takes each element with its marks, for proofing."""
    tidy: Tidying | None = None
    lists: Mapping[str, Sequence[Mapping[str, str]]] = {}
    """The slots that `each` repeats over, with the fields of each item."""
    lettered: Container[str] = ()
    """The fields that are in pnp's markup already, as slots are."""
    carry: Carry | None = None
    template_fields: Callable[[str], Container[str]] | None = None
    """Returns the fields of all decks that use a template, by the name of its file."""
    watcher: Watcher | None = None

    def is_another_decks(self, name: str, element: Place) -> bool:
        """Return whether this deck lacks a field that another with the element's template has."""
        if name in self.fields or not self.template_fields:
            return False
        field = field_of(name)
        return field not in self.fields and field in self.template_fields(element.file)

    def lettering(self, pattern: str, element: Place) -> str:
        """Fill the pattern of a text, in which a workbook's bold and italics count."""
        notation = self.tidy and self.tidy.notation
        if not notation or "{" not in pattern:
            return self.fill(pattern, element, self.rich)
        # Only cells are rewritten. What the template has around them is pnp's markup already.
        parts = _parts(pattern)
        if len(parts) == 3 and not self.rich:  # one field, as in most patterns
            before, name, after = parts
            value = self.fields.get(name)
            if type(value) is str and name not in self.lettered:
                return before + notation.rewrite(field_of(name), value) + after
        parts = parts.copy()
        for index in range(1, len(parts), 2):
            cell = self.fill(f"{{{parts[index]}}}", element, self.rich)
            is_markup = parts[index].partition("|")[0] in self.lettered
            parts[index] = cell if is_markup else notation.rewrite(field_of(parts[index]), cell)
        return "".join(parts)

    def is_blank(self, pattern: str, element: Place) -> bool:
        """Return whether a pattern names fields, all of which are blank."""
        named = _parts(pattern)[1::2]
        for name in named:
            if "|" in name or self.value(name, element).strip():
                return False
        return bool(named)

    def fill(
        self, pattern: str, element: Place, rich: Mapping[str, str | Text] | None = None
    ) -> str:
        if "{" not in pattern:
            return pattern
        parts = _parts(pattern)
        if len(parts) == 3 and not rich:  # one field, as in most patterns
            before, name, after = parts
            value = self.fields.get(name)
            if type(value) is str:
                return before + value + after
        parts = parts.copy()
        for index in range(1, len(parts), 2):
            name, _, fallback = parts[index].partition("|")
            parts[index] = self.value(name, element) or fallback
            if rich and name in rich:
                parts[index] = to_text(rich[name]).of(self.lang)
        return "".join(parts)

    def value(self, name: str, element: Place) -> str:
        found = self.fields[name] if name in self.fields else look_up(name, self.fields, self.sets)
        if isinstance(found, str):
            return found
        if found is None:
            return self._derived(name, element)
        if not found.lacks(self.lang):
            return found.of(self.lang)
        return self.translation(found, self.card._replace(key=name))

    def _derived(self, name: str, element: Place) -> str:
        """Work out a value such as `{art.stem}` from a field."""
        field, _, attribute = name.partition(".")
        if field in self.fields:
            if attribute in _DERIVED:
                return _DERIVED[attribute](self.value(field, element))
            if attribute == "field":
                other = self.value(field, element)
                return self.value(other, element) if other and "." not in other else ""
            if attribute in ("theme", "emblem") and self.themes:
                kind = self.fields[field]
                theme = self.themes(field).get(
                    _folded(kind if isinstance(kind, str) else kind.of("en"))
                )
                if not theme:
                    return ""
                return theme.color if attribute == "theme" else theme.emblem
        known = known_names(self.fields, self.sets)
        raise InputError(unknown("unknown-field", FIELD, name, known, element))

    def translation(self, text: Text, place: Place) -> str:
        return translated(text, self.lang, place, self.languages, self.problems)

    def holds(self, condition: Mapping[str, list[str]], element: Place) -> bool:
        """Return whether the condition holds.

        A field with no values listed must be set, and not `0`, `false` or `no`. A translated field
        has a value if it does in any language.
        """
        for name, wanted in condition.items():
            value = "" if self.is_another_decks(name, element) else self.value(name, element)
            if not wanted:
                if not is_true(value):
                    return False
                continue
            if not value and "" in wanted and type(self.fields.get(name)) is str:  # the usual test
                continue
            spellings = {_folded(value)}
            text = self.fields.get(name)
            if isinstance(text, Text):
                spellings.update(fold(side) for side in text if side)
            if spellings.isdisjoint(_folded(self.fill(each, element)) for each in wanted):
                return False
        return True
