"""Declare a game's whole scoring in a few lines, and check a tableau by it."""

from pathlib import Path
from textwrap import dedent, indent

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from components.problems import InputError
from rules.loading import load_game
from rules.rulesets import require_scorable
from tests.declared import CARDS, tableau

DECKS = "decks: [{id: d, table: cards.csv, hide: [points, scoring, Victory Points, 勝利点, tags, needs]}]"


def declare(scoring, folder="game"):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "cards.csv").write_text(CARDS, encoding="utf-8")
    manifest = f"{DECKS}\nscoring:\n{indent(dedent(scoring), '  ')}\n"
    Path(folder, "game.yaml").write_text(manifest, encoding="utf-8")
    return load_game(folder)


def played(game, *players, table=""):
    return check(parse_typed(tableau(*players, table=table), "t.yaml"), game)


def result(game, *players, table=""):
    """Return the scores and the winners' initials, of a tableau with nothing wrong."""
    report = played(game, *players, table=table)
    assert [problem.describe("en") for problem in report.problems] == []
    for lang in ("en", "ja"):
        assert report.to_json(lang) and report.result.verdict.of(lang)
    return [p.score for p in report.players], "".join(p.name[0] for p in report.winners)


def refusal(scoring):
    with pytest.raises(InputError) as refused:
        require_scorable(declare(scoring))
    (problem,) = refused.value.problems
    assert problem.place.line
    return problem.describe("en")
