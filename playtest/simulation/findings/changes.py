"""Say of each compared draft what changed, what didn't, and what needs more games."""

from collections.abc import Sequence
from typing import NamedTuple

from components.formulas.wording import fill
from components.language import Text, join, same
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, signed
from playtest.simulation.results import Comparison, Difference, Simulation

_SMALL = 0.1
"""A change in a mean that is below this share of its spread is none to a designer."""


class _Topic(NamedTuple):
    name: Text
    differences: Sequence[Difference]
    small: float
    """The largest change that doesn't matter."""
    pattern: Text = same("{0} {1} → {2}")


class _Judged(NamedTuple):
    changed: list[Text]
    same: list[Text]
    unsure: list[Text]
    reach: float
    """How many times too wide the widest unsure interval is."""


def change_lines(run: Simulation, room: int) -> list[Text]:
    """Give each comparison three lines if there is room, and otherwise one."""
    lines, roomy = [], 3 * len(run.comparisons) <= room
    for comparison in run.comparisons:
        summary = comparison.summary
        label = (
            summary.label
            if summary.setting or summary.source != run.summary.source
            else summary.variant or "none"
        )
        parts = _said(run, comparison, 5 if roomy else 3)
        for part in parts if roomy else parts[:1]:
            lines.append(fill(Text("{0}: {1}.", "{0}：{1}。"), label, part))
    if (more := len(lines) - room + 1) > 1:
        lines[room - 1 :] = [
            Text(f"{more} more are compared below.", f"ほか{more}件の比較は下にあります。")
        ]
    return lines


def _said(run: Simulation, comparison: Comparison, most: int) -> list[Text]:
    changed, steady, unsure, reach = _judged(_topics(run, comparison))
    changed[:0] = _fairness(run, comparison) + _verdicts(run, comparison)
    games = games_for(run.games, reach, 1)
    said = [
        (changed, Text("{0}", "{0}")),
        (
            unsure,
            Text(
                "too few games to tell for {0}; try --games {1}",
                "{0}は判断できません。--games {1} を試してください",
            ),
        ),
        (steady, Text("no change in {0}", "{0}は変わりません")),
    ]
    return [
        fill(
            pattern, listed(items, most, "; " if items is changed else ", "), games.replace(",", "")
        )
        for items, pattern in said
        if items
    ]


def _topics(run: Simulation, comparison: Comparison) -> list[_Topic]:
    summary, (score, turns, *_) = run.summary, comparison.overall
    small = _SMALL * summary.deviation
    adds = Text("{0} adds {1} → {2}", "{0}の加点 {1} → {2}")
    wins = Text("{0} wins {1} → {2}", "{0}の勝率 {1} → {2}")
    holder = Text("the holder of {0} wins {1} → {2}", "{0}の持ち主の勝率 {1} → {2}")
    card = comparison.summary.setting.card if comparison.summary.setting else ""
    own_points = [d for d in comparison.card_points if d.id == card]
    own_wins = [d for d in comparison.card_wins if d.id == card]
    topics = [
        _Topic(Text("what the card adds", "そのカードの加点"), own_points, small, adds),
        _Topic(Text("its holder's wins", "その持ち主の勝率"), own_wins, 2 * CLOSE, holder),
        _Topic(
            Text("the seats' wins", "手番別の勝率"),
            comparison.seats[: len(comparison.seats) * (run.fair_share < 1)],
            2 * CLOSE,
            wins,
        ),
        _Topic(
            Text("the mean score", "平均点"),
            [score._replace(name=Text("mean score", "平均点"))],
            small,
        ),
        _Topic(
            Text("the game's length", "ゲームの長さ"),
            [turns._replace(name=Text("turns", "手番数"))]
            * bool(turns.before.value or turns.after.value),
            (turns.before.value or 0) * _SMALL / 2,
        ),
        _Topic(
            Text(f"wins by {summary.role_kind.en}", f"{summary.role_kind.ja}別の勝率"),
            [d for d in comparison.roles if d.id != card],
            2 * CLOSE,
            wins,
        ),
        _Topic(Text("the bots' wins", "ボットの勝率"), comparison.bots, 2 * CLOSE, wins),
        _Topic(
            Text("other cards' values" if card else "the cards' values", "カードの加点"),
            [d for d in comparison.card_points if d.id != card],
            2 * small,
            adds,
        ),
    ]
    return [topic for topic in topics if topic.differences]


def _judged(topics: Sequence[_Topic]) -> _Judged:
    changed, steady, unsure, widest = [], [], [], 1.0
    for name, differences, small, pattern in topics:
        sure = [(d, d.change.among(len(differences) * len(topics))) for d in differences]
        moved = [d for d, b in sure if b and b.side_of(0) and abs(b.value) > small / 2]
        moved.sort(key=lambda d: -abs(d.change.value or 0))
        changed += [fill(pattern, d.name, *_levels(d, "adds" in pattern.en)) for d in moved[:2]]
        bounds = [d.change.interval for d, b in sure if b]
        reach = max((max(b.high, -b.low) for b in bounds if b), default=None)
        if not moved and reach is not None and reach <= small + 1e-9:
            steady.append(name)
        elif not moved:
            unsure.append(name)
            widest = max(widest, reach / small if reach and small else 2)
    return _Judged(changed, steady, unsure, widest)


def _levels(difference: Difference, with_sign: bool) -> list[Text | str]:
    values = (difference.before.value, difference.after.value)
    if difference.is_rate:
        return [percent(value) for value in values]
    return [signed(value) if with_sign else f"{value or 0:.1f}" for value in values]


def _fairness(run: Simulation, comparison: Comparison) -> list[Text]:
    """Say whether the seats came nearer to a fair share, if any surely moved."""
    seats, fair = comparison.seats, run.fair_share
    if not any((b := d.change.among(len(seats))) and b.side_of(0) for d in seats):
        return []
    before, after = (
        max(abs((estimate.value or 0) - fair) for estimate in side)
        for side in zip(*((d.before, d.after) for d in seats), strict=True)
    )
    if abs(after - before) <= CLOSE:
        return []
    word = (
        Text("fairer", "公平に近づきました")
        if after < before
        else Text("less fair", "不公平になりました")
    )
    pattern = Text(
        "the seats are {0} (the worst is {2} points from fair, not {1})",
        "手番順は{0}（公平との最大の差 {1} → {2}ポイント）",
    )
    return [fill(pattern, word, f"{100 * before:.0f}", f"{100 * after:.0f}")]


def _verdicts(run: Simulation, comparison: Comparison) -> list[Text]:
    before = {card.id: card.verdict for card in run.summary.cards}
    words = {
        "too-strong": Text("now too strong: {0}", "{0}が強すぎるようになりました"),
        "never-worth-taking": Text("now never worth taking: {0}", "{0}は取る価値がなくなりました"),
        None: Text("no longer standing out: {0}", "{0}は目立たなくなりました"),
    }
    moved = {d.id for d in comparison.card_points if (b := d.change.among(1)) and b.side_of(0)}
    cards = [c for c in comparison.summary.cards if c.verdict != before.get(c.id)]
    cards = [card for card in cards if card.id in moved or card.verdict]
    return [
        fill(pattern, join(names[:3]))
        for verdict, pattern in words.items()
        if (names := [card.name for card in cards if card.verdict == verdict])
    ]
