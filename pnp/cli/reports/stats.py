"""Print a report's sections as aligned tables with small text charts."""

from collections.abc import Iterable

from components.language import Lang
from playtest.report.figures import Chart, Quotes, Section, worded
from playtest.report.text_charts import text_axis, text_point
from pnp.cli.terminal import say, table


def say_sections(sections: Iterable[Section], lang: Lang) -> None:
    for index, section in enumerate(sections):
        if index:
            say()
        say(worded(section.title, lang).replace("\n", " "), bold=True)
        bullet = "- " if section.listed else ""
        for note in section.notes:
            say(bullet + worded(note, lang).replace("\n", " "))
        for chart in section.charts:
            say()
            _say_chart(chart, lang)
        for quotes in section.quoted:
            say()
            _say_quotes(quotes, lang)


def _say_quotes(quotes: Quotes, lang: Lang) -> None:
    """Mark each line of a quotation, so that none can pass for pnp's own."""
    say(worded(quotes.title, lang).replace("\n", " "), bold=True)
    for quote in quotes.quotes:
        say(worded(quote.origin, lang).replace("\n", " "))
        for line in quote.text.splitlines():
            say(f"  > {line}")


def _say_chart(chart: Chart, lang: Lang) -> None:
    rows = [(*chart.columns, text_axis(chart.axis), "")]
    rows += [(*row.cells, text_point(row.point, chart.axis), row.remark) for row in chart.rows]
    cells = []
    for words in rows:
        cells.append([worded(each, lang) for each in words])
    heading, *lines = table(cells, right=range(1, len(chart.columns)))
    say(worded(chart.title, lang).replace("\n", " "), bold=True)
    say(heading)
    for line, row in zip(lines, chart.rows, strict=True):
        say(line, color="yellow" if row.point and row.point.stands_out else None)
