"""Decide which cards `--changed` and `--again` reprint, and which to take out of the deck."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Literal, NamedTuple

from layout.cards.faces import Piece
from output.kit.build_record import BuildRecord, PrintedCard
from output.kit.printed_cards import Cards, Printing

Mode = Literal["all", "changed", "again", "with-earlier"]


class Wanted(NamedTuple):
    mode: Mode
    named: bool = False
    """Whether decks or cards were named, so that no other card may be taken out."""
    play_only: bool = False


class Removal(NamedTuple):
    id: str
    title: str
    copies: int
    reason: str
    """The reason: `changed`, `removed`, or `fewer` if only the count fell."""


class PrintPlan(NamedTuple):
    pieces: list[Piece]
    """The pieces, each with its count set to the number of copies to print."""
    take_out: list[Removal]
    record: BuildRecord
    dropped: tuple[str, ...] = ()
    """The cards of the last reprint, whose PDF this one replaces."""
    spared: int = 0
    """How many designs were left out because only their look has changed."""


class _Update(NamedTuple):
    to_print: dict[str, int]
    take_out: list[Removal]
    deck: Cards
    """As it will be afterwards."""
    spared: int

    @property
    def replaced(self) -> set[str]:
        return {removal.id for removal in self.take_out if removal.reason == "changed"}


def plan_print(
    everything: Sequence[Piece],
    chosen: Sequence[Piece],
    wanted: Wanted,
    printing: Printing,
    earlier: BuildRecord,
) -> PrintPlan:
    """Compare the chosen pieces with the `earlier` build record, and decide what to print."""
    if wanted.mode == "with-earlier":
        earlier = _with_both_reprints(earlier)
    if wanted.mode in ("again", "with-earlier"):
        return _plan_again(everything, printing, earlier)

    now = printing.cards(chosen)
    existing = {piece.card.id for piece in everything}
    # A card that the options leave out stays as it is. One that has left the game is taken out.
    left_alone = {}
    for key, old in earlier.cards.items():
        if key not in now and (wanted.named or key in existing):
            left_alone[key] = old

    if wanted.mode == "all":
        return _plan_all(chosen, now, left_alone, wanted.named, earlier)
    update = _update_deck(earlier.cards, now, left_alone, wanted.play_only)
    return _plan_changed(chosen, update, existing, earlier)


def _with_both_reprints(record: BuildRecord) -> BuildRecord:
    both = Counter(record.last_reprint) + Counter(record.replaced_reprint)
    return record._replace(last_reprint=dict(both), replaced_reprint={})


def _plan_all(
    chosen: Sequence[Piece], now: Cards, left_alone: Cards, named: bool, earlier: BuildRecord
) -> PrintPlan:
    # A reprint that is waiting stays good while only other cards are printed.
    keeps_reprint = named and now.keys().isdisjoint(earlier.last_reprint)
    last_reprint = earlier.last_reprint if keeps_reprint else {}
    cards = {key: _with_printed_back(card, earlier.cards.get(key)) for key, card in now.items()}
    record = BuildRecord(left_alone | cards, last_reprint, earlier.booklets)
    return PrintPlan(list(chosen), [], record)


def _with_printed_back(card: PrintedCard, old: PrintedCard | None) -> PrintedCard:
    """Printing a card without its back doesn't spoil the copies that have one."""
    if old and not card.back and not differs(old, card) and card.copies <= old.copies:
        return card._replace(back=old.back)
    return card


def _plan_changed(
    chosen: Sequence[Piece], update: _Update, existing: Container[str], earlier: BuildRecord
) -> PrintPlan:
    to_print, take_out, deck, spared = update
    if not to_print:
        return PrintPlan([], take_out, earlier._replace(cards=deck), spared=spared)

    # The last reprint may not have been printed yet, so remember what it has and this one lacks.
    replaced = update.replaced
    dropped = {}
    for key, copies in earlier.last_reprint.items():
        if key in existing and key not in replaced:
            dropped[key] = copies
    record = earlier._replace(cards=deck, last_reprint=to_print, replaced_reprint=dropped)
    return PrintPlan(with_counts(chosen, to_print), take_out, record, tuple(dropped), spared)


def _plan_again(everything: Sequence[Piece], printing: Printing, earlier: BuildRecord) -> PrintPlan:
    """Print the cards of the last reprint, with any edits that they have had since."""
    chosen = [piece for piece in everything if piece.card.id in earlier.last_reprint]
    now = printing.cards(chosen)
    left_alone = {key: old for key, old in earlier.cards.items() if key not in now}
    update = _update_deck(earlier.cards, now, left_alone, play_only=False)

    to_print = {}
    for key, card in now.items():
        wanted = earlier.last_reprint[key] + update.to_print.get(key, 0)
        to_print[key] = min(wanted, card.copies)
    record = earlier._replace(cards=update.deck, last_reprint=to_print or earlier.last_reprint)
    return PrintPlan(with_counts(chosen, to_print), update.take_out, record)


def _update_deck(before: Cards, now: Cards, left_alone: Cards, play_only: bool) -> _Update:
    to_print, take_out, deck, spared = {}, [], dict(left_alone), 0
    for key, card in now.items():
        old = before.get(key)
        if old is None or (differs(old, card) and not (play_only and plays_alike(old, card))):
            to_print[key], deck[key] = card.copies, card
            if old:
                take_out.append(Removal(key, old.title, old.copies, "changed"))
            continue
        # The copies that stay in the deck keep the faces that they have.
        deck[key] = card._replace(front=old.front, back=old.back)
        if differs(old, card):
            deck[key] = deck[key]._replace(draft=old.draft)
            spared += 1
        if card.copies > old.copies:
            to_print[key] = card.copies - old.copies
        elif card.copies < old.copies:
            take_out.append(Removal(key, old.title, old.copies - card.copies, "fewer"))
    for key, old in before.items():
        if key not in deck:
            take_out.append(Removal(key, old.title, old.copies, "removed"))
    return _Update(to_print, take_out, deck, spared)


def differs(old: PrintedCard, card: PrintedCard) -> bool:
    """Backs are compared only if they are printed now, and revisions only if both are known."""
    other_back = bool(card.back) and old.back != card.back
    other_mark = bool(old.revision and card.revision) and old.revision != card.revision
    return old.front != card.front or other_back or other_mark


def plays_alike(old: PrintedCard, card: PrintedCard) -> bool:
    return bool(card.revision) and old.revision == card.revision


def with_counts(pieces: Sequence[Piece], counts: Mapping[str, int]) -> list[Piece]:
    """Return the pieces that `counts` names, each with that number of copies."""
    found = []
    for piece in pieces:
        if piece.card.id in counts:
            card = piece.card._replace(count=counts[piece.card.id])
            found.append(piece._replace(card=card))
    return found
