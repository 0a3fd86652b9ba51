"""The `pnp.load` function."""

from components.language import LANGS, Lang
from components.loading.games import load_game
from components.model.game import Game as LoadedGame
from components.model.source import Source
from pnp.api.arguments import Language, Name, named, require
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import Component, Game


def load(
    game: Name,
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    lang: Language = "en",
) -> Game:
    """Read a bundled game by its id, a game folder, or a single table of cards."""
    require("lang", lang, LANGS)
    with public_errors(lang):
        return _game(load_game(Source(named(game), encoding, delimiter, variant)), lang)


def _game(loaded: LoadedGame, lang: Lang) -> Game:
    components = (
        Component(
            id=card.id,
            deck=card.deck,
            count=card.count,
            supplied=card.supplied,
            fields={name: card.text(name).of(lang) for name in card.fields},
        )
        for card in loaded.cards()
    )
    return Game(
        id=loaded.id,
        title=loaded.title.of(lang),
        players=tuple(loaded.manifest.players),
        variant=loaded.variant,
        variants=tuple(loaded.manifest.variants),
        components=tuple(components),
        problems=public_problems(loaded.warnings, lang),
    )
