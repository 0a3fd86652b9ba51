"""Print a report's sections as aligned tables with small text charts."""

from collections.abc import Iterable

from playtest.report.figures import Chart, Section
from playtest.report.text_charts import text_axis, text_point
from pnp.cli.terminal import say, table


def say_sections(sections: Iterable[Section]) -> None:
    for index, section in enumerate(sections):
        if index:
            say()
        say(section.title.replace("\n", " "), bold=True)
        for note in section.notes:
            say("- " * section.listed + note.replace("\n", " "))
        for chart in section.charts:
            say()
            _say_chart(chart)


def _say_chart(chart: Chart) -> None:
    rows = [(*row.cells, text_point(row.point, chart.axis), row.remark) for row in chart.rows]
    columns = (*chart.columns, text_axis(chart.axis), "")
    heading, *lines = table([columns, *rows], right=range(1, len(chart.columns)))
    say(chart.title, bold=True)
    say(heading)
    for line, row in zip(lines, chart.rows, strict=True):
        say(line, color="yellow" if row.point and row.point.stands_out else None)
