"""Say how each slot is made from a card's fields. A recipe is the same for a whole deck."""

from collections.abc import Set
from typing import NamedTuple

from components.model.design.elements.texts import TextPart
from components.model.game import Deck, PlainGame
from components.model.parts import Part
from components.slots import wording
from components.slots.badges import badge_of, icon_of_stat
from components.slots.content.side import Side
from components.slots.content.truths import without_truth_words
from components.slots.deck_summary import DeckSummary
from components.slots.plan import CardPlan
from components.slots.wording import blanks, cell, text, together


class Entry(NamedTuple):
    """One item of a list, on the cards where its cell says something."""

    part: Part
    cell: TextPart
    icon: str
    badge: str


class Recipes(NamedTuple):
    texts: dict[str, TextPart]
    """The slots that are printed as text."""
    names: dict[str, TextPart]
    """The slots that name a picture."""
    lists: dict[str, list[Entry]]
    plan: CardPlan


def recipes_for(game: PlainGame, summary: DeckSummary, side: Side, named: Set[str]) -> Recipes:
    """`named` are the slots that the template has. The body takes the words that are left over."""
    plan = CardPlan(summary, side, named)
    texts = _headings(plan, named)
    if plan.cost:
        texts["cost"] = cell(plan.cost)
        texts["cost_label"] = text(plan.cost.label, unless=blanks([plan.cost]))
    if plan.value:
        texts["value"], texts["figure"] = cell(plan.value), wording.figure(plan, plan.value)
        texts["value_label"] = text(plan.value.label, unless=blanks([plan.value]))
    unplaced = [texts.pop("type")] if "type" not in named else []
    texts["body"] = together([*unplaced, *wording.body(plan)])
    if plan.footnotes:
        texts["notes"] = wording.notes(plan.footnotes, plan)

    names = {"face": plan.face, "picture": plan.image, "icon": next(iter(plan.icons), None)}
    pictures = {slot: cell(part) for slot, part in names.items() if part}
    if plan.image:
        lone = text(wording.field(plan.image), blanks(plan.words), blanks([plan.image]))
        pictures["lone_picture"] = lone
    if any("back" in card.fields for card in summary.deck.cards):
        pictures["back_picture"] = text("{back.image}")
        texts["back_text"] = _back_text(summary)

    # Points take the top left, which a fanned hand shows, unless some deck needs it for costs.
    has_costs = plan.cost or any(map(_has_costs, game.decks))
    on_right = has_costs and "right" in named
    lists: dict[str, list[Part | None]] = {
        "left": [plan.cost] if on_right else [plan.cost, plan.value],
        "right": [plan.value] if on_right else [],
        "stats": [*plan.tiles],
        "icons": [*plan.icons],
    }
    entries = {
        slot: [_entry(part, slot, plan) for part in parts if part] for slot, parts in lists.items()
    }
    return Recipes(texts, pictures, entries, plan)


def _entry(part: Part, slot: str, plan: CardPlan) -> Entry:
    icon = icon_of_stat(part, plan) if slot == "stats" else ""
    badge = "" if slot == "icons" else badge_of(part, icon, plan)
    return Entry(part, cell(part), icon, badge)


def _headings(plan: CardPlan, named: Set[str]) -> dict[str, TextPart]:
    """The kinds head a deck that has no titles, unless they need a label."""
    if not plan.title:
        in_heading = [k for k in plan.kinds if "heading" in named and not wording.shows_label(k)]
        others = [kind for kind in plan.kinds if kind not in in_heading]
        return {
            "heading": wording.kinds(in_heading, plan.summary),
            "type": wording.kinds(others, plan.summary),
        }
    if plan.title.field in plan.side.placed:
        return {"type": wording.kinds(plan.kinds, plan.summary)}
    title = cell(plan.title)
    texts = {"title": title, "heading": title, "type": wording.kinds(plan.kinds, plan.summary)}
    fillers = [*plan.body, *filter(None, [plan.image])]
    # Beside an emblem, a title leaves its band only if the deck has no other words.
    may_move = "poster" in named and ("subject" not in named or plan.words == [plan.title])
    if may_move and plan.summary.share(*fillers) < 1:  # a title alone is set large
        filling = blanks(fillers)
        texts["poster"] = title.model_copy(update={"if_": filling})
        above = TextPart.model_construct(parts=[title], if_={}, unless=[filling] if filling else [])
        texts["heading"] = above if filling else together([])
    return texts


def _back_text(summary: DeckSummary) -> TextPart:
    back = without_truth_words(Part("", "back", "back"), summary.texts("back"))
    if back.truths:
        return text(wording.field(back), if_={"back.image": [""]})
    return text("{back.text}")


def _has_costs(deck: Deck) -> bool:
    return any(part.role == "cost" for part in deck.parts)
