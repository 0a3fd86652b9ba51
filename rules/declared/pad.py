"""The score pad of a declared scoring, and its rules as a list."""

from collections.abc import Iterator, Sequence

from components.language import Text
from components.messages import COLON, join, tr
from rules.declared.compiled import Box
from rules.declared.pad_of_sides import is_a_match, pad_teams, round_row, target_rows
from rules.declared.winning_rules import GRADES, grades_in_words, winning_rules
from rules.formulas.wording import stated
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadLine, PadRow, PadTeam, Reminder
from rules.steps.phrases import capital, round_name
from rules.steps.step import AnyStep

_COLOR = "#27375E"
_TITLE = tr("Score pad")
_ROWS_ON_A_PAGE = 16
_CHARACTERS_ON_A_PAGE = 2700
_ROWS_WITHOUT_RULES, _CHARACTERS_IN_A_ROW = 20, 260
_ROUNDS_WANTED, _MOST_ROUNDS = 10, 30
"""A match that can have more than the most gets whole pages, until it has the rounds wanted."""
_UNSEEN = PadRow(BLANK, height_share=0)
"""It only carries a rule."""

_Line = tuple[PadRow, Reminder | None]
"""A row of the pad, with the rule that is printed for it."""


def rules(box: Box) -> list[Reminder]:
    """Return each step as a rule, and who wins. A round's steps are listed once."""
    found = [_rule(box, step) for step in _worded(box) if step.round < 2]
    return [*found, *winning_rules(box)]


def _worded(box: Box) -> Iterator[AnyStep]:
    return (step for step in box.steps if step.is_listed)


def _rule(box: Box, step: AnyStep) -> Reminder:
    label = join((tr("Each round"), step.label), COLON) if step.round else step.label
    if step.team_slot is None:
        return Reminder(label, step.sentence())
    return Reminder(label, join((_once(box), step.sentence()), COLON))


def _once(box: Box) -> Text:
    return tr("Once for the table") if box.scoring.wins == "together" else tr("For each team")


def pads(box: Box) -> list[Pad]:
    """List what is held, then the points of each step. A long pad runs on to further pages."""
    teams = pad_teams(box)
    if is_a_match(box):
        pages = list(_match_pages(box, teams))
    else:
        rounds = [held.round for held in box.held] + [step.round for step in box.steps]
        lines = [line for number in dict.fromkeys(rounds) for line in _lines(box, number, teams)]
        pages = list(_pages([*lines, *_last_lines(box, teams)]))
    return [_page(page, teams) for page in pages]


def _lines(box: Box, number: int, teams: Sequence[PadTeam]) -> Iterator[_Line]:
    """Yield the holds and the steps of one round, or with 0 of the end."""
    for hold in (held.hold for held in box.held if held.round == number):
        if hold.shared:
            row = PadRow(hold.label, tr("For everyone"), hold.key, kind="heading", height_share=0.8)
        else:
            row = PadRow(hold.label, BLANK, hold.key, height_share=hold.pad_height)
        yield _for_teams(row, teams) if hold.team else row, None
    for step in (step for step in _worded(box) if step.round == number):
        label = join((round_name(number), step.label), COLON) if number else step.label
        row = PadRow(label, box.scoring.unit, kind="working", height_share=0 if step.result else 1)
        yield row if step.team_slot is None else _for_teams(row, teams), _rule(box, step)


def _for_teams(row: PadRow, teams: Sequence[PadTeam]) -> PadRow:
    if teams:
        return row._replace(lines=(PadLine(by_team=True),))
    return row._replace(hint=tr("For each team"))


def _last_lines(box: Box, teams: Sequence[PadTeam]) -> list[_Line]:
    rows = []
    if any(not step.result for step in box.steps):
        total = PadRow(tr("Total"), box.scoring.unit, CLAIM.key, kind="total", height_share=1.2)
        rows.append(total if box.team_slot is None else _for_teams(total, teams))
    rows += _outcome_rows(box, teams)
    *others, winner = winning_rules(box)
    lines: list[_Line] = [(_UNSEEN, rule) for rule in others if rule.heading != GRADES]
    lines += [(row, None) for row in rows[:-1]]
    return [*lines, (rows[-1] if rows else _UNSEEN, winner)]


def _outcome_rows(box: Box, teams: Sequence[PadTeam]) -> Iterator[PadRow]:
    whose = (PadLine(by_team=bool(teams)),)
    if goal := box.ending.goal:
        yield PadRow(tr("Goal"), capital(stated(goal.expr)), kind="note")
    if goal or (box.aims and box.scoring.wins == "together"):
        yield PadRow(tr("Won or lost"), lines=whose, kind="working")
    if box.grades:
        yield PadRow(GRADES, grades_in_words(box), kind="note")
        yield PadRow(tr("Grade"), lines=whose, kind="working")


def _match_pages(box: Box, teams: Sequence[PadTeam]) -> Iterator[list[_Line]]:
    """A match has a short row for each round, below the rules. Its end has a page of its own."""
    assert box.scoring.rounds
    most, last_steps = box.scoring.rounds.most, list(_lines(box, 0, teams))
    reminders = [_rule(box, step) for step in _worded(box) if step.round == 1] + winning_rules(box)
    *full, page = _pages([(_UNSEEN, rule) for rule in reminders])
    yield from full
    page += [(row, None) for row in target_rows(box)]
    for number in range(1, most + 1):
        row = round_row(box, number)
        if _has_rounds(page) and _room_on(page) < _height(row):
            if number > _ROUNDS_WANTED and most > _MOST_ROUNDS:
                break
            yield page
            page = []
        page.append((row, None))
    yield page
    if last_steps or box.ending.goal or box.grades:
        yield from _pages([*last_steps, *_last_lines(box, teams)])


def _has_rounds(page: Sequence[_Line]) -> bool:
    return any(row.lines[0].sign.is_label for row, _ in page)


def _room_on(page: Sequence[_Line]) -> float:
    """Return the rows that are left, once the rules at its foot have theirs."""
    written = sum(_length(rule) for _, rule in page if rule)
    used = sum(_height(row) for row, _ in page) + written / _CHARACTERS_IN_A_ROW
    return _ROWS_WITHOUT_RULES - used


def _height(row: PadRow) -> float:
    return row.height_share * len(row.lines)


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


def _page(lines: Sequence[_Line], teams: tuple[PadTeam, ...]) -> Pad:
    rows = (PadRow(NAME.label, key=NAME.key), *(row for row, _ in lines if row.height_share))
    reminders = tuple(dict.fromkeys(rule for _, rule in lines if rule))
    return Pad(_TITLE, rows, reminders, _COLOR, literal=True, teams=teams)
