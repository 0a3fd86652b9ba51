"""The plain back and box of a game that has its own templates and no theme.

Players have these in their boxes, and a reprint must match, so their measures are fixed.
"""

import math
from typing import Any

from components.files.yaml_reader import Document
from components.loading.templates import TemplateFile
from components.model.design.templates import Template
from components.model.game import Deck
from components.shapes.regions import largest_rectangle
from components.slots.looks import SMALLEST_CARD

Box = tuple[float, float, float, float]
_MIDDLE = {"align": "center", "valign": "middle"}
_BOX_INK = "{color} contrast"
_NOTCH = 9


def plain_back(deck: Deck) -> TemplateFile:
    """One plain ground and no frame, so that a printer's drift doesn't show."""
    area = _label_area(deck)
    _, _, width, height = area
    style = _MIDDLE | {"bold": True, "color": "#44506B", "last_size": 5}
    style |= {"size": max(7, min(22, round(min(width, height * 2) / 2.2)))}
    style |= {"min_size": 7 if width > 20 else 3}
    label: dict[str, Any] = {"box": _rounded(area), "style": "plain"}
    elements: list[dict[str, Any]] = [{"shape": "rect", "fill": "#EEF1F6"}]
    if any("back" in card.fields for card in deck.cards):
        elements.append({"image": "{back.image}", "fit": "fill"})
        elements.append(label | {"text": "{slot.back_text}"})
        label["if"] = {"back": ""}
    elements.append(label | {"text": "{deck.name}"})
    return _template(deck, {"styles": {"plain": style}, "elements": elements})


def _label_area(deck: Deck) -> Box:
    safe = _inset((0, 0, *deck.size), deck.entry.safe)
    if not deck.die.is_plain:
        safe = largest_rectangle(deck.die.around((0, 0, *deck.size), -deck.entry.safe - 0.1))
    area = _inset(safe, 3 if min(deck.size) >= SMALLEST_CARD and deck.die.is_plain else 0.02)
    if deck.entry.shape != "round":
        return area
    # The middle half of the circle's height, as wide as its corners allow.
    _, _, width, height = area
    return _inset(area, width * (1 - math.sqrt(0.75)) / 2 + 0.05, height / 4)


def plain_panel(deck: Deck) -> TemplateFile:
    """The game's title on one colour."""
    safe = _inset((0, 0, *deck.size), deck.entry.safe + 0.05)
    middle = _MIDDLE | {"color": _BOX_INK, "min_size": 3}
    title = middle | {"text": "{game.title}", "bold": True, "leading": 1.15}
    elements: list[dict[str, Any]] = [{"shape": "rect", "fill": "{color}"}]
    if deck.id not in ("front", "back"):
        elements.append(title | {"box": _rounded(safe), "size": 16})
        return _template(deck, {"elements": elements})
    x, y, width, height = _inset(safe, 1)
    notch = min(_NOTCH, safe[3] / 5)
    frame = (x, y + notch, width, max(height - notch, 0))
    x, y, width, height = _inset(frame, 3)
    foot = min(9, frame[3] / 5)
    facts = {"parts": ["{contents}", "{game.draft}"], "join": " · ", "size": 8}
    elements += [
        {"shape": "rect", "box": _rounded(frame), "stroke": _BOX_INK, "line": 0.4, "radius": 2},
        title | {"box": _rounded((x, y, width, max(height - foot - 1, 0))), "size": 26},
        middle | facts | {"box": _rounded((x, y + height - foot, width, foot))},
    ]
    return _template(deck, {"elements": elements})


def _inset(box: Box, across: float, down: float | None = None) -> Box:
    x, y, width, height = box
    dx, dy = min(across, width / 2), min(across if down is None else down, height / 2)
    return x + dx, y + dy, width - 2 * dx, height - 2 * dy


def _rounded(box: Box) -> list[float]:
    return [round(length, 2) for length in box]


def _template(deck: Deck, keys: dict[str, Any]) -> TemplateFile:
    template = Template.model_validate(keys).model_copy(update={"size": deck.size})
    return TemplateFile(template, Document(deck.place.file, keys))
