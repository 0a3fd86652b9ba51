"""The rules that compare players: places for the most or the least, and neighbours."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from checker.games.declared.rules.lines import Lines
from components.language import Text, same
from components.messages import join, tr
from components.numbers import Number, exact, written
from rules.declared.compiled import Step
from rules.declared.sentences import ROUNDED, ordinal, tie_name, zero_counts
from rules.formulas.values import Seat, items, number
from rules.formulas.wording import fill
from rules.formulas.working import found, worked


class Entry(NamedTuple):
    """What a player brings to a contest."""

    seat: Seat
    measure: Number
    breaks: tuple[Number, ...]


def entry_of(step: Step, seat: Seat) -> Entry:
    return Entry(seat, step.numbers["what"](seat), tuple(tie.measure(seat) for tie in step.breaks))


def places(step: Step, own: Entry, entries: Sequence[Entry], lines: Lines | None) -> Number:
    seat, sign = own.seat, 1 if step.rule == "majority" else -1
    if not _takes_a_place(step, own):
        if lines and not step.entry.by:
            lines.add(
                step,
                0,
                fill(
                    tr("{0} takes no place", ja="{0}は順位に入らない"),
                    worked(step.parts["what"], seat),
                ),
            )
        return 0
    ranks = [(sign * e.measure, e.breaks) for e in entries if _takes_a_place(step, e)]
    rank, mode = (sign * own.measure, own.breaks), step.parts["ties"].run(seat)
    tied, ahead = ranks.count(rank), [other for other in ranks if other > rank]
    place = len(ahead)
    if not step.entry.skip_places:
        place = sum(1 + (mode == "lower" and ahead.count(other) > 1) for other in set(ahead))
    prizes = _prizes(step, seat, place + tied + 1)
    covered = prizes[place : place + (tied if mode == "split" and step.entry.skip_places else 1)]
    points = prizes[place]
    if tied > 1 and mode in ("split", "split-best"):
        points = _split(sum(covered), tied, step.entry.round)
    elif tied > 1:
        points = {"share": points, "lower": prizes[place + 1], "none": 0}[mode]
    if lines:
        standing = _standing(step, own, entries, place, tied)
        lines.add(
            step,
            points,
            join(
                (standing, *_tie(step, mode, covered, tied)),
                tr("{first}; {second}", ja="{first}。{second}"),
            ),
        )
    return points


def _takes_a_place(step: Step, entry: Entry) -> bool:
    """Where 0 wins no majority, less than 0 wins none either."""
    return zero_counts(step) or (
        entry.measure > 0 if step.rule == "majority" else entry.measure != 0
    )


def _prizes(step: Step, seat: Seat, many: int) -> list[Number]:
    prizes = (
        [points.run(seat) for _, points in step.table]
        if step.table
        else items(step.parts["points"].run(seat))
    )
    return [number(prize) for prize in prizes[:many]] + [0] * (many - len(prizes))


def _split(pool: Number, tied: int, how: str | None) -> Number:
    """Round the size of a share, so that a split penalty rounds as a split prize does."""
    if how is None:
        return exact(Fraction(pool, tied)) if pool % tied else pool // tied
    whole, rest = divmod(max(pool, -pool), tied)
    return (int(whole) + (how == "up" and rest > 0)) * (1 if pool > 0 else -1)


def _standing(step: Step, own: Entry, entries: Sequence[Entry], place: int, tied: int) -> Text:
    others = [entry for entry in entries if entry.seat is not own.seat]
    joint = tr("joint ", ja="同率") if tied > 1 else same("")
    words = fill(
        tr("{1}{2} with {0}", ja="{0}で{1}{2}"),
        worked(step.parts["what"], own.seat),
        joint,
        ordinal(place + 1),
    )
    if others:
        against = join(same(f"{other.seat.name} {written(other.measure)}") for other in others)
        words = fill(tr("{0}, against {1}", ja="{0}（{1}）"), words, against)
    level = [other for other in others if other.measure == own.measure]
    for index, tie in enumerate(step.breaks):
        if any(
            o.breaks[:index] == own.breaks[:index] and o.breaks[index] != own.breaks[index]
            for o in level
        ):
            words = fill(
                tr("{0}; the tie goes to: {1}", ja="{0}。同点の決め方：{1}"), words, tie_name(tie)
            )
    return words


def _tie(step: Step, mode: str, covered: Sequence[Number], tied: int) -> list[Text]:
    if tied < 2 or not any(covered):
        return []
    if mode in ("split", "split-best"):
        pool = " + ".join(written(prize) for prize in covered if prize)
        rounded = ROUNDED[step.entry.round if sum(covered) % tied else None]
        return [
            fill(
                tr("{1} players split {0}{2}", ja="{0} を{1}人で分ける{2}"),
                pool,
                str(tied),
                rounded,
            )
        ]
    return [_TIED[mode]]


_TIED = {
    "share": tr("each gets the points", ja="全員がその点を得る"),
    "lower": tr("each gets the next place's points", ja="全員が1つ下の順位の点を得る"),
    "none": tr("a tie scores nothing", ja="同点は得点なし"),
}


def compared(step: Step, own: Entry, entries: Sequence[Entry], lines: Lines | None) -> Number:
    """With two players, the other is both neighbours, and counts once."""
    seat, count = own.seat, len(own.seat.table)
    left, right = (seat.index + 1) % count, (seat.index - 1) % count
    facing = {"left": [left], "right": [right], "everyone": range(count)}.get(
        step.entry.with_, [left, right]
    )
    total: Number = 0
    for other in entries:
        if other.seat is not seat and other.seat.index in facing:
            outcome = (
                "more"
                if own.measure > other.measure
                else "fewer"
                if own.measure < other.measure
                else "equal"
            )
            total += (points := step.numbers[outcome](seat))
            if lines:
                reason = fill(
                    _OUTCOMES[outcome],
                    worked(step.parts["what"], seat),
                    other.seat.name,
                    written(other.measure),
                )
                lines.add(step, points, reason)
    return total


_OUTCOMES = {
    "more": tr("{0} is more than {1}'s {2}", ja="{0}は{1}の{2}より多い"),
    "fewer": tr("{0} is less than {1}'s {2}", ja="{0}は{1}の{2}より少ない"),
    "equal": tr("{0} is the same as {1}'s", ja="{0}は{1}と同じ"),
}


def left_out(step: Step, seat: Seat, lines: Lines) -> None:
    """Say why a player takes no part."""
    lines.add(
        step,
        0,
        fill(tr("takes no part, as {0}", ja="{0}のため対象外"), found(step.parts["if"], seat)),
    )
