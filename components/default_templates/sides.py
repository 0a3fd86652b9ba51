"""Generate a deck's default front and back templates, as the YAML that `pnp new` writes."""

from collections.abc import Sequence

from components.default_templates.content.side import Side, side_of
from components.default_templates.content.truths import without_truth_words
from components.default_templates.deck_summary import NEUTRAL, PAPER, DeckSummary
from components.default_templates.looks.framed import framed_face
from components.default_templates.looks.number import number_face
from components.default_templates.looks.plan import CardPlan
from components.default_templates.looks.wording import LAST_SIZE, blanks, field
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
from components.model.parts import Look, Part

_SMALLEST_CARD = 35
"""The shortest side, in mm, with room for a title band. Smaller pieces are laid out as tokens."""
_ID: Keys = {"size": 5, "min_size": 3, "color": "#555555", "align": "center", "valign": "bottom"}


def _is_token(deck: Deck) -> bool:
    return deck.entry.kind != "card" or min(deck.size) < _SMALLEST_CARD or deck.die.kind != "rect"


def look_of(deck: Deck) -> Look:
    summary = DeckSummary(deck, ())
    side = side_of(deck, summary.texts)
    return "art" if _finished_face(side) else CardPlan(summary, side).look()


def _finished_face(side: Side) -> Part | None:
    return next((part for part in side.parts if part.role == "face"), None)


def _face(summary: DeckSummary, side: Side) -> TemplateBody:
    """Return a side's finished face where a card has one, and else the look that suits the deck."""
    if _is_token(summary.deck):
        lines, styles = token_face(summary, side)
    else:
        plan = CardPlan(summary, side)
        look = plan.look()
        lines, styles = number_face(plan) if look == "number" else framed_face(plan, side, look)
    face = _finished_face(side)
    if not face:
        return TemplateBody(lines, styles)
    if not (_is_token(summary.deck) or face.on_back):
        # With the id in the template, none is added over a finished face.
        lines += element({"text": "{id}", "box": summary.safe.bottom(2)[0].inset(0.05)} | _ID)
    picture = element({"image": field(face), "fit": "auto", "turn": True})
    finished = note(tr("A finished face covers the whole card."))
    finished += when(picture, filled=blanks([face]))
    return TemplateBody(finished + when(lines, blanks([face])), styles)


def front_template(
    deck: Deck, lang: Lang, card_languages: Sequence[Lang], scan_marks: bool = False
) -> str:
    """Return the YAML of the default front template, with its comments in `lang`."""
    summary = DeckSummary(deck, card_languages, scan_marks)
    about = tr(
        'The fronts. Elements are drawn in order, the first at the bottom.\nbox is [x, y, width, height] in mm from the top left; {title} is the card\'s title.\n`if: {text: ""}` draws only where text is blank, and `unless: {text: ""}` where it isn\'t.'
    )
    return document(about, deck.size, _face(summary, side_of(deck, summary.texts)), lang, tidy=True)


def back_template(deck: Deck, lang: Lang, card_languages: Sequence[Lang]) -> str:
    summary = DeckSummary(deck, card_languages)
    plain = _plain_back(summary)
    if not deck.has_second_face:
        about = tr(
            "The backs. One plain ground and no frame, so that a printer's drift doesn't show."
        )
        return document(about, deck.size, plain, lang)
    side = side_of(deck, summary.texts, back=True)
    face, empty = _face(summary, side), blanks(side.parts)
    lines = when(face.elements, filled=empty) + when(plain.elements, empty)
    about = tr("The second sides. A card that has none gets a plain back.")
    return document(
        about, deck.size, TemplateBody(lines, face.styles | plain.styles), lang, tidy=True
    )


def _plain_back(summary: DeckSummary) -> TemplateBody:
    deck = summary.deck
    area = summary.safe.inset(3 if min(deck.size) >= _SMALLEST_CARD and deck.die.is_plain else 0.02)
    if deck.entry.shape == "round":
        area = area.in_ellipse(area.inset(0, area.height / 4))
    label: Keys = {
        "size": max(7, min(22, round(min(area.width, area.height * 2) / 2.2))),
        "min_size": 7 if area.width > 20 else 3,
        "last_size": LAST_SIZE,
        "bold": True,
        "color": NEUTRAL,
        "align": "center",
        "valign": "middle",
    }
    lines = element({"shape": "rect", "fill": PAPER})
    if summary.has("back"):
        lines += note(tr("The back field is a picture or some text."))
        lines += element({"image": "{back.image}", "fit": "fill"})
        words = element({"text": "{back.text}", "box": area, "style": "plain"})
        back = without_truth_words(Part("", "back", "back"), summary.texts("back"))
        if back.truths:
            tick = element({"text": field(back), "box": area, "style": "plain"})
            words = when(tick, ["back.image"])
        lines += words
    name = element({"text": "{deck.name}", "box": area, "style": "plain"})
    lines += when(name, blank=summary.has("back"))
    return TemplateBody(lines, {"plain": label})
