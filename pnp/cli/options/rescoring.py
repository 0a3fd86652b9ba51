"""Score a saved game afresh, for `pnp records edit`."""

from dataclasses import replace

from checker.played import TODAY, DraftName, check_as_played, named_draft
from components.files.yaml_reader import Document
from components.language import Lang
from components.loading.games import bundled_ids
from components.messages import tr
from components.model.source import Source
from components.problems import InputError, Problem
from playtest.records.own_draft import OwnDrafts, not_kept
from playtest.records.record import SAVABLE, Record, new_draft
from pnp.cli.prompts.tableau_input import read_input
from pnp.cli.terminal import say, say_problems
from pnp.keeping_games import record_with_draft, with_kept_draft
from rules.game import Game
from rules.loading import load_game


def rescored(
    old: Record, file: str | None, game: str | None, draft: DraftName | None, lang: Lang
) -> Record:
    """Score the tableau in `file`, or else the record's own, by the record's draft or by `draft`."""
    if game is None and old.game not in bundled_ids():
        raise InputError(_needs_its_game(old))
    source = Source(game or old.game)
    document = Document("", old.whole_tableau) if file is None else read_input(file)
    document, in_tableau = named_draft(document, source)
    # `records show` writes the record's own number, which may be another draft's on this computer.
    if draft is None and in_tableau != old.draft.number:
        draft = in_tableau

    drafts = OwnDrafts(source)
    own = drafts.game_of(old)
    if draft:
        scorer = load_game(source._replace(draft=None if draft == TODAY else draft))
    else:
        scorer = own or drafts.stand_in_for(old) or _for_totals(old, source, file)
    new = _scored(_as_played(document, old, scorer), old, source, scorer, lang)

    is_own = own is not None and own.draft in (scorer.draft, new.draft.number)
    if is_own or (old.unverified and new.unverified and not draft):
        return replace(new, draft=old.draft)
    say(new_draft(old, new).of(lang), err=True, color="yellow")
    return new


def played_game(old: Record, game: str | None) -> Game:
    """Return the game whose cards and questions a record's feedback may name."""
    if game is None and old.game not in bundled_ids():
        raise InputError(_needs_its_game(old))
    source = Source(game or old.game, variant=old.variant)
    found = OwnDrafts(source).game_of(old) or load_game(source)
    if found.id != old.game:
        raise InputError(_wrong_game(old, found))
    return found


def _for_totals(old: Record, source: Source, file: str | None) -> Game:
    """Totals need no card, so today's game will do for them. Refuse any other record."""
    today = load_game(source)
    if today.id != old.game:
        raise InputError(_wrong_game(old, today))
    if old.unverified and file is None:
        return today
    fix = tr(
        "It is unchanged. Give --game the folder that it was saved from, with its pnp-drafts, or score it by other cards with --draft N or --draft today."
    )
    raise InputError(Problem("draft-not-found", not_kept(old), fix))


def _scored(document: Document, old: Record, source: Source, game: Game, lang: Lang) -> Record:
    if game.id != old.game:
        raise InputError(_wrong_game(old, game))
    scored = check_as_played(document, source, game.draft or TODAY).scored
    problems = list(scored.report.problems)
    if scored.report.standing not in SAVABLE:
        say_problems(problems, lang)
    new = record_with_draft(with_kept_draft(scored, problems), old.date)
    say_problems([replace(problem, severity="warning") for problem in problems], lang)
    return new


def _as_played(document: Document, old: Record, game: Game) -> Document:
    """Keep the record's variant and rulings, where the tableau doesn't give its own."""
    data = document.data
    if not isinstance(data, dict):
        return document
    known = {point.id for point in game.known_points}
    rulings = {key: reading for key, reading in old.rulings.items() if key in known}
    given = data.get("rulings") or {}
    if isinstance(given, dict):
        data = data | {"rulings": rulings | given}
    return replace(document, data={"variant": old.variant} | data)


def _needs_its_game(old: Record) -> Problem:
    message = tr("Record {number} is of '{game}'.", number=old.number, game=old.game)
    return Problem("unknown-game", message, tr("Give its folder with --game."))


def _wrong_game(old: Record, other: Game) -> Problem:
    message = tr(
        "Record {number} is of '{game}', not '{new_game}'.",
        number=old.number,
        game=old.game,
        new_game=other.id,
    )
    fix = tr("Give its folder with --game.")
    return Problem("wrong-game", message, fix)
