"""Fill the slots that a template names, for one card after another."""

from collections.abc import Callable, Iterator, Set

from components.art.missing_pictures import file_name
from components.drafts.genre import lasting_genre
from components.language import fold
from components.model.design.elements.texts import TextPart
from components.model.game import Card, Deck
from components.model.parts import Part
from components.problems import InputError, excerpt
from components.slots.badges import stat_columns
from components.slots.colors import NEUTRAL, shade_of
from components.slots.content.backs import long_text_of
from components.slots.content.side import side_of
from components.slots.deck_summary import DeckSummary
from components.slots.looks import is_token
from components.slots.names import ITEM_FIELDS, LISTS, PREFIX
from components.slots.plan import CardPlan
from components.slots.recipes import Entry, Recipes, recipes_for
from components.slots.text_sizes import needs_a_margin, usual_text
from components.slots.wording import blanks
from layout.cards.drawing_tools import DrawingTools
from layout.elements.fields import Scope, names_in
from layout.elements.text_parts import every_part, text_of
from layout.text.markup.parser import escape

_LONGEST_CLUE = 160
_SHAPE_OF_A_FACE = 1.15
"""How far a picture's proportions may be from the card's, for it to be the whole card."""
_LONGEST_NAME = 32
_WIDE = 1.15
_SMALLEST_WITH_STATS = 28
_OF_THE_DECK = {"length", "brief", "stat_count", "stat_columns", "wide", "genre"}
_JOIN_THE_TEXT = {"stats", "notes"}


