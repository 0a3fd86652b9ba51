"""Write the text of a card's columns as a template's `parts`, and the styles that they name."""

from collections.abc import Callable, Iterable
from itertools import groupby

from components.default_templates.content.phrases import Phrase
from components.default_templates.content.repeats import blank_like
from components.default_templates.deck_summary import INK
from components.default_templates.looks.plan import LEADING, PARAGRAPH_SPACING, CardPlan
from components.default_templates.yaml_writer import Keys
from components.model.parts import Part

LAST_SIZE = 5
_NOTE_SIZE, _SMALLEST_NOTE = 7, 5.5
MIDDLE: Keys = {"align": "center", "valign": "middle"}
DISPLAY = MIDDLE | {"bold": True, "leading": 1.12, "last_size": LAST_SIZE}


def blanks(parts: Iterable[Part | None]) -> Keys:
    """Return the condition that holds where all of these parts are blank."""
    return {part.field: ["", *part.blanks] if part.blanks else "" for part in parts if part}


def field(part: Part) -> str:
    if part.files:
        return f"{{{part.field}.stem}}"
    if part.truths:
        return f"{{{part.field}.ticked}}"
    return f"{{{part.field}.items}}" if part.role == "items" else f"{{{part.field}}}"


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


def shows_label(kind: Part) -> bool:
    return kind.role == "tag" and bool(kind.label)


def kinds(parts: Iterable[Part]) -> list[object]:
    written: list[object] = []
    earlier: list[str] = []
    for part in parts:
        if shows_label(part):
            written.append(_part(part, f"{part.label}: {field(part)}"))
        else:  # a card whose subtype is its type says so once
            written.append(_part(part._replace(blanks=(*part.blanks, *earlier)), field(part)))
            earlier.append(blank_like(part))
    return written


def body(plan: CardPlan) -> list[object]:
    rows = [_chips(group, list(parts)) for group, parts in groupby(plan.chips, lambda p: p.group)]
    texts: list[object] = []
    for paragraph in (*plan.items, *plan.paragraphs, *plan.repeats):
        if isinstance(paragraph, Phrase):
            texts.append(_phrase(paragraph))
        else:
            texts.append(_written(paragraph, lambda each: _labelled(each, plan)))
    flavors = [_part(part, f"<flavor>{field(part)}</flavor>") for part in plan.flavors]
    notes = [_part(part, f"<note>{_labelled(part, plan)}</note>") for part in plan.notes]
    if notes[1:]:  # they share their lines, to take the least room
        notes = [{"join": " · ", "parts": notes}]
    return [*rows, *texts, *flavors, *notes]


def _phrase(phrase: Phrase) -> Keys:
    opening: list[object] = []
    if phrase.name:
        opening.append(_part(phrase.name, f"<b>{field(phrase.name)}</b>"))
    opening += [_part(part, field(part)) for part in (phrase.amount, phrase.kind) if part]
    opening += [_written(part, _detail) for part in phrase.details]
    if phrase.text:
        text = _part(phrase.text, field(phrase.text))
        opening = [{"join": " – ", "parts": [{"join": " ", "parts": opening}, text]}]
    if phrase.label:
        opening.insert(0, {"text": _label(phrase.label), "unless": blanks(phrase.parts)})
    return {"join": " ", "parts": opening}


def _detail(part: Part) -> str:
    """A chip can't be broken between lines, so it takes only what is short."""
    if part.role in ("text", "items"):
        return f"{_label(part.label)} {field(part)}"
    return _chip(part)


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
    between = "" if _is_full_width(part.label[-1]) else " "
    if any(text.startswith(("- ", "* ", "•", "・")) for text in plan.summary.texts(part.field)):
        between = "\n"  # a list starts on its own line
    return f"{_label(part.label)}{between}{field(part)}"


def _label(label: str) -> str:
    colon = "：" if _is_full_width(label[-1]) else ":"
    return f"<label>{label}{'' if label[-1] in '?？' else colon}</label>"


def _is_full_width(character: str) -> bool:
    is_korean = "\uac00" <= character <= "\ud7ff"
    return character >= "\u2e80" and not is_korean


def body_styles(plan: CardPlan, size: float) -> dict[str, Keys]:
    placing = MIDDLE if plan.is_brief else {}
    text: Keys = {"size": size, "last_size": LAST_SIZE, "color": INK, "leading": LEADING}
    flavor = min(max(size - 1.5, 7.5), size) if plan.texts or plan.chips else size
    return {
        "body": text | {"paragraph_spacing": PARAGRAPH_SPACING} | placing,
        "label": {"bold": True, "color": f"{plan.color} readable"},
        "stat": {"background": f"{plan.color} 22%"},
        "flavor": {"size": flavor, "italic": True, "color": "#565D6B"},
        "note": {"size": min(plan.points(_NOTE_SIZE), size), "shrinks_first": _SMALLEST_NOTE},
    }
