"""Decide which cards `--changed` and `--again` reprint, and which to take out of the deck."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Literal, NamedTuple

from components.language import Lang
from layout.cards.digest import FaceDigests
from layout.cards.faces import Piece
from layout.marks import Face, Page
from output.kit.build_record import BuildRecord, PrintedCard

Mode = Literal["all", "changed", "again", "with-earlier"]
Cards = dict[str, PrintedCard]

_LONGEST_TITLE = 60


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


def plan_print(
    everything: Sequence[Piece],
    chosen: Sequence[Piece],
    mode: Mode,
    named: bool,
    backs: bool,
    earlier: BuildRecord,
    lang: Lang,
) -> PrintPlan:
    """Compare the chosen pieces with the `earlier` build record, and decide what to print.

    `named` means that decks or cards were named, so that no other card may be taken out.
    """
    if mode == "with-earlier":
        earlier = _with_both_reprints(earlier)
    if mode in ("again", "with-earlier"):
        return _plan_again(everything, backs, earlier, lang)

    now = printed_cards(chosen, backs, lang)
    existing = {piece.card.id for piece in everything}
    # A card that the options leave out stays as it is. One that has left the game is taken out.
    left_alone = {}
    for key, old in earlier.cards.items():
        if key not in now and (named or key in existing):
            left_alone[key] = old

    if mode == "all":
        return _plan_all(chosen, now, left_alone, named, earlier)
    return _plan_changed(chosen, now, left_alone, existing, earlier)


def _with_both_reprints(record: BuildRecord) -> BuildRecord:
    both = Counter(record.last_reprint) + Counter(record.replaced_reprint)
    return record._replace(last_reprint=dict(both), replaced_reprint={})


def _plan_all(
    chosen: Sequence[Piece], now: Cards, left_alone: Cards, named: bool, earlier: BuildRecord
) -> PrintPlan:
    # A reprint that is waiting stays good while only other cards are printed.
    keeps_reprint = named and now.keys().isdisjoint(earlier.last_reprint)
    last_reprint = earlier.last_reprint if keeps_reprint else {}
    record = BuildRecord(left_alone | now, last_reprint, earlier.booklets)
    return PrintPlan(list(chosen), [], record)


def _plan_changed(
    chosen: Sequence[Piece],
    now: Cards,
    left_alone: Cards,
    existing: Container[str],
    earlier: BuildRecord,
) -> PrintPlan:
    to_print, take_out, deck = _update_deck(earlier.cards, now, left_alone)
    if not to_print:
        return PrintPlan([], take_out, earlier._replace(cards=deck))

    # The last reprint may not have been printed yet, so remember what it has and this one lacks.
    replaced = _replaced_ids(take_out)
    dropped = {}
    for key, copies in earlier.last_reprint.items():
        if key in existing and key not in replaced:
            dropped[key] = copies
    record = earlier._replace(cards=deck, last_reprint=to_print, replaced_reprint=dropped)
    return PrintPlan(with_counts(chosen, to_print), take_out, record, tuple(dropped))


def _plan_again(
    everything: Sequence[Piece], backs: bool, earlier: BuildRecord, lang: Lang
) -> PrintPlan:
    """Print the cards of the last reprint, with any edits that they have had since."""
    chosen = [piece for piece in everything if piece.card.id in earlier.last_reprint]
    now = printed_cards(chosen, backs, lang)
    left_alone = {key: old for key, old in earlier.cards.items() if key not in now}
    newly_needed, take_out, deck = _update_deck(earlier.cards, now, left_alone)

    to_print = {}
    for key, card in now.items():
        wanted = earlier.last_reprint[key] + newly_needed.get(key, 0)
        to_print[key] = min(wanted, card.copies)
    record = earlier._replace(cards=deck, last_reprint=to_print or earlier.last_reprint)
    return PrintPlan(with_counts(chosen, to_print), take_out, record)


def _update_deck(
    before: Cards, now: Cards, left_alone: Cards
) -> tuple[dict[str, int], list[Removal], Cards]:
    """Return the copies to print, those to take out, and the deck as it will then be."""
    compared = {key: old for key, old in before.items() if key not in left_alone}
    to_print, take_out = compare(compared, now)

    replaced = _replaced_ids(take_out)
    deck = dict(left_alone)
    for key, card in now.items():
        stays = key in before and key not in replaced
        # The copies that stay in the deck keep the backs that they have.
        deck[key] = card._replace(back=before[key].back) if stays else card
    return to_print, take_out, deck


def _replaced_ids(take_out: Sequence[Removal]) -> set[str]:
    return {removal.id for removal in take_out if removal.reason == "changed"}


def with_counts(pieces: Sequence[Piece], counts: Mapping[str, int]) -> list[Piece]:
    """Return the pieces that `counts` names, each with that number of copies."""
    found = []
    for piece in pieces:
        if piece.card.id in counts:
            card = piece.card._replace(count=counts[piece.card.id])
            found.append(piece._replace(card=card))
    return found


def printed_cards(pieces: Sequence[Piece], backs: bool, lang: Lang) -> Cards:
    """Return the pieces as a build record holds them."""
    digests = FaceDigests()
    cards = {}
    for piece in pieces:
        card = piece.card
        title = card.text("title").of(lang)[:_LONGEST_TITLE]
        back = _back_digest(piece, digests) if backs else ""
        cards[card.id] = PrintedCard(title, card.count, front_digest(piece, digests), back)
    return cards


def front_digest(piece: Piece, digests: FaceDigests) -> str:
    """Digest all that is printed on the front of the sheet, which for a standee is both sides."""
    entry = piece.deck.entry
    digest = digests.of(piece.front)
    if piece.back and entry.kind == "standee":
        digest += digests.of(piece.back)
    if entry.radius:
        digest += f" {entry.radius:g}"
    return digest


def _back_digest(piece: Piece, digests: FaceDigests) -> str:
    return digests.of(piece.back) if piece.back else "blank"


def booklet_digests(
    booklets: Mapping[str, list[Page]], digests: FaceDigests | None = None
) -> dict[str, str]:
    digests = digests or FaceDigests()
    found = {}
    for kind, pages in booklets.items():
        found[kind] = " ".join(digests.of(Face(page.size, page.marks)) for page in pages)
    return found


def compare(
    before: Mapping[str, PrintedCard], now: Mapping[str, PrintedCard]
) -> tuple[dict[str, int], list[Removal]]:
    """Return how many of each card to print, and what to take out of the deck.

    Backs are compared only if they are printed now.
    """
    to_print = {}
    removals = []
    for key, card in now.items():
        old = before.get(key)
        if old is None:
            to_print[key] = card.copies
        elif old.front != card.front or (card.back and old.back != card.back):
            to_print[key] = card.copies
            removals.append(Removal(key, old.title, old.copies, "changed"))
        elif card.copies > old.copies:
            to_print[key] = card.copies - old.copies
        elif card.copies < old.copies:
            removals.append(Removal(key, old.title, old.copies - card.copies, "fewer"))
    for key, old in before.items():
        if key not in now:
            removals.append(Removal(key, old.title, old.copies, "removed"))
    return to_print, removals
