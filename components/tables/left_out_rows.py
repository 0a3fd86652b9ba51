"""Leave out the rows that are no cards: totals, headings of sections, and struck-out rows."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from components.language import Text
from components.model.counts import parse_count
from components.problems import Place, Problem
from components.tables.grids import Grid, Line
from components.tables.headings import Column
from components.tables.vocabulary import hints_in, meaning_of, mentions, says

_FIGURE = re.compile(r"[-+]?\d{1,15}(?:[.,]\d{1,20})?%?")
_MOST_LISTED = 20
_MOST_BELOW = 6


def without_other_rows(
    lines: list[Line], columns: list[Column], grid: Grid, header: Place, problems: list[Problem]
) -> list[Line]:
    count = next((column.position for column in columns if "count" in column.fields), None)
    totals = _totals(lines, count, {number for number, _ in grid.faults})
    sections = _sections(lines, grid, len(columns), count)
    names = {c.position for c in columns if meaning_of(c.heading) in ("title", "count")}
    crossed = {number for number, position in grid.struck_cells if position in names}
    struck = sorted(number for number in {*grid.struck, *crossed} if number > header.line)
    headers = _further_headers(lines, columns)
    if headers:
        why = Text(
            "other headings. The cards below still print with the first ones as labels, which may be wrong",
            "別の見出しの行。その下のカードも最初の見出しで印刷するため、ラベルが違うかもしれません",
        )
        fix = Text(
            "Give each table a sheet or a file of its own.",
            "表ごとにシートかファイルを分けてください。",
        )
        problems.append(rows_left_out("second-header", headers, why, fix, header))
    if totals:
        why = Text("a total, or a figure below one", "合計か、その下の数値")
        fix = Text("If it is a card, move it up.", "カードなら、上の行に移してください。")
        problems.append(rows_left_out("total-row", totals, why, fix, header))
    if sections:
        why = Text("the heading of a section", "区切りの見出し")
        fix = Text(
            "If it is a card, fill in another cell.", "カードなら、ほかのセルも埋めてください。"
        )
        problems.append(rows_left_out("section-row", sections, why, fix, header))
    if struck:
        why = Text("struck out", "取り消し線付き")
        fix = Text("To print it, remove the line.", "印刷するには取り消し線を外してください。")
        problems.append(rows_left_out("struck-row", struck, why, fix, header))
    dropped = {*totals, *sections, *crossed, *headers}
    return [line for line in lines if line[0] not in dropped] if dropped else lines


def rows_left_out(
    code: str, numbers: Sequence[int], why: Text, fix: Text, header: Place
) -> Problem:
    listed = ", ".join(row_ranges(numbers))
    rows = "Rows" if numbers[1:] else "Row"
    message = Text(
        f"{rows} {listed} {'are' if numbers[1:] else 'is'} left out: {why.en}.",
        f"{listed} 行目は印刷しません（{why.ja}）。",
    )
    return Problem(code, message, fix, Place(header.file, numbers[0]), "warning", listed)


def row_ranges(numbers: Sequence[int]) -> list[str]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    shown = [f"{r[0]}–{r[-1]}" if r[2:] else ", ".join(map(str, r)) for r in runs]
    return shown[:_MOST_LISTED] + ["…"] * (len(shown) > _MOST_LISTED)


def _further_headers(lines: list[Line], columns: list[Column]) -> list[int]:
    """Find the rows that repeat a known heading in its column, beside other words of headings."""
    known = [(c.position, c.heading) for c in columns if meaning_of(c.heading)]
    repeating = {
        number: cells for n, heading in known for number, cells in lines if cells[n] == heading
    }
    return sorted(
        number
        for number, cells in repeating.items()
        if sum(cells[column.position] == column.heading for column in columns) >= 3
        or (
            not any(_FIGURE.fullmatch(cell) or len(cell) > 40 for cell in cells)
            and sum(bool(hints_in(cell)) for cell in cells) >= max(3, len(columns) / 2)
        )
    )


def _sections(lines: list[Line], grid: Grid, width: int, count: int | None) -> list[int]:
    """Find the rows of one cell that is merged across the table, or has words for a count."""
    spans = Counter(first for cell, first in grid.merged.items() if cell[0] == first[0])
    wide = {row for (row, _), further in spans.items() if further >= max(width - 1, 2)}
    lone = [(n, cells) for n, cells in lines if len(cells) - cells.count("") == 1 < width]
    return [n for n, cells in lone if n in wide or (count == 0 and parse_count(cells[0]) is None)]


def _totals(lines: list[Line], count: int | None, faulty: Container[int]) -> list[int]:
    """Find the rows of figures that add up those above, and such rows as "Target" after the last.

    `faulty` are the rows in which a formula has no result to compare.
    """
    totals: list[int] = []
    group = 0
    cards: list[list[str]] = []
    for number, cells in lines if len(lines) > 2 else ():
        words = _labels(cells, number in faulty) if cards else None
        if words is not None and (
            (number in faulty and words and all(says(word, "total") for word in words))
            or _is_total(cells, words, cards, group, count, number == lines[-1][0])
        ):
            group = len(cards)
            totals.append(number)
        else:
            cards.append(cells)
    if not totals:
        return []
    final = dict(lines)[totals[-1]]
    after = [(n, _labels(cells, n in faulty)) for n, cells in lines if n > totals[-1]]
    grand = len(after) <= _MOST_BELOW and not any(says(cell, "subtotal") for cell in final)
    return totals + [
        number
        for number, words in after
        if words and not words[1:] and (grand or mentions(words[0], "summary"))
    ]


def _labels(cells: list[str], faulty: bool = False) -> list[str] | None:
    """Return the words of a row that has figures and at most two short labels."""
    if max(map(len, cells)) > 40:
        return None
    words = [cell for cell in cells if cell and not _FIGURE.fullmatch(cell)]
    has_figures = faulty or len(words) < len(cells) - cells.count("")
    return words if len(words) <= 2 and has_figures else None


def _is_total(
    cells: list[str],
    words: list[str],
    cards: list[list[str]],
    group: int,
    count: int | None,
    last: bool,
) -> bool:
    """`cards[group:]` are the rows since the last subtotal."""
    named = any(
        mentions(word, "total") or re.search("(?:[合小総]計|[合小总]计)$", word) for word in words
    )
    if words and not named:
        return False
    figures = [n for n, cell in enumerate(cells) if _FIGURE.fullmatch(cell)]
    # With no label, it must differ from the cards: they have words, or it has a count alone.
    if not named and _labels(cards[-1]) == [] and not (last and figures == [count]):
        return False
    fewest = 1 if all(says(word, "total") for word in words) and named else 2
    if fewest == 1 and count in figures and count is not None:  # it may be out of date
        others = (_value(row[count]) for row in cards if _FIGURE.fullmatch(row[count]))
        if _value(cells[count]) > max(2 * max(others, default=1), len(cards)):
            return True
    return any(
        len(rows) >= fewest and _adds_up(cells[n], [row[n] for row in rows], n == count, named)
        for rows in (cards[group:], cards)
        for n in (figures if count not in figures or named else [count])
        if n is not None
    )


def _adds_up(figure: str, above: list[str], is_count: bool, named: bool) -> bool:
    values = [_value(cell) for cell in above if _FIGURE.fullmatch(cell)]
    sums = [sum(values), sum(values) + above.count("")] if is_count else [sum(values)]
    sure = named or is_count or sum(map(bool, values)) > 2
    return sure and any(abs(total - _value(figure)) < 1e-6 for total in sums)


def _value(figure: str) -> float:
    return float(figure.replace(",", ".").removesuffix("%"))
