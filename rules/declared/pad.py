"""The score pad of a declared scoring, and its rules as a list."""

from collections.abc import Iterator, Sequence

from components.messages import COLON, join, tr
from rules.declared.compiled import Box
from rules.declared.winning_rules import winning_rules
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadRow, Reminder
from rules.steps.phrases import FULL_STOP, round_name
from rules.steps.step import AnyStep

_COLOR = "#27375E"
_TITLE = tr("Score pad")
_ROWS_ON_A_PAGE = 16
_CHARACTERS_ON_A_PAGE = 2700

_Line = tuple[PadRow, Reminder | None]
"""A row of the pad, with the rule that is printed for it."""


def rules(box: Box) -> list[Reminder]:
    """Return each step as a rule, and who wins. A round's steps are listed once."""
    found = [_rule(step) for step in _worded(box) if step.round < 2]
    return [*found, _winner(box)]


def _worded(box: Box) -> Iterator[AnyStep]:
    return (step for step in box.steps if step.is_listed)


def _rule(step: AnyStep) -> Reminder:
    each = tr("Each round")
    return Reminder(join((each, step.label), COLON) if step.round else step.label, step.sentence())


def _winner(box: Box) -> Reminder:
    rule = tr("{sentence}.", sentence=join(winning_rules(box), FULL_STOP))
    return Reminder(tr("Winner"), rule)


def pads(box: Box) -> list[Pad]:
    """List what is held, then the points of each step. A long pad runs on to further pages."""
    lines: list[_Line] = []
    rounds = [held.round for held in box.held] + [step.round for step in box.steps]
    for number in dict.fromkeys(rounds):
        lines += [(row, None) for row in _held_rows(box, number)]
        for step in (step for step in _worded(box) if step.round == number):
            label = join((round_name(number), step.label), COLON) if number else step.label
            row = PadRow(
                label, box.scoring.unit, kind="working", height_share=0 if step.result else 1
            )
            lines.append((row, _rule(step)))
    total = PadRow(tr("Total"), box.scoring.unit, CLAIM.key, kind="total", height_share=1.2)
    return [_page(page) for page in _pages([*lines, (total, _winner(box))])]


def _held_rows(box: Box, number: int) -> Iterator[PadRow]:
    for hold in (held.hold for held in box.held if held.round == number):
        if hold.shared:
            yield PadRow(hold.label, tr("For everyone"), hold.key, kind="heading", height_share=0.8)
        else:
            yield PadRow(hold.label, BLANK, hold.key, height_share=hold.pad_height)


def _pages(lines: Sequence[_Line]) -> Iterator[list[_Line]]:
    page: list[_Line] = []
    for line in lines:
        rules = {rule for _, rule in (*page, line) if rule}
        height = sum(row.height_share for row, _ in page)
        written = sum(map(_length, rules))
        if page and (height > _ROWS_ON_A_PAGE or written > _CHARACTERS_ON_A_PAGE):
            yield page
            page = []
        page.append(line)
    yield page


def _length(rule: Reminder) -> int:
    """Return the room that a rule takes in either language, so that both break their pages alike."""
    # A Japanese character is twice as wide, and the heading takes a line of its own.
    return max(len(rule.text.of("en")), 2 * len(rule.text.ja)) + 100


def _page(lines: Sequence[_Line]) -> Pad:
    rows = (PadRow(NAME.label, key=NAME.key), *(row for row, _ in lines if row.height_share))
    return Pad(
        _TITLE, rows, tuple(dict.fromkeys(rule for _, rule in lines if rule)), _COLOR, literal=True
    )
