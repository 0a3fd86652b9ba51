"""Write the text of a card's columns as a template's `parts`, and the styles that they name."""

from collections.abc import Callable, Iterable
from itertools import groupby

from components.default_templates.deck_summary import INK
from components.default_templates.looks.plan import LEADING, PARAGRAPH_SPACING, CardPlan
from components.default_templates.yaml_writer import Keys
from components.model.parts import Part

LAST_SIZE = 5
MIDDLE: Keys = {"align": "center", "valign": "middle"}
DISPLAY = MIDDLE | {"bold": True, "leading": 1.12, "last_size": LAST_SIZE}


def blanks(parts: Iterable[Part | None]) -> Keys:
    """Return the condition that holds where all of these parts are blank."""
    return {part.field: ["", *part.blanks] if part.blanks else "" for part in parts if part}


def field(part: Part) -> str:
    name = f"{part.field}.stem" if part.files else part.field
    return f"{{{name}}}"


def _part(part: Part, text: str) -> str | Keys:
    needs_test = part.blanks or field(part) not in text
    return {"text": text, "unless": blanks([part])} if needs_test else text


def _written(part: Part, write: Callable[[Part], str]) -> str | Keys:
    """A flag that holds more than a tick, as in a row that is added later, shows what it holds."""
    if not part.ticks:
        return _part(part, write(part))
    other = part._replace(role="tag", blanks=(*part.blanks, *part.ticks))
    ticked = {"text": write(part), "if": {part.field: list(part.ticks)}}
    return {"join": " ", "parts": [ticked, _part(other, write(other))]}


def kinds(plan: CardPlan) -> list[object]:
    return [
        _part(
            part,
            f"{part.label}: {field(part)}" if part.role == "tag" and part.label else field(part),
        )
        for part in plan.kinds
    ]


def body(plan: CardPlan) -> list[object]:
    rows = [_chips(group, list(parts)) for group, parts in groupby(plan.chips, lambda p: p.group)]
    texts = [_written(part, lambda each: _labelled(each, plan)) for part in plan.texts]
    flavors = [_part(part, f"<flavor>{field(part)}</flavor>") for part in plan.flavors]
    return [*rows, *texts, *flavors]


def _chips(group: str, parts: list[Part]) -> object:
    chips = [_written(part, _chip) for part in parts]
    if group:
        chips.insert(0, {"text": f"<label>{group}:</label>", "unless": blanks(parts)})
    return {"join": " ", "parts": chips} if chips[1:] else chips[0]


def _chip(part: Part) -> str:
    value = "" if part.role == "flag" else f"<b>{field(part)}</b>"
    label = part.label
    if value and label[-1:].isdigit():  # two numbers would run together
        label += ":"
    return f"<stat>{' '.join(filter(None, (label, value)))}</stat>"


def _labelled(part: Part, plan: CardPlan) -> str:
    part = part._replace(label=": ".join(filter(None, (part.group, part.label))))
    if not part.label or part.role == "flag":
        return f"<label>{part.label}</label>" if part.label else field(part)
    last = part.label[-1]
    is_korean = "\uac00" <= last <= "\ud7ff"
    is_full_width = last >= "\u2e80" and not is_korean
    colon, between = ("：", "") if is_full_width else (":", " ")
    if last in "?？":
        colon = ""
    if any(text.startswith(("- ", "* ", "•", "・")) for text in plan.summary.texts(part.field)):
        between = "\n"  # a list starts on its own line
    return f"<label>{part.label}{colon}</label>{between}{field(part)}"


def body_styles(plan: CardPlan, size: float) -> dict[str, Keys]:
    placing = MIDDLE if plan.is_brief else {}
    text: Keys = {"size": size, "last_size": LAST_SIZE, "color": INK, "leading": LEADING}
    flavor = min(max(size - 1.5, 7.5), size) if plan.texts or plan.chips else size
    return {
        "body": text | {"paragraph_spacing": PARAGRAPH_SPACING} | placing,
        "label": {"bold": True, "color": f"{plan.color} readable"},
        "stat": {"background": f"{plan.color} 22%"},
        "flavor": {"size": flavor, "italic": True, "color": "#565D6B"},
    }
