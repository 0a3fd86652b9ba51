"""The rules that score what one player has: a formula, a sum, a count, and each card."""

from collections import Counter
from fractions import Fraction
from itertools import groupby

from checker.games.declared.rules.lines import Lines
from components.language import Text, fold, plural, same
from components.messages import COLON, PLUS, SPACE, join, tr
from components.numbers import Number, written
from rules.declared.cells import CellFormulas
from rules.declared.compiled import MANUAL, Step
from rules.declared.sentences import table_of
from rules.formulas.columns import without_markup
from rules.formulas.expressions import Expr
from rules.formulas.functions import added
from rules.formulas.values import CardCopy, Seat, Value, bounded, filled_in, items, number, show
from rules.formulas.wording import fill, subset
from rules.formulas.working import brief, counted, found, worked

_ON_THE_CARD = tr("as on the card", ja="カードのとおり")
_LONG_WORKING = 200
_BY_HAND = tr("to be worked out by hand", ja="手で計算する")


def formula(step: Step, seat: Seat, lines: Lines | None) -> Number:
    points = step.numbers["what"](seat)
    if lines:
        what, only_if = step.parts["what"], step.parts.get("if")
        reason = worked(what, seat)
        if only_if:
            why = found(only_if, seat)
            reason = (
                why
                if what.op == "const"
                else fill(tr("{0}, as {1}", ja="{0}（{1}のため）"), reason, why)
            )
        elif what.op == "const":
            reason = tr("for everyone", ja="全員")
        lines.add(step, points, reason)
    return points


def total(step: Step, seat: Seat, lines: Lines | None) -> Number:
    points: Number = step.parts["what"].run(seat)
    if lines:
        terms: Counter[tuple[Text, Number]] = Counter()
        for card in items(step.parts["cards"].run(seat)):
            seat.bound[step.depth] = card
            terms[card.name, step.numbers["each"](seat)] += 1
        parts = [
            fill(
                Text(
                    "{0} ({1})" + f" ×{copies}" * (copies > 1),
                    "{0}（{1}）" + f"×{copies}" * (copies > 1),
                ),
                name,
                written(each),
            )
            for (name, each), copies in terms.items()
            if each or len(terms) == 1
        ]
        lines.add(
            step, points, join(parts, PLUS) if parts else tr("no card has any", ja="該当なし")
        )
    return points


def by_table(step: Step, seat: Seat, count: Number) -> Number:
    """Return the points of the highest row that the count reaches."""
    for least, points in reversed(step.table):
        if least <= count:
            return number(points.run(seat))
    return 0


def count(step: Step, seat: Seat, lines: Lines | None) -> Number:
    entry, what = step.entry, step.parts["what"]
    value = what.run(seat)
    if what.kind == "list":
        value = filled_in(value)
    is_list = isinstance(value, tuple) or what.kind == "card"
    many = len(items(value)) if is_list else number(value)
    lots = many if entry.per == 1 else int(Fraction(many, entry.per))
    full, rest = 0, lots
    if step.table:
        longest = step.table[-1][0]
        full, rest = divmod(lots, longest) if entry.repeat and 0 < longest < lots else (0, lots)
        points = by_table(step, seat, rest) + (full * by_table(step, seat, longest) if full else 0)
    else:
        points = lots * (lots if entry.points == "squares" else step.numbers["points"](seat))
    if lines:
        reason = counted(what, items(value)) if is_list else worked(what, seat)
        if entry.per > 1:
            pattern = Text(
                f"{{0}}, so {plural(int(lots), 'lot')} of {entry.per}",
                f"{{0}}、{entry.per}つずつで{lots}組",
            )
            reason = fill(pattern, reason)
        if full:
            reason = fill(
                tr("{0}, as {1} × {2} and {3}", ja="{0}（{2}が{1}組と{3}）"),
                reason,
                *map(written, (full, longest, rest)),
            )
        if entry.points == "squares":
            reason = fill(tr("{0}, squared", ja="{0}の2乗"), reason)
        elif step.table:
            reason = fill(
                tr("{0}, by the table {1}", ja="{0}、表（{1}）による"), reason, table_of(step)
            )
        else:
            reason = fill(
                tr("{0}, at {1} each", ja="{0}、1つにつき{1}"),
                reason,
                worked(step.parts["points"], seat),
            )
        lines.add(step, points, reason)
    return bounded(points)


def each(step: Step, seat: Seat, lines: Lines | None) -> Number:
    scored, bound, depth = items(step.parts["what"].run(seat)), seat.bound, step.depth
    seat.work.spend(len(scored) * step.parts["points"].size)
    worth, points = step.numbers["points"], []
    for bound[depth] in scored:
        points.append(worth(seat))
    if lines:
        _each_lines(step, seat, lines, scored, points)
    return added(points)


def _each_lines(
    step: Step, seat: Seat, lines: Lines, scored: tuple[Value, ...], points: list[Number]
) -> None:
    """Add a line for each item. Copies of a card that score alike share one."""
    rows = []
    for item, worth in zip(scored, points, strict=True):
        seat.bound[step.depth] = item
        if reason := _reason(step, seat, lines, item):
            rows.append((item, worth, reason))
    for _, alike in groupby(
        rows,
        lambda row: (
            (show(row[0]), *row[1:]) if type(row[0]) is CardCopy and not step.says else id(row)
        ),
    ):
        (item, worth, reason), *copies = alike
        label = step.label
        if not isinstance(item, tuple):
            name = join((show(item), same(f"×{len(copies) + 1}")), SPACE) if copies else show(item)
            label = join((label, name), COLON) if step.entry.label else name
        elif field := _grouped_by(step.parts["what"]):
            label = join((label, _in_common(item, field)), COLON)
        seat.bound[step.depth] = item
        lines.add(step, worth * (len(copies) + 1), reason, label)


def _grouped_by(what: Expr) -> str:
    """Return the column that the cards of each group share, if there is one."""
    if what.op not in ("groups", "connected") or what.args[0].kind != "cards":
        return ""
    key = what.args[1]
    return (
        str(key.data)
        if key.op == "field" and key.words is not None and key.args[0].op == "item"
        else ""
    )


def _in_common(cards: tuple[Value, ...], field: str) -> Text:
    first, *others = (items(card.cells[field]) for card in cards)
    return show(tuple(value for value in first if all(value in other for other in others)))


def _reason(step: Step, seat: Seat, lines: Lines, item: Value) -> Text | None:
    """Return why an item scores as it does, or None if its cell is blank."""
    points = step.parts["points"]
    if isinstance(item, tuple):
        return (
            show(item)
            if points.op == "const"
            else fill(tr("{0}: {1}", ja="{0}：{1}"), show(item), worked(points, seat))
        )
    if not isinstance(formulas := points.data, CellFormulas):
        return (
            fill(tr("a {0}", ja="{0}の1つ"), subset(step.parts["what"], True))
            if points.op == "const"
            else worked(points, seat)
        )
    cell = formulas.cell(seat)
    if item.cells[formulas.field] == "":
        return None
    printed = without_markup((cell.card if cell else item.card).text("text"))
    working = _ON_THE_CARD
    if cell and fold(cell.typed) == MANUAL:
        lines.manual.append(item)
        working = _BY_HAND
    elif cell:
        working = worked(formulas[cell.typed], seat)
        if any(printed) and len(working.en) > _LONG_WORKING:
            working = brief(formulas[cell.typed], seat)
    if not any(printed):
        return working
    return fill(tr("“{0}” {1}", ja="「{0}」{1}"), printed, working if cell else same(""))
