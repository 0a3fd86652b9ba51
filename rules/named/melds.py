"""`melds` divides cards into sets and runs: `{melds: hand, rank: order, suit: suit, unmelded: pips}`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from components import limits
from components.language import Text, fold, same
from components.messages import PLUS, SEMICOLON, join, tr
from components.numbers import Number, written
from rules.formulas.columns import Columns
from rules.formulas.compiling.candidates import candidates
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.over_lists import as_test, filtered
from rules.formulas.expressions import IT, Expr, Scope, constant
from rules.formulas.functions.counting import added
from rules.formulas.values import CardCopy, FormulaError, Seat, items
from rules.formulas.wording import described
from rules.model.blanks import Offer
from rules.steps.compiler import Amount, Compiler, wanted
from rules.steps.lines import Lines
from rules.steps.meld_hand import CARD, Laid, MeldHand, MeldRules
from rules.steps.meld_keys import ACES, ANY_SUIT, MeldsEntry
from rules.steps.meld_ranks import ranks_and_suits
from rules.steps.meld_shapes import ACE, Shapes
from rules.steps.phrases import THIS_CARD
from rules.steps.step import OwnStep


class Melds(OwnStep[MeldsEntry]):
    key, Entry = "melds", MeldsEntry
    offers = (
        Offer(
            tr("Lay {melds} in sets and runs by {rank} and {suit}; each card laid scores {melded}"),
            tr("Three 7s and a run of 2, 3, 4 score 30."),
        ),
        Offer(
            tr(
                "Lay {melds} in sets and runs by {rank} and {suit}; each card left scores {unmelded}"
            ),
            tr("At −1 each, two cards that fit no meld score −2."),
            {"unmelded": "-1"},
        ),
    )
    card_depth = CARD

    def compile(self, compiler: Compiler) -> None:
        entry, scope = self.entry, compiler.scope
        if not (entry.melded or entry.unmelded or entry.points):
            raise wanted("unmelded", tr("the points for a card left over, or give 'melded'"))
        if not entry.rank:
            raise wanted("rank", tr("the column of numbers that runs go by"))
        self.cards = compiler.cards(entry.melds, "melds")
        self.jokers = self._jokers(entry.jokers, compiler) if entry.jokers else None
        self.table = compiler.table(entry.points) if entry.points else None
        self.each = compiler.amount("points", "0" if self.table else entry.points or "0")

        rank, suit = compiler.column("rank", entry.rank, self.cards).data, self._suit(compiler)
        of_a_card = scope.looping(self.cards, ("card", "it"), THIS_CARD)
        self.rules = MeldRules(
            self._shapes(rank, suit, compiler),
            rank,
            suit,
            _per_card("melded", entry.melded, _in_a_meld(of_a_card), compiler),
            _per_card("unmelded", entry.unmelded, of_a_card, compiler),
            entry.points is not None,
            self.sign,
        )
        self._refuse_if_melding_never_pays(scope.columns)

    def _jokers(self, typed: str, compiler: Compiler) -> Expr:
        inner = compiler.scope.looping(self.cards, ("it", "card"), IT)
        with compiler.at("jokers"):
            test = as_test(compile_formula(typed, inner, True), inner)
            return filtered(self.cards, [test], inner)

    def _suit(self, compiler: Compiler) -> str:
        entry = self.entry
        is_any = fold(entry.suit or "") == ANY_SUIT and not compiler.scope.columns.has(ANY_SUIT)
        if entry.suit and not is_any:
            return str(compiler.column("suit", entry.suit, self.cards).data)
        if entry.different_suits:
            raise wanted("suit", tr("the column of suits"))
        if any(entry.run_size) and not is_any:
            raise wanted("suit", tr("the column that a run shares, or the word any"))
        return ""

    def _shapes(self, rank: str, suit: str, compiler: Compiler) -> Shapes:
        entry, columns = self.entry, compiler.scope.columns
        with compiler.at("rank"):
            ranks, suits = ranks_and_suits(self.cards, self.jokers, rank, suit, columns)
            if not ranks:
                raise wanted("rank", tr("the column of numbers that runs go by"))
        if entry.ace != "low" and min(ranks) != ACE:
            with compiler.at("ace"):
                raise FormulaError(
                    tr("The lowest {rank} is not 1, so pnp can't tell the aces.", rank=rank),
                    tr("Give the aces 1 there, even if they are high."),
                )
        sets, runs = (range(a, b + 1 if b else 0) for a, b in (entry.set_size, entry.run_size))
        most = limits.HELD_CARDS if entry.most_jokers is None else entry.most_jokers
        return Shapes(ranks, suits, sets, runs, entry.ace, entry.different_suits, most)

    def _refuse_if_melding_never_pays(self, columns: Columns) -> None:
        """With the sign of the points forgotten, the best division would have no meld at all."""
        rules = self.rules
        if rules.melds_score or rules.melded.expr.reads or rules.unmelded.expr.reads:
            return
        hand, gains = MeldHand(rules, Seat("", 0, [], 0, columns.work), lambda size: 0), []
        for card in map(columns.copy_of, candidates(self.cards, columns)):
            with suppress(FormulaError):  # it is told if that card is ever scored
                places = [hand.melded(card, rank, True) for rank in rules.shapes.places]
                places += [hand.melded(card, rank, False) for rank in rules.shapes.places]
                gains += [self.sign * (points - hand.unmelded(card)) for points in places]
            if max(gains, default=0) > 0:
                return
        if min(gains, default=0) < 0:
            raise FormulaError(
                tr("A player would do best to meld nothing."),
                tr("Put a minus before the points, or change which score 'wins'."),
            )

    def formulas(self) -> Iterable[Expr | None]:
        per_meld = self.table.formulas if self.table else [self.each.expr]
        return self.cards, self.jokers, self.rules.melded.expr, self.rules.unmelded.expr, *per_meld

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        cards = items(self.cards.run(seat))
        jokers = items(self.jokers.run(seat)) if self.jokers else ()
        hand = MeldHand(self.rules, seat, cache(partial(self._points_of_a_meld, seat)))
        laid, left = hand.divided(cards, jokers)
        unmelded = [hand.unmelded(card) for card in left]
        points = added([*(meld.points for meld in laid), *unmelded])
        if lines:
            parts = [*self._melds_told(laid, jokers), self._rest_told(left, unmelded)]
            self.add_line(lines, points, join(parts, SEMICOLON))
        return points

    def _points_of_a_meld(self, seat: Seat, size: int) -> Number:
        return self.table.reached(size, seat) if self.table else self.each.of(seat)

    def _melds_told(self, laid: Sequence[Laid], jokers: Sequence[CardCopy]) -> Iterator[Text]:
        if not laid:
            yield tr("no meld")
        for cards, run, points in laid:
            names = [card.name for card in cards]
            for place, rank in enumerate(map(self.rules.shapes.printed, run)):
                if cards[place] in jokers:
                    names[place] = tr("{card} as {rank}", card=names[place], rank=rank)
            if run:
                told = tr("a run: {cards}", cards=join(names))
            else:
                told = tr("a set: {cards}", cards=join(names))
            yield _with_points(told, points) if self.entry.melded or self.entry.points else told

    def _rest_told(self, left: Sequence[CardCopy], points: Sequence[Number]) -> Text:
        if not left:
            return tr("nothing left over")
        names = [card.name for card in left]
        told = join(map(_with_points, names, points), PLUS) if self.entry.unmelded else join(names)
        return tr("left over: {cards}", cards=told)

    def wording(self) -> Text:
        divide = tr("divide {cards} into the melds that score best", cards=described(self.cards))
        return join([divide, *self._what_melds(), *self._what_scores()], SEMICOLON)

    def _what_melds(self) -> Iterator[Text]:
        entry, rules = self.entry, self.rules
        shapes = rules.shapes
        if shapes.sets:
            yield tr("a set is {size} cards of one rank", size=_size(shapes.sets))
        if shapes.sets and shapes.different_suits:
            yield tr("a set has no {suit} twice", suit=rules.suit)
        if shapes.runs:
            yield tr("a run is {size} cards in sequence", size=_size(shapes.runs))
        if shapes.runs and rules.suit:
            yield tr("a run is of one {suit}", suit=rules.suit)
        if shapes.runs and "ace" in entry.model_fields_set:
            yield ACES[entry.ace]
        if self.jokers:
            yield tr("the jokers are {cards}", cards=described(self.jokers))
        if self.jokers and entry.most_jokers is not None:
            yield tr("a meld has at most {most} of them", most=entry.most_jokers)

    def _what_scores(self) -> Iterator[Text]:
        entry, rules = self.entry, self.rules
        if entry.points:
            points = self.table.wording() if self.table else described(self.each.expr)
            yield tr("each meld scores {points}", points=points)
        if entry.melded:
            yield tr("each card in a meld scores {points}", points=described(rules.melded.expr))
        if entry.unmelded:
            yield tr("each card left over scores {points}", points=described(rules.unmelded.expr))

    def default_label(self) -> Text:
        return tr("Melds")


def _in_a_meld(scope: Scope) -> Scope:
    """Add the names that say where a card lies in its meld."""
    scope = scope.looping(constant(True), ("in_run",), tr("it is in a run"), bare=False)
    return scope.looping(constant(0), ("meld_rank",), tr("its rank in the meld"), bare=False)


def _per_card(key: str, typed: str | None, scope: Scope, compiler: Compiler) -> Amount:
    with compiler.at(key):
        return compiler.as_amount(compile_formula(typed or "0", scope, True))


def _with_points(what: Text, points: Number) -> Text:
    return tr("{card} ({points})", card=what, points=written(points))


def _size(sizes: range) -> Text:
    least, most = sizes[0], sizes[-1]
    if most >= limits.HELD_CARDS:
        return tr("{least} or more", least=least)
    return same(str(least)) if least == most else tr("{least} to {most}", least=least, most=most)
