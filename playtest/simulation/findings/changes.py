"""Say of each compared draft what changed, what didn't, and what needs more games."""

from collections.abc import Sequence
from typing import NamedTuple

from components.language import Text, same
from components.messages import SEMICOLON, join, tr
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, signed
from playtest.simulation.results import Comparison, Difference, Simulation
from rules.formulas.wording import fill

_SMALL = 0.1
"""A change in a mean that is below this share of its spread is none to a designer."""
_ADDS = tr("{0} adds {1} → {2}", ja="{0}の加点 {1} → {2}")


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
    """Give each comparison its own lines if there is room. Otherwise they share all but one."""
    judged = {_label(run, each): _judged(run, each) for each in run.comparisons}
    lines = [_line(label, part) for label, own in judged.items() for part in _said(run, own, 5)]
    if len(lines) <= room:
        return lines
    every = list(judged.values())
    common = _Judged(
        [],
        [name for name in every[0].same if all(name in own.same for own in every)],
        list(dict.fromkeys(name for own in every for name in own.unsure)),
        max(own.reach for own in every),
    )
    ends = [_line(tr("Overall", ja="全体として"), part) for part in _said(run, common, 5)]
    lines = [_line(label, _said(run, own, 3)[0]) for label, own in judged.items()]
    if (more := len(lines) + len(ends) - room + 1) > 1:
        lines[-more:] = [
            tr(
                "{more} more are compared below.",
                ja="ほか{more}件の比較は下にあります。",
                more=more,
            )
        ]
    return lines + ends


def _label(run: Simulation, comparison: Comparison) -> Text:
    other = comparison.summary
    own = other.setting or other.variant == run.summary.variant
    return same(other.label if own else other.variant or "none")


def _line(label: Text, said: Text) -> Text:
    return fill(tr("{0}: {1}.", ja="{0}：{1}。"), label, said)


def _said(run: Simulation, judged: _Judged, most: int) -> list[Text]:
    changed, steady, unsure, reach = judged
    games = games_for(run.games, reach, 1).replace(",", "")
    too_few = tr(
        "too few games to tell for {0}; try --games {1}",
        ja="{0}は判断できません。--games {1} を試してください",
    )
    said = (
        (changed, listed(changed, most, SEMICOLON)),
        (steady, fill(tr("little or no change in {0}", ja="{0}はほぼ変わりません"), join(steady))),
        (unsure, fill(too_few, join(unsure), games)),
    )
    return [words for items, words in said if items]


def _topics(run: Simulation, comparison: Comparison) -> list[_Topic]:
    summary, (score, turns, *_) = run.summary, comparison.overall
    small = _SMALL * summary.deviation
    wins = tr("{0} wins {1} → {2}", ja="{0}の勝率 {1} → {2}")
    holder = tr("the holder of {0} wins {1} → {2}", ja="{0}の持ち主の勝率 {1} → {2}")
    card = comparison.summary.setting.card if comparison.summary.setting else ""
    own_points = [d for d in comparison.card_points if d.id == card]
    own_wins = [d for d in comparison.card_wins if d.id == card]
    topics = [
        _Topic(tr("what the card adds", ja="そのカードの加点"), own_points, small, _ADDS),
        _Topic(tr("its holder's wins", ja="その持ち主の勝率"), own_wins, 2 * CLOSE, holder),
        _Topic(
            tr("the seats' wins", ja="手番別の勝率"),
            comparison.seats[: len(comparison.seats) * (run.fair_share < 1)],
            2 * CLOSE,
            wins,
        ),
        _Topic(
            tr("the mean score", ja="平均点"),
            [score._replace(name=tr("mean score", ja="平均点"))],
            small,
        ),
        _Topic(
            tr("the game's length", ja="ゲームの長さ"),
            [turns._replace(name=tr("turns", ja="手番数"))]
            * bool(turns.before.value or turns.after.value),
            (turns.before.value or 0) * _SMALL / 2,
        ),
        _Topic(
            tr("wins by {role_kind}", ja="{role_kind}別の勝率", role_kind=summary.role_kind),
            [d for d in comparison.roles if d.id != card],
            2 * CLOSE,
            wins,
        ),
        _Topic(tr("the bots' wins", ja="ボットの勝率"), comparison.bots, 2 * CLOSE, wins),
        _Topic(
            Text("other cards' values" if card else "the cards' values", "カードの加点"),
            [d for d in comparison.card_points if d.id != card],
            2 * small,
            _ADDS,
        ),
    ]
    return [topic for topic in topics if topic.differences]


def _judged(run: Simulation, comparison: Comparison) -> _Judged:
    topics, changed = _topics(run, comparison), _fairness(run, comparison)
    changed += _verdicts(run, comparison)
    steady, unsure, widest = [], [], 1.0
    for name, differences, small, pattern in topics:
        sure = [(d, d.change.among(len(differences) * len(topics))) for d in differences]
        moved = [d for d, b in sure if b and b.side_of(0) and abs(b.value) > small / 2]
        moved.sort(key=lambda d: -abs(d.change.value or 0))
        changed += [fill(pattern, d.name, *_levels(d, pattern is _ADDS)) for d in moved[:2]]
        bounds = [d.change.interval for d, b in sure if b]
        reach = max((max(b.high, -b.low) for b in bounds if b), default=None)
        if not moved and reach is not None and reach <= small + 1e-9:
            steady.append(name)
        elif not moved:
            unsure.append(name)
            widest = max(widest, reach / small if reach and small else 2)
    if unplayed := _unplayed_changes(run, comparison):
        # More games wouldn't help, and "no change" would only mean that bots didn't notice.
        pattern = tr(
            "bots don't play what changed on {0}, so its effect is unknown",
            ja="{0}の変更点はボットが扱わないため、影響は分かりません",
        )
        return _Judged([fill(pattern, listed(unplayed, 3)), *changed], [], [], 1.0)
    return _Judged(changed, steady, unsure, widest)


def _unplayed_changes(run: Simulation, comparison: Comparison) -> list[Text]:
    """Name the cards whose cost, text or other unscored number differs between the drafts."""
    before = {card.id: card.unplayed for card in run.summary.cards}
    cards = comparison.summary.cards
    return [card.name for card in cards if before.get(card.id, card.unplayed) != card.unplayed]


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
        tr("fairer", ja="公平に近づきました")
        if after < before
        else tr("less fair", ja="不公平になりました")
    )
    pattern = tr(
        "the seats are {0} (the worst is {2} points from fair, not {1})",
        ja="手番順は{0}（公平との最大の差 {1} → {2}ポイント）",
    )
    return [fill(pattern, word, f"{100 * before:.0f}", f"{100 * after:.0f}")]


def _verdicts(run: Simulation, comparison: Comparison) -> list[Text]:
    before = {card.id: card.verdict for card in run.summary.cards}
    words = {
        "too-strong": tr("{0} now too strong", ja="{0}が強すぎるようになりました"),
        "never-worth-taking": tr("{0} now never worth taking", ja="{0}は取る価値がなくなりました"),
        None: tr(
            "{0} no longer surely out of line", ja="{0}は突出しているとは言い切れなくなりました"
        ),
    }
    moved = {d.id for d in comparison.card_points if (b := d.change.among(1)) and b.side_of(0)}
    cards = [c for c in comparison.summary.cards if c.id in moved and c.verdict != before[c.id]]
    return [
        fill(pattern, join(names[:3]))
        for verdict, pattern in words.items()
        if (names := [card.name for card in cards if card.verdict == verdict])
    ]
