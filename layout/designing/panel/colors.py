"""The colours to choose from, and how each looks on the card that is being designed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from components.editing.design.columns import Column
from components.language import Text, same
from components.messages import tr
from components.model.design.colors import NAMED, parse_color
from components.problems import NOWHERE, InputError
from layout.designing.panel.sample import Sample
from layout.designing.panel.words import SECTIONS
from layout.elements.placement import color_of

SHADES = ("15%", "50%", "readable", "deep", "contrast")
_MOST_KINDS = 16
_MOST_USED = 20


class ColorChoices(NamedTuple):
    theme: list[str]
    used: list[str]
    everyday: list[str]
    by_card: dict[str, Text]
    """The placeholders that give each card its own colour, with their names."""
    looks: dict[str, str]
    """Each of all those as `#rrggbb` on this card, and each shade of those that are in use."""


def color_choices(sample: Sample, columns: list[Column]) -> ColorChoices:
    survey, scope = sample.survey, sample.with_accent()
    theme = list(survey.surveyor.tools.assets.templates.card_theme.palette)
    everyday = list({color: name for name, color in reversed(NAMED.items())}.values())[::-1]
    by_card = dict(_by_card(sample, columns))
    written = list(dict.fromkeys(_in_use(sample)))
    bases = list(dict.fromkeys(map(_base, written)))
    wanted = [*theme, *everyday, *by_card, *written, *bases]
    for base in bases:
        wanted += (f"{base} {shade}" for shade in SHADES)

    looks = {}
    for color in wanted:
        with suppress(InputError):
            looks[color] = color_of(scope.fill(color, NOWHERE), NOWHERE)
    offered = {looks[color] for color in (*theme, *everyday)}
    fixed = {looks.get(color): color for color in written if "{" not in color}
    used = [color for look, color in fixed.items() if look and look not in offered]
    return ColorChoices(theme, used[:_MOST_USED], everyday, by_card, looks)


def _base(color: str) -> str:
    base, _, shade = color.rpartition(" ")
    return base if base and (shade in SHADES or shade.endswith("%")) else color


def _by_card(sample: Sample, columns: list[Column]) -> Iterator[tuple[str, Text]]:
    yield "{slot.accent}", tr("This card's colour")
    yield "{slot.deck_accent}", tr("This deck's colour")
    for column in columns:
        if column.cells and all(map(parse_color, column.cells)) and column.kind != "number":
            yield f"{{{column.field}}}", tr("The colour in {column}", column=column.heading)
        elif column.kind in ("words", "icon", "number") and 1 < len(column.cells) <= _MOST_KINDS:
            name = tr("A colour for each {column}", column=column.heading)
            yield f"{{{column.field}.theme}}", name
        for attribute in _color_attributes(sample, column.field):
            yield f"{{{column.field}.{attribute}}}", same(f"{column.heading} · {attribute}")


def _color_attributes(sample: Sample, field: str) -> list[str]:
    """List what the manifest's set of that name gives a colour for, on every one of its entries."""
    entries = list(sample.scope.sets.get(field, {}).values())

    def is_color(attribute: str) -> bool:
        return all(attribute in entry and parse_color(entry[attribute].en) for entry in entries)

    return list(filter(is_color, entries[0])) if entries else []


def _in_use(sample: Sample) -> Iterator[str]:
    survey = sample.survey
    source, templates = survey.side.source, survey.surveyor.tools.assets.templates
    styles = templates.styles_for(source, NOWHERE) | source.template.styles
    for entry in survey.outline.by_id.values():
        yield from _colors_among(entry.written.items())
        yield getattr(entry.element, "highlight", "")
        styles |= entry.source.template.styles
    for style in styles.values():
        yield from _colors_among(style)


def _colors_among(keys: Iterable[tuple[str, Any]]) -> Iterator[str]:
    for key, value in keys:
        if isinstance(value, dict):
            yield from _colors_among(value.items())
        elif _takes_colors(key):
            listed = value if isinstance(value, list) else [value]
            yield from (each for each in listed if isinstance(each, str))


def _takes_colors(key: str) -> bool:
    words = (section.words[key] for section in SECTIONS.values() if key in section.words)
    return any(word.control in ("color", "gradient") for word in words)
