"""Turn the entries under `holds` and `table` into holds, with the items that each can have."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from components import limits
from components.language import Text, bilingual, same
from components.messages import tr, tr_n
from components.model.game import Card
from components.numbers import parse_number
from rules.formulas.columns import Columns, loose, unknown_name
from rules.formulas.values import FormulaError, Value, Word
from rules.holds import Hold, Item
from rules.model.holds import HoldEntry
from rules.steps.phrases import tidied

_RESERVED = (
    "name",
    "claimed",
    "choices",
    "adjustments",
    "game",
    "version",
    "variant",
    "rulings",
    "players",
)
_FEW = 12


class Held(NamedTuple):
    """A hold, with what the formulas need to know of it."""

    hold: Hold
    slot: int
    decks: frozenset[str]
    round: int = 0


class HoldMaker:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.game = columns, columns.game
        self._cards = cache(self._card_items)

    def make(self, key: str, entry: HoldEntry, shared: bool) -> tuple[Hold, frozenset[str]]:
        """Return the hold and the decks of its cards. Raise `FormulaError` if the entry is wrong."""
        if key in _RESERVED or (
            key == "role" and (shared or not entry.one_of or entry.role is False)
        ):
            message = tr(
                "A tableau uses the key '{key}' for itself.",
                ja="「{key}」は記録の予約語です。",
                key=key,
            )
            raise FormulaError(
                message, tr("Choose another name.", ja="別の名前にしてください。"), code="bad-value"
            )
        label = entry.label or tidied(key)
        hold = Hold(key, label, same(""), aliases=[*filter(None, label)], shared=shared)
        supply = None if entry.supply == "unlimited" else entry.supply
        if entry.number or entry.yes_no:
            return _counted(hold, entry, supply), frozenset()
        decks = self._decks(entry)
        items = self._cards(decks, entry.supply) if decks else self._words(entry, supply)
        hold = replace(hold, items=items, listed=len(items) <= _FEW, pool="cards" * bool(decks))
        if entry.decks:
            return _of_cards(hold, entry), decks
        hint = (
            tr("its id or title", ja="id か名前") if decks else tr("one of these", ja="どれか1つ")
        )
        noun = Text(label.of("en").lower(), label.of("ja"))
        unknown = "unknown-card" if decks else "unknown-value"
        return replace(hold, shape="one", hint=hint, noun=noun, unknown=unknown), decks

    def _decks(self, entry: HoldEntry) -> frozenset[str]:
        known = [deck.id for deck in self.game.decks]
        if isinstance(entry.one_of, list) or (
            entry.one_of in self.game.sets and entry.one_of not in known
        ):
            return frozenset()
        for name in entry.decks or [str(entry.one_of)]:
            if name not in known:
                choices = known if entry.decks else [*known, *self.game.sets]
                raise unknown_name("unknown-deck", tr("deck", ja="デッキ"), name, choices)
        return frozenset(entry.decks or [str(entry.one_of)])

    def _card_items(self, decks: frozenset[str], supply: int | str | None) -> list[Item]:
        def item(card: Card) -> Item:
            name = self.columns.name_of(card)
            copies = None if supply == "unlimited" else int(supply or card.count)
            return Item(
                card.id, name, card.id, copies, names=[*bilingual(name)], aliases=_as_typed(name)
            )

        return [item(card) for card in self.columns.of_decks(decks)]

    def _words(self, entry: HoldEntry, supply: int | None) -> list[Item]:
        names = {word: same(word) for word in entry.one_of or ()}
        if isinstance(entry.one_of, str):
            names = {
                key: facts.get("name") or same(key)
                for key, facts in self.game.sets[entry.one_of].items()
            }
        return [
            Item(key, name, "", supply, names=[*bilingual(name)], aliases=[*name])
            for key, name in names.items()
        ]


def as_word(item: Item) -> Value:
    """Return a choice as formulas see it."""
    number = parse_number(item.key)
    return Word(item.key, item.name) if number is None else number


def _as_typed(name: Text) -> Sequence[str]:
    """Return a title in each language, and as it is typed without its accents or punctuation."""
    forms = set()
    for title in filter(None, name):
        plain = "".join(
            c for c in unicodedata.normalize("NFD", title) if not "\u0300" <= c <= "\u036f"
        )
        for form in {title, unicodedata.normalize("NFC", plain)}:
            bare = "".join(c for c in form if c.isalnum() or c in " -")
            forms |= {form, form.replace("’", "'"), form.replace("'", "’"), bare, loose(form)}
    return sorted(forms)


def _counted(hold: Hold, entry: HoldEntry, supply: int | None) -> Hold:
    items = [Item(hold.key, hold.label, supply=supply)]
    if not entry.number:
        return replace(hold, shape="yes-no", hint=tr("yes or no", ja="yes か no"), items=items)
    least, most = entry.number
    hint = tr(
        "a number from {least} to {most}", ja="{least} から {most} の数", least=least, most=most
    )
    required = entry.default is None and not least <= 0 <= most
    hold = replace(hold, shape="number", hint=hint, items=items)
    return replace(hold, span=entry.number, default=entry.default, required=required)


def _of_cards(hold: Hold, entry: HoldEntry) -> Hold:
    least, most = entry.size or (0, limits.HELD_CARDS)
    hold = replace(hold, multiples=True, span=entry.size, required=least > 0 and not entry.optional)
    if entry.grid:
        width, height = entry.grid
        hint = tr_n(
            "up to {count} row of {width}, such as a, b / -, c with - for a gap",
            "up to {count} rows of {width}, such as a, b / -, c with - for a gap",
            height,
            ja="{width}枚×{count}行まで（例: a, b / -, c。空きは -）",
            width=width,
        )
        return replace(hold, shape="grid", hint=hint, columns=width, rows=height, ordered=True)
    many = (
        tr("{most} cards", ja="{most}枚", most=most) if least == most else tr("cards", ja="カード")
    )
    order = tr(" in order", ja="を順番に") if entry.ordered else Text("", "を")
    hint = Text(f"{many.en}{order.en}, by id or title", f"{many.ja}{order.ja} id か名前で")
    return replace(hold, hint=hint, ordered=entry.ordered)
