"""The functions of the public API. None prints or exits, and each imports only what it uses."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from components import problems
from components.language import LANGS
from components.model.source import Source
from pnp.api import conversion
from pnp.api.results import Game, Kit, Report, Settlement, Simulation

if TYPE_CHECKING:
    from components.files.yaml_reader import Document

Name = str | os.PathLike[str]
Language = Literal["en", "ja"]


def load(
    game: Name,
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    lang: Language = "en",
) -> Game:
    """Read a bundled game by its id, a game folder, or a single table of cards."""
    from components.loading.games import load_game

    _require("lang", lang, LANGS)
    with conversion.public_errors(lang):
        return conversion.game(load_game(Source(_named(game), encoding, delimiter, variant)), lang)


def build(
    game: Name,
    out: Name = "pnp-out",
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    paper: str = "a4",
    backs: Literal["none", "duplex", "duplex-short", "manual", "fold"] = "none",
    ink: Literal["color", "low", "gray"] = "color",
    decks: str | Sequence[str] = (),
    cards: str | Sequence[str] = (),
    changed: bool = False,
    dpi: int = 300,
    max_bytes: int | None = None,
    lang: Language = "en",
) -> Kit:
    """Write a game's PDFs into the folder `out`. If a card can't be printed, none is written."""
    from components.language import fold
    from layout.cards.ink import Ink
    from layout.cards.selection import Selection
    from layout.sheets.paper import STOCKS, Backs, Paper
    from output.kit.build import build_kit
    from output.kit.pdfs import BuildOptions
    from pnp.cli.options.paper import paper_size

    _require("lang", lang, LANGS)
    _require("backs", backs, get_args(Backs))
    _require("ink", ink, get_args(Ink))
    if not 50 <= dpi <= 1200:
        raise ValueError(f"dpi must be from 50 to 1200, not {dpi!r}")
    stock = STOCKS.get(fold(paper))
    if stock and backs == "fold":
        raise ValueError("pre-cut stock has no room for backs='fold'")
    with conversion.public_errors(lang):
        short_edge = backs == "duplex-short"
        options = BuildOptions(
            paper=Paper(paper_size(paper), stock=stock, backs=backs, short_edge=short_edge),
            lang=lang,
            ink=ink,
            selection=Selection(_listed(decks), _listed(cards)),
            mode="changed" if changed else "all",
            dpi=dpi,
            max_bytes=max_bytes,
        )
        source = Source(_named(game), encoding, delimiter, variant)
        return conversion.kit(build_kit(source, Path(out), options), lang)


def check(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    variant: str | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Language = "en",
) -> Report:
    """Score a final tableau, given as a file or as data. A wrong one gives a report that isn't `ok`."""
    from checker import check, report
    from components.loading.games import load_game

    _require("lang", lang, LANGS)
    with conversion.public_errors(lang):
        loaded = None if game is None else load_game(_named(game))
        try:
            checked = check.check(_document(tableau), loaded, rulings, variant)
        except problems.InputError as error:
            checked = report.Report(error.problems)
        return conversion.report(checked, lang)


def settle(
    tableau: Name | Mapping[str, Any],
    *,
    game: Name | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Language = "en",
) -> Settlement:
    """Settle one year of Sotsugyo. A wrong tableau gives a settlement that isn't `ok`."""
    from checker.games.sotsugyo.settlement_report import YearReport, settle_year
    from components.loading.games import load_game

    _require("lang", lang, LANGS)
    with conversion.public_errors(lang):
        loaded = None if game is None else load_game(_named(game))
        try:
            year = settle_year(_document(tableau), loaded, rulings)
        except problems.InputError as error:
            year = YearReport(error.problems)
        return conversion.settlement(year, lang)


def simulate(
    game: Name,
    *,
    variant: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: str | Sequence[str] = "greedy",
    rulings: Mapping[str, str] | None = None,
    tableaux: Name | None = None,
    jobs: int = 1,
    lang: Language = "en",
) -> Simulation:
    """Have bots play `games` games. More `jobs` use more processes, and never change the result."""
    from playtest.simulation import simulate

    _require("lang", lang, LANGS)
    with conversion.public_errors(lang):
        run = simulate.simulate(
            Source(_named(game), variant=variant),
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            rulings=rulings,
            trial_games=0,
            tableaux=None if tableaux is None else Path(tableaux),
            jobs=jobs,
        )
        return conversion.simulation(run, lang)


def _require(argument: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"{argument} must be one of {', '.join(choices)}, not {value!r}")


def _named(game: Name) -> str | Path:
    """Only a string can be a bundled id."""
    return game if isinstance(game, str) else Path(game)


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _document(tableau: Name | Mapping[str, Any]) -> "Document":
    from checker.tableau.reader import read_tableau
    from components.files.yaml_reader import Document, parse_document

    if not isinstance(tableau, Mapping):
        return read_tableau(os.fspath(tableau))
    # By way of JSON, so that data meets the same reading and limits as a file. It has no lines.
    return Document("", parse_document(json.dumps(tableau, default=_plain), "").data)


def _plain(value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"a tableau holds mappings, lists, text and numbers, not {value!r}")
    return dict(value)
