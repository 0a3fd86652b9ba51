"""Explain Sotsugyo's final scores line by line."""

from collections.abc import Iterator

from checker.games.sotsugyo.scoring import Outcome, Tally, score
from checker.games.sotsugyo.settlement import Alternative, alternatives, unapplied
from checker.games.sotsugyo.settlement_explanation import describe_alternative
from checker.games.sotsugyo.tableau import Player, Tableau, by_color
from checker.games.sotsugyo.whole_game import year_ends
from checker.report import PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text, plural, same
from components.messages import join, tr
from rules.sotsugyo.box import Box, Study

_NUMBERS = tr("add the cards' numbers instead of their hearts", ja="ハートではなく数字を足す")
_NO_SKILLS = tr("forget the skills", ja="スキルを数え忘れる")
_BOTH = tr(
    "add the cards' numbers instead of their hearts, and forget the skills",
    ja="ハートではなく数字を足し、スキルも数え忘れる",
)
_UPRIGHT = tr("count the upright cards too", ja="縦置きのカードも数える")
_WORTHLESS = tr("only sideways cards score", ja="得点になるのは横倒しのカードだけ")


def explain(box: Box, tableau: Tableau) -> Result:
    outcome = score(box, tableau)
    players = tuple(
        PlayerScore(
            player.name,
            player.subject,
            box.names.name("subject", player.subject),
            tuple(_lines(box, player)),
            player.claimed,
            _mistakes(box, player, tally),
        )
        for player, tally in zip(tableau.players, outcome.tallies, strict=True)
    )
    mattered = [
        (year, other) for _, year in year_ends(tableau) for other in alternatives(box, year)
    ]
    notes, plain = (
        (*(_reading(box, *each, plainly) for each in mattered), _proof(box, tableau, plainly))
        for plainly in (False, True)
    )
    tie_break, complete = _tie_break(box, tableau, outcome), not any(unapplied(box, tableau))
    return Result(
        players, outcome.winner, tie_break, same("SKP"), complete, notes, plain_notes=plain
    )


def _proof(box: Box, tableau: Tableau, plainly: bool) -> Text:
    if len(tableau.earlier) == box.settings.years:
        return tr(
            "Every settlement was checked against the next. The year ends can't prove that each lesson was legal.",
            ja="毎年の決算は次の記録と照合しました。授業が正しかったかまでは証明できません。",
        )
    where = same("") if plainly else tr(" under 'years'", ja=" years に")
    return tr(
        "A final tableau can be consistent with the box, but it can't prove that cutoffs were met: those cards were discarded. Record every year end{where} to check that.",
        ja="最終結果から分かるのは内容物と矛盾しないことまでで、足切りラインに届いたかは証明できません（証拠のカードは捨てられています）。確かめるには、毎年の決算を{where}記録してください。",
        where=where,
    )


def _reading(box: Box, year: Tableau, other: Alternative, plainly: bool) -> Text:
    said = describe_alternative(box, year, other, plainly)
    return tr("Year {year}. {said}", ja="{year}年目：{said}", year=year.year, said=said)


def _lines(box: Box, player: Player) -> Iterator[ScoreLine]:
    for color, values in by_color(box, player.scored).items():
        hearts = [box.skp[Study(color, value)] for value in values]
        name, numbers = box.names.name("color", color), join(same(str(v)) for v in values)
        label = tr("{name} {numbers}", ja="{name} {numbers}", name=name, numbers=numbers)
        added = " + ".join(map(str, hearts))
        yield ScoreLine(label, sum(hearts), tr("hearts: {added}", ja="ハート {added}", added=added))
    for key, skill in box.skills.items():
        label = tr("Skill {key}", ja="スキル {key}", key=key)
        reason = tr(
            "{name}, worth {skp} SKP", ja="「{name}」は {skp} SKP", name=skill.name, skp=skill.skp
        )
        yield from [ScoreLine(label, skill.skp, reason)] * player.skills.count(key)
    yield from (adjustment.line for adjustment in player.adjustments)
    if count := len(player.upright):
        yield ScoreLine(Text(plural(count, "upright card"), f"縦置き {count}枚"), 0, _WORTHLESS)
    if count := len(player.markers):
        reason = tr("markers are worth nothing", ja="マーカーは得点にならない")
        yield ScoreLine(Text(plural(count, "marker"), f"マーカー {count}個"), 0, reason)


def _mistakes(box: Box, player: Player, tally: Tally) -> tuple[TallyMistake, ...]:
    numbers = sum(card.value for card in player.scored)
    return (
        TallyMistake(numbers + tally.skills, _NUMBERS),
        TallyMistake(tally.hearts, _NO_SKILLS),
        TallyMistake(numbers, _BOTH),
        TallyMistake(tally.score + sum(box.skp[card] for card in player.upright), _UPRIGHT),
    )


def _tie_break(box: Box, tableau: Tableau, outcome: Outcome) -> Text | None:
    if len(outcome.leaders) < 2:
        return None
    tied = [tableau.players[seat] for seat in outcome.leaders]
    tied.sort(key=lambda player: -box.subjects[player.subject])
    who = join(_with_subject(box, player) for player in tied)
    best = outcome.tallies[outcome.leaders[0]].score
    return tr(
        "Tied on {best}: {who}. The highest subject number wins.",
        ja="{who}が{best} SKP で同点。教科の番号がいちばん大きい人の勝ちです。",
        best=best,
        who=who,
    )


def _with_subject(box: Box, player: Player) -> Text:
    name, number = box.names.name("subject", player.subject), box.subjects[player.subject]
    return Text(
        f"{player.name} ({name.of('en')}, {number})", f"{player.name}（{name.of('ja')}・{number}）"
    )
