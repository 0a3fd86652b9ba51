"""Gather what one side of a deck's cards says, from the parts that its columns play."""

from collections.abc import Sequence, Set
from typing import NamedTuple, get_args

from components.model.game import Card, Deck
from components.model.parts import Part, Printed, Role
from components.slots.content.leftovers import without_leftovers
from components.slots.content.phrases import Cells, Phrase, phrases_among
from components.slots.content.repeats import is_repeat, without_repeats
from components.slots.content.truths import without_truth_words
from components.tables.vocabulary import means, says

_STANDARD: tuple[Role, ...] = ("title", "value", "color", "type", "image", "icon", "text", "flavor")


class Side(NamedTuple):
    parts: Sequence[Part]
    """In the order of their columns. Those of the phrases are among them."""
    phrases: Sequence[Phrase] = ()
    colored_by: Part | None = None
    placed: Set[str] = frozenset()
    """The fields that the template has given a place of their own."""


def side_of(deck: Deck, cells: Cells, back: bool = False) -> Side:
    if not deck.parts:
        return _standard_side(deck)
    cards = [card for card in deck.cards if card.count]
    printed = [part for part in deck.parts if part.role in get_args(Printed)]
    own = [part for part in printed if part.on_back == back]
    is_lone = sum(part.role == "stat" for part in own) < 2
    parts = [without_truth_words(part, cells(part.field), is_lone) for part in own]
    parts = without_repeats(_answers_last(parts), cards)
    phrases = phrases_among([part for part in parts if not is_repeat(part, parts)], cells)
    joined = {part.field for phrase in phrases for part in phrase.parts}
    repeats = {part.field for part in parts if is_repeat(part, parts)}
    parts = without_leftovers(parts, cells, joined | repeats)
    parts = _without_idle_label(parts, joined)
    # A side with no colour of its own has that of the other.
    others = (part for part in printed if part.on_back != back)
    colored_by = next((part for part in (*parts, *others) if part.colors), None)
    if number := _lone_number(parts, phrases):
        parts[parts.index(number)] = number._replace(role="value")
    if title := _stand_in_title(parts, joined, cards):
        parts[parts.index(title)] = title._replace(role="title")
    return Side(parts, phrases, colored_by)


def _standard_side(deck: Deck) -> Side:
    parts = standard_parts(deck)
    return Side(parts, (), next((part for part in parts if part.colors), None))


def standard_parts(deck: Deck) -> list[Part]:
    """A deck that has no parts prints the standard fields. Its others are for its own templates."""
    fields = {name for card in deck.cards for name in card.fields}
    colored = "color" if "color" in fields else "type"
    return [Part(f, f, f, colors=f == colored) for f in _STANDARD if f in fields]


def coloring_part(deck: Deck) -> Part | None:
    return next((part for part in deck.parts or standard_parts(deck) if part.colors), None)


def _answers_last(parts: list[Part]) -> list[Part]:
    """A quiz's short answer is a line below its question, not a chip above it."""
    if not any(part.role == "text" for part in parts):
        return parts
    answers = [p for p in parts if p.role == "tag" and means(p.heading, "verdict")]
    others = [part for part in parts if part not in answers]
    return [*others, *(part._replace(role="text") for part in answers)]


def _without_idle_label(parts: list[Part], joined: Set[str]) -> list[Part]:
    """A label such as "Description" says nothing, unless it tells two such columns apart."""
    texts = [part for part in parts if part.role == "text" and part.field not in joined]
    idle = [part for part in texts if not part.group and says(part.label, "idle_label")]
    # After "Trigger:", an "Effect:" shows where the trigger ends.
    if texts and not texts[0].group and says(texts[0].label, "phrase_text"):
        idle.append(texts[0])
    general = {part for part in texts if part in idle or says(part.label, "phrase_text")}
    if len(general) != 1:
        return parts
    return [part._replace(label="") if part in idle else part for part in parts]


def _lone_number(parts: list[Part], phrases: list[Phrase]) -> Part | None:
    """A card that has only a number, and perhaps a suit, is played for that number."""
    others = [part for part in parts if part.role not in ("type", "color", "note")]
    return others[0] if len(others) == 1 and others[0].role == "stat" and not phrases else None


def _stand_in_title(parts: list[Part], joined: Set[str], cards: list[Card]) -> Part | None:
    """Cards with no title, text or picture are known by their kind, such as "Archer"."""
    roles = {part.role for part in parts}
    is_number_card = "value" in roles and roles.isdisjoint(("cost", "stat"))
    if is_number_card or not roles.isdisjoint(("title", "text", "flavor", "image")):
        return None
    for role in ("type", "tag"):
        kinds = [p for p in parts if p.role == role and p.field not in joined and not p.truths]
        names = {part: {card.text(part.field).of("en") for card in cards} for part in kinds}
        fitting = [p for p in kinds if _are_names(names[p], p) and not is_repeat(p, parts)]
        if fitting:
            return max(fitting, key=lambda part: (not part.colors, len(names[part])))
    return None


def _are_names(cells: set[str], part: Part) -> bool:
    """Return whether every card has a word that makes sense without its label."""
    worded = all(cell[:1].isalpha() and cell not in part.blanks for cell in cells)
    is_answer = any(says(cell, "yes") or says(cell, "no") for cell in cells)
    return worded and not is_answer and not all(c.isascii() and len(c) < 3 for c in cells)
