"""Choose which of a theme's templates draws a deck that has none of its own."""

from components.art.picture_index import SUFFIXES
from components.model.game import Deck
from components.model.parts import Look
from components.slots.content.side import side_of
from components.slots.deck_summary import DeckSummary
from components.slots.plan import CardPlan
from components.tables.contents import length

SMALLEST_CARD = 35
"""The shortest side, in mm, with room for a title band. Smaller pieces are laid out as tokens."""
_USUAL_SHARE = 0.85
_NUMBER, _TEXT_BESIDE_A_NUMBER = 4, 85


def is_token(deck: Deck) -> bool:
    return deck.entry.kind != "card" or min(deck.size) < SMALLEST_CARD or deck.die.kind != "rect"


def template_for(summary: DeckSummary, back: bool = False) -> str:
    return "token" if is_token(summary.deck) else look_of(summary, back)


def look_of(summary: DeckSummary, back: bool = False) -> Look:
    deck = summary.deck
    asked = deck.entry.look
    if asked and asked != "number":
        return asked
    plan = CardPlan(summary, side_of(deck, summary.texts, back))
    if plan.value and (asked or _is_played_for_its_number(plan)):
        return "number"
    if plan.image or plan.face:
        return "art"
    # A prompt or a question has its card to itself, and a flash card's picture would tell.
    is_flash_card = plan.words == [plan.title] and (
        deck.has_second_face or _has_words_behind(summary)
    )
    return "text" if is_flash_card or (plan.body and not (plan.title or plan.tiles)) else "art"


def _has_words_behind(summary: DeckSummary) -> bool:
    return any(not back.lower().endswith(SUFFIXES) for back in summary.texts("back"))


def _is_played_for_its_number(plan: CardPlan) -> bool:
    summary, value = plan.summary, plan.value
    assert value
    if plan.image or plan.cost or plan.tiles or (value.label and plan.title):
        return False
    if plan.title and summary.share(*plan.body) > 1 - _USUAL_SHARE:
        return False
    if summary.longest(value) > _NUMBER or summary.share(value) < 0.6:
        return False
    cells = ([summary.shown(card, part) for part in plan.body] for card in summary.cards)
    lengths = sorted(sum(map(length, row)) for row in cells) or [0]
    return lengths[int(len(lengths) * _USUAL_SHARE)] <= _TEXT_BESIDE_A_NUMBER
