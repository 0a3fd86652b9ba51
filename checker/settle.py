"""Check and settle a year end, returning a `YearReport` however wrong the document is."""

from checker.check import read, standing_of
from checker.year_end import YearReport
from components.files.yaml_reader import Document
from components.problems import InputError
from rules.game import Game
from rules.rulings import Rulings


def settle_year(
    document: Document, game: Game | None = None, rulings: Rulings | None = None
) -> YearReport:
    try:
        parsed = read(document, game, rulings, year_end=True)
    except InputError as error:
        return YearReport((*document.warnings, *error.problems))
    if not parsed.readable:
        return YearReport(parsed.problems)
    settled = parsed.referee.settle()
    return YearReport(parsed.problems, settled, standing_of(parsed.illegal, settled.complete))
