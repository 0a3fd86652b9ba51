"""From a game's name to its PDF: every card is checked before a byte is written."""

from dataclasses import dataclass
from pathlib import Path

from components.files import write_atomically
from components.game import Game
from components.language import Lang
from components.loading import read_game
from components.problems import Problem, stop_on_error
from components.source import Source
from layout.faces import Studio
from layout.imposition import Paper, impose
from layout.sheets import pages
from output import pdf


@dataclass(frozen=True)
class Built:
    game: Game
    path: Path
    pages: int
    warnings: tuple[Problem, ...]


def build_kit(source: Source, out: Path, paper: Paper, lang: Lang) -> Built:
    game, problems = read_game(source)
    studio = Studio(game, lang)
    pieces = list(studio.pieces())
    problems += studio.problems
    stop_on_error(problems)
    sheets = impose(pieces, paper)
    repeated = (piece.front for piece in pieces if piece.card.count > 1)
    data = pdf.render(
        pages(sheets, paper, studio), pdf.Settings(game.title.of(lang), lang), repeated
    )
    path = out / f"{game.id}.pdf"
    write_atomically(path, data)
    return Built(game, path, len(sheets), tuple(dict.fromkeys(problems)))
