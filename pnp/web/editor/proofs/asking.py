"""What the routes that show and make prints share: the request's game, its record and its proofs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from flask import Response, current_app, jsonify

from components.model.source import Source
from components.problems import PnpError, Problem
from output.kit.build_record import BuildRecord, read_record, record_path
from pnp.web.editor.desk import card_language, live_game, variant, workspace
from pnp.web.editor.job_routes import worded
from pnp.web.editor.proofs.drawn import Drawings
from pnp.web.editor.proofs.order import Order
from pnp.web.editor.proofs.proof import Prover, View
from pnp.web.editor.state import problem_json
from pnp.web.site import language
from rules.game import Game


def source_of(order: Order) -> Source:
    return workspace().source._replace(variant=variant(), draft=order.draft)


def last_game() -> Game | None:
    """Return the game as it was when it could last be read."""
    with workspace().lock:
        drawer = live_game().drawer
    return drawer.game if drawer else None


def record_file() -> Path:
    game = last_game()
    return record_path(workspace().out, game.stem if game else "", card_language())


def record() -> BuildRecord | None:
    with suppress(PnpError):  # a reprint says what is wrong with it
        return read_record(record_file())
    return None


@contextmanager
def proving(order: Order) -> Iterator[tuple[Prover, list[Problem]]]:
    """Yield the problems of reading the game too. Only other proofs wait for the block."""
    with workspace().lock:
        version = live_game().version
    source, options = source_of(order), order.build_options(card_language())
    drawings = _drawings()
    with drawings.lock:
        game, problems = drawings.read(source, version)
        yield Prover(drawings, source, game, workspace().out, order, options), problems


def _cards_of(problem: Problem) -> list[str]:
    return [card for card in problem.cards or [problem.place.card] if card]


def _drawings() -> Drawings:
    """Only the latest game's are kept, since they hold every face."""
    kept: dict[str, Drawings] = current_app.extensions.get("drawings", {})
    key = workspace().key
    found = kept.get(key) or Drawings()
    current_app.extensions["drawings"] = {key: found}
    return found


def proof_json(view: View, order: Order, with_lines: bool = False) -> Response:
    with proving(order) as (prover, read_problems):
        proof = prover.of(view)
    images = dict(image for tile in proof.tiles for image in tile.images())
    workspace().images.offer((view, variant(), card_language(), repr(order)), images)

    problems = dict.fromkeys([*read_problems, *proof.problems])
    errors_first = sorted(problems, key=lambda problem: problem.severity != "error")
    folder, lang = workspace().folder, language()
    answer = {
        "tiles": [tile.to_json(with_lines) for tile in proof.tiles],
        "problems": [problem_json(each, folder, lang, _cards_of(each)) for each in errors_first],
    }
    return jsonify(worded(answer | proof.facts))
