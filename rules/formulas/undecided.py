"""A wild card whose option is still open, and which notes what formulas ask of it.

It answers as one of its options does. After a formula has run, `alike` has every option that would
have given the same answers, and so the same result. The search needn't try those.

Nothing that rests on such a card may be kept from one run to the next.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from copy import copy

from rules.formulas.values import CardCopy, FormulaError, Seat, Value

Ask = Callable[[Seat, tuple[Value, ...]], list[Value]]
"""A function that gives a formula's answer for each of some cards."""


class Undecided(Mapping[str, Value]):
    """One open part of a choice. If its options are cards, it is also the cells of their stand-in."""

    def __init__(self, options: Sequence[Value]) -> None:
        self.options = options
        self.at = 0
        """The option that it answers as."""
        self.alike = self.every = (1 << len(options)) - 1
        """Each has a bit for each option."""
        self._alike_for: dict[Hashable, list[int]] = {}

    def keep_to(self, options: int) -> None:
        self.alike, self.at = options, (options & -options).bit_length() - 1

    def stand_in(self) -> CardCopy:
        card: CardCopy = copy(self.options[0])
        card.cells = self
        return card

    def __getitem__(self, field: str) -> Value:
        self.note(field, lambda card: card.cells[field])
        return self.options[self.at].cells[field]

    def __iter__(self) -> Iterator[str]:
        yield from self.decide().cells

    def __len__(self) -> int:
        return len(self.decide().cells)

    def decide(self) -> Value:
        """Return the option itself, for a use in which no other could take its place."""
        self.alike = 1 << self.at
        return self.options[self.at]

    def note(self, question: Hashable, answer: Callable[[CardCopy], Value]) -> None:
        if (alike := self._alike_for.get(question)) is None:
            alike = self._alike_for[question] = self._options_that_agree(answer)
        self.alike &= alike[self.at]

    def _options_that_agree(self, answer: Callable[[CardCopy], Value]) -> list[int]:
        keys: list[object] = []
        for option in self.options:
            try:
                value = answer(option)
                keys.append((type(value), value))
            except FormulaError:  # it is raised again when this option is tried
                keys.append(option)
        bits: dict[object, int] = {}
        for place, key in enumerate(keys):
            bits[key] = bits.get(key, 0) | 1 << place
        return [bits[key] for key in keys]


def is_undecided(value: Value) -> bool:
    return type(value) is CardCopy and type(value.cells) is Undecided


def decided(value: Value) -> Value:
    """Return a card or a list with each stand-in replaced by the option that it answers as."""
    if type(value) is tuple:
        return tuple(map(decided, value))
    return value.cells.decide() if is_undecided(value) else value


def asked_of_undecided(ask: Ask, seat: Seat, cards: tuple[Value, ...]) -> list[Value]:
    """Put a question that rests on the card alone to a list that has stand-ins."""
    real, stand_ins = list(cards), {}
    for place, card in enumerate(cards):
        if type(cells := card.cells if type(card) is CardCopy else None) is Undecided:
            cells.note(ask, lambda option: ask(seat, (option,))[0])
            real[place] = cells.options[cells.at]
            stand_ins[real[place]] = card
    return _with_stand_ins(ask(seat, tuple(real)), stand_ins)


def asked_beside_undecided(
    ask: Ask, depth: int, seat: Seat, cards: tuple[Value, ...]
) -> list[Value]:
    """Put a question that also rests on the stand-in which the loop at `depth` has reached."""
    stand_in = seat.bound[depth]
    real = seat.bound[depth] = decided(stand_in)
    try:
        return _with_stand_ins(ask(seat, cards), {real: stand_in})
    finally:
        seat.bound[depth] = stand_in


def _with_stand_ins(answers: list[Value], stand_ins: Mapping[Value, Value]) -> list[Value]:
    """An answer may be the very card that was asked."""
    if {CardCopy, tuple}.isdisjoint(map(type, answers)):
        return answers
    return [
        tuple(_with_stand_ins(list(answer), stand_ins))
        if type(answer) is tuple
        else stand_ins.get(answer, answer)
        for answer in answers
    ]
