"""Score a saved game afresh, for `pnp records edit`."""

from dataclasses import replace

from checker.check import check
from components.files.yaml_reader import Document
from components.language import Lang
from components.loading.games import bundled_ids
from components.messages import tr
from components.problems import InputError, Problem
from playtest.records.record import SAVABLE, Record, new_draft, record_of
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.terminal import say, say_problems
from rules.game import Game
from rules.loading import load_game


def rescored(old: Record, file: str | None, game: str | None, lang: Lang) -> Record:
    """Score the tableau in `file`, or else the record's own, by the game as it is today."""
    if game is None and old.game in bundled_ids():
        game = old.game
    loaded = load_game(game) if game else None
    if file is None:
        document = Document("", old.whole_tableau)
    else:
        document, loaded = obtain(file, loaded, lang, "final")
    report = check(_as_played(document, old, loaded), loaded)
    if report.standing not in SAVABLE:
        say_problems(report.problems, lang)
    new = record_of(report, old.date)
    if new.game != old.game:
        raise InputError(_wrong_game(old, new))
    say_problems([replace(problem, severity="warning") for problem in report.problems], lang)
    if new.draft.fingerprint != old.draft.fingerprint:
        if file is None and old.unverified:
            return replace(new, draft=old.draft)  # no card was scored, so it is still of its draft
        say(new_draft(old, new).of(lang), err=True, color="yellow")
    return new


def _as_played(document: Document, old: Record, game: Game | None) -> Document:
    """Keep the record's variant and rulings, where the tableau doesn't give its own."""
    data = document.data
    if not (game and game.id == old.game and isinstance(data, dict)):
        return document
    known = {point.id for point in game.known_points}
    rulings = {key: reading for key, reading in old.rulings.items() if key in known}
    given = data.get("rulings") or {}
    if isinstance(given, dict):
        data = data | {"rulings": rulings | given}
    return replace(document, data={"variant": old.variant} | data)


def _wrong_game(old: Record, new: Record) -> Problem:
    message = tr(
        "Record {number} is of '{game}', not '{new_game}'.",
        number=old.number,
        game=old.game,
        new_game=new.game,
    )
    fix = tr("Give its folder with --game.")
    return Problem("wrong-game", message, fix)
