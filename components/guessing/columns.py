"""Work out what each column of a sheet becomes, after the user's own corrections."""

import re
from typing import NamedTuple, get_args

from components.art.picture_index import PictureIndex
from components.guessing.bookkeeping import mark_bookkeeping
from components.guessing.candidates import Candidate, candidates_of
from components.guessing.count_column import choose_count
from components.guessing.labels import label_of
from components.guessing.picture_columns import mark_pictures
from components.guessing.roles import coloring, mark_id, mark_the_rest, mark_title, role_by_contents
from components.language import fold
from components.model.design.colors import is_color_code
from components.model.design.placeholders import PLACEHOLDER
from components.model.parts import LeftOff, Part, Printed
from components.model.source import Source
from components.problems import Problem
from components.tables.assigned import assigned, find_column, spare_field
from components.tables.body import Body
from components.tables.headings import SYNONYMS, Column
from components.tables.vocabulary import says

_FACE = ("title", "text", "image", "value")
_SHORT = ("cost", "stat", "flag", "tag")
_USUAL_NO = ("false", "no", "n", "0", "×", "n/a")
_USUAL_YES = ("x", "yes", "y", "true", "1")
_MANY_STATS = 6
_SHARED_ROLES = ("text", "flavor", "type", "stat", "tag", "flag", "icon")
"""The parts that several columns can play."""


class Guess(NamedTuple):
    columns: list[Column]
    parts: tuple[Part, ...]
    fields: dict[str, Column]
    """The columns whose fields are not those of their headings."""
    hidden: list[Column]
    problems: list[Problem]
    known: bool
    """Whether a heading, or the user, says which column is the title, text, picture or value."""


def guess_columns(body: Body, source: Source, index: PictureIndex, ids_clash: bool) -> Guess:
    candidates = candidates_of(body)
    _correct(candidates, body, source)
    given = any(c.role in _FACE for c in candidates)
    mark_bookkeeping(candidates)
    mark_id(candidates, ids_clash)
    mark_pictures(candidates, index, body.pictures, source.placeholders)
    mark_title(candidates)
    problems = choose_count(candidates, any(c.role == "title" for c in candidates), body.place)
    mark_the_rest(candidates)
    known = given or any(c.meaning in _FACE and c.meaning == c.standard for c in candidates)
    for candidate in candidates:
        if candidate.role in get_args(Printed) and not candidate.standard and not candidate.wants:
            candidate.wants = _placeholder_name(candidate, candidates)
    fields = {c.wants: c.column for c in candidates if c.wants}
    hidden = [c.column for c in candidates if c.role in get_args(LeftOff) and c.role != "empty"]
    hidden = [column for column in hidden if column.fields[0] != "supplied"]
    parts = _parts(candidates)
    return Guess(assigned(body.columns, fields, hidden), parts, fields, hidden, problems, known)


def _correct(candidates: list[Candidate], body: Body, source: Source) -> None:
    """Apply --column and --hide, where this sheet has the column."""

    def find(name: str) -> Candidate | None:
        column = find_column(body.columns, name)
        return next((c for c in candidates if c.column == column), None)

    for typed, name in source.table.columns:
        if candidate := find(name):
            _give_field(candidate, typed, candidates)
    for candidate in filter(None, map(find, source.table.hide)):
        candidate.release("hidden")


def _give_field(candidate: Candidate, typed: str, candidates: list[Candidate]) -> None:
    field = {"colour": "color", "flavour": "flavor"}.get(fold(typed), fold(typed))
    earlier = [c for c in candidates if c.role == field and c is not candidate]
    if field in SYNONYMS and not (earlier and field in _SHARED_ROLES):
        for other in candidates:
            if other.standard == field and other.field != candidate.field:
                other.release()
        candidate.take(field, field)  # type: ignore[arg-type]
    elif field in get_args(Printed):
        candidate.release(field)  # type: ignore[arg-type]
        if field == "cost" and not candidate.label:
            candidate.label = label_of(field)
    else:  # a name of the user's own, which becomes the label
        own = Candidate(candidate.column, typed, label_of(typed), candidate.contents, typed)
        candidate.label = own.label
        candidate.take(typed, role_by_contents(own))
        if not _can_be_named(typed):
            candidate.wants = ""


def _can_be_named(field: str) -> bool:
    """Return whether `{field}` in a template would find it."""
    return "." not in field and bool(PLACEHOLDER.fullmatch(f"{{{field}}}"))


def _placeholder_name(candidate: Candidate, candidates: list[Candidate]) -> str | None:
    """Return a field for a column that a template can't name as it is, or else None."""
    if candidate.wants is None and _can_be_named(candidate.field):
        return None
    name = " ".join(re.findall(r"\w+", candidate.column.heading))
    others = {name for c in candidates if c is not candidate for name in (c.field, c.wants)}
    free = _can_be_named(name) and fold(name) not in SYNONYMS and name not in others
    return name if free else spare_field(candidate.column)


def _parts(candidates: list[Candidate]) -> tuple[Part, ...]:
    colored = coloring(candidates)
    many = sum(c.role == "stat" for c in candidates) >= _MANY_STATS
    parts = []
    for candidate in candidates:
        assert candidate.role
        blanks = _blanks(candidate, many)
        label = "" if _needs_no_label(candidate, candidates) else candidate.label
        part = Part(
            candidate.column.heading,
            candidate.wants or candidate.field,
            candidate.role,
            label,
            tuple({fold(blank): blank for blank in blanks}.values()),
            candidate.contents.is_files and candidate.role == "tag",
            candidate is colored,
            candidate.group,
            _ticks(candidate) if candidate.role == "flag" else (),
        )
        parts.append(part)
    return tuple(parts)


def _blanks(candidate: Candidate, many_stats: bool) -> list[str]:
    """Return the values that stand for an empty cell in this column."""
    contents, blanks = candidate.contents, list(candidate.contents.dashes)
    if candidate.role in _SHORT and "+" not in contents.values:
        blanks.append("-")  # for rows that are added once the template has been written
    if candidate.role in ("title", "value"):
        blanks = [blank for blank in blanks if candidate.role == "value" and len(blank) > 1]
    elif candidate.role == "flag":
        blanks += [*(value for value in contents.values if says(value, "no")), *_USUAL_NO]
    elif candidate.role == "stat" and many_stats and 2 * contents.values["0"] >= contents.rows:
        blanks.append("0")
    elif candidate.role == "color" and not contents.mostly(is_color_code, 1):
        blanks += filter(is_color_code, contents.values)
    elif candidate.role == "tag":
        blanks += [value for value in contents.values if says(value, "nothing")]
    return blanks


def _ticks(flag: Candidate) -> tuple[str, ...]:
    seen = (value for value in flag.contents.values if not says(value, "no"))
    return tuple(dict.fromkeys(map(fold, (*seen, *_USUAL_YES))))


def _needs_no_label(candidate: Candidate, candidates: list[Candidate]) -> bool:
    """A heading such as "Text" or "Value" tells a player nothing, nor does a lone "Effect"."""
    if candidate.role == "text" and candidate.standard == "text":
        alone = sum(c.role == "text" for c in candidates) == 1
        return (
            alone or says(candidate.name, "plain") or says(candidate.name.split(" ")[-1], "plain")
        )
    if candidate.role == "tag":  # "Tier 3" under Tier
        return candidate.contents.mostly(
            lambda value: fold(value).startswith(fold(candidate.label) + " "), 1
        )
    return candidate.role == "value" and says(candidate.name, "plain")
