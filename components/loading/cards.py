"""Make a card from a row: read its count, fill in its fields, and write its effects' text."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from components import limits
from components.language import LANGS, Lang, Text, Translations, fold, from_sides, same
from components.loading.translating import with_translations
from components.messages import tr
from components.model.counts import parse_count
from components.model.design.placeholders import PLACEHOLDER, known_names, look_up
from components.model.effects import Effect, EffectReader, SetNames
from components.model.game import Card
from components.model.manifest import DeckEntry, Sets
from components.model.validation import Invalid, to_text
from components.numbers import Number
from components.problems import InputError, Place, Problem, excerpt, unknown
from components.tables.table import Row

FIELD = tr("field")
_NO = ("", "false", "no", "n", "0", "-", "×", "いいえ")
_YES = ("true", "yes", "y", "1", "x", "○", "〇", "はい")
_NO_EFFECTS: Mapping[str, Effect] = {}


def is_true(value: str) -> bool:
    return fold(value) not in _NO


def make_card(row: Row, deck: DeckEntry, sets: Sets, readers: Mapping[str, EffectReader]) -> Card:
    """Return the card for one row, or raise an `InputError` with all of the row's problems."""
    card = _read_card(row, deck, sets, readers)
    if row.rich:
        cells = dict(row.rich) | {name: row.cells[name] for name in readers if name in row.cells}
        marked = _read_card(row._replace(cells=cells), deck, sets, readers).fields
        card = card._replace(rich={k: v for k, v in marked.items() if v != card.fields[k]})
    if row.values:
        # A blank cell that the deck's `fields` fill in is what they say.
        values = {k: v for k, v in row.values.items() if row.cells[k] or k not in deck.fields}
        card = card._replace(values=values)
    if card.id or not row.translated:
        return card
    # A generated id doesn't depend on whether a column is read as a translation.
    plain = _read_card(row._replace(translated=()), deck, sets, readers)
    return card._replace(id_fields=plain.fields)


def _read_card(row: Row, deck: DeckEntry, sets: Sets, readers: Mapping[str, EffectReader]) -> Card:
    problems: list[Problem] = []
    has_rules = row.patterns or deck.fields or sets or readers
    if not has_rules and {dict, list}.isdisjoint(map(type, row.cells.values())):
        # The quick way, for the rows of an ordinary table: each cell is its field.
        cells = with_translations(row.cells, row.translated) if row.translated else dict(row.cells)
        return _card(cells, _NO_EFFECTS, deck.id, row, problems)

    given = {name: cell for name, cell in row.cells.items() if cell or name not in deck.fields}
    defaults = {name: cell for name, cell in deck.fields.items() if name not in given}
    fields, effects = _read_cells(given | defaults, sets, readers, row.place, problems)
    if row.translated and not problems:
        fields = with_translations(fields, row.translated)
    outside = _outside_sets(fields, sets, row.place)
    if not outside:
        for name in fields:
            if name not in effects and (row.patterns or name in defaults):
                fields[name] = _fill(fields[name], fields, sets, row.place, problems)
    return _card(fields, effects or _NO_EFFECTS, deck.id, row, problems + outside)


def _read_cells(
    cells: Mapping[str, Any],
    sets: Sets,
    readers: Mapping[str, EffectReader],
    place: Place,
    problems: list[Problem],
) -> tuple[dict[str, str | Text], dict[str, Effect]]:
    """Return a row's fields and its effects. An effect's field is its wording."""
    fields: dict[str, str | Text] = {}
    effects: dict[str, Effect] = {}
    for name, cell in cells.items():
        try:
            if name in readers:
                effects[name] = readers[name](cell, place._replace(key=name))
                fields[name] = _worded(effects[name], sets, place._replace(key=name))
            else:
                fields[name] = _as_field(cell)
        except Invalid as invalid:
            problems.append(invalid.at(place._replace(key=name)))
        except InputError as error:
            problems += error.problems
    return fields, effects


def _as_field(cell: object) -> str | Text:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        # Items with commas of their own go on separate lines, so that they stay apart.
        between = "\n" if "," in "".join(cell) else ", "
        return between.join(cell)
    return to_text(cell or "")


