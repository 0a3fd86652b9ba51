"""Make the items of a declared hold from the game's decks and sets, and look items up by name."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from components.language import Text, bilingual, from_sides, same
from components.messages import MESSAGE_LANGS, tr
from components.numbers import parse_number
from rules.formulas.columns import Columns
from rules.formulas.spelling import loose, unknown_name
from rules.formulas.values import Value, Word
from rules.holds import Hold, Item
from rules.tableau.names import Renamed, Renames, Vocabulary

CARD_POOL = "cards"
"""All holds of cards draw on one supply."""
FEW = 12
"""So many items or choices can be listed in a line."""


class ItemMaker:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.game = columns, columns.game
        self.deck_ids = [deck.id for deck in self.game.decks]
        self.cards = cache(self._cards)

    def decks(self, names: Sequence[str], others: Iterable[str] = ()) -> frozenset[str]:
        """Raise `FormulaError` for a name that is no deck's. It may suggest one of `others`."""
        for name in names:
            if name not in self.deck_ids:
                choices = [*self.deck_ids, *others]
                raise unknown_name("unknown-deck", tr("deck"), name, choices)
        return frozenset(names)

    def _cards(self, decks: frozenset[str], supply: int | str | None) -> list[Item]:
        items = []
        for card in self.columns.of_decks(decks):
            name = self.columns.name_of(card)
            copies = None if supply == "unlimited" else int(supply or card.count)
            names, aliases = [*bilingual(name)], as_typed(name)
            items.append(Item(card.id, name, card.id, copies, names=names, aliases=aliases))
        return items

    def one_of(
        self, options: str | list[str], supply: int | str | None
    ) -> tuple[frozenset[str], list[Item]]:
        """Return the deck that `one_of` names, if it does, and its choices."""
        limit = supply if isinstance(supply, int) else None
        if isinstance(options, list):
            return frozenset(), word_items({word: same(word) for word in options}, limit)
        if options in self.deck_ids or options not in self.game.sets:
            decks = self.decks([options], others=self.game.sets)
            return decks, self.cards(decks, supply)
        entries = self.game.sets[options]
        names = {key: facts.get("name") or same(key) for key, facts in entries.items()}
        return frozenset(), word_items(names, limit)


def as_word(item: Item) -> Value:
    """Return a choice as formulas see it."""
    number = parse_number(item.key)
    return Word(item.key, item.name) if number is None else number


def words_of(items: Iterable[Item]) -> dict[str, Value]:
    """Return each way to write one of some choices in a formula, with that choice."""
    words = {}
    for item in items:
        for name in (*item.name, item.key):
            words[str(Word(name))] = as_word(item)
    return words


def word_items(names: Mapping[str, Text], supply: int | None) -> list[Item]:
    return [
        Item(key, name, "", supply, names=[*bilingual(name)], aliases=[*name])
        for key, name in names.items()
    ]


def as_typed(name: Text) -> Sequence[str]:
    """Return a title in each language, and as it is typed without its accents or punctuation."""
    forms = set()
    for title in filter(None, name):
        for form in {title, _without_accents(title)}:
            bare = "".join(c for c in form if c.isalnum() or c in " -")
            forms |= {form, form.replace("’", "'"), form.replace("'", "’"), bare, loose(form)}
    return sorted(forms)


def _without_accents(title: str) -> str:
    apart = unicodedata.normalize("NFD", title)
    letters = "".join(c for c in apart if not "\u0300" <= c <= "\u036f")
    return unicodedata.normalize("NFC", letters)


@lru_cache(maxsize=256)
def vocabulary(hold: Hold, renames: Renames | None = None) -> Vocabulary[str]:
    """Return the lookup from typed names to the keys of a hold's items."""
    names = {item.key: [item.key, *item.names] for item in hold.items}
    aliases = {item.key: item.aliases for item in hold.items}
    offered = 1 if hold.multiples else 0  # a designer's cards are known by title, not by id

    @cache
    def renamed() -> dict[str, Renamed]:
        cards = renames() if renames else {}
        return {item.key: cards[item.card] for item in hold.items if item.card in cards}

    return Vocabulary(hold.unknown, hold.noun, names, aliases, offered, renamed)


def as_noun(name: Text) -> Text:
    """Return a label as it stands inside a message. English drops its capitals there."""
    sides = {lang: name.of(lang) for lang in MESSAGE_LANGS}
    return from_sides(sides | {"en": name.of("en").lower()})
