"""Check and score a final tableau, returning a `Report` however wrong the document is."""

from dataclasses import replace
from typing import NamedTuple

from checker.claims import claim_problems
from checker.legality import Seats
from checker.made_up_ids import with_card_titles
from checker.referee import Referee
from checker.referees import referee_of
from checker.report import Report, Sensitivity, Standing
from checker.result import Result
from checker.sensitivity import sensitivities
from checker.tableau.common_parts import arising
from checker.tableau.former_titles import renames_of
from checker.totals import cards_left_out, totals_report
from components.files.yaml_reader import Document
from components.loading.games import bundled_ids, canonical_id
from components.loading.variants import variant_id
from components.messages import tr
from components.model.source import Source
from components.problems import (
    FileError,
    InputError,
    Place,
    Problem,
    excerpt,
    has_error,
    stop_on_error,
    unknown,
)
from rules.game import Game
from rules.loading import load_game
from rules.rulesets import holds_of, require_scorable, ruleset_of
from rules.rulings import Rulings, choose
from rules.tableau.nodes import Node


class ReadTableau(NamedTuple):
    """A parsed tableau with its problems. It may be scored only if it is `readable`."""

    game: Game
    referee: Referee
    readable: bool
    illegal: list[Problem]
    problems: tuple[Problem, ...]


def read(
    document: Document,
    game: Game | None,
    rulings: Rulings | None,
    year_end: bool = False,
    variant: str | None = None,
) -> ReadTableau:
    """Read a tableau and check its legality.

    `rulings` and `variant` override the tableau's own, which override the game's.
    """
    root = Node(document, [], document.data)
    game = _variant_of(root, _game_of(root, game), variant)
    stop_on_error(game.errors)  # what could be read of it is another game, with other scores
    root = replace(root, renames=renames_of(game))
    referee = referee_of(game).read(game, root, chosen_rulings(game, rulings or {}))
    _expect_stage(root, game, year_end)
    # A missing list of players is already reported, and legality problems would only add noise.
    listed = isinstance(root.peek("players").data, list)
    illegal = list(referee.problems(document)) if listed else []
    problems = tuple(dict.fromkeys([*game.warnings, *document.warnings, *root.problems, *illegal]))
    return ReadTableau(game, referee, not has_error(root.problems), illegal, problems)


def chosen_rulings(game: Game, options: Rulings) -> dict[str, str]:
    """Validate `--ruling` options. A wrong one is an error of the command line, not of a file."""
    problems: list[Problem] = []
    chosen = choose(game.known_points, options, lambda _: Place(key="--ruling"), problems)
    if problems:
        raise FileError(*problems)
    return chosen


def check(
    document: Document,
    game: Game | None = None,
    rulings: Rulings | None = None,
    variant: str | None = None,
) -> Report:
    """Score and verify a tableau by `game`, or else by the bundled game that it names."""
    try:
        parsed = read(document, game, rulings, variant=variant)
    except InputError as error:
        return Report((*document.warnings, *error.problems), game.id if game else None)
    report = _scored(document, parsed)
    if report.problems:
        report = replace(report, problems=with_card_titles(report.problems, parsed.game))
    if report.ok and report.standing in ("settled", "unfinished"):
        return report
    chosen = chosen_rulings(parsed.game, rulings or {})
    return totals_report(document, parsed.game, chosen) or report


def _scored(document: Document, parsed: ReadTableau) -> Report:
    game, referee, readable, illegal, problems = parsed
    if not readable:
        # Don't score: leaving out a card that couldn't be read would give a wrong score.
        return Report(problems, game.id, game.full_title, variant=game.variant)
    try:
        result = referee.explain()
    except InputError as error:
        # What the box rules out is likely the cause, and so is all that needs saying.
        found = problems if has_error(illegal) else problems + error.problems
        return Report(found, game.id, game.full_title, variant=game.variant)

    left_out = [] if has_error(illegal) else list(cards_left_out(document, game, result))
    if left_out or not result.complete:
        result = result.undecided()
    elif has_error(result.problems):
        result = result.without_winner()
    names = [player.name for player in result.players]
    later = [
        *left_out,
        *result.problems,
        *claim_problems(result.players, Seats(names, document), result.complete),
    ]

    sensitive: tuple[Sensitivity, ...] = ()
    if result.complete and not has_error(result.problems):
        sensitive = _sensitive(game, referee, result, later)
    data = referee.to_data()
    if game.variant:
        data["variant"] = game.variant
    return Report(
        problems=problems + tuple(dict.fromkeys(later)),
        game=game.id,
        title=game.full_title,
        result=result,
        standing=_standing(illegal, result),
        scored_by=game,
        tableau=data,
        variant=game.variant,
        rulings=arising(game, referee.rulings),
        sensitive=sensitive,
    )


