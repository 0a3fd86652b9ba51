"""Show each theme on the designer's own cards, and choose one. The game's name is set here too."""

from dataclasses import replace

from flask import Blueprint, Response, abort, jsonify
from pydantic import Field

from components.files.own_names import MANIFEST
from components.language import Text
from components.loading.games import is_single_table
from components.loading.templates import Templates
from components.loading.themes import Theme, bundled_theme, theme_ids
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem
from output.new_game.theme_change import ThemeChange
from pnp.web.editor.areas.start.samples import samples_json
from pnp.web.editor.desk import card_language, live_game, workspace
from pnp.web.editor.edits import Edit, Editing
from pnp.web.site import t
from rules.game import Game

_SAMPLES = 2
_BROKEN = Problem("broken-game", tr("The game can't be read now. Mend its problems first."))

routes = Blueprint("themes", __name__)


def open_game() -> Game:
    with workspace().lock:
        drawer = live_game().drawer
    return readable(drawer.game if drawer else None)


def readable(game: Game | None) -> Game:
    if game is None:
        raise InputError(_BROKEN)
    return game


def _theme(name: str) -> Theme:
    return bundled_theme(name) if name in theme_ids() else abort(404)


@routes.get("/games/<key>/themes")
def themes(key: str) -> Response:
    game = open_game()
    current = Templates(game, []).theme
    listed = []
    for theme in map(bundled_theme, theme_ids()):
        change = ThemeChange(game, theme)
        about = {"id": theme.id, "name": t(theme.name), "about": t(theme.about)}
        listed.append(about | {"replacesChanges": bool(change.edited)})
    own = [t(deck.name) for deck in game.decks if deck.id not in {d.id for d in change.decks}]
    return jsonify(
        themes=listed, chosen=current and current.id, ownDecks=own, changesCards=bool(change.decks)
    )


@routes.get("/games/<key>/themes/<name>")
def themed_cards(key: str, name: str) -> Response:
    game = open_game()
    change = ThemeChange(game, _theme(name))
    cards = [card for deck in change.decks for card in deck.cards if card.count]
    spread = cards[:: max(len(cards) // _SAMPLES, 1)][:_SAMPLES]
    themed = replace(game, source=(game.source or workspace().source)._replace(theme=name))
    return jsonify(samples_json(themed, spread, card_language(), change.templates))


class ChooseTheme(Model):
    theme: str


def choose_theme(editing: Editing, asked: ChooseTheme) -> Text:
    theme = _theme(asked.theme)
    with editing.files.yaml(_manifest_of(editing)) as manifest:
        manifest.set(("theme",), theme.id)
    if copies := ThemeChange(readable(editing.game), theme).write(editing.files):
        notice = tr("Your earlier design is kept as {names}.", names=", ".join(copies))
        editing.files.notices.append(notice)
    return tr("Choose the theme {name}", name=theme.name)


class NameGame(Model):
    title: str = Field(min_length=1, max_length=200)
    language: str


def name_game(editing: Editing, asked: NameGame) -> Text:
    with editing.files.yaml(_manifest_of(editing)) as manifest:
        is_translated = isinstance(manifest.get(("title",)), dict)
        manifest.set(("title", asked.language) if is_translated else ("title",), asked.title)
    return tr("Rename the game")


def _manifest_of(editing: Editing) -> str:
    if is_single_table(editing.source):
        raise InputError(Problem("needs-folder", tr("Make a game of this table first.")))
    return MANIFEST


EDITS = {"start.theme": Edit(ChooseTheme, choose_theme), "start.name": Edit(NameGame, name_game)}