class SlotFiller:
    def __init__(
        self,
        tools: DrawingTools,
        summary: DeckSummary,
        named: Set[str],
        back: bool = False,
        placed: Set[str] = frozenset(),
    ) -> None:
        """`back` fills them from the columns of a two-sided card's second face."""
        self._tools, self._summary, self.named = tools, summary, named
        deck = summary.deck
        whole = side_of(deck, summary.texts, back)
        self._side = whole._replace(placed=placed)
        self._lettered = {*(PREFIX + slot for slot in named), *ITEM_FIELDS}
        has_room = min(deck.size) >= _SMALLEST_WITH_STATS
        self._usual = self._recipes(named if has_room else named - {"stats"})
        # A card keeps its emblem, wherever its words are put.
        self._said = CardPlan(summary, whole, named) if placed else self._usual.plan
        self._crowded: Recipes | None = None
        self._fixed = {PREFIX + slot: "" for slot in named} | self._fixed_slots(deck)
        self._no_lists: dict[str, list[dict[str, str]]] = {PREFIX + slot: [] for slot in LISTS}
        colored_by = self._side.colored_by
        self._kinds = tools.colors.of_kinds(deck, colored_by.field) if colored_by else {}
        own: dict[str, Callable[[Card], str]] = {
            "id": self._id,
            "subject": self._subject,
            "kind": self._kind,
            "clue": self._clue,
            "seed": self._seed,
        }
        self._own = {PREFIX + slot: work for slot, work in own.items() if slot in named}

    def _recipes(self, named: Set[str]) -> Recipes:
        """Keep only the recipes that the template needs."""
        every = recipes_for(self._tools.game, self._summary, self._side, named)
        return every._replace(
            texts={
                slot: each
                for slot, each in every.texts.items()
                if slot in named and (each.text or each.parts)
            },
            names={slot: each for slot, each in every.names.items() if slot in named},
            lists={slot: each for slot, each in every.lists.items() if slot in named and each},
        )

    def _fixed_slots(self, deck: Deck) -> dict[str, str]:
        color = self._tools.colors.of_deck(deck)
        # Among cards that are coloured by their kind, one that has none mustn't seem to.
        is_plain = self._side.colored_by and len(self._tools.game.decks) == 1
        is_wide = deck.size.width > _WIDE * deck.size.height and not is_token(deck)
        plan = self._usual.plan
        measured = map(tuple, (plan.chips, plan.texts, plan.flavors, plan.notes, plan.footnotes))
        text = deck.once((usual_text, self._tools.lang, *measured), lambda: usual_text(plan))
        columns = stat_columns(plan, has_text=text.length not in ("none", "line"))
        return {
            "slot.length": text.length,
            "slot.dense": "true" if text.is_dense else "",
            "slot.brief": "true" if text.is_brief else "",
            "slot.stat_columns": str(columns or ""),
            "slot.deck_accent": color,
            "slot.accent": NEUTRAL.color if is_plain else color,
            "slot.wide": "true" if is_wide else "",
            "slot.stat_count": str(len(plan.tiles)),
            "slot.genre": self._genre() if "genre" in self.named else "",
        }

    def _genre(self) -> str:
        if all(deck.entry.look == "text" for deck in self._tools.game.decks):
            return ""  # it shows no emblems, and builds sooner without their word lists
        genre = lasting_genre(self._tools.game)
        # A theme that borrows the default's templates may not have the fonts that they name.
        return genre if genre in self._tools.assets.templates.card_theme.fonts else ""

    def steady(self) -> dict[str, str]:
        """Return the slots that say the same on every card of the deck."""
        return {PREFIX + slot: self._fixed[PREFIX + slot] for slot in _OF_THE_DECK & self.named}

    def always_blank(self) -> Iterator[str]:
        """Yield the slots that no card of the deck fills."""
        recipes = self._usual
        filled = {
            "body",
            "dense",
            "framed",
            "crowded",
            "tint",
            *recipes.texts,
            *recipes.names,
            *recipes.lists,
        }
        filled |= {"missing_picture"} if "picture" in recipes.names else set()
        filled |= {"sign"} if self._kinds else set()
        filled |= {"continued"} if long_text_of(self._tools.game, self._summary.deck) else set()
        for name in (PREFIX + slot for slot in self.named - filled):
            if not (self._fixed[name] or name in self._own):
                yield name

    def is_blank(self, scope: Scope) -> bool:
        """Return whether a card has nothing on this side."""
        return scope.holds(blanks(self._side.parts), scope.card)

    def filled(self, scope: Scope, card: Card, is_crowded: bool = False) -> Scope:
        """Add the slots to a card's scope. On a crowded card, the stats and notes join the text."""
        recipes = self._usual
        slots = self._fixed.copy()
        if is_crowded:
            recipes = self._crowded = self._crowded or self._recipes(self.named - _JOIN_THE_TEXT)
            slots["slot.crowded"] = "true"
        for slot, recipe in recipes.texts.items():
            slots[PREFIX + slot] = text_of(recipe, scope, card.place)
        as_typed = scope._replace(rich=None, tidy=None) if recipes.names else scope
        for slot, recipe in recipes.names.items():
            slots[PREFIX + slot] = text_of(recipe, as_typed, card.place).strip()
        if recipes.names:
            self._check_pictures(slots, card)
        for name, work in self._own.items():
            slots[name] = work(card)
        if self._kinds and (
            kind := self._kinds.get(fold(_in_english(card, self._side.colored_by)))
        ):
            slots["slot.accent"], slots["slot.sign"] = kind
        if "tint" in self.named:
            slots["slot.tint"] = shade_of(slots["slot.accent"], self._seed(card), bool(self._kinds))
        if "dense" in self.named and needs_a_margin(slots.get("slot.body", "")):
            slots["slot.dense"] = "true"

        lists = self._no_lists.copy()
        for slot, entries in recipes.lists.items():
            items = [*self._items(entries, scope)]
            lists[PREFIX + slot], slots[PREFIX + slot] = items, "true" if items else ""
        fields = {**scope.fields, **slots}
        return scope._replace(fields=fields, lists=lists, lettered=self._lettered)

    def without_emblems_icon(self, scope: Scope) -> Scope | None:
        """Leave out of the icons the one that an emblem may show, if there is any such."""
        icon, icons = scope.fields.get("slot.icon"), scope.lists.get("slot.icons")
        if not (icon and icons) or scope.fields.get("slot.picture"):
            return None
        fields = {**scope.fields, "slot.icons": "true" if icons[1:] else ""}
        return scope._replace(fields=fields, lists={**scope.lists, "slot.icons": icons[1:]})

    def _items(self, entries: list[Entry], scope: Scope) -> Iterator[dict[str, str]]:
        for place, (part, cell, icon, badge) in enumerate(entries, 1):
            is_picture = part.role == "icon"
            own = scope._replace(rich=None, tidy=None) if is_picture else scope
            if value := text_of(cell, own, scope.card):
                shown, picture = ("", value) if is_picture else (value, "")
                item = (part.label, shown, icon, part.role, picture, badge, str(place))
                yield dict(zip(ITEM_FIELDS, item, strict=True))

    def _check_pictures(self, slots: dict[str, str], card: Card) -> None:
        """Fill the slots that depend on a picture's file."""
        if "missing_picture" in self.named and self._is_missing(slots.get("slot.picture"), card):
            name = excerpt(file_name(slots["slot.picture"]), _LONGEST_NAME)
            slots["slot.missing_picture"], slots["slot.picture"] = escape(name), ""
        if (lone := slots.get("slot.lone_picture")) and self._needs_frame(lone, card):
            slots["slot.framed"] = "true"

    def _is_missing(self, picture: str | None, card: Card) -> bool:
        try:
            return bool(picture and self._tools.assets.is_stood_in_for(picture, card.place))
        except InputError:  # drawing it reports a picture that can't be read
            return False

    def _needs_frame(self, picture: str, card: Card) -> bool:
        """Return whether art that has no words beside it would leave much of its card bare."""
        deck = self._summary.deck
        try:
            art = self._tools.assets.image_if_present(picture, card.place)
        except InputError:  # drawing it reports a picture that can't be read
            return False
        if not art or is_token(deck):
            return False
        shape = art.width / art.height * deck.size.height / deck.size.width
        return max(shape, 1 / shape) > _SHAPE_OF_A_FACE

    def _id(self, card: Card) -> str:
        return escape(card.id) if self._tools.game.manifest.print_ids else ""

    def _subject(self, card: Card) -> str:
        """In English where there is that, so that a card has one picture in every language."""
        return _in_english(card, self._usual.plan.title)

    def _seed(self, card: Card) -> str:
        """A title lasts longer than a generated id, which changes with any edit."""
        return self._subject(card) or self._clue(card) or self._types(card) or card.id

    def _clue(self, card: Card) -> str:
        """Only the first text counts, since a later one may be the answer to it."""
        return _in_english(card, next(iter(self._said.texts), None))[:_LONGEST_CLUE]

    def _kind(self, card: Card) -> str:
        """A deck called "Spacecraft" says what its cards are, if their types don't."""
        return f"{self._types(card)} {self._summary.deck.name.of('en')}".strip()

    def _types(self, card: Card) -> str:
        kinds = (part for part in self._said.all_kinds if part.role != "color")
        return " ".join(filter(None, (_in_english(card, part) for part in kinds)))

    def names_lettered(self) -> Iterator[str]:
        """Yield each field that the slots print as text."""
        entries = (entry for entries in self._usual.lists.values() for entry in entries)
        cells = [entry.cell for entry in entries if entry.part.role != "icon"]
        return _names([*self._usual.texts.values(), *cells])

    def names_used(self) -> Iterator[str]:
        yield from self.names_lettered()
        yield from _names(list(self._usual.names.values()))
        yield from (entry.part.field for entry in self._usual.lists.get("icons", ()))
        if self._side.colored_by and "accent" in self.named:
            yield self._side.colored_by.field


def _names(recipes: list[TextPart]) -> Iterator[str]:
    for part in every_part(recipes):
        yield from names_in(part.text.en if part.text else "")
        yield from (name for name, _ in part.tests)


def _in_english(card: Card, part: Part | None) -> str:
    return card.text(part.field).of("en") if part else ""
