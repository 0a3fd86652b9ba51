"""The rules that leave a player a choice: `wild` and `choose`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import prod

from checker.games.declared.rules.lines import Lines
from checker.games.declared.rules.named_options import named_option
from components.language import Text
from components.messages import tr
from rules.declared.compiled import Step
from rules.formulas.columns import Columns, loose
from rules.formulas.values import (
    BLANK,
    NAME,
    CardCopy,
    FormulaError,
    Seat,
    Value,
    items,
    show,
    truth,
)
from rules.formulas.wording import fill

Pick = tuple[Value, ...]
"""A value of `choose`, or one option for each wild card. None is a wild card as it is."""
Entry = tuple[str, int]
"""A key of a player's `choices`, and a place in its list."""
_TOO_FEW = (
    tr("There are too few cards to choose so many.", ja="カードが足りず、その枚数を選べません。"),
    tr(
        "To take all that there are, write combinations(CARDS, min(HOW_MANY, count(CARDS))).",
        ja="あるだけ選ぶなら combinations(カード, min(枚数, count(カード))) と書きます。",
    ),
)


class Choice:
    """What one player can pick at one step."""

    def __init__(self, step: Step, seat: Seat, columns: Columns) -> None:
        self.step, self.seat, self._columns = step, seat, columns
        self.cards: list[CardCopy] = []
        self.positions: list[int] = []
        self.options: list[dict[Value, Value]] = []
        """For each part of a pick, what each option gives."""
        self._effects: list[object] = []
        """For each wild card, all that its options do, if it has no place and must take one."""
        self.taken: set[Entry] = set()
        """The entries of the player's `choices` that this step has followed."""
        self.refused: dict[Entry, FormulaError] = {}
        """Why others don't fit here. They may still be meant for another step."""
        self._too_few = False
        applies = "if" not in step.parts or truth(step.parts["if"].run(seat))
        if step.rule == "choose":
            found = items(step.parts["among"].run(seat)) if applies else ()
            among = step.parts["among"].origin or step.parts["among"]
            self._too_few = applies and not found and among.op == "combinations"
            found = self._named_option(found) or found
            self.options = [{option: option for option in found or [BLANK]}]
            return
        self.cards = list(items(step.parts["of"].run(seat)))
        wild = set(step.parts["what"].run(seat)) if applies else set()
        self.positions = [n for n, card in enumerate(self.cards) if card in wild]
        self.options = [self._disguises(self.cards[n]) for n in self.positions]

    def _named_option(self, options: Sequence[Value]) -> tuple[Value, ...]:
        """Return the one option that the player has named for a `choose`, or none."""
        name = str(self.step.entry.choose)
        key = self._key_in_use([name, *self.step.label])
        if not (key and options):
            return ()
        try:
            option, used = named_option(name, self.seat.choices[key], options)
        except FormulaError as error:
            self.refused[key, 0] = error
            return ()
        self.taken.update((key, n) for n in range(used))
        return (option,)

    def _named_disguise(self, wild: CardCopy, options: Sequence[Value]) -> tuple[Value, ...]:
        """Return the first option that the player has named for a wild card and no other copy took."""
        key = self._key_in_use([wild.card.id, *wild.name])
        if not (key and options):
            return ()
        for n, said in enumerate(self.seat.choices[key]):
            claim = (self.step.round, key, n)
            if self.seat.claims.get(claim, wild.itself) is not wild.itself:
                continue
            try:
                option, _ = named_option(wild.name.of("en"), [said], options)
            except FormulaError as error:
                self.refused[key, n] = error
                continue
            self.seat.claims[claim] = wild.itself
            self.taken.add((key, n))
            return (option,)
        return ()

    def _key_in_use(self, names: Sequence[str]) -> str:
        """Return the key of the player's `choices` that is one of these names, if any is."""
        if not self.seat.choices:
            return ""
        return next((k for k in map(loose, self._keys(names)) if self.seat.choices.get(k)), "")

    def first_open_part(self) -> tuple[str, CardCopy | None, list[Value]]:
        """Return a key for `choices`, its wild card if any, and the options still to pick from."""
        part = next(n for n, options in enumerate(self.options) if len(options) > 1)
        wild = self.cards[self.positions[part]] if self.positions else None
        names = [wild.card.id, *wild.name] if wild else [str(self.step.entry.choose)]
        key = next(self._keys(names)) if self.step.round else names[0]
        options = [wild if option is None else option for option in self.options[part]]
        return self._key_in_use(names) or key, wild, options

    def _keys(self, names: Sequence[str]) -> Iterator[str]:
        """Yield each name, after its form for this round unless that is a card's own."""
        for name in names:
            if not self._columns.names_a_card(for_round := f"{name}-{self.step.round}"):
                yield for_round
            yield name

    def _disguises(self, wild: CardCopy) -> dict[Value, Value]:
        """Return a wild card's options. Of those that no formula can tell apart, keep the first."""
        step, seat, columns = self.step, self.seat, self._columns
        seat.bound[step.depth] = wild
        offered = (
            items(step.parts["among"].run(seat)) if "among" in step.parts else step.kinds(seat)
        )
        itself = [wild] * bool(step.entry.optional)
        declared = self._named_disguise(wild, [*offered, *itself])
        if declared and declared[0] is wild:
            self._effects.append(None)
            return {None: wild}
        offered = declared or offered
        fields = [
            field
            for field in columns.used
            if not step.fields or field in step.fields or field == NAME
        ]
        seat.work.spend(len(offered) * (len(fields) + 5))
        distinct: dict[tuple[Value, ...], tuple[Value, CardCopy]] = {}
        for option in offered:
            if type(option) is not CardCopy and len(step.fields) != 1:
                message = tr(
                    "A wild card's options must be cards.",
                    ja="ワイルドカードの候補はカードにしてください。",
                )
                raise FormulaError(
                    message,
                    tr("Or name one column in 'becomes'.", ja="または becomes に列を1つ書きます。"),
                )
            piece = columns.disguised(wild, option, step.fields)
            distinct.setdefault(tuple(piece.cells[field] for field in fields), (option, piece))
        found = dict(distinct.values())
        self._effects.append(None if wild.spot or step.entry.optional else list(distinct))
        return (
            {None: wild, **found} if (step.entry.optional and not declared) or not found else found
        )

    @property
    def count(self) -> int:
        return prod(map(len, self.options))

    @property
    def _alike(self) -> bool:
        """Whether it makes no difference which wild card takes which option."""
        return all(effects and effects == self._effects[0] for effects in self._effects)

    def picks(self) -> Iterable[Pick]:
        self.seat.work.spend(self.count * (len(self.cards) + 30))
        if len(self.options) > 1 and self._alike:
            places = combinations_with_replacement(range(len(self.options[0])), len(self.options))
            options = [list(options) for options in self.options]
            return (tuple(map(list.__getitem__, options, place)) for place in places)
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

    def refuse_too_few(self) -> None:
        """It is no fault while options are being tried, since another may give enough cards."""
        if self._too_few:
            raise FormulaError(*_TOO_FEW)

    def _said(self, pick: Pick) -> Sequence[Text]:
        if self.step.rule == "choose":
            best = tr("the best choice is {0}", ja="最も有利なのは{0}")
            pattern = tr("the player chose {0}", ja="{0}を選択") if self.taken else best
            return [] if pick[0] == "" else [fill(pattern, show(pick[0]))]
        return [
            fill(tr("{0} stays as it is", ja="{0}はそのまま"), self.cards[n].name)
            if option is None
            else fill(
                tr("{0} counts as {1}", ja="{0}を{1}として数える"), self.cards[n].name, show(option)
            )
            for n, option in zip(self.positions, pick, strict=True)
        ]
