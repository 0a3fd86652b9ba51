"""A report's sections in; aligned tables with small text charts out."""

from collections.abc import Iterable

from playtest.report.figures import Chart, Section
from playtest.report.text_charts import text_axis, text_mark
from pnp.cli.terminal import say, table


def say_sections(sections: Iterable[Section]) -> None:
    for index, section in enumerate(sections):
        if index:
            say()
        say(section.title.replace("\n", " "), bold=True)
        for note in section.notes:
            say(note.replace("\n", " "))
        for figure in section.figures:
            say()
            _say_figure(figure)


def _say_figure(figure: Chart) -> None:
    rows = [(*row.cells, text_mark(row.mark, figure.axis), row.remark) for row in figure.rows]
    columns = (*figure.columns, text_axis(figure.axis), "")
    heading, *lines = table([columns, *rows], right=range(1, len(figure.columns)))
    say(figure.title, bold=True)
    say(heading)
    for line, row in zip(lines, figure.rows, strict=True):
        say(line, color="yellow" if row.mark and row.mark.stands_out else None)
