"""A deck's rows, with each cell under the name of its field."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from components.problems import NOWHERE, Place


class Row(NamedTuple):
    cells: dict[str, Any]
    place: Place
    patterns: bool = False
    """Whether `{field}` in its cells is filled in. In a CSV or a workbook it prints as typed."""


class Table(NamedTuple):
    rows: list[Row]
    columns: Mapping[str, tuple[str, ...]] = {}
    """Each heading, with the fields that its column fills. Rows written in YAML have none."""
    place: Place = NOWHERE
    """The location of the header row."""
