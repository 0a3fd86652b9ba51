"""List a draft's cards with their marks, and the cards of earlier drafts that must leave the box."""

import re
from collections.abc import Iterator, Sequence

from components.drafts.history import history_of_game
from components.drafts.revisions import Revisions
from components.drafts.roster import Known, read_roster
from components.language import Lang, Text, fold, same
from components.messages import tr, tr_n
from components.model.design.notation.deck import as_printed
from components.model.game import Card, Deck
from components.model.manifest import Sets
from components.model.sizes import Size
from components.problems import excerpt, stop_on_error
from layout.book_styles.look import Look
from layout.booklets.checklist import Checklist, Entry, Section, checklist_pages
from layout.booklets.pages import credited, readable_size
from layout.cards.faces import Piece
from layout.cards.revision_mark import mark_of
from layout.marks import Page
from layout.text.markup.parser import plain_text
from output.kit.drawing import DrawnKit

_TELLING_CELLS = 3
"""How many of its cells stand for a card that has no title."""
_SORTING = tr(
    "Find each card on this list, and tick it off. Keep it only if the small mark beside its id is the one listed. Take out every card that isn't listed."
)
_UNMARKED = tr(
    "A card with no mark was printed without ids, or by an older pnp. Its age can't be told, so compare it with the latest PDF."
)
_IN_BRACKETS = tr(
    "A mark in brackets is not printed on its piece. It is the draft in which that piece last changed."
)


def checklist_of(kit: DrawnKit, paper: Size) -> list[Page]:
    """The list is of the whole box, whichever cards this build prints."""
    drawer = kit.drawer
    sections = list(_decks(kit.pieces, kit.game.sets, drawer.lang))
    if gone := _sorted(list(_gone(kit))):
        total = tr_n("{count} design", "{count} designs", len(gone))
        sections.append(Section(tr("Take these out"), total, gone, is_gone=True))

    known_before = len(drawer.problems)
    checklist = Checklist(_about(kit), _advice(kit), sections)
    pages = checklist_pages(checklist, Look(drawer), readable_size(paper))
    stop_on_error(drawer.problems[known_before:])
    return credited("checklist", pages, drawer)


def _about(kit: DrawnKit) -> Text:
    if kit.foreseen:
        return tr("Today's cards")
    if not kit.kept:
        return tr("Today's cards, which could not be kept as a draft")
    draft = kit.kept.draft
    return tr("The cards of {draft} ({date})", draft=draft.name, date=draft.date.isoformat())


def _advice(kit: DrawnKit) -> list[Text]:
    if not kit.draft_number:
        return []
    newer = tr(
        "If a card has a mark above {mark}, there is a newer draft than this list.",
        mark=mark_of(kit.draft_number),
    )
    advice = [_SORTING, _UNMARKED, newer]
    if not all(piece.revision_spot for piece in kit.pieces):
        advice.append(_IN_BRACKETS)
    return advice


def _decks(pieces: Sequence[Piece], sets: Sets, lang: Lang) -> Iterator[Section]:
    by_deck: dict[str, list[Piece]] = {}
    for piece in pieces:
        by_deck.setdefault(piece.deck.id, []).append(piece)
    for members in by_deck.values():
        deck = members[0].deck
        names = {card.id: _name(card, deck, sets, lang) for card in as_printed(deck).cards}
        entries = [_entry(piece, names[piece.continues or piece.card.id]) for piece in members]
        total = tr("{count} in all", count=sum(piece.card.count for piece in members))
        yield Section(same(plain_text(deck.name.of(lang))), total, _sorted(entries))


def _entry(piece: Piece, name: str) -> Entry:
    mark = mark_of(piece.revision) if piece.revision else ""
    if mark and not piece.revision_spot:
        mark = f"({mark})"
    remark = tr("the rest of its text") if piece.continues else None
    return Entry(name, piece.card.id, f"{piece.card.count} ×", mark, remark)


def _name(card: Card, deck: Deck, sets: Sets, lang: Lang) -> str:
    """Return a card's title, or else the first things that it says."""
    if title := plain_text(card.text("title").of(lang)).strip():
        return title
    unprinted = {"id", "image", "back", *deck.unprinted.values()}
    # A column may fill a second field, as Points fills `value` too.
    for fields in deck.columns.values():
        unprinted.update(fields[1:])
    cells = []
    for name in card.fields:
        if name not in unprinted:
            cell = card.text(name)
            cells.append(sets.get(name, {}).get(cell.en, {}).get("name", cell).of(lang))
    return _first_cells(cells) or card.id


def _first_cells(cells: Sequence[str]) -> str:
    said = [words for words in map(plain_text, cells) if words.strip()]
    return " · ".join(excerpt(words, 40) for words in said[:_TELLING_CELLS])


def _gone(kit: DrawnKit) -> Iterator[Entry]:
    """Yield the cards that have left the game, and the titles that cards have had and lost."""
    lang = kit.drawer.lang
    today = {piece.card.id: piece.card for piece in kit.pieces}
    told = set()
    for number, old in _earlier_cards(kit):
        card = today.get(old.id)
        key = (old.id, old.titles if card else ())
        if key in told:
            continue
        told.add(key)
        name = plain_text(" / ".join(old.titles)) or _first_cells(list(old.cells.values()))
        if card is None:
            yield Entry(name, old.id, remark=tr("last in draft {number}", number=number))
        elif old.titles and (title := card.text("title").of(lang)) and title not in old.titles:
            now = tr("now called {title}", title=excerpt(plain_text(title), 40))
            yield Entry(name, old.id, remark=now)


def _earlier_cards(kit: DrawnKit) -> Iterator[tuple[int, Known]]:
    """Yield each card of the earlier drafts that can be in a box, with its draft, newest first."""
    history, variant = history_of_game(kit.game), kit.game.variant or ""
    ever_printed = Revisions(history).cards()
    for draft in history.newest_first():
        edition = draft.editions.get(variant)
        # A draft of which only another variant was built just repeats an older list.
        if draft.number < kit.draft_number and edition and edition.content:
            for old in read_roster(history, draft, variant):
                if old.id in ever_printed:
                    yield draft.number, old


def _sorted(entries: list[Entry]) -> list[Entry]:
    """Sort by title, since whoever sorts a box picks up a card and then looks for it."""
    return sorted(entries, key=lambda entry: (_in_order(entry.title), _in_order(entry.id)))


def _in_order(words: str) -> str:
    """Let "Level 9" come before "Level 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(words))
