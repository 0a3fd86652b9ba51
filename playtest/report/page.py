"""A report's sections in; one HTML page out, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from components.language import Lang
from playtest.report.charts import svg_axis, svg_mark
from playtest.report.figures import Axis, Chart, Row, Section

STYLE = """
:root { color-scheme: light dark; --ink: #1f2530; --soft: #59626e; --rule: #dde1e6;
  --paper: #fff; --mark: #0072b2; --alert: #c8401e; }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebef; --soft: #a5aeba; --rule: #363d48;
  --paper: #171b21; --mark: #56b4e9; --alert: #ff9466; } }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; color: var(--ink);
  background: var(--paper); font: 15px/1.55 system-ui, sans-serif; }
h1 { font-size: 1.7rem; }
h2 { margin: 2.2rem 0 .5rem; padding-top: 1rem; border-top: 2px solid var(--ink); font-size: 1.25rem; }
h3 { margin: 1.5rem 0 .3rem; font-size: 1rem; }
h2, p, th { overflow-wrap: anywhere; }
p { margin: .25rem 0; color: var(--soft); }
figure { margin: 0; overflow-x: auto; break-inside: avoid; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0 .5rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-size: .8rem; font-weight: 400; }
tr > :first-child { min-width: 6rem; padding-left: 0; text-align: left; white-space: normal; }
tbody th { font-weight: 600; }
.chart { width: 34%; min-width: 11rem; padding: 0 1.5rem; }
.remark { width: 9rem; color: var(--soft); font-size: .85rem; text-align: left; }
svg { display: block; overflow: visible; color: var(--mark); }
.stands-out { color: var(--alert); }
.axis text { fill: var(--soft); }
.grid { stroke: var(--rule); }
.reference { stroke: var(--ink); stroke-dasharray: 4 3; }
.whisker { stroke: currentColor; stroke-width: 2; }
.box { stroke: currentColor; stroke-width: 16; opacity: .3; }
circle { fill: currentColor; stroke: var(--paper); }
"""


def page(title: str, sections: Iterable[Section], lang: Lang) -> str:
    body = "\n".join(map(section_html, sections))
    return f"""<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{STYLE}</style>
</head>
<body>
<h1>{escape(title)}</h1>
{body}
</body>
</html>
"""


def section_html(section: Section) -> str:
    parts = [f"<h2>{escape(section.title)}</h2>"]
    parts += [f"<p>{escape(note)}</p>" for note in section.notes]
    parts += map(_figure, section.figures)
    return "\n".join(["<section>", *parts, "</section>"])


def _figure(figure: Chart) -> str:
    columns = "".join(f'<th scope="col">{escape(name)}</th>' for name in figure.columns)
    rows = "\n".join(_row(row, figure.axis) for row in figure.rows)
    return (
        f"<h3>{escape(figure.title)}</h3>\n<figure><table>\n<thead><tr>{columns}"
        f'<th class="chart">{svg_axis(figure.axis)}</th><td></td></tr></thead>\n'
        f"<tbody>\n{rows}\n</tbody></table></figure>"
    )


def _row(row: Row, axis: Axis) -> str:
    name, *figures = row.cells
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in figures)
    chart = svg_mark(row.mark, axis, f"{name}: {', '.join(figures)}")
    return (
        f'<tr><th scope="row">{escape(name)}</th>{cells}<td class="chart">{chart}</td>'
        f'<td class="remark">{escape(row.remark)}</td></tr>'
    )
