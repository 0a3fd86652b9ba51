"""Explain a declared scoring's result: the lines, the tie-break, and what it leaves out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from checker.games.declared.course import sides_of
from checker.games.declared.doubts import doubts, scored_in_words
from checker.games.declared.endings_in_words import (
    match_of,
    reasons,
    rounds_after_the_end,
    side_name,
)
from checker.games.declared.missing_numbers import missing_numbers
from checker.games.declared.open_points import open_point
from checker.games.declared.scoring import Outcome, score
from checker.games.declared.sheets import lines_of, with_owner
from checker.games.declared.tableau import Tableau, rounds_played
from checker.legality import free_text
from checker.result import BLANK, PlayerScore, Result, ScoreLine, TallyMistake, TeamScore
from components.language import Text, same
from components.messages import SPACE, join, tr
from components.numbers import Number, written
from components.problems import InputError, Place, Problem, excerpt, stop_on_error
from rules.declared.compiled import Box
from rules.declared.endings import grade_of
from rules.declared.holds import holds
from rules.formulas.spelling import without_markup
from rules.formulas.values import CardCopy, Seat, items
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
    waiting = list(missing)
    for sheet in outcome.sheets or []:
        waiting += _manual(box, tableau, sheet)

    # A choice is asked about last, since what is still missing may settle it.
    point = None if missing else open_point(box, tableau, outcome)
    if point:
        waiting.append(point.problem)
    doubted = doubts(box, tableau)
    is_complete = not (waiting or doubted.are_open)
    match = match_of(box, outcome, max(rounds_played(box, tableau)))
    too_many = rounds_after_the_end(match, outcome.course) if is_complete else ()
    verdict = outcome.verdict
    return Result(
        tuple(_player(box, tableau, outcome, seat) for seat in outcome.seats),
        tie_break=_tie_break(box, outcome),
        unit=box.scoring.unit,
        complete=is_complete,
        notes=tuple(_notes(box, tableau)),
        problems=(*waiting, *doubted.problems, *too_many),
        open_choices=(point.choice,) if point else (),
        teams=teams_of(box, outcome.seats),
        together=box.scoring.wins == "together",
        outcome=verdict.outcome if verdict else None,
        out=tuple(sorted(verdict.out)) if verdict else (),
        reasons=tuple(reasons(box, verdict, outcome.seats)) if verdict else (),
        match=match,
    ).won_by(outcome.winners)


def teams_of(box: Box, seats: Sequence[Seat]) -> tuple[TeamScore, ...]:
    if box.team_slot is None or not seats:
        return ()
    teams = []
    for team in seats[0].values[box.team_slot].teams:
        members = tuple(member.index for member in team.members)
        teams.append(TeamScore(team.label, members, team.is_named))
    return tuple(teams)


def winners_under(box: Box, tableau: Tableau, rulings: Rulings) -> tuple[int, ...]:
    return score(box, tableau, rulings, tableau.spare).winners


def _player(box: Box, tableau: Tableau, outcome: Outcome, seat: Seat) -> PlayerScore:
    player, total, mates = tableau.players[seat.index], outcome.scores[seat.index], box.mates(seat)
    role = holds(box).role
    item = role.by_key.get(player.values[role.key]) if role else None
    claimed = total if _is_in_decimals(player.claimed, total) else player.claimed
    lines = list(lines_of(mates, outcome.sheets or []))
    mistakes = tuple(_mistakes(lines, total)) if claimed not in (None, total) else ()
    for mate in mates:
        adjustments = tableau.players[mate.index].adjustments
        lines += [with_owner(adjustment.line, mate, mates) for adjustment in adjustments]
    is_final = outcome.course is None or outcome.course.end is not None
    is_out = outcome.verdict is not None and all(m.index in outcome.verdict.out for m in mates)
    return PlayerScore(
        player.name,
        item.key if item else "",
        item.name if item else BLANK,
        tuple(lines),
        claimed,
        mistakes,
        grade_of(box.grades, total) if is_final and not is_out else None,
    )


def _is_in_decimals(claimed: Number | None, total: Number) -> bool:
    """Return whether a claim gives a score such as 3 1/3 to two places or more."""
    fits_two_places = 100 % total.denominator == 0
    if claimed is None or fits_two_places:
        return False
    return -1 < 100 * (claimed - total) < 1


def _mistakes(lines: Sequence[ScoreLine], total: Number) -> Iterator[TallyMistake]:
    for label, points, _ in lines:
        if points:
            mistake = tr("leave out “{line}”", line=label)
            yield TallyMistake(total - points, mistake)


def _manual(box: Box, tableau: Tableau, lines: Lines) -> Iterator[Problem]:
    """Name the cards whose points the player has still to enter as an adjustment."""
    copies = list(lines.manual)
    if box.points:
        for held in box.held:
            own = items(lines.seat.values[held.slot]) if held.decks else ()
            copies += [copy for copy in own if scored_in_words(box, copy.card)]
    for copy in copies:
        holders = [tableau.players[seat.index] for seat in _holders(box, copy, lines.seat)]
        if not any(player.adjustments for player in holders):
            words = without_markup(copy.card.text("text"))
            yield free_text(copy.card.id, copy.name, words, Place(player=excerpt(holders[0].name)))


def _holders(box: Box, copy: CardCopy, scorer: Seat) -> Sequence[Seat]:
    """A team's step is kept by its first player, but the card may be a partner's, or the team's."""
    if not box.lineups:
        return (scorer,)
    slots = [held.slot for held in box.held if held.decks and not held.hold.shared]
    teams = [scorer.values[lineup.slot] for lineup in box.lineups]
    mates = dict.fromkeys(mate for team in teams for mate in team.members)
    found = [m for m in mates if any(copy.itself in items(m.values[slot]) for slot in slots)]
    return found or box.mates(scorer)


def _tie_break(box: Box, outcome: Outcome) -> Text | None:
    sides = {side[0].index: side_name(box, side[0]) for side in sides_of(box, outcome.seats)}
    tied = [n for n in (outcome.ties[0][1] if outcome.ties else outcome.winners) if n in sides]
    if len(tied) < 2:
        return None
    who = join(sides[n] for n in tied)
    points = written(outcome.scores[tied[0]])
    sentences = [tr("Tied on {points}: {who}.", points=points, who=who)]
    sentences += [_how_it_was_broken(tie, figures, sides) for tie, figures in outcome.ties]
    return join(sentences, SPACE)


def _how_it_was_broken(
    tie: TieBreak, measures: Mapping[int, Number], names: Mapping[int, Text]
) -> Text:
    if tie.by_seat:
        return tr("Tie-break: {rule}.", rule=tie.name)
    sign = -1 if tie.lowest else 1  # a measure is greater for the better player
    figures = join(join((names[n], same(written(sign * m))), " ") for n, m in measures.items())
    return tr("Tie-break: {rule} ({figures}).", rule=tie.name, figures=figures)


def _notes(box: Box, tableau: Tableau) -> Iterator[Text]:
    last = max(rounds_played(box, tableau))
    rounds = box.scoring.rounds
    if rounds and rounds.count and last < rounds.count and not rounds.has_ending:
        yield tr(
            "Nothing is entered from round {last} on, so those rounds are taken as not played.",
            last=last + 1,
        )
    if box.points:
        yield tr(
            "The game declares no steps of scoring, so its column '{points}' is added up. What cards say is not applied.",
            points=box.points,
        )
