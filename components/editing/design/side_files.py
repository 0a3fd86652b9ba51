"""The files that draw one side of a deck, as an edit changes them. A theme's are copied first."""

from collections.abc import Iterator
from contextlib import contextmanager

from components.editing.design.deck_keys import set_deck_key
from components.editing.design.outline import Entry, Outline
from components.editing.design.own_copy import OwnCopy, file_of, is_own
from components.editing.design.template_text import TemplateText
from components.editing.game_files import GameFiles
from components.files.own_names import MANIFEST
from components.loading.templates import DEFAULT_BACK, TemplateFile
from components.model.game import Deck, PlainGame
from components.problems import NOWHERE


class SideFiles:
    def __init__(
        self, files: GameFiles, game: PlainGame, deck: Deck, is_back: bool, outline: Outline
    ) -> None:
        self.files, self._game, self._deck = files, game, deck
        self._is_back, self._outline = is_back, outline
        self._copies: dict[str, str] = {}

    @contextmanager
    def holding(self, parent: Entry | None) -> Iterator[TemplateText]:
        """Edit the file that has the children of `parent`, or with None the side's own file."""
        with self.files.yaml(self._file_holding(parent)) as text:
            yield TemplateText(text)

    def use(self, template: str | None) -> None:
        """Have another template draw this side, or with None the default one."""
        if template:
            self._keep_the_theme()
        key = "back" if self._is_back else "template"
        set_deck_key(self.files, self._game, self._deck.id, key, template)

    @property
    def wanted_name(self) -> str:
        return self._deck.id[:40] + ("-back" if self._is_back else "")

    def take_own_copy(self) -> None:
        self.use(self._copy(self._outline.source, self.wanted_name))

    def _file_holding(self, parent: Entry | None) -> str:
        source = (parent.included or parent.source) if parent else self._outline.source
        if is_own(source) and source.document.name not in self._copies:
            return file_of(source)
        if source.document.name not in self._copies:
            self._adopt(parent)
        return f"templates/{self._copies[source.document.name]}.yaml"

    def _adopt(self, parent: Entry | None) -> None:
        """Copy from where the way to `parent` leaves the game's own files."""
        way = [parent, *parent.ancestors()] if parent else []
        last_own = next((each for each in way if is_own(each.source)), None)
        if last_own and last_own.included:
            part = f"{self.wanted_name}--{last_own.written['include'][:20]}"
            name = self._copy(last_own.included, part)
            with self.holding(last_own.parent) as text:
                text.set((*last_own.path, "include"), name)
        else:
            self.take_own_copy()

    def _copy(self, source: TemplateFile, wanted: str) -> str:
        copy = OwnCopy(self.files, self._outline.templates, wanted)
        copy.write(source)
        self._copies |= copy.names
        return copy.name

    def _keep_the_theme(self) -> None:
        """A game with a template of its own has no theme for its backs and box, unless it names one."""
        templates, deck = self._outline.templates, self._deck
        if self._is_back or templates.asked_theme:
            return
        if templates.theme:
            with self.files.yaml(MANIFEST) as manifest:
                manifest.set(("theme",), templates.theme.id)
            return
        # Naming one would change the other decks' backs, so this deck takes its back along.
        has_plain_back = not (deck.entry.back or deck.has_second_face)
        is_themes = templates.is_themed(deck) and templates.is_generated(DEFAULT_BACK)
        if self._game.has_backs and has_plain_back and is_themes:
            back = self._copy(templates.of_theme("back", NOWHERE), f"{self.wanted_name}-back")
            set_deck_key(self.files, self._game, deck.id, "back", back)
