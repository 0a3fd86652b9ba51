"""Read a manifest's `scoring`, or make one for a game that has only a column of points."""

from dataclasses import replace

from components.files.yaml_reader import Document
from components.language import fold
from components.messages import tr
from components.model.validation import Invalid, validate_part
from components.problems import InputError, Place, Problem
from components.tables.vocabulary import means
from rules.formulas.columns import Columns
from rules.rulings import Ruling
from rules.section import Declaration, Scoring
from rules.steps.phrases import tidied


def read_declaration(document: Document) -> Declaration:
    data = document.data["scoring"]
    if tagged := [document.place(*path) for path in document.tagged if "scoring" in path]:
        wrong = Invalid(tr("YAML drops a ! at the start. Write 'not'."), "formula-syntax")
        raise InputError(*map(wrong.at, tagged))
    return Declaration(
        validate_part(Scoring, data, lambda path: document.place("scoring", *path)), document
    )


def ruling_id(typed: str) -> str:
    return fold(typed).replace("_", "-").replace(" ", "-")


def rulings_of(scoring: Scoring) -> tuple[Ruling, ...]:
    rulings = []
    for key, entry in scoring.rulings.items():
        readings = {ruling_id(name): meaning for name, meaning in entry.readings.items()}
        rulings.append(Ruling(ruling_id(key), entry.question or tidied(key), readings))
    return tuple(rulings)


def points_headings(columns: Columns) -> list[str]:
    return [name for name in columns.headings if means(name, "points")]


def points_column(columns: Columns) -> str:
    """Return the column that plainly holds each card's points."""
    game = columns.game
    found = points_headings(columns)
    if len(found) == 1:
        return columns.field(found[0])
    message = tr("'{id}' only prints: it has no scoring, and no one column of points.", id=game.id)
    fix = tr("Head one column Points, or give its game.yaml 'scoring: {steps: [{sum: COLUMN}]}'.")
    problem = Problem("no-rules", message, fix)
    raise InputError(
        replace(problem, place=Place(str(game.source.name if game.source else game.folder)))
    )
