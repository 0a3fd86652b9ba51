"""Find what is in the box that a reprint goes into: by the build record, or else by a draft."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from components.drafts.history import history_of
from components.drafts.printings import edition_name, read_printings
from components.messages import tr
from components.model.source import Source
from components.problems import InputError, Place, Problem
from layout.cards.selection import Selection
from output.kit.build_record import BuildRecord
from output.kit.drawing import DrawnKit, Reviser, draw_kit
from output.kit.earlier_builds import earlier_record
from output.kit.pdfs import BuildOptions

if TYPE_CHECKING:
    from layout.rulebook.blocks import ExampleScorer


def earlier_box(
    source: Source,
    kit: DrawnKit,
    record: Path,
    options: BuildOptions,
    examples: "ExampleScorer",
    revise: Reviser,
) -> tuple[BuildRecord, list[Problem]]:
    if options.since:
        return _box_at(options.since, source, options, examples, revise), []
    if options.mode == "changed" and not record.is_file():
        history = history_of(source)
        number = read_printings(history).whole.get(edition_name(kit.game.variant, options.lang))
        if number in history.numbers():
            box = _box_at(number, source, options, examples, revise)
            return box, [_taken_from_draft(number, record.parent)]
    return earlier_record(record, options.mode)


def _box_at(
    number: int, source: Source, options: BuildOptions, examples: "ExampleScorer", revise: Reviser
) -> BuildRecord:
    """Draw a draft again in the design that it had, as a whole build of it would be recorded."""
    kit = revise(draw_draft(number, source, options, examples))
    cards = kit.printing(options).cards(kit.chosen)
    return BuildRecord(cards, {}, kit.printed_booklets(options.paper))


def draw_draft(
    number: int, source: Source, options: BuildOptions, examples: "ExampleScorer"
) -> DrawnKit:
    as_it_was = Source(source.name, variant=source.variant, data=source.data, draft=number)
    whole = replace(options, selection=Selection(players=options.selection.players))
    try:
        return draw_kit(as_it_was._replace(settles=source.settles), whole, examples)
    except InputError as error:
        raise InputError(_undrawable(number), *error.problems) from None


def _taken_from_draft(number: int, out: Path) -> Problem:
    message = tr(
        "No build is on record here, so your cards are taken to be those of draft {number}, which was printed last.",
        number=number,
    )
    fix = tr("If your box is at another draft, give --since with its number.")
    return Problem("box-from-draft", message, fix, Place(str(out)), "warning", str(number))


def _undrawable(number: int) -> Problem:
    message = tr(
        "Draft {number} can't be drawn with these options, so nothing can be compared with it.",
        number=number,
    )
    fix = tr("Give the options that it was printed with, or build the whole game.")
    return Problem("undrawable-draft", message, fix, value=str(number))
