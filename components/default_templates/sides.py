"""Generate a deck's default front and back templates, as the YAML that `pnp new` writes."""

from collections.abc import Sequence

from components.default_templates.deck_summary import NEUTRAL, PAPER, DeckSummary
from components.default_templates.looks.framed import FramedFace
from components.default_templates.looks.number import number_face
from components.default_templates.looks.plan import CardPlan
from components.default_templates.token_face import token_face
from components.default_templates.yaml_writer import (
    Keys,
    TemplateBody,
    document,
    element,
    note,
    when,
)
from components.language import Lang
from components.messages import tr
from components.model.game import Deck
from components.model.parts import Look

_SMALLEST_CARD = 35
"""The shortest side, in mm, with room for a title band. Smaller pieces are laid out as tokens."""


def _is_token(deck: Deck) -> bool:
    return deck.entry.kind != "card" or min(deck.size) < _SMALLEST_CARD or deck.die.kind != "rect"


def look_of(deck: Deck) -> Look:
    return CardPlan(DeckSummary(deck, ())).look()


def _card_face(summary: DeckSummary) -> TemplateBody:
    plan = CardPlan(summary)
    look = plan.look()
    return number_face(plan) if look == "number" else FramedFace(plan, look).template()


def front_template(
    deck: Deck, lang: Lang, card_languages: Sequence[Lang], scan_marks: bool = False
) -> str:
    """Return the YAML of the default front template, with its comments in `lang`."""
    summary = DeckSummary(deck, card_languages, scan_marks)
    face = token_face if _is_token(deck) else _card_face
    about = tr(
        'The fronts. Elements are drawn in order, the first at the bottom.\nbox is [x, y, width, height] in mm from the top left; {title} is the card\'s title.\n`if: {text: ""}` draws only where text is blank, and `unless: {text: ""}` where it isn\'t.'
    )
    return document(about, deck.size, face(summary), lang)


def back_template(deck: Deck, lang: Lang, card_languages: Sequence[Lang]) -> str:
    summary = DeckSummary(deck, card_languages)
    about = tr("The backs. One plain ground and no frame, so that a printer's drift doesn't show.")
    area = summary.safe.inset(3 if min(deck.size) >= _SMALLEST_CARD and deck.die.is_plain else 0.02)
    if deck.entry.shape == "round":
        area = area.in_ellipse(area.inset(0, area.height / 4))
    label: Keys = {
        "size": max(7, min(22, round(min(area.width, area.height * 2) / 2.2))),
        "min_size": 7 if area.width > 20 else 3,
        "bold": True,
        "color": NEUTRAL,
        "align": "center",
        "valign": "middle",
    }
    lines = element({"shape": "rect", "fill": PAPER})
    if summary.has("back"):
        lines += note(tr("The back field is a picture or some text."))
        lines += element({"image": "{back.image}", "fit": "fill"})
        lines += element({"text": "{back.text}", "box": area, "style": "label"})
    name = element({"text": "{deck.name}", "box": area, "style": "label"})
    lines += when(name, blank=summary.has("back"))
    return document(about, deck.size, TemplateBody(lines, {"label": label}), lang)
