"""Decide which cards `--changed` and `--again` reprint, and which to take out of the deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from components.language import Lang
from components.messages import tr
from components.problems import FileError, Place, Problem
from layout.cards.digest import FaceDigests
from layout.cards.faces import Piece
from layout.marks import Face, Page
from output.kit.build_record import (
    VERSION,
    BuildRecord,
    PrintedCard,
    latest_record_path,
    read_record,
)

Mode = Literal["all", "changed", "again", "with-earlier"]
_REPEATS = ("again", "with-earlier")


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
        both = Counter(earlier.last_reprint) + Counter(earlier.replaced_reprint)
        earlier, mode = earlier._replace(last_reprint=dict(both), replaced_reprint={}), "again"
    if mode == "again":
        chosen = [piece for piece in everything if piece.card.id in earlier.last_reprint]
    digests = FaceDigests()
    now = {
        piece.card.id: PrintedCard(
            piece.card.text("title").of(lang)[:60],
            piece.card.count,
            front_digest(piece, digests),
            (digests.of(piece.back) if piece.back else "blank") if backs else "",
        )
        for piece in chosen
    }
    existing = {piece.card.id for piece in everything}
    partial = named or mode == "again"
    untouched = {
        key: old
        for key, old in earlier.cards.items()
        if key not in now and (partial or key in existing)
    }
    if mode == "all":
        pending = (
            earlier.last_reprint if named and now.keys().isdisjoint(earlier.last_reprint) else {}
        )
        return PrintPlan(list(chosen), [], BuildRecord(untouched | now, pending, earlier.booklets))
    to_print, take_out = compare(
        {k: old for k, old in earlier.cards.items() if k not in untouched}, now
    )
    # The copies that stay in the deck keep the backs that they have.
    replaced = {removal.id for removal in take_out if removal.reason == "changed"}
    staying = {key: old for key, old in earlier.cards.items() if key in now and key not in replaced}
    now |= {key: now[key]._replace(back=old.back) for key, old in staying.items()}
    if mode == "again":
        to_print = {
            k: min(earlier.last_reprint[k] + to_print.get(k, 0), card.copies)
            for k, card in now.items()
        }
    pieces = [
        p._replace(card=p.card._replace(count=to_print[p.card.id]))
        for p in chosen
        if p.card.id in to_print
    ]
    record = earlier._replace(cards=untouched | now, last_reprint=to_print or earlier.last_reprint)
    dropped = {}
    if to_print and mode == "changed":
        kept = ((k, copies) for k, copies in earlier.last_reprint.items() if k in existing)
        dropped = {key: copies for key, copies in kept if key not in replaced}
        record = record._replace(replaced_reprint=dropped)
    return PrintPlan(pieces, take_out, record._replace(version=VERSION), tuple(dropped))


def front_digest(piece: Piece, digests: FaceDigests) -> str:
    """Digest all that is printed on the front of the sheet, which for a standee is both sides."""
    entry = piece.deck.entry
    more = digests.of(piece.back) if piece.back and entry.kind == "standee" else ""
    return digests.of(piece.front) + more + (f" {entry.radius:g}" if entry.radius else "")


def booklet_digests(
    booklets: Mapping[str, list[Page]], digests: FaceDigests | None = None
) -> dict[str, str]:
    digests = digests or FaceDigests()
    return {
        kind: " ".join(digests.of(Face(page.size, page.marks)) for page in pages)
        for kind, pages in booklets.items()
    }


def earlier_record(path: Path, mode: Mode) -> tuple[BuildRecord, list[Problem]]:
    """Return the build record, or an empty one with a warning if `mode` needed it."""
    try:
        record = read_record(path)
    except FileError as error:
        if mode != "all" or error.problems[0].code != "damaged-record":
            raise
        record = None
    if mode in _REPEATS and not (record and record.last_reprint):
        message = tr("There is no reprint to make again.", ja="やり直せる差分印刷がありません。")
        fix = tr(
            "Use the same --out, --lang and variant as before.",
            ja="前回と同じ --out、--lang、バリアントを指定してください。",
        )
        raise FileError(Problem("no-reprint", message, fix, Place(str(path.parent))))
    if record or mode == "all":
        return record or BuildRecord({}, {}), []
    message = tr(
        "This game was not built here before in this language, so every card counts as new.",
        ja="このフォルダにはこの言語での印刷記録がないため、すべてのカードを印刷します。",
    )
    return BuildRecord({}, {}), [
        Problem("no-earlier-build", message, place=Place(str(path.parent)), severity="warning")
    ]


def other_languages_reprint(record: Path, pdf: Path) -> Iterator[Problem]:
    """Warn that a reprint goes, if it is that of the language which was built here last."""
    with suppress(OSError, FileError):
        last = latest_record_path(record)
        if last != record and pdf.exists() and (found := read_record(last)) and found.last_reprint:
            lang = last.name.rsplit(".", 3)[1]
            message = tr(
                "This held the reprint in {lang}, which is now gone.",
                ja="ここにあった {lang} の差分は、なくなりました。",
                lang=lang,
            )
            fix = tr(
                "If you haven't printed it, build with --again --lang {lang}.",
                ja="まだ印刷していなければ、--again --lang {lang} で作り直してください。",
                lang=lang,
            )
            yield Problem("reprint-replaced", message, fix, Place(str(pdf)), "warning")


def compare(
    before: Mapping[str, PrintedCard], now: Mapping[str, PrintedCard]
) -> tuple[dict[str, int], list[Removal]]:
    """Return how many of each card to print, and what to take out of the deck.

    Backs are compared only if they are printed now.
    """
    to_print, removals = {}, []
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
    gone = (
        Removal(key, old.title, old.copies, "removed")
        for key, old in before.items()
        if key not in now
    )
    return to_print, [*removals, *gone]
