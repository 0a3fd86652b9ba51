"""Record a game's cards as printed without printing them, for somebody who keeps their old deck."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.files.access import read_bytes, write_atomically
from components.model.source import Source
from components.problems import InputError, Problem
from components.progress import Progress
from layout.rulebook.blocks import ExampleScorer
from output.kit.build import NOTHING_CHOSEN
from output.kit.build_record import BuildRecord, latest_record_path, record_bytes, record_path
from output.kit.drawing import DrawnKit, drafted, draw_kit, note_as_printed
from output.kit.earlier_builds import earlier_record
from output.kit.pdfs import BuildOptions, with_needed_backs
from output.kit.printed_cards import Cards
from rules.game import Game


class MarkedCard(NamedTuple):
    id: str
    title: str
    copies: int
    reason: str
    """Why `--changed` would have printed it: `changed`, `new`, or `more` if its count rose."""


class MarkedKit(NamedTuple):
    game: Game
    record: Path
    backup: Path | None
    """The copy of the record as it was, if there was one and it has changed."""
    cards: list[MarkedCard]
    booklets: list[str]
    """The kinds of those that were not on record as they read today."""
    warnings: list[Problem]


def mark_printed(
    source: Source,
    out: Path,
    options: BuildOptions,
    examples: ExampleScorer,
    progress: Progress,
    on_read: Callable[[Game], None],
) -> MarkedKit:
    """Change only the build record, and keep a copy of it. No PDF is written or removed."""
    kit = draw_kit(source, options, examples, progress, on_read, always_backs=True)
    if kit.game.decks and not kit.chosen:
        raise InputError(*kit.warnings, NOTHING_CHOSEN)
    options = with_needed_backs(options, kit.game, kit.chosen)
    kit = drafted(kit, options.note)
    path = record_path(out, kit.game.stem, options.lang)
    earlier, _ = earlier_record(path, "all")

    today = _todays_cards(kit, earlier, options)
    # Cards that have left the game are still in the deck, so they stay on record.
    record = earlier._replace(
        cards=earlier.cards | today, has_backs=earlier.has_backs or options.paper.backs != "none"
    )
    if kit.booklets:
        record = record._replace(booklets=kit.printed_booklets(options.paper))
    # Colour is the default, so of a deck that is on record it may only mean that --ink was left out.
    if options.ink != "color" or not earlier.cards:
        record = record._replace(ink=options.ink)

    backup = None
    if record != earlier:
        backup = _back_up(path)
        _write_record(path, record)
    note_as_printed(kit, options)
    cards = _differences(earlier.cards, today)
    return MarkedKit(kit.game, path, backup, cards, _new_booklets(earlier, record), kit.warnings)


def _todays_cards(kit: DrawnKit, earlier: BuildRecord, options: BuildOptions) -> Cards:
    """Return the chosen cards as they look today, without forgetting their backs or spare copies."""
    cards = {}
    for key, card in kit.printing(options)._replace(backs=True).cards(kit.chosen).items():
        old = earlier.cards.get(key)
        had_back = bool(old.back) if old else earlier.has_backs
        back = card.back if had_back or options.paper.backs != "none" else ""
        copies = max(card.copies, old.copies) if old else card.copies
        cards[key] = card._replace(back=back, copies=copies)
    return cards


def _differences(before: Cards, today: Cards) -> list[MarkedCard]:
    found = []
    for key, card in today.items():
        old = before.get(key)
        if old is None:
            found.append(MarkedCard(key, card.title, card.copies, "new"))
        elif (old.front, old.back) != (card.front, card.back):
            found.append(MarkedCard(key, card.title, card.copies, "changed"))
        elif card.copies > old.copies:
            found.append(MarkedCard(key, card.title, card.copies - old.copies, "more"))
    return found


def _new_booklets(earlier: BuildRecord, record: BuildRecord) -> list[str]:
    before = earlier.booklets.digests if earlier.booklets else {}
    today = record.booklets.digests if record.booklets else {}
    return [kind for kind, digest in today.items() if before.get(kind) != digest]


def _back_up(record: Path) -> Path | None:
    """Copy the record to a name that is free."""
    if not record.is_file():
        return None
    names = (record.with_name(f"{record.name}.before-{number}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    write_atomically(backup, read_bytes(record, limits.TABLE_BYTES))
    return backup


def _write_record(path: Path, record: BuildRecord) -> None:
    latest = latest_record_path(path)
    write_atomically(path, record_bytes(record))
    # The newest record says whose PDFs these are. They are still those of the language built last.
    if latest != path:
        with suppress(OSError):
            older = latest.stat().st_mtime - 2  # the coarsest file systems count in two seconds
            os.utime(path, (older, older))