def _sensitive(
    game: Game, referee: Referee, result: Result, problems: list[Problem]
) -> tuple[Sensitivity, ...]:
    def names(seats: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(result.players[seat].name for seat in seats)

    def winners_under(other: Rulings) -> tuple[str, ...] | None:
        seats = referee.winners_under(other)
        is_unknown = not seats and ruleset_of(game).bundled  # its tie-break can't part them
        return None if is_unknown else names(seats)

    winners, teams = names(result.winners), [names(team.seats) for team in result.teams]
    found = sensitivities(game.open_points, referee.rulings, winners_under, winners, problems)
    return tuple(other._replace(as_a_team=other.winners in teams) for other in found)


def _standing(illegal: list[Problem], result: Result) -> Standing:
    standing = standing_of([*illegal, *result.problems], result.complete)
    return "unfinished" if standing == "settled" and result.is_unfinished else standing


def standing_of(illegal: list[Problem], complete: bool) -> Standing:
    if has_error(illegal):
        return "impossible"
    return "settled" if complete else "incomplete"


def _expect_stage(root: Node, game: Game, year_end: bool) -> None:
    year = root.peek("year")
    try:
        years = holds_of(game, year_end=year_end).years
    except InputError as error:
        raise InputError(replace(error.problems[0], place=root.peek("game").place)) from None
    if year_end:
        year.required()
    elif years and not year.empty:
        message = tr(
            "With 'year', this is a year end that is still to be settled, not a final tableau."
        )
        fix = tr("Use pnp settle; or list the sideways cards under 'scored', and remove 'year'.")
        year.complain("not-final", message, fix)


def _game_of(root: Node, given: Game | None) -> Game:
    if not (isinstance(root.data, dict) or root.empty):
        root.refuse(tr("a tableau, with 'game' and 'players'"))
        raise InputError(*root.problems)
    node = root.peek("game")
    if given and node.empty:
        return given
    name = node.text()
    stop_on_error(root.problems)
    if given:
        if canonical_id(name) not in map(canonical_id, _names_of(given)):
            require_scorable(given)  # a game that can't be scored is the greater problem
            raise InputError(_other_game(name, given, node))
        return given
    if canonical_id(name) not in bundled_ids():
        raise InputError(_unknown_game(name, node))
    return load_game(canonical_id(name))


def _names_of(game: Game) -> list[str]:
    """Return what a tableau may call the game. A copy of a bundled game answers to its id too."""
    names = [game.id, game.folder.name, *game.title]
    if ruleset_of(game).bundled:
        names.append(game.rules)
    return names


def _variant_of(root: Node, game: Game, option: str | None) -> Game:
    if option:
        return as_variant(game, option)
    node = root.peek("variant")
    typed = node.text()
    stop_on_error(root.problems)
    try:
        name = variant_id(game.manifest, typed, node.place)
    except FileError as error:  # the tableau is readable, so this is an input error
        raise InputError(*error.problems) from None
    return as_variant(game, name) if typed else game


def as_variant(game: Game, typed: str | None) -> Game:
    """Return the game as the variant `typed`, or with no variant, reloading it if needed."""
    name = variant_id(game.manifest, typed, Place(key="--variant"))
    if name == game.variant:
        return game
    source = game.source or Source(game.folder)
    return load_game(source._replace(name=game.folder, variant=name))


def _unknown_game(name: str, node: Node) -> Problem:
    problem = unknown("unknown-game", tr("game"), name, bundled_ids(), node.place)
    if not name:
        missing = tr("'game' is missing.")
        problem = replace(problem, code="missing-key", message=missing)
    fix = tr("{fix} For any other game, give its folder with --game.", fix=problem.fix)
    return replace(problem, fix=fix)


def _other_game(name: str, given: Game, node: Node) -> Problem:
    shown = excerpt(name)
    message = tr(
        "This tableau is of '{named}', but the game given is '{given}'.",
        named=shown,
        given=given.id,
    )
    fix = tr("Give the game that was played, or write 'game: {given}'.", given=given.id)
    return Problem("wrong-game", message, fix, node.place, value=shown)
