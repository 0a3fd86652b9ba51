"""Give columns the fields that a user or a guess has chosen, in place of their headings' own."""

from collections.abc import Collection, Mapping

from components.language import fold
from components.messages import tr
from components.model.design.placeholders import PLACEHOLDER
from components.model.parts import STANDARD_FIELDS
from components.problems import Place, Problem, unknown
from components.tables.grids import column_letters
from components.tables.headings import Column
from components.tables.vocabulary import words_of


def find_column(columns: list[Column], name: str) -> Column | None:
    """Find a column by its heading or, failing that, by its letter."""
    typed = " ".join(name.split())
    tests = (
        lambda column: column.heading == typed,
        lambda column: fold(column.heading) == fold(typed),
        lambda column: column_letters(column.position) == fold(typed).upper(),
        lambda column: words_of(column.heading) == words_of(typed) != (),
        # A heading that has the name of its group before it still answers to its own.
        lambda column: ": " in column.heading and typed in column.fields,
    )
    return next((column for test in tests for column in columns if test(column)), None)


def find_columns(columns: list[Column], name: str) -> list[Column]:
    """Find one column or, failing that, all of a nested group.

    The group `effect: engine`, or just `engine`, has `effect: engine: op` and its like.
    """
    wanted = _steps(name)
    group = [column for column in columns if _has_run(_steps(column.heading)[:-1], wanted)]
    column = find_column(columns, name)
    if column is None:
        # A short name may also end a heading: `engine` for `effect: engine`.
        return [column for column in columns if _has_run(_steps(column.heading), wanted)]
    # One card may have a word where another has a group. A column's letter gives way to a group.
    is_heading = words_of(column.heading) == words_of(name)
    if group and not is_heading:
        return group
    return [column, *(other for other in group if _steps(other.heading)[: len(wanted)] == wanted)]


def _steps(heading: str) -> list[str]:
    return [fold(step.strip()) for step in heading.split(":")]


def _has_run(steps: list[str], wanted: list[str]) -> bool:
    return any(steps[start : start + len(wanted)] == wanted for start in range(len(steps)))


def unknown_column(name: str, columns: list[Column], place: Place) -> Problem:
    headings = [column.heading for column in sorted(columns)]
    return unknown("unknown-column", tr("column"), name, headings, place)


def assigned(
    columns: list[Column], fields: Mapping[str, Column], hidden: Collection[Column] = ()
) -> list[Column]:
    """Return the columns with those fields. Each also keeps a field named after its heading.

    A column that loses its field, or is `hidden`, has only that. Two columns that hold the
    English and the Japanese of one field go together.
    """
    given: dict[str, list[str]] = {}
    # A column may be given several. It goes by a standard one, or else by the last.
    for field in sorted(fields, key=lambda field: field in STANDARD_FIELDS):
        given.setdefault(fields[field].fields[0], []).insert(0, field)
    released = {column.fields[0] for column in hidden} | set(given)
    result = []
    for column in columns:
        first = column.fields[0]
        if first not in released and fields.keys().isdisjoint(column.fields):
            result.append(column)
            continue
        own = [
            n
            for n in (*column.fields, column.heading)
            if n not in STANDARD_FIELDS and n not in fields
        ]
        # It gives up a standard field, but is left with at least one name.
        kept = max(len(column.fields) - 1, 1) if first in STANDARD_FIELDS else len(column.fields)
        if first in given:
            names = [*given[first], *own[:kept]]
        else:
            names = own[:kept] or [spare_field(column)]
        result.append(column._replace(fields=tuple(names)))
    return result


def can_be_named(field: str) -> bool:
    """Return whether `{field}` in a template would find it."""
    return "." not in field and bool(PLACEHOLDER.fullmatch(f"{{{field}}}"))


def spare_field(column: Column) -> str:
    return f"column {column_letters(column.position)}"
