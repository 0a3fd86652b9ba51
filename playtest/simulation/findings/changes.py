"""Say of each compared draft what changed, what didn't, and what needs more games."""

from collections.abc import Sequence
from typing import NamedTuple

from components.language import Text, same
from components.messages import SEMICOLON, fill, join, tr, tr_n
from playtest.simulation.findings.topics import Topic, topics_of
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, signed
from playtest.simulation.results import Comparison, Difference, Simulation

_NEW_VERDICTS = {
    "too-strong": tr("{cards} now too strong"),
    "never-worth-taking": tr("{cards} now never worth taking"),
    None: tr("{cards} no longer surely out of line"),
}


class _Judged(NamedTuple):
    changed: list[Text]
    steady: list[Text]
    unsure: list[Text]
    too_wide: float
    """How many times too wide the widest unsure interval is."""


def change_lines(run: Simulation, room: int) -> list[Text]:
    """Give each comparison its own lines if there is room. Otherwise they share all but one."""
    judged = {_label(run, each): _judged(run, each) for each in run.comparisons}
    lines = []
    for label, own in judged.items():
        lines += _lines(run, label, own, most=5)
    if len(lines) <= room:
        return lines

    overall = _lines(run, tr("Overall"), _in_common(list(judged.values())), most=5)
    lines = [_lines(run, label, own, most=3)[0] for label, own in judged.items()]
    excess = len(lines) + len(overall) - room
    if excess > 0:
        dropped = excess + 1  # the line that says so needs room too
        lines[-dropped:] = [
            tr_n("{count} more is compared below.", "{count} more are compared below.", dropped)
        ]
    return lines + overall


def _in_common(every: Sequence[_Judged]) -> _Judged:
    """Return what is steady in every comparison, and what is unsure in any."""
    steady, unsure = every[0].steady, []
    for own in every:
        steady = [name for name in steady if name in own.steady]
        unsure += own.unsure
    return _Judged([], steady, list(dict.fromkeys(unsure)), max(own.too_wide for own in every))


def _label(run: Simulation, comparison: Comparison) -> Text:
    other = comparison.summary
    if other.setting or other.variant == run.summary.variant:
        return same(other.label)
    return same(other.variant or "none")


def _lines(run: Simulation, label: Text, judged: _Judged, most: int) -> list[Text]:
    lines = []
    if judged.changed:
        lines.append(
            tr("{draft}: {changes}.", draft=label, changes=listed(judged.changed, most, SEMICOLON))
        )
    if judged.steady:
        lines.append(
            tr("{draft}: little or no change in {topics}.", draft=label, topics=join(judged.steady))
        )
    if judged.unsure:
        lines.append(
            tr(
                "{draft}: too few games to tell for {topics}; try --games {games}.",
                draft=label,
                topics=join(judged.unsure),
                games=games_for(run.games, judged.too_wide, 1),
            )
        )
    return lines


def _judged(run: Simulation, comparison: Comparison) -> _Judged:
    topics = topics_of(run, comparison)
    changed = [*_fairness(run, comparison), *_verdicts(run, comparison)]
    steady, unsure, too_wide = [], [], 1.0
    for topic in topics:
        rows = len(topic.differences) * len(topics)
        if moved := _moved(topic, rows):
            changed += [_change(topic, difference) for difference in moved[:2]]
            continue
        reach = _largest_possible_change(topic, rows)
        if reach is not None and reach <= topic.small + 1e-9:
            steady.append(topic.name)
        else:
            unsure.append(topic.name)
            too_wide = max(too_wide, reach / topic.small if reach and topic.small else 2)
    if unplayed := _unplayed_changes(run, comparison):
        # More games wouldn't help, and "no change" would only mean that bots didn't notice.
        unknown = tr(
            "bots don't play what changed on {cards}, so its effect is unknown",
            cards=listed(unplayed, 3),
        )
        return _Judged([unknown, *changed], [], [], 1.0)
    return _Judged(changed, steady, unsure, too_wide)


def _moved(topic: Topic, rows: int) -> list[Difference]:
    """Return the differences that are sure and big enough to matter, the biggest first."""
    moved = [
        each
        for each in topic.differences
        if each.change.sure_side_of(0, rows) and each.size > topic.small / 2
    ]
    return sorted(moved, key=lambda each: -each.size)


def _largest_possible_change(topic: Topic, rows: int) -> float | None:
    """Return how far from 0 the intervals reach, or None if none has enough games."""
    reaches = []
    for difference in topic.differences:
        interval = difference.change.interval
        if interval and difference.change.among(rows):
            reaches.append(max(interval.high, -interval.low))
    return max(reaches, default=None)


def _change(topic: Topic, difference: Difference) -> Text:
    def level(value: float | None) -> Text | str:
        if difference.is_rate:
            return percent(value)
        return signed(value) if topic.signed else f"{value or 0:.1f}"

    before, after = level(difference.before.value), level(difference.after.value)
    return fill(topic.pattern, name=difference.name, before=before, after=after)


def _unplayed_changes(run: Simulation, comparison: Comparison) -> list[Text]:
    """Name the cards whose cost, text or other unscored number differs between the drafts."""
    before = {card.id: card.unplayed for card in run.summary.cards}
    cards = comparison.summary.cards
    return [card.name for card in cards if before.get(card.id, card.unplayed) != card.unplayed]


def _fairness(run: Simulation, comparison: Comparison) -> list[Text]:
    """Say whether the seats came nearer to a fair share, if any surely moved."""
    seats, fair = comparison.seats, run.seat_share
    if not any(seat.change.sure_side_of(0, len(seats)) for seat in seats):
        return []
    before = max(abs((seat.before.value or 0) - fair) for seat in seats)
    after = max(abs((seat.after.value or 0) - fair) for seat in seats)
    if abs(after - before) <= CLOSE:
        return []
    if after < before:
        pattern = tr(
            "the seats are fairer (the worst is {after:.0f} points from fair, not {before:.0f})"
        )
    else:
        pattern = tr(
            "the seats are less fair (the worst is {after:.0f} points from fair, not {before:.0f})"
        )
    return [fill(pattern, before=100 * before, after=100 * after)]


def _verdicts(run: Simulation, comparison: Comparison) -> list[Text]:
    """Name the cards whose verdict changed, if their points surely did too."""
    before = {card.id: card.verdict for card in run.summary.cards}
    moved = {each.id for each in comparison.card_points if each.change.sure_side_of(0)}
    cards = [
        card
        for card in comparison.summary.cards
        if card.id in moved and card.verdict != before[card.id]
    ]
    said = []
    for verdict, pattern in _NEW_VERDICTS.items():
        if names := [card.name for card in cards if card.verdict == verdict]:
            said.append(fill(pattern, cards=join(names[:3])))
    return said
