"""Choose the templates that draw a deck: the game's own, its theme's, or the plain ones."""

from dataclasses import replace
from functools import cached_property

from components.loading.templates import DEFAULT_BACK, TemplateFile
from components.model.game import Deck
from components.slots.deck_summary import DeckSummary
from components.slots.looks import template_for
from layout.cards.drawing_tools import DrawingTools
from layout.cards.side_drawer import SideDrawer
from layout.elements.fields import Scope

PANEL = "default-box"
"""The template of a box's panel that names none."""
_WHOLE_PICTURES = ("face", "lone_picture", "framed")
"""The slots of `face.yaml`, which takes the place of a template that prints `slot.body`."""


class DeckSides:
    def __init__(self, tools: DrawingTools, deck: Deck, scope: Scope, has_backs: bool) -> None:
        self._tools, self._deck, self._scope = tools, deck, scope
        self._templates = tools.assets.templates
        self._from_behind = replace(deck, die=deck.die.from_behind())
        self.front = self._side(deck, self._front_template())
        self.back: SideDrawer | None = None
        self.second_face: SideDrawer | None = None
        """It draws the cards that have something on their second side, and `back` the others."""
        if has_backs:
            self._choose_backs()

    @cached_property
    def _summary(self) -> DeckSummary:
        return DeckSummary(self._deck, [self._tools.lang])

    @cached_property
    def whole_picture(self) -> SideDrawer:
        source = self._templates.of_theme("face", self._deck.place)
        return SideDrawer(self._tools, self._deck, source, self._scope)

    def _front_template(self) -> TemplateFile:
        deck, templates = self._deck, self._templates
        name = deck.entry.template
        if templates.is_generated(name):
            return templates.of_theme(template_for(self._summary), deck.place)
        if name != PANEL or templates.has_own(PANEL):
            return templates.named(name, deck.place)
        if templates.theme:
            return templates.of_theme(
                "box" if deck.id in ("front", "back") else "box-side", deck.place
            )
        # Most games have a theme.
        from components.loading.unthemed import plain_panel  # noqa: PLC0415

        return plain_panel(deck)

    def _choose_backs(self) -> None:
        deck, templates = self._from_behind, self._templates
        self.back = self._side(deck, self._back_template(deck.entry.back or DEFAULT_BACK), True)
        if not deck.has_second_face:
            return
        if "body" in self.back.slots_named and deck.entry.back:
            self.second_face = self.back
            self.back = self._side(deck, self._back_template(DEFAULT_BACK), True)
        elif not deck.entry.back and (self.back.slots or templates.is_generated(DEFAULT_BACK)):
            source = templates.of_theme(template_for(self._summary, back=True), deck.place)
            self.second_face = self._side(deck, source, True)

    def _back_template(self, name: str) -> TemplateFile:
        deck, templates = self._from_behind, self._templates
        if not templates.is_generated(name):
            return templates.named(name, deck.place)
        if name != DEFAULT_BACK:  # a deck may name the default front as its back
            return templates.of_theme(template_for(self._summary), deck.place)
        if templates.is_themed(deck):
            return templates.of_theme("back", deck.place)
        # Most games have a theme.
        from components.loading.unthemed import plain_back  # noqa: PLC0415

        return plain_back(deck)

    def _side(self, deck: Deck, source: TemplateFile, is_back: bool = False) -> SideDrawer:
        side = SideDrawer(self._tools, deck, source, self._scope)
        if side.slots_named:
            also = _WHOLE_PICTURES if "body" in side.slots_named else ()
            side.add_slots(self._summary, is_back and deck.has_second_face, also)
        # The default back may be shared by several decks, so it follows each one's front.
        follows_front = is_back and not deck.entry.back and self.front.tidy
        if source.template.tidy or follows_front:
            # The cells that the front prints also show what is a code on the back.
            in_front = self.front.printed_fields() if is_back else set()
            side.learn_to_tidy(in_front | side.printed_fields())
        return side
