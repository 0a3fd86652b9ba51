"""The bots that choose cards by the checker's scores."""

from collections.abc import Sequence
from random import Random

from components.numbers import Number
from playtest.games.declared.standing import Scores, Standing, scores_for
from playtest.games.declared.view import Action, View
from rules.declared.compiled import Box
from rules.formulas.values import CardCopy, items

_BLIND_DRAWS, _FUTURES = 3, 8

Cards = tuple[CardCopy, ...]


class Greedy:
    """Takes what most raises its side's lead over the others at once. Equal choices go by lot."""

    def __init__(self, box: Box) -> None:
        self._box, self._sign = box, 1 if box.scoring.wins == "highest" else -1
        self._scores: dict[int, Scores] = {}
        """For each number of players. It saves work, and never changes a choice."""

    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        players = len(view.holdings)
        if players not in self._scores:
            self._scores[players] = scores_for(self._box, players)
        self._scores[players].update(view.holdings, view.rounds)
        values = self.values(view, actions, rng)
        best = max(values)
        return rng.choice([a for a, value in zip(actions, values, strict=True) if value == best])

    def values(self, view: View, actions: Sequence[Action], rng: Random) -> list[float | Number]:
        if actions[0].verb == "take":
            return [self.lead(view, (view.offered[action.card],)) for action in actions]
        if actions[0].verb == "discard":
            return [self.lead(view, (), view.offered[action.card]) for action in actions]

        def swapped(card: CardCopy) -> Number:
            return max(self.lead(view, (card,), gone) for gone in (card, *view.own))

        unseen = unseen_cards(view)
        draws = [swapped(card) for card in rng.sample(unseen, min(_BLIND_DRAWS, len(unseen)))]
        blind = sum(draws) / len(draws) if draws else self.lead(view, ())
        return [blind + 1e-9, *(swapped(view.offered[action.card]) for action in actions[1:])]

    def lead(self, view: View, added: Cards, gone: CardCopy | None = None) -> Number:
        """Return the lead over all the others together, with cards added and one given up."""
        cards = tuple([card for card in view.own + added if card is not gone])
        change = (view.phase.hold, view.phase.held.hold.things_seen(cards))
        running = self._scores[len(view.holdings)]
        if isinstance(running, Standing):
            return running.lead_if(view.seat, change)
        scores = running.scores_if(view.seat, change)
        return self._sign * (max(len(scores), 2) * scores[view.seat] - sum(scores))


class LookAhead(Greedy):
    """Judges a card beside the unseen ones that may fill the rest of its hand, so it builds sets."""

    def values(self, view: View, actions: Sequence[Action], rng: Random) -> list[float | Number]:
        missing = view.phase.most * view.phase.entry.rounds - len(view.own) - 1
        if actions[0].verb != "take" or missing < 1:
            return super().values(view, actions, rng)
        unseen = unseen_cards(view)
        futures = [rng.sample(unseen, min(missing, len(unseen))) for _ in range(_FUTURES)]
        return [
            sum(self.lead(view, (view.offered[action.card], *rest)) for rest in futures)
            for action in actions
        ]


def unseen_cards(view: View) -> list[CardCopy]:
    """Return the cards of the hold's decks that the player can't see."""
    shown = {*view.own, *view.offered.values()}
    for own in view.holdings:
        shown.update(card for card in items(own[view.phase.hold]) if type(card) is CardCopy)
    return [card for card in view.phase.supply if card not in shown]
