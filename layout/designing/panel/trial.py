"""Draw one element with some keys changed, to learn whether pnp would refuse them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from components.editing.design.outline import Entry
from components.model.design.elements.nesting import Element
from components.model.validation import validate_part
from components.problems import NOWHERE, InputError, Problem
from layout.designing.panel.sample import Sample
from layout.elements.compiled_template import TemplateCompiler
from layout.elements.drawing import draw_elements

_OF_A_VALUE = ("bad-", "unknown-", "missing-key", "missing-file", "over-limit")
"""A text that no longer fits is not among them, since its box may be the next thing to change."""


def refusals(sample: Sample, entry: Entry, keys: Mapping[str, Any]) -> list[Problem]:
    """A fault that the element has already is no reason to refuse a change."""
    after = _faults(sample, entry, with_keys(entry.written, keys))
    known = {fault.message.en for fault in _faults(sample, entry, entry.written)} if after else ()
    return [fault for fault in after if fault.message.en not in known]


def with_keys(written: Mapping[str, Any], keys: Mapping[str, Any]) -> dict[str, Any]:
    """None removes a key, and `panel.fill` is a key of `panel`."""
    changed = dict(written)
    for path, value in keys.items():
        key, _, rest = path.partition(".")
        if rest:
            inner = changed.get(key)
            changed[key] = with_keys(inner if isinstance(inner, dict) else {}, {rest: value})
        elif value is None:
            changed.pop(key, None)
        else:
            changed[key] = value
    return changed


def _faults(sample: Sample, entry: Entry, written: dict[str, Any]) -> list[Problem]:
    found: list[Problem] = []
    try:
        _draw(sample, entry, written, found)
    except InputError as error:
        found += error.problems
    return [
        each for each in found if each.severity == "error" and each.code.startswith(_OF_A_VALUE)
    ]


def _draw(sample: Sample, entry: Entry, written: dict[str, Any], found: list[Problem]) -> None:
    """It is drawn whatever its condition says of this card."""
    survey, scope = sample.survey, sample.within(entry)
    tools, side = survey.surveyor.tools, survey.side
    validate_part(Element, written, lambda _: NOWHERE)
    always = with_keys(written, dict.fromkeys(("if", "unless")))
    alone = {entry.placing: [always]} if entry.is_flowing else always
    element = validate_part(Element, alone, lambda _: NOWHERE)
    template = entry.source.template.model_copy(update={"elements": [element]})
    styles = tools.assets.templates.styles_for(side.source, NOWHERE) | side.source.template.styles
    compiler = TemplateCompiler(tools.assets, tools.typesetter, tools.codes, scope, found)
    compiled = compiler.compile(replace(entry.source, template=template), side.scaling, styles)
    draw_elements(compiled, scope, side.scaling, found)