def _card(
    fields: dict[str, str | Text],
    effects: Mapping[str, Effect],
    deck: str,
    row: Row,
    problems: list[Problem],
) -> Card:
    place = row.place
    card_id = " ".join(_plain(fields.pop("id", "")).split())
    if card_id:
        place = Place(place.file, place.line, place.key, card_id)
    count = _count(_plain(fields.pop("count", "")), row.values.get("count"), place, problems)
    supplied = "supplied" in fields and _flag(_plain(fields.pop("supplied")), place, problems)
    if problems and card_id:
        raise InputError(*problems)
    if problems:
        title = excerpt(_plain(fields.get("title", "")), 30)
        raise InputError(*(_on_card(problem, title) for problem in problems))
    return Card(card_id, deck, count, supplied, fields, effects, place)


def _on_card(problem: Problem, title: str) -> Problem:
    """Name a card that has no id by its title."""
    if problem.place.card:
        return problem
    return replace(problem, place=problem.place._replace(card=title))


def _plain(value: str | Text) -> str:
    return value if isinstance(value, str) else value.of("en")


def _worded(effect: Effect, sets: Sets, place: Place) -> Text:
    problems = []
    for name, key in effect.mentions():
        problems += _outside_sets({name: key}, sets, place)
    if problems:
        raise InputError(*problems)
    return effect.wording(SetNames(sets))


def _outside_sets(fields: Mapping[str, str | Text], sets: Sets, place: Place) -> list[Problem]:
    problems = []
    for name, entries in sets.items():
        key = fields.get(name)
        if isinstance(key, str) and key and key not in entries:
            problems.append(unknown("unknown-value", same(name), key, entries, place))
    return problems


def _fill(
    value: str | Text,
    fields: Mapping[str, str | Text],
    sets: Sets,
    place: Place,
    problems: list[Problem],
) -> str | Text:
    """Fill each `{field}`. Other braces stay as typed, unless they misname a set's attribute."""
    text = same(value) if isinstance(value, str) else value
    if "{" not in "".join(text):
        return value
    used = [text]

    def filled(side: str, lang: Lang) -> str:
        parts = PLACEHOLDER.split(side)
        for index in range(1, len(parts), 2):
            name = parts[index]
            found = look_up(name, fields, sets)
            if found is None and name.partition(".")[0] in sets:
                known = known_names(fields, sets)
                problems.append(unknown("unknown-field", FIELD, name, known, place))
            if isinstance(found, Text):
                used.append(found)
                found = found.of(lang)
            parts[index] = f"{{{name}}}" if found is None else found
        # Cut overlong text to one character over the limit, so that it is still refused.
        return "".join(parts)[: limits.TEXT_CHARACTERS + 1]

    sides = {lang: filled(side, lang) for lang, side in text.sides().items()}
    if not any(isinstance(part, Translations) for part in used):
        return sides["en"] if sides["en"] == sides["ja"] else from_sides(sides)
    # A further language is left blank unless every part has it, so that the gap is reported.
    parts = used.copy()
    for lang in dict.fromkeys(lang for part in parts for lang in part.languages):
        if lang not in LANGS:
            whole = not any(part.lacks(lang) for part in parts)
            sides[lang] = filled(text.of(lang), lang) if whole else ""
    if not any(sides.values()):
        return ""
    return Translations(sides, any(isinstance(p, Translations) and p.supplementary for p in parts))


def _count(cell: str, value: Number | Problem | None, place: Place, problems: list[Problem]) -> int:
    if isinstance(value, Problem):
        if value.code == "unclear-number":  # other faults are reported with their column
            problems.append(value)
        return 0
    count = parse_count(cell) if value is None else value
    if isinstance(count, int) and count >= 0:
        return count
    shown = excerpt(cell)
    message = tr("'{value}' is not a count.", value=shown)
    fix = tr("Give a whole number; blank means 1, and 0 means none.")
    problems.append(Problem("bad-count", message, fix, place, value=shown))
    return 0


def _flag(cell: str, place: Place, problems: list[Problem]) -> bool:
    if cell and fold(cell) not in _NO + _YES:
        problems.append(unknown("bad-value", same("supplied"), cell, ("true", "false"), place))
    return bool(cell) and is_true(cell)
