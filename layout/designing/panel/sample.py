"""What a template's placeholders stand for, on the card that is being designed and on the others."""

from collections.abc import Iterator

from components.editing.design.outline import Entry
from components.slots.deck_summary import DeckSummary
from components.slots.names import ITEM_FIELDS, LISTS, PREFIX, SLOTS
from layout.cards.slot_filler import SlotFiller
from layout.designing.survey import Survey
from layout.elements.fields import Scope


class Sample:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        _, (_, drawn, _) = survey.surveyor.drawer.draw_side(survey.card, survey.is_back)
        # A card has only the slots that its template names, and an edit may name any other.
        blanks = dict.fromkeys([*(PREFIX + slot for slot in SLOTS), *ITEM_FIELDS], "")
        self.scope = drawn._replace(
            fields={**blanks, **drawn.fields},
            lists={**{PREFIX + slot: [] for slot in LISTS}, **drawn.lists},
            languages=None,
        )

    def with_accent(self) -> Scope:
        """Work out the card's colour, even if nothing has it yet."""
        survey, scope = self.survey, self.scope
        if scope.fields["slot.accent"] and scope.fields["slot.deck_accent"]:
            return scope
        is_second_face = survey.is_back and survey.deck.has_second_face
        named = {"accent", "deck_accent"}
        filler = SlotFiller(survey.surveyor.tools, DeckSummary(survey.deck), named, is_second_face)
        filled = filler.filled(scope, survey.card).fields
        colors = {PREFIX + slot: filled[PREFIX + slot] for slot in named}
        return scope._replace(fields={**scope.fields, **colors})

    def within(self, entry: Entry) -> Scope:
        """An element that is repeated sees the first item of its list."""
        fields = dict(self.scope.fields)
        for each in (entry, *entry.ancestors()):
            if items := self.scope.lists.get(each.element.each or ""):
                fields |= items[0]
        return self.scope._replace(fields=fields)

    def of_every_card(self, with_slots: bool) -> Iterator[Scope]:
        survey = self.survey
        for card in survey.deck.cards:
            facts = {"id": card.id, "supplied": "true" if card.supplied else ""}
            fields = {**self.scope.fields, **dict.fromkeys(survey.card.fields, ""), **card.fields}
            scope = self.scope._replace(fields=fields | facts, card=card.place, rich=card.rich)
            yield survey.side.scope_of(card, scope) if with_slots else scope
