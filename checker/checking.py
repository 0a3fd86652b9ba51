"""A final tableau's document in; a `Report` out, whatever is wrong with it."""

from dataclasses import replace

from checker.claims import false_claims
from checker.legality import FREE_TEXT, Seats
from checker.reading import Node
from checker.referee import referee_of
from checker.report import Report, Standing
from components.documents import Document
from components.game import Game
from components.language import Text
from components.loading import bundled_ids, canonical_id, load_game
from components.problems import InputError, Problem, excerpt, has_error, stop_on_error, unknown


def check(document: Document, game: Game | None = None) -> Report:
    """Score and verify a tableau by `game`, or else by the bundled game that it names."""
    root = Node(document, [], document.data)
    try:
        game = _game_of(root, game)
        referee = referee_of(game)
    except InputError as error:
        return Report(error.problems, game.id if game else None)
    box = referee.box(game)
    tableau = referee.read(box, root)
    readable = not has_error(root.problems)
    # Where there is no list of players, that has been said, and nothing else is worth saying.
    listed = isinstance(root.peek("players").data, list)
    illegal = list(referee.problems(box, tableau, document)) if listed else []
    problems = tuple(dict.fromkeys([*game.warnings, *root.problems, *illegal]))
    if not readable:
        return Report(problems, game.id, game.title)  # a score without a card would be wrong
    result = referee.explain(box, tableau)
    complete = all(problem.code != FREE_TEXT for problem in illegal)
    seats = Seats([player.name for player in result.players], document)
    problems += tuple(false_claims(result.players, seats, complete))
    standing, data = _standing(illegal, complete), referee.to_data(box, tableau)
    return Report(problems, game.id, game.title, result, standing, game, data)


def _standing(illegal: list[Problem], complete: bool) -> Standing:
    if has_error(illegal):
        return "impossible"
    return "settled" if complete else "incomplete"


def _game_of(root: Node, given: Game | None) -> Game:
    if not (isinstance(root.data, dict) or root.empty):
        root.refuse(Text("a tableau, with 'game' and 'players'", "game と players のある記録"))
        raise InputError(*root.problems)
    node = root.peek("game")
    if given and node.empty:
        return given
    name = node.text()
    stop_on_error(root.problems)
    if given:
        if canonical_id(name) not in (canonical_id(given.id), given.rules) and given.rules:
            raise InputError(_other_game(name, given, node))
        return given
    if canonical_id(name) not in bundled_ids():
        raise InputError(_unknown_game(name, node))
    return load_game(canonical_id(name))


def _unknown_game(name: str, node: Node) -> Problem:
    problem = unknown("unknown-game", Text("game", "ゲーム"), name, bundled_ids(), node.place)
    if not name:
        missing = Text("'game' is missing.", "「game」がありません。")
        problem = replace(problem, code="missing-key", message=missing)
    fix = Text(
        f"{problem.fix.en} For an edited copy, give its folder with --game.",
        f"{problem.fix.ja}。編集したゲームは、--game でフォルダを指定します。",
    )
    return replace(problem, fix=fix)


def _other_game(name: str, given: Game, node: Node) -> Problem:
    shown = excerpt(name)
    message = Text(
        f"This tableau is of '{shown}', but the game given is '{given.id}'.",
        f"この記録は「{shown}」のものですが、指定されたゲームは「{given.id}」です。",
    )
    fix = Text(
        f"Give the game that was played, or write 'game: {given.id}'.",
        f"遊んだゲームを指定するか、「game: {given.id}」と書いてください。",
    )
    return Problem("wrong-game", message, fix, node.place, value=shown)
