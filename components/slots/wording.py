"""Word a card's columns as the parts of a text, in the styles that every theme defines."""

from collections.abc import Callable, Iterable
from itertools import groupby

from components.emblems.resources import resource_icon
from components.language import same
from components.model.design.elements.texts import TextPart
from components.model.parts import Part
from components.slots.content.phrases import Phrase
from components.slots.content.repeats import blank_like
from components.slots.deck_summary import DECK_NAME, DeckSummary
from components.slots.plan import CardPlan
from components.tables.contents import length
from components.tables.vocabulary import says

Condition = dict[str, list[str]]

_RUN_IN_LABEL = 16
"""A longer label would take half of a line, so it stands above its text."""


def blanks(parts: Iterable[Part | None]) -> Condition:
    """Return the condition that holds where all of these parts are blank."""
    return {part.field: ["", *part.blanks] for part in parts if part}


def field(part: Part) -> str:
    if part.files:
        return f"{{{part.field}.stem}}"
    if part.truths:
        return f"{{{part.field}.ticked}}"
    return f"{{{part.field}.items}}" if part.role == "items" else f"{{{part.field}}}"


def text(pattern: str, if_: Condition | None = None, unless: Condition | None = None) -> TextPart:
    return TextPart.model_construct(
        text=same(pattern), parts=[], if_=if_ or {}, unless=[unless] if unless else []
    )


def together(parts: list[TextPart], join: str = "\n") -> TextPart:
    if len(parts) == 1:
        return parts[0]
    return TextPart.model_construct(parts=parts, join=join, if_={}, unless=[])


def cell(part: Part, pattern: str = "") -> TextPart:
    """Return a part's cell, or a pattern that stands for it, unless the cell says nothing."""
    pattern = pattern or field(part)
    needs_test = part.blanks or field(part) not in pattern
    return text(pattern, unless=blanks([part]) if needs_test else None)


def figure(plan: CardPlan, value: Part) -> TextPart:
    """Underline 6 and 9 in a deck that has both, since a card is read either way up."""
    if not {"6", "9"} <= plan.summary.texts(value.field):
        return cell(value)
    underlined = text(f"<u>{field(value)}</u>", if_={value.field: ["6", "9"]})
    return together([underlined, cell(value._replace(blanks=(*value.blanks, "6", "9")))])


def _written(part: Part, write: Callable[[Part], str]) -> TextPart:
    """A flag that holds more than a tick, as in a row that is added later, shows what it holds."""
    if not part.ticks:
        return cell(part, write(part))
    other = part._replace(role="tag", blanks=(*part.blanks, *part.ticks))
    ticked = text(write(part), if_={part.field: list(part.ticks)})
    return together([ticked, cell(other, write(other))], " ")


def shows_label(kind: Part) -> bool:
    return kind.role == "tag" and bool(kind.label)


def kinds(parts: Iterable[Part], summary: DeckSummary) -> TextPart:
    written = []
    earlier: list[str] = []
    for part in parts:
        if shows_label(part) and not says(part.label, "layout"):  # "Template:" says nothing
            written.append(cell(part, f"{part.label}: {field(part)}"))
        else:  # a card whose subtype is its type says so once
            is_list = not part.files and any("\n" in each for each in summary.texts(part.field))
            pattern = f"{{{part.field}.line}}" if is_list and part.field != DECK_NAME else ""
            written.append(cell(part._replace(blanks=(*part.blanks, *earlier)), pattern))
            earlier.append(blank_like(part))
    return together(written, " · ")


def body(plan: CardPlan) -> list[TextPart]:
    rows = [_chips(group, list(parts)) for group, parts in groupby(plan.chips, lambda p: p.group)]
    texts = []
    for paragraph in (*plan.items, *plan.paragraphs, *plan.repeats):
        if isinstance(paragraph, Phrase):
            texts.append(_phrase(paragraph))
        else:
            texts.append(_written(paragraph, lambda each: _labelled(each, plan)))
    flavors = [cell(part, f"<flavor>{field(part)}</flavor>") for part in plan.flavors]
    has_notes = plan.notes and not plan.footnotes
    fine_print = [notes(plan.notes, plan, "<note>{}</note>")] if has_notes else []
    return [*rows, *texts, *flavors, *fine_print]


def notes(parts: list[Part], plan: CardPlan, markup: str = "{}") -> TextPart:
    """Fine print is one quiet run: the notes share their lines, and no label stands out."""
    written = [cell(part, markup.format(_labelled(part, plan, _quiet_label))) for part in parts]
    return together(written, " · ")


def _phrase(phrase: Phrase) -> TextPart:
    opening = []
    if phrase.name:
        opening.append(cell(phrase.name, f"<b>{field(phrase.name)}</b>"))
    opening += [cell(part) for part in (phrase.amount, phrase.kind) if part]
    opening += [_written(part, _detail) for part in phrase.details]
    if phrase.text:
        opening = [together([together(opening, " "), cell(phrase.text)], " – ")]
    if phrase.label:
        opening.insert(0, text(_label(phrase.label).rstrip(), unless=blanks(phrase.parts)))
    return together(opening, " ")


def _detail(part: Part) -> str:
    """A chip can't be broken between lines, so it takes only what is short."""
    if part.role in ("text", "items"):
        return _label(part.label) + field(part)
    return _chip(part)


def _chips(group: str, parts: list[Part]) -> TextPart:
    chips = [_written(part, _chip) for part in parts]
    if group:
        chips.insert(0, text(_label(group).rstrip(), unless=blanks(parts)))
    return together(chips, " ")


def _chip(part: Part) -> str:
    value = "" if part.role == "flag" else f"<b>{field(part)}</b>"
    label = part.label
    if value and label[-1:].isdigit():  # two numbers would run together
        label += ":"
    icon = resource_icon(part.label) if part.role in ("stat", "cost") else ""
    symbol = f"{{icon:{icon}}}" if icon else ""
    return f"<stat>{symbol}{' '.join(filter(None, (label, value)))}</stat>"


def _label(label: str) -> str:
    """Its style sets it apart. With a colon, a card would read like a form."""
    colon = ":" if label[-1].isdigit() else ""  # two numbers would run together
    return f"<label>{label}{colon}</label> "


def _quiet_label(label: str) -> str:
    if label[-1] in "?？":
        return f"{label} "
    return f"{label}：" if _is_full_width(label[-1]) else f"{label}: "


def _labelled(part: Part, plan: CardPlan, labelling: Callable[[str], str] = _label) -> str:
    part = part._replace(label=": ".join(filter(None, (part.group, part.label))))
    if not part.label or part.role == "flag":
        return f"<label>{part.label}</label>" if part.label else field(part)
    label = labelling(part.label)
    is_prompt = not plan.title and plan.texts == [part]
    is_heading = labelling is _label and (is_prompt or length(part.label) > _RUN_IN_LABEL)
    texts = plan.summary.texts(part.field)
    if is_heading or any(text.startswith(("- ", "* ", "•", "・")) for text in texts):
        label = f"{label.rstrip()}\n"  # a list starts on its own line too
    return label + field(part)


def _is_full_width(character: str) -> bool:
    is_korean = "\uac00" <= character <= "\ud7ff"
    return character >= "\u2e80" and not is_korean
