"""The sides that the design page has looked at. The last few are kept, for their pictures."""

from collections import OrderedDict
from secrets import token_hex
from weakref import WeakKeyDictionary

from components.editing.design.columns import Column, columns_of
from components.messages import tr
from components.problems import InputError, Problem
from layout.cards.faces import FaceDrawer
from layout.designing.survey import SideSurveyor, Survey
from pnp.web.editor.desk import live_game, workspace
from pnp.web.editor.workspace import Workspace

_KEPT = 4


class Surveys:
    def __init__(self) -> None:
        self.by_name: OrderedDict[str, Survey] = OrderedDict()
        self.version = ""
        """That of the game which was drawn last. An element's id holds for only one."""
        self._names: dict[tuple[str, bool], str] = {}
        self._surveyors: dict[tuple[str, bool], SideSurveyor] = {}

    def of(self, card_id: str, is_back: bool) -> tuple[str, Survey]:
        """Return a side as the files draw it now, with its name. Hold the workspace's lock."""
        live = live_game()
        if live.version != self.version:
            self.version, self._names, self._surveyors = live.version, {}, {}
        name = self._names.get((card_id, is_back), "")
        if name not in self.by_name:
            name = self._names[card_id, is_back] = token_hex(6)
            self.by_name[name] = self._survey(card_id, is_back)
            if len(self.by_name) > _KEPT:
                self.by_name.popitem(last=False)
        self.by_name.move_to_end(name)
        return name, self.by_name[name]

    def columns(self, survey: Survey) -> list[Column]:
        deck, lang = survey.deck, survey.surveyor.tools.lang
        return deck.once((columns_of, lang), lambda: columns_of(deck, lang))

    def _survey(self, card_id: str, is_back: bool) -> Survey:
        live = live_game()
        game = live.drawer.game if live.drawer else None
        card = next((card for card in game.cards() if card.id == card_id), None) if game else None
        if not (game and card):
            raise InputError(Problem("cannot-edit", tr("This card can't be drawn at the moment.")))
        if (card.deck, is_back) not in self._surveyors:
            deck = next(deck for deck in game.decks if deck.id == card.deck)
            self._surveyors[card.deck, is_back] = SideSurveyor(
                FaceDrawer(game, live.lang), deck, is_back
            )
        return Survey(self._surveyors[card.deck, is_back], card)


_surveys: WeakKeyDictionary[Workspace, Surveys] = WeakKeyDictionary()


def surveys() -> Surveys:
    return _surveys.setdefault(workspace(), Surveys())
