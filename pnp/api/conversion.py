"""The packages' own values in; the plain results and errors of the public API out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from components import problems as inner
from components.language import Lang
from pnp.api import errors, results

if TYPE_CHECKING:
    from checker.games.sotsugyo.settlement_report import Settled, YearReport
    from checker.report import PlayerScore, Report
    from components.model.game import Game
    from output.kit.build import BuiltKit
    from playtest.simulation.results import Contender, Simulation


@contextmanager
def public_errors(lang: Lang) -> Iterator[None]:
    try:
        yield
    except inner.PnpError as error:
        kind = errors.FileError if isinstance(error, inner.FileError) else errors.InputError
        raise kind(*_problems(error.problems, lang)) from None


def game(loaded: "Game", lang: Lang) -> results.Game:
    components = (
        results.Component(
            id=card.id,
            deck=card.deck,
            count=card.count,
            supplied=card.supplied,
            fields={name: card.text(name).of(lang) for name in card.fields},
        )
        for card in loaded.cards()
    )
    return results.Game(
        id=loaded.id,
        title=loaded.title.of(lang),
        players=tuple(loaded.manifest.players),
        variant=loaded.variant,
        variants=tuple(loaded.manifest.variants),
        components=tuple(components),
        problems=_problems(loaded.warnings, lang),
    )


def kit(built: "BuiltKit", lang: Lang) -> results.Kit:
    files = (results.KitFile(kind=f.kind, path=f.path, pages=f.pages) for f in built.files)
    return results.Kit(
        files=tuple(files),
        cards=built.cards,
        tokens=built.tokens,
        take_out={removal.id: removal.copies for removal in built.take_out},
        problems=_problems(built.warnings, lang),
    )


def report(checked: "Report", lang: Lang) -> results.Report:
    return results.Report(
        ok=checked.ok,
        standing=checked.standing,
        winner=checked.winner.name if checked.winner else None,
        players=tuple(_score(player, lang) for player in checked.players),
        problems=_problems(checked.problems, lang),
    )


def settlement(year: "YearReport", lang: Lang) -> results.Settlement:
    settled, following = year.settled, None
    if settled and year.ok:
        variant = settled.box.game.variant
        following = settled.following() | ({"variant": variant} if variant else {})
    return results.Settlement(
        ok=year.ok,
        standing=year.standing,
        players=tuple(_years(settled)) if settled else (),
        next_tableau=following,
        problems=_problems(year.problems, lang),
    )


def simulation(run: "Simulation", lang: Lang) -> results.Simulation:
    return results.Simulation(
        games=run.games,
        seats=tuple(map(_win_rate, run.summary.seats)),
        roles={role.id: _win_rate(role) for role in run.summary.roles},
        problems=_problems(run.problems, lang),
    )


def _problems(found: Iterable[inner.Problem], lang: Lang) -> tuple[errors.Problem, ...]:
    return tuple(
        errors.Problem(
            code=problem.code,
            severity=problem.severity,
            message=problem.describe(lang),
            file=problem.place.file or None,
            line=problem.place.line or None,
        )
        for problem in found
    )


def _score(player: "PlayerScore", lang: Lang) -> results.Score:
    lines = tuple(
        results.ScoreLine(
            label=line.label.of(lang), points=line.points, reason=line.reason.of(lang)
        )
        for line in player.lines
    )
    return results.Score(name=player.name, score=player.score, claimed=player.claimed, lines=lines)


def _years(settled: "Settled") -> Iterator[results.PlayerYear]:
    for seat, player in enumerate(settled.tableau.players):
        verdicts = {color: race.verdicts[seat] for color, race in settled.settlement.items()}
        colors = {
            color: results.Verdict(
                total=verdict.figures.total,
                cutoff=verdict.figures.cutoff,
                may_score=verdict.may_score,
                may_keep=len(verdict.keep),
            )
            for color, verdict in verdicts.items()
        }
        yield results.PlayerYear(name=player.name, colors=colors)


def _win_rate(contender: "Contender") -> results.WinRate:
    _, low, high = contender.wins.interval or (None, None, None)
    return results.WinRate(win_rate=contender.wins.value, low=low, high=high)
