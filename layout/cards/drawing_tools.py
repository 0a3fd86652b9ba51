"""What all decks of a game are drawn with."""

from functools import cache, cached_property, partial

from components.language import Lang, fold
from components.loading.assets import Assets
from components.model.design.themes import Theme, themes_for
from components.model.game import PlainGame
from components.problems import Problem
from components.slots.colors import GameColors
from layout.cards.shared_templates import fields_of_users
from layout.elements.icon_codes import IconCodes
from layout.proof.report import ProofReport
from layout.text.typesetter import Typesetter


class DrawingTools:
    """A game's files and fonts in one language, and what has been found while drawing with them."""

    def __init__(self, game: PlainGame, lang: Lang) -> None:
        self.game = game
        self.lang = lang
        self.assets = Assets(game, lang)
        self.problems: list[Problem] = []
        self.typesetter = Typesetter(lang, self.assets, self.problems)
        self.codes = IconCodes(self.assets)
        self.proof = ProofReport()
        self.themes = cache(self._themes_of)
        self.template_fields = cache(partial(fields_of_users, self.assets))
        self.used_names: set[str] = set()
        """The fields that some template names."""

    @cached_property
    def colors(self) -> GameColors:
        return GameColors(self.game, self.assets.templates.card_theme.palette)

    def findings(self) -> object:
        """Return a value that changes whenever drawing finds something to tell the user.

        Workers go by this, so anything new that drawing collects must be counted here.
        """
        return (
            tuple(self.problems),
            self.codes.count,
            self.proof.count,
            len(self.assets.warnings),
            len(self.assets.stand_ins),
            len(self.assets.icon_sets.used),
        )

    def _themes_of(self, field: str) -> dict[str, Theme]:
        """Count the cards of every deck, so that a kind has one colour throughout the game."""
        game = self.game
        words = [card.text(field).of("en") for card in game.cards()]
        if field == "deck" and not any(words) and len(game.decks) > 1:
            names = {fold(deck.id): fold(deck.name.of("en")) for deck in game.decks}
            themes = themes_for(names.values(), {}, False)
            return {deck: themes[name] for deck, name in names.items() if name}
        return themes_for(words, game.sets.get(field, {}), field == "color")
