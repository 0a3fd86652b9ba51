"""Generate the template of a box's panel that has none: the game's title on one colour."""

from collections.abc import Sequence

from components.default_templates.areas import Area
from components.default_templates.yaml_writer import Keys, TemplateBody, document, element
from components.language import Lang, same
from components.model.game import Deck

PANEL = "default-box"
_INK = "{color} contrast"
_FACTS = ["{contents}", "{game.draft}"]
_NOTCH = 9


def panel_template(deck: Deck, lang: Lang, _: Sequence[Lang]) -> str:
    safe = Area(0, 0, *deck.size).inset(deck.entry.safe + 0.05)
    middle: Keys = {"align": "center", "valign": "middle", "color": _INK, "min_size": 3}
    title: Keys = {"text": "{game.title}", "bold": True, "leading": 1.15} | middle
    lines = element({"shape": "rect", "fill": "{color}"})
    if deck.id in ("front", "back"):
        frame = safe.inset(1).top(min(_NOTCH, safe.height / 5))[1]
        foot, rest = frame.inset(3).bottom(min(9, frame.height / 5), 1)
        lines += element({"shape": "rect", "box": frame, "stroke": _INK, "line": 0.4, "radius": 2})
        lines += element(title | {"box": rest, "size": 26})
        lines += element({"parts": _FACTS, "join": " · ", "box": foot, "size": 8} | middle)
    else:
        lines += element(title | {"box": safe, "size": 16})
    return document(same(""), deck.size, TemplateBody(lines, {}), lang)
