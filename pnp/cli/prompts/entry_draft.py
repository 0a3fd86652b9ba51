"""Settle which draft a tableau that is typed at the prompts is entered and scored by."""

from contextlib import suppress
from typing import NamedTuple

from checker.check import as_variant
from checker.entry.answers import Answers
from checker.played import DraftName, Played, R, check_as_played, printed_game, settle_as_played
from components.files.yaml_reader import Document
from components.model.source import Source
from components.problems import PnpError
from pnp.cli.prompts.console import Console
from pnp.cli.prompts.draft_choice import ask_which_draft
from rules.game import Game
from rules.loading import load_game
from rules.rulings import Rulings


class Given(NamedTuple):
    """What the command line says about the game that was played."""

    source: Source | None
    draft: DraftName | None
    rulings: Rulings
    variant: str | None = None


def game_to_enter(given: Given) -> Game:
    """With no draft named, the cards on the table are those that were printed last."""
    assert given.source
    if given.draft is None and (game := printed_game(given.source._replace(variant=given.variant))):
        return game
    number = given.draft if isinstance(given.draft, int) else None
    game = load_game(given.source._replace(draft=number))
    return as_variant(game, given.variant) if given.variant else game


def game_to_resume(given: Given, begun_with: str) -> Game | None:
    """Return the draft that unfinished answers were typed by, though another may be built since."""
    if given.draft is None and begun_with.isdecimal():
        with suppress(PnpError):  # it has been pruned
            return game_to_enter(given._replace(draft=int(begun_with)))
    return None


def played_draft(entry: Answers, given: Given, console: Console) -> DraftName:
    """Return the draft to score the answers by. Ask, if that is in doubt."""
    if given.draft or not entry.game.draft:
        return given.draft or "today"
    document, source, number = Document("", entry.data()), given.source, entry.game.draft
    if entry.kind == "year":
        return _chosen(settle_as_played(document, source, None, given.rulings, number), console)
    return _chosen(check_as_played(document, source, None, given.rulings, None, number), console)


def _chosen(played: Played[R], console: Console) -> DraftName:
    chosen = ask_which_draft(played, console, may_wait=False) if played.rival else None
    return chosen or played.scored.choice
