"""The `pnp.check` and `pnp.settle` functions."""

import json
import os
from collections.abc import Iterator, Mapping
from typing import Any

from checker.check import check as check_tableau
from checker.report import PlayerScore
from checker.report import Report as CheckedTableau
from checker.settle import settle_year
from checker.tableau.reader import read_tableau
from checker.year_end import YearEnd, YearReport
from components import problems
from components.files.yaml_reader import Document, parse_document
from components.language import Lang
from components.messages import MESSAGE_LANGS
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
from rules.loading import load_game


def check(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    variant: str | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: str = "en",
) -> Report:
    """Score a final tableau, given as a file or as data.

    A wrong tableau gives a report that isn't `ok`.
    """
    require("lang", lang, MESSAGE_LANGS)
    with public_errors(lang):
        loaded = None if game is None else load_game(named(game))
        try:
            checked = check_tableau(_document(tableau), loaded, rulings, variant)
        except problems.InputError as error:
            checked = CheckedTableau(error.problems)
        return _report(checked, lang)


def settle(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: str = "en",
) -> Settlement:
    """Settle one year of Sotsugyo. A wrong tableau gives a settlement that isn't `ok`."""
    require("lang", lang, MESSAGE_LANGS)
    with public_errors(lang):
        loaded = None if game is None else load_game(named(game))
        try:
            year = settle_year(_document(tableau), loaded, rulings)
        except problems.InputError as error:
            year = YearReport(error.problems)
        return _settlement(year, lang)


def _document(tableau: Name | Mapping[str, Any]) -> Document:
    if not isinstance(tableau, Mapping):
        return read_tableau(os.fspath(tableau))
    # Go through JSON, so that data gets the same parsing and limits as a file. Drop line numbers.
    return Document("", parse_document(json.dumps(tableau, default=_plain), "").data)


def _plain(value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"a tableau holds mappings, lists, text and numbers, not {value!r}")
    return dict(value)


def _report(checked: CheckedTableau, lang: Lang) -> Report:
    return Report(
        ok=checked.ok,
        standing=checked.standing,
        winner=checked.winner.name if checked.winner else None,
        winners=tuple(player.name for player in checked.winners),
        players=tuple(_score(player, lang) for player in checked.players),
        problems=public_problems(checked.problems, lang),
    )


def _score(player: PlayerScore, lang: Lang) -> Score:
    lines = tuple(
        ScoreLine(label=line.label.of(lang), points=plain(line.points), reason=line.reason.of(lang))
        for line in player.lines
    )
    claimed = None if player.claimed is None else plain(player.claimed)
    return Score(name=player.name, score=plain(player.score), claimed=claimed, lines=lines)


def _settlement(year: YearReport, lang: Lang) -> Settlement:
    settled = year.settled
    return Settlement(
        ok=year.ok,
        standing=year.standing,
        players=tuple(_years(settled)) if settled else (),
        next_tableau=settled.next_tableau() if settled and year.ok else None,
        problems=public_problems(year.problems, lang),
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
