"""Compare the cards of two drafts by their ids, without drawing them."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property

from components.art.picture_index import SUFFIXES as PICTURES
from components.messages import tr
from components.model.design.colors import is_color_code
from components.model.game import Card, Deck
from components.numbers import Number, written
from components.problems import InputError, excerpt
from output.changes.columns import Column, Pair, columns_of, paired
from output.changes.files import ChangedFiles
from output.changes.model import CardChange, FieldChange, GameChange, InDeck, Kind, readable
from output.changes.sides import Side
from rules.rulesets import ruleset_of

_COPIES, _DECK, _PICTURE = tr("Copies"), tr("Deck"), tr("Picture")
_LONGEST_NAME = 40


def cards_of(side: Side) -> dict[tuple[bool, str], InDeck]:
    found: dict[tuple[bool, str], InDeck] = {}
    for is_aid, decks in ((False, side.game.decks), (True, side.aids)):
        for deck in decks:
            found |= {(is_aid, card.id): InDeck(card, deck, is_aid) for card in deck.cards}
    return found


class CardComparer:
    def __init__(self, before: Side, after: Side, files: ChangedFiles) -> None:
        self._before, self._after, self._files, self._lang = before, after, files, after.lang
        self._old, self._new = cards_of(before), cards_of(after)
        self._pairs: dict[tuple[int, int], list[Pair]] = {}
        self.languages: set[str] = set()
        """The other languages in which a text has changed that reads as before in this one."""

    def changes(self) -> Iterator[CardChange]:
        """Yield them in the order of the newer draft, and then the removed cards."""
        for key in {**self._new, **self._old}:
            old, new = self._old.get(key), self._new.get(key)
            fields = list(self._fields(old, new))
            if old and new and not fields:
                fields = _supplied(old.card, new.card)
            latest = new or old
            if latest and (fields or not (old and new)):
                yield CardChange(old, new, self._title(latest.card), self._name(latest), fields)

    def column_changes(self) -> Iterator[GameChange]:
        """Yield each column that is renamed, hidden or shown. Call `changes` first."""
        lang = self._lang
        printed = {True: tr("printed").of(lang), False: tr("not printed").of(lang)}
        for old, new in dict.fromkeys(pair for pairs in self._pairs.values() for pair in pairs):
            if not (old and new):
                continue
            subject = tr("The column '{heading}'", heading=new.label).of(lang)
            if old.is_printed != new.is_printed:
                before, after = printed[old.is_printed], printed[new.is_printed]
                yield GameChange("design", "play", subject, before, after)
            elif old.label != new.label:
                kind: Kind = "look" if new.is_printed else "note"
                yield GameChange("design", kind, subject, old.label, new.label)

    def _title(self, card: Card) -> str:
        return card.text("title").of(self._lang)

    @cached_property
    def _uses_of_titles(self) -> Counter[tuple[str, str | None]]:
        """Count each title in each deck, and under None in the whole game."""
        uses: Counter[tuple[str, str | None]] = Counter()
        for card, _, _ in {**self._old, **self._new}.values():
            title = self._title(card)
            uses.update([(title, None), (title, card.deck)])
        return uses

    def _name(self, found: InDeck) -> str:
        """The id is printed on the card, so it is added where the words don't tell which is meant."""
        card, title = found.card, self._title(found.card)
        deck_name = found.deck.name.of(self._lang)
        if title and self._uses_of_titles[title, None] == 1:
            return readable(title)
        if self._uses_of_titles[title, card.deck] == 1:
            return f"{readable(title)} ({deck_name})" if title else deck_name
        if not title and card.made_id:
            columns = (pair.latest for pair in self._columns(None, found.deck))
            cells = (self._cell(card, column) for column in columns if _is_lettered(column))
            words = (cell for cell in cells if cell and not cell.lower().endswith(PICTURES))
            title = excerpt(readable(" · ".join(words)), _LONGEST_NAME)
        return f"{readable(title)} ({card.id})" if title else card.id

    def _columns(self, old: Deck | None, new: Deck | None) -> list[Pair]:
        key = (id(old), id(new))
        if key not in self._pairs:
            before = columns_of(old, self._before) if old else []
            self._pairs[key] = list(paired(before, columns_of(new, self._after) if new else []))
        return self._pairs[key]

    def _fields(self, old: InDeck | None, new: InDeck | None) -> Iterator[FieldChange]:
        was, now = (side.card if side else None for side in (old, new))
        for pair in self._columns(old.deck if old else None, new.deck if new else None):
            if change := self._field(pair, was, now):
                yield change
        counts = [str(card.count) if card else "" for card in (was, now)]
        if counts[0] != counts[1]:
            yield FieldChange("count", _COPIES.of(self._lang), counts[0], counts[1], "play")
        if old and new:
            yield from self._beside_the_columns(old, new)

    def _beside_the_columns(self, old: InDeck, new: InDeck) -> Iterator[FieldChange]:
        lang = self._lang
        # A lone table's only deck is called after its file or sheet, which says nothing of play.
        is_only_deck = len(self._before.game.decks) == len(self._after.game.decks) == 1
        if old.deck.id != new.deck.id and not is_only_deck:
            names = (side.deck.name.of(lang) for side in (old, new))
            yield FieldChange("deck", _DECK.of(lang), next(names), next(names), "play")
        for name in self._files.named_after(new.card):
            yield FieldChange("image", _PICTURE.of(lang), name, name, "look", is_picture=True)

    def _cell(self, card: Card | None, column: Column | None) -> str:
        value = card.fields.get(column.field, "") if card and column else ""
        return value if isinstance(value, str) else value.of(self._lang)

    def _field(self, pair: Pair, was: Card | None, now: Card | None) -> FieldChange | None:
        column = pair.latest
        before, after = self._cell(was, pair.old), self._cell(now, pair.new)
        is_picture = column.has_pictures or (after or before).lower().endswith(PICTURES)
        if is_picture and column.is_printed:
            return self._picture(column, before, after)
        if before == after:
            if not (was and now and pair.old):
                return None
            before, after = self._beneath(was, pair.old.field, now, column.field)
        if before == after:
            return None
        kind = self._kind(column, before, after, now or was)
        return FieldChange(column.name, column.label, before, after, kind, column.is_printed)

    def _beneath(self, was: Card, old: str, now: Card, new: str) -> tuple[str, str]:
        """Compare what a cell's text doesn't show: its true number, and a workbook's bold."""
        if was.fields.get(old, "") != now.fields.get(new, ""):
            before, after = was.text(old), now.text(new)
            languages = {*before.languages, *after.languages}
            self.languages |= {lang for lang in languages if before.of(lang) != after.of(lang)}
        numbers = was.values.get(old), now.values.get(new)
        if numbers[0] != numbers[1]:
            text = now.text(new).of(self._lang)
            first, second = (written(n) if isinstance(n, Number) else text for n in numbers)
            return first, second
        if was.rich or now.rich:
            return self._marked_up(was, old), self._marked_up(now, new)
        return "", ""

    def _marked_up(self, card: Card, field: str) -> str:
        return card._replace(fields={**card.fields, **(card.rich or {})}).text(field).of(self._lang)

    def _picture(self, column: Column, before: str, after: str) -> FieldChange | None:
        is_same = self._files.is_same_picture(before, after)
        if is_same and (before == after or self._files.is_embedded(after)):
            return None
        kind: Kind = "play" if column.role == "face" else "look"  # a whole face may say anything
        if is_same:
            kind = "note"  # the file was only renamed
        return FieldChange(column.name, column.label, before, after, kind, is_picture=True)

    def _kind(self, column: Column, before: str, after: str, card: Card | None) -> Kind:
        is_color = all(is_color_code(cell) for cell in (before, after) if cell)
        if column.is_printed and not is_color:
            says_the_same = readable(before, keep_styles=True) == readable(after, keep_styles=True)
            return "look" if says_the_same else "play"
        if not {column.field, column.label}.isdisjoint(self._scored_fields):
            return "play"
        if card and self._after.game.settings is not None:  # bundled rules read these too
            is_number = (after or before).removeprefix("-").isdecimal()
            if is_number or column.field in card.effects:
                return "play"
        return "look" if column.is_printed else "note"

    @cached_property
    def _scored_fields(self) -> Collection[str]:
        with suppress(InputError):  # a game that only prints
            return ruleset_of(self._after.game).bears_on_play().fields
        return ()


def _supplied(old: Card, new: Card) -> list[FieldChange]:
    """Any edit takes the pencil off a bundled game's card, so that is told only if it is all."""
    before, after = str(old.supplied).lower(), str(new.supplied).lower()
    if before == after:
        return []
    return [FieldChange("supplied", "supplied", before, after, "look", is_printed=False)]


def _is_lettered(column: Column) -> bool:
    return column.is_printed and not column.has_pictures
