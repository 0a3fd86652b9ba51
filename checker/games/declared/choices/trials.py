"""Run a formula once for each set of combinations that it can't tell apart."""

from collections.abc import Callable, Iterator, Sequence, Set
from typing import NamedTuple

from checker.games.declared.choices.combinations import Combinations, Mask, Partition, bits_of
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.sides import TEAM
from rules.formulas.undecided import Undecided, decided
from rules.formulas.values import Seat, Tie, Value, Work

Reads = Set[int | str]

_WORK_OF_A_TRIAL = 20


class Varying(NamedTuple):
    """A player's value, or their points, which differs between combinations."""

    seat: Seat
    read_as: int | str
    """Its slot, or else `SO_FAR`."""
    kept_at: int
    partition: Partition

    def take(self, value: Value) -> None:
        kept_in = self.seat.points if self.read_as == SO_FAR else self.seat.values
        kept_in[self.kept_at] = value


class Trials:
    def __init__(self, parts: Sequence[Undecided], work: Work, hides_cards: bool) -> None:
        """Of each part, the options that are `alike` now are those to be tried."""
        self._parts, self._work = parts, work
        self.hides_cards = hides_cards
        """Whether a card may be face down, and so be left out of totals and comparisons."""
        self._options = [list(bits_of(part.alike)) for part in parts]
        self.combinations = Combinations([len(options) for options in self._options], work)
        self._masks: list[dict[int, Mask]] = [{} for _ in parts]
        self._varying: dict[tuple[int, int | str, int], Varying] = {}

    def taking(self, part: int, options: int) -> Mask:
        """Return the combinations in which a part takes one of some of its options."""
        if (mask := self._masks[part].get(options)) is None:
            places = (n for n, option in enumerate(self._options[part]) if options >> option & 1)
            mask = self.combinations.taking(part, sum(1 << place for place in places))
            if len(self._masks[part]) < 8 * len(self._options[part]):
                self._masks[part][options] = mask
        return mask

    def go_to(self, mask: Mask) -> None:
        """Make each part answer as in the first combination of a mask."""
        places = self.combinations.first_of(mask)
        for part, options, place in zip(self._parts, self._options, places, strict=True):
            part.at, part.alike = options[place], part.every

    def keep(self, found: Varying) -> None:
        """Make a step's result known to the formulas that are tried from now on."""
        key = (found.seat.index, found.read_as, found.kept_at)
        self._varying.pop(key, None)
        if len(found.partition) > 1:
            self._varying[key] = found
        else:
            found.take(*found.partition)

    def results(self, run: Callable[[], Value], reads: Reads, seat: Seat, among: Mask) -> Partition:
        """Return what `run` gives in each combination. `reads` is all that it reads, for `seat`."""
        found: Partition = {}
        combinations, ties = self.combinations, self._work.ties
        for left in self._situations(self._read(reads, seat), among):
            while left:
                self.go_to(left)
                value, alike = (run() if ties is None else _noting(ties, run)), left
                for index, part in enumerate(self._parts):
                    if part.alike != part.every:
                        alike &= self.taking(index, part.alike)
                self._work.spend(_WORK_OF_A_TRIAL)
                combinations.spend(len(self._parts) + 2)
                combinations.add(found, value, alike)
                left ^= alike
        return found

    def result_in(self, run: Callable[[], Value], reads: Reads, seat: Seat, mask: Mask) -> Value:
        """Return what `run` gives in the first combination of a mask."""
        (value,) = self.results(run, reads, seat, 1 << mask.bit_length() - 1)
        return value

    def _read(self, reads: Reads, seat: Seat) -> list[Varying]:
        of_anybody = OTHERS in reads or TEAM in reads
        named = (found for found in self._varying.values() if found.read_as in reads)
        return [found for found in named if of_anybody or found.seat is seat]

    def _situations(self, varying: Sequence[Varying], among: Mask) -> Iterator[Mask]:
        """Give the players each set of values in turn, and yield the combinations that have it."""
        if not varying:
            yield among
            return
        for value, mask in varying[0].partition.items():
            self.combinations.spend(1)
            if both := mask & among:
                varying[0].take(value)
                yield from self._situations(varying[1:], both)
                if not (among := among ^ both):
                    return


def _noting(ties: list[Tie], run: Callable[[], Value]) -> Value:
    """Whether the order of tied cards matters depends on just what they count as."""
    known = len(ties)
    value = run()
    new = [tie for tie in ties[known:] if len(tie.candidates) > tie.taken]
    ties[known:] = [tie._replace(candidates=decided(tie.candidates)) for tie in new]
    return value
