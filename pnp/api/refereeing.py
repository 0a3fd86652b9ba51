"""The `pnp.check` and `pnp.settle` functions."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from checker.draft_doubt import in_doubt
from checker.played import (
    DraftName,
    Played,
    R,
    Scored,
    check_as_played,
    next_tableau,
    parse_draft_name,
    settle_as_played,
)
from checker.report import Report as CheckedTableau
from checker.result import Result
from checker.tableau.reader import read_tableau
from checker.year_end import YearEnd, YearReport
from components import problems
from components.files.yaml_reader import Document, parse_document
from components.language import Lang
from components.messages import MESSAGE_LANGS
from components.model.source import Source
from components.numbers import plain
from pnp.api.arguments import Name, named, require
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import (
    PlayerYear,
    Report,
    Score,
    ScoreLine,
    Settlement,
    Verdict,
)


def check(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    draft: DraftName | None = None,
    variant: str | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: str = "en",
) -> Report:
    """Score a final tableau, given as a file or as data.

    A wrong tableau gives a report that isn't `ok`. With no `draft`, here or in the tableau, it is
    scored by the last printed draft. If today's files disagree, the report is theirs, and has a
    `draft-in-doubt` problem and the other result as `printed`.
    """
    require("lang", lang, MESSAGE_LANGS)
    with public_errors(lang):
        source = _source(game)
        try:
            document = _document(tableau)
        except problems.InputError as error:
            return _report(Scored(CheckedTableau(error.problems)), lang)
        played = check_as_played(document, source, _draft_name(draft), rulings, variant)
        printed = _report(played.rival, lang) if played.rival else None
        return replace(_report(_with_doubt(played), lang), printed=printed)


def settle(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    draft: DraftName | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: str = "en",
) -> Settlement:
    """Settle one year of Sotsugyo. A wrong tableau gives a settlement that isn't `ok`."""
    require("lang", lang, MESSAGE_LANGS)
    with public_errors(lang):
        source = _source(game)
        try:
            document = _document(tableau)
        except problems.InputError as error:
            return _settlement(Scored(YearReport(error.problems)), lang)
        played = settle_as_played(document, source, _draft_name(draft), rulings)
        printed = _settlement(played.rival, lang) if played.rival else None
        return replace(_settlement(_with_doubt(played), lang), printed=printed)


def _draft_name(draft: DraftName | None) -> DraftName | None:
    name = None if draft is None else parse_draft_name(draft)
    if name is None and draft is not None:
        raise ValueError(f"draft must be a draft's number or 'today', not {draft!r}")
    return name


def _source(game: Name | None) -> Source | None:
    return None if game is None else Source(named(game))


def _with_doubt(played: Played[R]) -> Scored[R]:
    scored: Scored[R] = played.scored
    if not played.rival:
        return scored
    doubt = in_doubt(played, stops=False, option="draft={!r}")
    return scored._replace(report=replace(scored.report, problems=(*scored.report.problems, doubt)))


def _document(tableau: Name | Mapping[str, Any]) -> Document:
    if not isinstance(tableau, Mapping):
        return read_tableau(os.fspath(tableau))
    # Go through JSON, so that data gets the same parsing and limits as a file. Drop line numbers.
    return Document("", parse_document(json.dumps(tableau, default=_plain), "").data)


def _plain(value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"a tableau holds mappings, lists, text and numbers, not {value!r}")
    return dict(value)


def _report(scored: Scored[CheckedTableau], lang: Lang) -> Report:
    checked = scored.report
    return Report(
        ok=checked.ok,
        standing=checked.standing,
        winner=checked.winner.name if checked.winner else None,
        winners=tuple(player.name for player in checked.winners),
        players=tuple(_score(checked.result, seat, lang) for seat in range(len(checked.players))),
        problems=public_problems(checked.problems, lang),
        draft=scored.number,
        outcome=checked.result.outcome,
    )


def _score(result: Result, seat: int, lang: Lang) -> Score:
    player = result.players[seat]
    lines = tuple(
        ScoreLine(label=line.label.of(lang), points=plain(line.points), reason=line.reason.of(lang))
        for line in player.lines
    )
    teams = [team.name.of(lang) for team in result.teams if seat in team.seats]
    rounds = result.match.totals if result.match else ()
    return Score(
        name=player.name,
        score=plain(player.score),
        claimed=None if player.claimed is None else plain(player.claimed),
        lines=lines,
        team=teams[0] if teams and not result.together else None,
        grade=player.grade.of(lang) if player.grade else None,
        is_out=seat in result.out,
        running=tuple(plain(totals[seat]) for totals in rounds),
    )


def _settlement(scored: Scored[YearReport], lang: Lang) -> Settlement:
    year = scored.report
    settled = year.settled
    return Settlement(
        ok=year.ok,
        standing=year.standing,
        players=tuple(_years(settled)) if settled else (),
        next_tableau=next_tableau(scored),
        problems=public_problems(year.problems, lang),
        draft=scored.number,
    )


def _years(settled: YearEnd) -> Iterator[PlayerYear]:
    for seat, name in enumerate(settled.players):
        colors = {
            color: Verdict(
                total=verdict.total,
                cutoff=verdict.cutoff,
                may_score=verdict.may_score,
                may_keep=verdict.may_keep,
            )
            for color, verdict in settled.verdicts_of(seat).items()
        }
        yield PlayerYear(name=name, colors=colors)
