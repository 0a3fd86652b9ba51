"""Explain a declared scoring's result: the lines, the tie-break, and what it leaves out."""

from collections.abc import Iterator

from checker.games.declared.doubts import doubts
from checker.games.declared.rules.lines import Lines
from checker.games.declared.scoring import Outcome, score
from checker.games.declared.tableau import Player, Tableau, rounds_played
from checker.legality import free_text
from checker.report import BLANK, PlayerScore, Result, TallyMistake
from components.formulas.columns import without_markup
from components.formulas.wording import fill
from components.language import Text, join, same
from components.model.rulings import Rulings
from components.numbers import Number, written
from components.problems import Place, Problem, excerpt
from components.rulesets.declared.compiled import Box
from components.rulesets.declared.holds import holds
from components.rulesets.declared.sentences import tie_name

_IN_TURN = Text(
    "The players' choices bear on each other. They were taken in turn order, each at its best given the others'.",
    "選択がほかの人の得点に影響するため、手番順に、ほかの人の選択に対して最も有利なものを選びました。",
)


def explain(box: Box, tableau: Tableau) -> Result:
    outcome = score(box, tableau, tableau.rulings, explained=True)
    sheets, winners = outcome.sheets or [], outcome.winners
    seats = list(zip(tableau.players, sheets, outcome.scores, strict=True))
    manual = [problem for player, lines, _ in seats for problem in _manual(player, lines)]
    return Result(
        tuple(_player(box, *seat) for seat in seats),
        winners[0] if len(winners) == 1 else None,
        _tie_break(outcome),
        box.scoring.unit,
        complete=not (manual or outcome.rivalry.unsettled),
        notes=(
            *_notes(box, tableau),
            *[_IN_TURN] * (outcome.rivalry.in_turn and not outcome.rivalry.unsettled),
        ),
        shared=winners if len(winners) > 1 else (),
        problems=(*manual, *doubts(box, tableau, outcome)),
    )


def winners_under(box: Box, tableau: Tableau, rulings: Rulings) -> tuple[int, ...]:
    return score(box, tableau, rulings, tableau.spare).winners


def _player(box: Box, player: Player, lines: Lines, total: Number) -> PlayerScore:
    role = holds(box).role
    item = role.by_key.get(player.values[role.key]) if role else None
    claimed = total if _is_in_decimals(player.claimed, total) else player.claimed
    return PlayerScore(
        player.name,
        item.key if item else "",
        item.name if item else BLANK,
        (*lines.lines, *(adjustment.line for adjustment in player.adjustments)),
        claimed,
        tuple(_mistakes(lines, total)) if claimed not in (None, total) else (),
    )


def _is_in_decimals(claimed: Number | None, total: Number) -> bool:
    """Return whether a claim gives a score such as 3 1/3 to two places or more."""
    return (
        claimed is not None and bool(100 % total.denominator) and -1 < 100 * (claimed - total) < 1
    )


def _mistakes(lines: Lines, total: Number) -> Iterator[TallyMistake]:
    for label, points, _ in lines.lines:
        if points:
            yield TallyMistake(
                total - points, fill(Text("leave out “{0}”", "「{0}」を数え忘れる"), label)
            )


def _manual(player: Player, lines: Lines) -> Iterator[Problem]:
    for piece in () if player.adjustments else lines.manual:
        words = without_markup(piece.card.text("text"))
        yield free_text(piece.card.id, piece.name, words, Place(player=excerpt(player.name)))


def _tie_break(outcome: Outcome) -> Text | None:
    tied = list(outcome.ties[0][1]) if outcome.ties else outcome.winners
    if len(tied) < 2:
        return None
    who = join(same(outcome.seats[n].name) for n in tied)
    parts = [
        fill(Text("Tied on {0}: {1}.", "{1}が{0}点で同点。"), written(outcome.scores[tied[0]]), who)
    ]
    for tie, figures in outcome.ties:
        sign = -1 if tie.lowest else 1
        listed = join(
            same(f"{outcome.seats[n].name} {written(sign * figure)}")
            for n, figure in figures.items()
        )
        pattern = (
            Text("Tie-break: {0}.", "同点の決め方：{0}。")
            if tie.by_seat
            else Text("Tie-break: {0} ({1}).", "同点の決め方：{0}（{1}）。")
        )
        parts.append(fill(pattern, tie_name(tie), listed))
    return join(parts, " ", "")


def _notes(box: Box, tableau: Tableau) -> Iterator[Text]:
    if box.scoring.rounds and (last := max(rounds_played(box, tableau))) < box.scoring.rounds.count:
        yield Text(
            f"Nobody has anything from round {last + 1} on, so those rounds are taken as not played.",
            f"第{last + 1}ラウンド以降はだれも何も持っていないため、行われなかったものとしました。",
        )
    if box.points:
        yield Text(
            f"The game declares no steps of scoring, so its column '{box.points}' is added up. What cards say is not applied.",
            f"採点の手順がないため、列「{box.points}」を合計しました。カードの効果は適用していません。",
        )
