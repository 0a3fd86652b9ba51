"""A report's sections as plain data, for a page that makes its own elements of them."""

from components.language import Lang
from playtest.report.figures import Axis, Chart, FigureRow, Section, worded

Json = dict[str, object]


def section_data(section: Section, lang: Lang) -> Json:
    return {
        "title": worded(section.title, lang),
        "notes": [worded(note, lang) for note in section.notes],
        "charts": [_chart(chart, lang) for chart in section.charts],
    }


def _chart(chart: Chart, lang: Lang) -> Json:
    axis = chart.axis
    return {
        "title": worded(chart.title, lang),
        "columns": [worded(name, lang) for name in chart.columns],
        "ticks": [{"at": _across(value, axis), "label": label} for value, label in axis.ticks],
        "reference": None if axis.reference is None else _across(axis.reference, axis),
        "rows": [_row(row, axis, lang) for row in chart.rows],
    }


def _row(row: FigureRow, axis: Axis, lang: Lang) -> Json:
    point = None
    if row.point:
        value, low, high, box, stands_out = row.point
        point = {
            "at": _across(value, axis),
            "span": [_across(low, axis), _across(high, axis)],
            "box": [_across(end, axis) for end in box] if box else None,
            "standsOut": stands_out,
        }
    cells = [worded(cell, lang) for cell in row.cells]
    return {"cells": cells, "point": point, "remark": worded(row.remark, lang)}


def _across(value: float, axis: Axis) -> str:
    return f"{axis.position(value):.2%}"
