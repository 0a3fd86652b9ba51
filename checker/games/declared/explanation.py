"""Explain a declared scoring's result: the lines, the tie-break, and what it leaves out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from checker.games.declared.doubts import doubts, scored_in_words
from checker.games.declared.missing_numbers import missing_numbers
from checker.games.declared.open_points import open_point
from checker.games.declared.scoring import Outcome, score
from checker.games.declared.tableau import Player, Tableau, rounds_played
from checker.legality import free_text
from checker.report import BLANK, PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text, same
from components.messages import SPACE, join, tr
from components.numbers import Number, written
from components.problems import InputError, Place, Problem, excerpt, stop_on_error
from rules.declared.compiled import Box
from rules.declared.holds import holds
from rules.formulas.columns import without_markup
from rules.formulas.values import items
from rules.rulings import Rulings
from rules.steps.lines import Lines
from rules.steps.tie_breaks import TieBreak


def explain(box: Box, tableau: Tableau) -> Result:
    missing = list(missing_numbers(box, tableau))
    try:
        outcome = score(box, tableau, tableau.rulings, explained=True)
    except InputError:
        # A blank number is the likely cause, as when it is divided by.
        stop_on_error(replace(problem, severity="error") for problem in missing)
        raise
    seats = list(zip(tableau.players, outcome.sheets or [], outcome.scores, strict=True))
    waiting = list(missing)
    for player, lines, _ in seats:
        waiting += _manual(box, player, lines)

    # A choice is asked about last, since what is still missing may settle it.
    point = None if missing else open_point(box, tableau, outcome)
    if point:
        waiting.append(point.problem)
    winners = outcome.winners
    doubted = doubts(box, tableau)
    return Result(
        tuple(_player(box, *seat) for seat in seats),
        winners[0] if len(winners) == 1 else None,
        _tie_break(outcome),
        box.scoring.unit,
        complete=not (waiting or doubted.are_open),
        notes=tuple(_notes(box, tableau)),
        shared=winners if len(winners) > 1 else (),
        problems=(*waiting, *doubted.problems),
        open_choices=(point.choice,) if point else (),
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
        (
            *map(ScoreLine._make, lines.lines),
            *(adjustment.line for adjustment in player.adjustments),
        ),
        claimed,
        tuple(_mistakes(lines, total)) if claimed not in (None, total) else (),
    )


def _is_in_decimals(claimed: Number | None, total: Number) -> bool:
    """Return whether a claim gives a score such as 3 1/3 to two places or more."""
    fits_two_places = 100 % total.denominator == 0
    if claimed is None or fits_two_places:
        return False
    return -1 < 100 * (claimed - total) < 1


def _mistakes(lines: Lines, total: Number) -> Iterator[TallyMistake]:
    for label, points, _ in lines.lines:
        if points:
            mistake = tr("leave out “{line}”", line=label)
            yield TallyMistake(total - points, mistake)


def _manual(box: Box, player: Player, lines: Lines) -> Iterator[Problem]:
    """Name the cards whose points the player has still to enter as an adjustment."""
    if player.adjustments:
        return
    copies = list(lines.manual)
    if box.points:
        for held in box.held:
            own = items(lines.seat.values[held.slot]) if held.decks else ()
            copies += [copy for copy in own if scored_in_words(box, copy.card)]
    for copy in copies:
        words = without_markup(copy.card.text("text"))
        yield free_text(copy.card.id, copy.name, words, Place(player=excerpt(player.name)))


def _tie_break(outcome: Outcome) -> Text | None:
    tied = list(outcome.ties[0][1]) if outcome.ties else outcome.winners
    if len(tied) < 2:
        return None
    who = join(same(outcome.seats[n].name) for n in tied)
    points = written(outcome.scores[tied[0]])
    sentences = [tr("Tied on {points}: {who}.", points=points, who=who)]
    sentences += [_how_it_was_broken(tie, figures, outcome) for tie, figures in outcome.ties]
    return join(sentences, SPACE)


def _how_it_was_broken(tie: TieBreak, measures: Mapping[int, Number], outcome: Outcome) -> Text:
    if tie.by_seat:
        return tr("Tie-break: {rule}.", rule=tie.name)
    sign = -1 if tie.lowest else 1  # a measure is greater for the better player
    figures = join(
        same(f"{outcome.seats[n].name} {written(sign * m)}") for n, m in measures.items()
    )
    return tr("Tie-break: {rule} ({figures}).", rule=tie.name, figures=figures)


def _notes(box: Box, tableau: Tableau) -> Iterator[Text]:
    last = max(rounds_played(box, tableau))
    if box.scoring.rounds and last < box.scoring.rounds.count:
        yield tr(
            "Nothing is entered from round {last} on, so those rounds are taken as not played.",
            last=last + 1,
        )
    if box.points:
        yield tr(
            "The game declares no steps of scoring, so its column '{points}' is added up. What cards say is not applied.",
            points=box.points,
        )
