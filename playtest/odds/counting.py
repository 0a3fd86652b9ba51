"""Count the hands that give each answer to a question, or sample them where there are too many."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from random import Random
from typing import NamedTuple

from components.messages import tr, tr_n
from components.numbers import Number, plain
from components.problems import FileError, InputError, Place, Problem, unknown
from components.progress import Progress, unwatched
from playtest.intervals import Interval, t_value, wilson
from playtest.odds.question import Question
from rules.formulas.spelling import name_key
from rules.formulas.values import CardCopy, FormulaError
from rules.game import Game
from rules.holds import Hold
from rules.rulesets import declared_box

MOST_COUNTED = 300_000
"""The most kinds of hand that are worked out one by one."""
_USUAL_HAND = 5
_DECK = Place(key="--deck")
_WORKING = tr("Counting")


class Odds(NamedTuple):
    decks: tuple[str, ...]
    cards: int
    size: int
    is_condition: bool
    exact: bool
    hands: Counter[Number]
    """How many hands give each answer: of all that there are, or of those sampled."""

    @property
    def fraction(self) -> Fraction:
        """The chance of a condition, or the mean of a number."""
        return Fraction(sum(value * n for value, n in self.hands.items()), self.hands.total())

    @property
    def mean(self) -> Interval:
        if self.is_condition:
            return self.share(self.hands[True])
        mean, total = self.fraction, self.hands.total()
        squares = sum((value - mean) ** 2 * n for value, n in self.hands.items())
        reach = 0 if self.exact else t_value(total - 1) * math.sqrt(squares / total / (total - 1))
        return Interval(float(mean), float(mean) - reach, float(mean) + reach)

    def share(self, hands: int) -> Interval:
        total = self.hands.total()
        if not self.exact:
            return wilson(hands, total)
        chance = hands / total
        return Interval(chance, chance, chance)

    def to_json(self) -> dict[str, object]:
        def figures(name: str, interval: Interval) -> dict[str, float]:
            return dict(zip((name, "low", "high"), interval, strict=True))

        return {
            "decks": list(self.decks),
            "cards": self.cards,
            "hand": self.size,
            "exact": self.exact,
            "samples": None if self.exact else self.hands.total(),
            **figures("probability" if self.is_condition else "mean", self.mean),
            "fraction": str(self.fraction) if self.exact else None,
            "values": [
                {"value": plain(value), **figures("probability", self.share(hands))}
                for value, hands in sorted(self.hands.items())
                if not self.is_condition
            ],
        }


def odds(
    game: Game,
    formula: str,
    size: int | None,
    decks: Sequence[str],
    samples: int,
    seed: int,
    progress: Progress = unwatched,
) -> Odds:
    decks, usual = _decks(game, decks)
    cards = sum(card.count for card in game.cards(*decks))
    size = size or min(usual, cards)
    if size > cards or not cards:
        message = tr_n(
            "A hand of {size} can't be drawn from {count} card.",
            "A hand of {size} can't be drawn from {count} cards.",
            cards,
            size=size,
        )
        fix = tr("Lower --hand.")
        raise FileError(Problem("out-of-range", message, fix, Place(key="--hand")))
    try:
        question = Question(game, decks, formula)
    except FormulaError as error:
        raise FileError(
            Problem(error.code, error.message, error.fix, Place(key="QUESTION"))
        ) from None
    try:
        kinds = question.kinds()
        ways = _ways([len(kind) for kind in kinds], size)
        exact = ways <= MOST_COUNTED and not question.is_ordered
        hands = _every_hand(kinds, size) if exact else _sampled(kinds, size, samples, seed)
        found: Counter[Number] = Counter()
        for hand, alike in progress(hands, ways if exact else samples, _WORKING):
            found[question.answer(hand)] += alike
    except FormulaError as error:
        raise InputError(_unanswered(error, game)) from None
    return Odds(tuple(decks), cards, size, question.is_condition, exact, found)


def _decks(game: Game, named: Sequence[str]) -> tuple[Sequence[str], int]:
    """Return the decks to draw from, and the usual size of a hand of them."""
    known = [deck.id for deck in game.decks]
    if wrong := [name for name in named if name not in known]:
        kind = tr("deck")
        raise FileError(*(unknown("unknown-deck", kind, name, known, _DECK) for name in wrong))
    box = declared_box(game)
    held = box.held if box else ()
    hands = [each for each in held if _is_a_hand(each.hold)]
    decks = list(dict.fromkeys(named)) or _usual_decks(game, {hand.decks for hand in hands})
    for hand in hands:
        if hand.hold.span and hand.decks == set(decks):
            return decks, hand.hold.span[1]
    return decks, _USUAL_HAND


def _is_a_hand(hold: Hold) -> bool:
    return hold.is_collection and not (hold.places or hold.shared)


def _usual_decks(game: Game, of_hands: set[frozenset[str]]) -> list[str]:
    """Return the decks that every hand is of, or else the game's only deck of cards."""
    known = [deck.id for deck in game.decks]
    if len(of_hands) == 1:
        (decks,) = of_hands
        return [name for name in known if name in decks]
    of_cards = [deck.id for deck in game.decks if deck.entry.kind == "card"] or known
    if len(of_cards) == 1:
        return of_cards
    message = tr("Which cards is the hand drawn from?")
    fix = tr("Give --deck, once for each: {decks}.", decks=", ".join(of_cards))
    raise FileError(Problem("missing-option", message, fix, _DECK))


def _ways(counts: Sequence[int], size: int) -> int:
    """Count the ways to share `size` cards among kinds, or stop at one more than can be counted."""
    # `ways[n]` is for n cards, among the kinds so far.
    ways = [1] + [0] * size
    for count in counts:
        ways = [
            min(sum(ways[max(n - count, 0) : n + 1]), MOST_COUNTED + 1) for n in range(size + 1)
        ]
        if ways[size] > MOST_COUNTED:
            break
    return ways[size]


def _every_hand(
    kinds: list[list[CardCopy]], size: int
) -> Iterator[tuple[tuple[CardCopy, ...], int]]:
    """Yield one hand of each kind, with the number of hands that are like it."""
    # How many cards there are in each kind and all those after it.
    left = [0] * (len(kinds) + 1)
    for at in reversed(range(len(kinds))):
        left[at] = left[at + 1] + len(kinds[at])
    waiting: list[tuple[int, tuple[CardCopy, ...], int]] = [(0, (), 1)]
    while waiting:
        start, hand, alike = waiting.pop()
        wanted = size - len(hand)
        if not wanted:
            yield hand, alike
            continue
        for at in range(start, len(kinds)):
            if left[at] < wanted:
                break
            kind = kinds[at]
            fewest = max(wanted - left[at + 1], 1)  # or the later kinds couldn't fill the hand
            for taken in range(fewest, min(wanted, len(kind)) + 1):
                ways = math.comb(len(kind), taken)
                waiting.append((at + 1, (*hand, *kind[:taken]), alike * ways))


def _sampled(
    kinds: list[list[CardCopy]], size: int, samples: int, seed: int
) -> Iterator[tuple[tuple[CardCopy, ...], int]]:
    rng = Random(seed)
    deck = list(chain.from_iterable(kinds))
    return ((tuple(rng.sample(deck, size)), 1) for _ in range(samples))


def _unanswered(error: FormulaError, game: Game) -> Problem:
    fix, cell = error.fix, error.cell
    if cell and not cell.typed:
        test = f"not blank({name_key(cell.heading)})"
        fix = tr(
            "Leave such cards out: give the function {test} as its first condition.", test=test
        )
    return Problem(error.code, error.message, fix, cell.place if cell else game.place)
