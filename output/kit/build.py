"""From a game's name to its PDFs: every card is checked before a byte is written."""

import itertools
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from components.files.access import staged
from components.language import Text
from components.loading.games import read_game
from components.model.game import Game
from components.model.sizes import Size
from components.model.source import Source
from components.problems import InputError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import Piece, Studio
from layout.cards.ink import Inker
from layout.cards.selection import with_card_size
from layout.sheets.backs import telltale_edges
from layout.sheets.imposition import impose
from layout.sheets.paper import Paper
from output.kit.build_record import Booklets, Removal, record_bytes, record_path
from output.kit.changed import booklet_looks, plan_print
from output.kit.pdfs import Request, prepared, render_booklet, render_parts, render_sheets


class Written(NamedTuple):
    kind: str
    """`cards`, `changed`, `rules` or `scorepad`."""
    path: Path
    pages: int


@dataclass(frozen=True)
class Built:
    game: Game
    files: tuple[Written, ...]
    cards: int
    tokens: int
    take_out: tuple[Removal, ...]
    warnings: tuple[Problem, ...]


def build_kit(source: Source, out: Path, request: Request, progress: Progress = unwatched) -> Built:
    game, problems = read_game(source)
    paper, choice, lang = request.paper, request.choice, request.lang
    studio = Studio(with_card_size(game, request.card_size) if request.card_size else game, lang)
    plain_backs = paper.backs != "none" and not game.has_backs
    drawn = studio.pieces(every_back=plain_backs)
    everything = list(
        progress(drawn, sum(len(deck.cards) for deck in game.decks), Text("Cards", "カード"))
    )
    whole = request.mode != "again" and not choice.named
    extras = booklets(studio, everything, paper) if whole else {}
    problems += studio.problems
    stop_on_error(problems)
    choice.check(game)

    chosen = [piece for piece in everything if choice.takes(piece.deck, piece.card.id)]
    record = record_path(out, game.stem, lang)
    plan = plan_print(
        everything, chosen, request.mode, choice.named, paper.backs != "none", record, lang
    )
    if extras:
        last, now = plan.record.booklets, Booklets(*paper.size, booklet_looks(extras))
        plan = plan._replace(record=plan.record._replace(booklets=now))
        if request.mode == "changed":
            extras = {kind: extras[kind] for kind in _outdated(last, now, studio, everything)}
    inker = Inker(request.ink)
    pieces = list(prepared([*plan.pieces, *choice.blank_pieces(everything)], paper, inker))
    if not pieces and request.mode == "all":
        raise InputError(*problems, _NOTHING_CHOSEN)
    sheets = impose(pieces, paper)
    problems += [*plan.warnings, *telltale_edges(sheets, paper)]

    kind, stem = (
        ("cards", game.stem) if request.mode == "all" else ("changed", f"{game.stem}-changed")
    )
    parts = render_parts(sheets, range(len(sheets)), studio, request, progress) if sheets else []
    files: dict[Written, bytes] = {}
    for number, (count, data) in enumerate(parts, start=1):
        name = f"{stem}-part{number}.pdf" if len(parts) > 1 else f"{stem}.pdf"
        files[Written(kind, out / name, count)] = data
    for name, booklet in extras.items():
        files[Written(name, out / f"{game.stem}-{name}.pdf", len(booklet))] = render_booklet(
            booklet, game, request
        )
    _write(files, (record, record_bytes(plan.record)) if files or plan.take_out else None)
    if parts:
        _remove_superseded(out, stem, {written.path for written in files})
    cards, tokens = (
        sum(p.card.count for p in pieces if p.deck.entry.kind == k) for k in ("card", "token")
    )
    return Built(
        game, tuple(files), cards, tokens, tuple(plan.take_out), tuple(dict.fromkeys(problems))
    )


def kit_pdf(source: Source, request: Request, kind: str) -> tuple[str, bytes] | None:
    """The name and bytes of one PDF of a whole build, if the game has that kind. Writes nothing."""
    game, problems = read_game(source)
    paper, studio = request.paper, Studio(game, request.lang)
    pieces = list(studio.pieces(every_back=paper.backs != "none" and not game.has_backs))
    extras = booklets(studio, pieces, paper)
    stop_on_error(problems + studio.problems)
    if kind == "cards":
        sheets = impose(prepared(pieces, paper, Inker(request.ink)), paper)
        return f"{game.stem}.pdf", render_sheets(sheets, studio, request, unwatched)
    if kind in extras:
        return f"{game.stem}-{kind}.pdf", render_booklet(extras[kind], game, request)
    return None


_NOTHING_CHOSEN = Problem(
    "no-cards",
    Text("The options leave nothing to print.", "この指定では、印刷するカードがありません。"),
    Text("Check --deck, --card and --players.", "--deck、--card、--players を確かめてください。"),
)


def _outdated(
    last: Booklets | None, now: Booklets, studio: Studio, pieces: list[Piece]
) -> list[str]:
    """The booklets that read differently now. They are compared on the paper that they were printed on."""
    if last is None:
        return []
    looks = now.looks
    if last[:2] != now[:2]:
        looks = booklet_looks(booklets(studio, pieces, Paper(Size(last.width, last.height))))
    return [kind for kind in now.looks if last.looks.get(kind) != looks.get(kind)]


def _write(files: dict[Written, bytes], record: tuple[Path, bytes] | None) -> None:
    """All are written before any is replaced, and the record is replaced last."""
    with ExitStack() as stack:
        if record:
            stack.enter_context(staged(*record))
        for written, data in reversed(files.items()):
            stack.enter_context(staged(written.path, data))


def _remove_superseded(out: Path, stem: str, current: set[Path]) -> None:
    """Older cards under the whole file's name, or under a part's, could be printed by mistake."""
    numbered = (out / f"{stem}-part{number}.pdf" for number in itertools.count(1))
    for path in {out / f"{stem}.pdf", *itertools.takewhile(Path.exists, numbered)} - current:
        with suppress(OSError):
            path.unlink()
