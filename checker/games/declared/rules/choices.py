"""The rules that leave a player a choice: `wild` and `choose`."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod

from checker.games.declared.rules.lines import Lines
from components.formulas.columns import Columns
from components.formulas.values import BLANK, FormulaError, Piece, Seat, Value, items, show, truth
from components.formulas.wording import fill
from components.language import Text
from components.rulesets.declared.steps import Step

Pick = tuple[Value, ...]
"""A value of `choose`, or one option for each wild card. None is a wild card as it is."""


class Choice:
    """What one player can pick at one step."""

    def __init__(self, step: Step, seat: Seat, columns: Columns) -> None:
        self.step, self.seat = step, seat
        self.cards: list[Piece] = []
        self.positions: list[int] = []
        self.options: list[dict[Value, Value]] = []
        """For each part of a pick, what each option gives."""
        if step.rule == "choose":
            found = items(step.parts["among"].run(seat)) or (BLANK,)
            self.options = [{option: option for option in found}]
            return
        self.cards = list(items(step.parts["of"].run(seat)))
        if "if" not in step.parts or truth(step.parts["if"].run(seat)):
            wild = set(step.parts["what"].run(seat))
            self.positions = [n for n, card in enumerate(self.cards) if card in wild]
            self.options = [self._disguises(self.cards[n], columns) for n in self.positions]

    def _disguises(self, wild: Piece, columns: Columns) -> dict[Value, Value]:
        """Return a wild card's options. Of those that no formula can tell apart, keep the first."""
        step, seat = self.step, self.seat
        seat.bound[step.depth] = wild
        offered = items(step.parts["among"].run(seat)) if "among" in step.parts else step.kinds
        fields = [
            field
            for field in columns.used
            if not step.fields or field in step.fields or field == "id"
        ]
        seat.work.spend(len(offered) * (len(fields) + 5))
        distinct: dict[tuple[Value, ...], tuple[Value, Piece]] = {}
        for option in offered:
            if type(option) is not Piece and len(step.fields) != 1:
                message = Text(
                    "A wild card's options must be cards.",
                    "ワイルドカードの候補はカードにしてください。",
                )
                raise FormulaError(
                    message,
                    Text("Or name one column in 'becomes'.", "または becomes に列を1つ書きます。"),
                )
            piece = columns.disguised(wild, option, step.fields)
            distinct.setdefault(tuple(piece.cells[field] for field in fields), (option, piece))
        found = dict(distinct.values())
        return {None: wild, **found} if step.entry.optional or not found else found

    @property
    def count(self) -> int:
        return prod(map(len, self.options))

    def picks(self) -> Iterable[Pick]:
        self.seat.work.spend(self.count * (len(self.cards) + 30))
        return product(*self.options)

    def take(self, pick: Pick) -> None:
        if self.step.rule == "choose":
            self.seat.values[self.step.slot] = pick[0]
            return
        cards = self.cards.copy()
        for position, options, option in zip(self.positions, self.options, pick, strict=True):
            cards[position] = options[option]
        self.seat.values[self.step.slot] = tuple(cards)

    def settle(self, pick: Pick | None, lines: Lines | None = None) -> None:
        """Take a pick, or the first options if it is not among them, and say which."""
        if (
            pick is None
            or len(pick) != len(self.options)
            or not all(map(dict.__contains__, self.options, pick))
        ):
            pick = tuple(next(iter(options)) for options in self.options)
        self.take(pick)
        for reason in self._said(pick) if lines else ():
            if lines:
                lines.add(self.step, 0, reason)

    def _said(self, pick: Pick) -> Sequence[Text]:
        if self.step.rule == "choose":
            chosen = fill(Text("the best choice is {0}", "最も有利なのは{0}"), show(pick[0]))
            return [Text("nothing to choose", "選べるものがない") if pick[0] == "" else chosen]
        return [
            fill(Text("{0} stays as it is", "{0}はそのまま"), self.cards[n].name)
            if option is None
            else fill(
                Text("{0} counts as {1}", "{0}を{1}として数える"), self.cards[n].name, show(option)
            )
            for n, option in zip(self.positions, pick, strict=True)
        ]
