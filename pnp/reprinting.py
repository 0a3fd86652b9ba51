"""The chosen pieces and the build record in; what to print, what to take out and the new record out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from components.build_record import Printed, Record, Removal, compare, read_record
from components.language import Lang, Text
from components.problems import FileError, Place, Problem
from layout.faces import Piece
from layout.looks import Looks

Mode = Literal["all", "changed", "again"]


class Plan(NamedTuple):
    pieces: list[Piece]
    """With the count of each set to the copies to print."""
    take_out: list[Removal]
    record: Record
    warnings: list[Problem]


def plan_print(
    everything: Sequence[Piece],
    chosen: Sequence[Piece],
    mode: Mode,
    named: bool,
    backs: bool,
    path: Path,
    lang: Lang,
) -> Plan:
    """`named` says that decks or cards were named, so that no other card may be taken out."""
    earlier, warnings = _earlier(path, mode)
    if mode == "again":
        chosen = [piece for piece in everything if piece.card.id in earlier.last_reprint]
    looks = Looks()
    now = {
        card.id: Printed(
            card.text("title").of(lang)[:60],
            card.count,
            looks.of(front),
            (looks.of(back) if back else "blank") if backs else "",
        )
        for card, _, front, back in chosen
    }
    existing = {piece.card.id for piece in everything}
    partial = named or mode == "again"
    untouched = {
        key: old
        for key, old in earlier.cards.items()
        if key not in now and (partial or key in existing)
    }
    if mode == "all":
        return Plan(list(chosen), [], Record(untouched | now, {}), warnings)
    to_print, take_out = compare(
        {k: old for k, old in earlier.cards.items() if k not in untouched}, now
    )
    # A card that isn't printed again keeps the back that it has.
    now = {
        k: card if k in to_print else card._replace(back=earlier.cards[k].back)
        for k, card in now.items()
    }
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
    return Plan(
        pieces, take_out, Record(untouched | now, to_print or earlier.last_reprint), warnings
    )


def _earlier(path: Path, mode: Mode) -> tuple[Record, list[Problem]]:
    try:
        record = read_record(path)
    except FileError as error:
        if mode != "all" or error.problems[0].code != "damaged-record":
            raise
        record = None
    if mode == "again" and not (record and record.last_reprint):
        message = Text("There is no reprint to make again.", "やり直せる差分印刷がありません。")
        fix = Text(
            "Use the same --out, --lang and variant as before.",
            "前回と同じ --out、--lang、バリアントを指定してください。",
        )
        raise FileError(Problem("no-reprint", message, fix, Place(str(path.parent))))
    if record or mode == "all":
        return record or Record({}, {}), []
    message = Text(
        "This game was not built here before in this language, so every card counts as new.",
        "このフォルダにはこの言語での印刷記録がないため、すべてのカードを印刷します。",
    )
    return Record({}, {}), [
        Problem("no-earlier-build", message, place=Place(str(path.parent)), severity="warning")
    ]
