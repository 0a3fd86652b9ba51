"""Render a report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined

from components.language import Lang, Text
from playtest.report.figures import Section, worded

_TEMPLATES = Environment(
    loader=PackageLoader("playtest.report"),
    autoescape=True,
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters["worded"] = worded


def page(title: Text, sections: Iterable[Section], lang: Lang) -> str:
    return _TEMPLATES.get_template("page.html").render(title=title, sections=sections, lang=lang)
