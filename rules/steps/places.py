"""Rank the players, and give points for each place. `majority` and `fewest` differ in direction."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field

from components.language import Text
from components.messages import fill, join, tr
from components.numbers import Number, exact, written
from rules.formulas.expressions import Expr, constant, numeric
from rules.formulas.spelling import name_key, unknown_name
from rules.formulas.values import Seat, Word, items, number
from rules.formulas.wording import described, so_many
from rules.formulas.words.grammar import AND_THEN
from rules.formulas.working import against, worked
from rules.model.blanks import Blank, yes_or_no
from rules.model.ties import Ties
from rules.steps.compiler import Compiler, Grouping
from rules.steps.entry import By, ConditionalEntry, Of, PointsKey, Where
from rules.steps.lines import Lines
from rules.steps.phrases import FULL_STOP, ordinal, without_article
from rules.steps.step import Contest, Entrant
from rules.steps.tie_breaks import compile_tie_breaks, tie_breaks_wording

_DEFAULT_RULING = "tied_majority"
"""A ruling of this name settles the ties of every step that doesn't say."""
_TIE_RULES = {
    "split": tr("Tied players split the points of the places that they cover"),
    "split-best": tr("Tied players split the points of their place"),
    "share": tr("Tied players each get the points"),
    "lower": tr("Tied players each get the next place's points"),
    "none": tr("Tied players get nothing"),
}
_UNSPLIT_TIES = {
    "share": tr("each gets the points"),
    "lower": tr("each gets the next place's points"),
    "none": tr("a tie scores nothing"),
}
_ROUNDED = {"down": tr("{split}, rounded down"), "up": tr("{split}, rounded up")}


class PlacesEntry(ConditionalEntry):
    points: PointsKey = None
    of: Of = None
    where: Where = None
    by: By = None
    ties: Annotated[str | None, Blank("choice", tr("In a tie"), _TIE_RULES, "split")] = Field(
        None,
        description="split, split-best, share, lower or none, or a ruling with those readings.",
    )
    broken_by: Annotated[Ties, Blank("tie-breaks", tr("Ties are broken by"))] = Field(
        [], description="What parts tied players first."
    )
    round: Annotated[
        Literal["down", "up"] | None,
        Blank(
            "choice", tr("Split points are"), {"down": tr("rounded down"), "up": tr("rounded up")}
        ),
    ] = Field(None, description="Rounds a split; exact if left out.")
    skip_places: Annotated[bool, yes_or_no(tr("After two firsts comes a third"), "true")] = Field(
        True, description="After two firsts comes a third."
    )
    zero_counts: Annotated[bool | None, yes_or_no(tr("Having none can take a place"), "")] = Field(
        None, description="Whether a player with none takes a place; true for fewest."
    )


PlacesT = TypeVar("PlacesT", bound=PlacesEntry)


class Places(Contest[PlacesT]):
    direction: ClassVar[int]
    """1 if the most comes first, and -1 if the least does."""
    zero_counts_by_default: ClassVar[bool]
    label_pattern: ClassVar[Text]
    wording_pattern: ClassVar[Text]
    wording_of_things: ClassVar[Text]

    @property
    @abstractmethod
    def typed_measure(self) -> str: ...

    @abstractmethod
    def is_nothing(self, measure: Number) -> bool:
        """Return whether a player takes no place with so much, unless `zero_counts`."""

    def group(self, compiler: Compiler) -> Grouping | None:
        return compiler.grouping(self.entry.by, self.entry.of, every=True)

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        self.measure = compiler.measure(self.key, self.typed_measure, entry.where)
        self.table = compiler.table(entry.points, thresholds=False)
        if self.table:
            self.prizes = self.table.formulas
        else:  # one formula, which may give a list
            self.prizes = [compiler.formula("points", str(entry.points))]
            if self.prizes[0].kind != "list":
                with compiler.at("points"):
                    numeric(self.prizes[0])
        with compiler.at("ties"):
            self.tie_rule = _tie_rule(entry.ties, compiler)
        self.tie_breaks = compile_tie_breaks(compiler, "broken_by", entry.broken_by, compiler.scope)
        self.zero_counts = (
            self.zero_counts_by_default if entry.zero_counts is None else entry.zero_counts
        )

    def formulas(self) -> Iterable[Expr]:
        tie_breaks = (tie.expr for tie in self.tie_breaks)
        return self.measure.expr, *self.prizes, self.tie_rule, *tie_breaks

    def entrant(self, seat: Seat) -> Entrant:
        measure = self.measure.of(seat)
        return Entrant(seat, measure, tuple([tie.measure(seat) for tie in self.tie_breaks]))

    def points(self, own: Entrant, entrants: Sequence[Entrant], lines: Lines | None) -> Number:
        if not self._takes_a_place(own):
            if lines and not self.grouping:
                held = worked(self.measure.expr, own.seat, self.label)
                self.add_line(lines, 0, tr("no place: {held}", held=held))
            return 0
        rule = self.tie_rule.run(own.seat)
        place, tied = self._place(own, entrants, rule)
        prizes = self._prizes(own.seat, place + tied + 1)
        covers_several = rule == "split" and self.entry.skip_places
        covered = prizes[place : place + (tied if covers_several else 1)]

        points: Number
        if tied == 1 or rule == "share":
            points = prizes[place]
        elif rule == "lower":
            points = prizes[place + 1]
        elif rule == "none":
            points = 0
        else:
            points = _split(sum(covered), tied, self.entry.round)
        if lines:
            reason = self._standing(own, entrants, place, tied)
            if tied > 1 and any(covered):
                reason = join((reason, self._tie(rule, covered, tied)), AND_THEN)
            self.add_line(lines, points, reason)
        return points

    def _takes_a_place(self, entrant: Entrant) -> bool:
        return self.zero_counts or not self.is_nothing(entrant.measure)

    def _place(self, own: Entrant, entrants: Sequence[Entrant], rule: str) -> tuple[int, int]:
        """Return a player's place, from 0, and how many players share it."""
        direction = self.direction
        ranks = [(direction * e.measure, e.tie_breaks) for e in entrants if self._takes_a_place(e)]
        rank = (direction * own.measure, own.tie_breaks)
        ahead = [other for other in ranks if other > rank]
        if self.entry.skip_places:
            return len(ahead), ranks.count(rank)

        # Each rank ahead takes one place. Under `lower`, a tie has used up the next place too.
        place = len(set(ahead))
        if rule == "lower":
            place += sum(ahead.count(other) > 1 for other in set(ahead))
        return place, ranks.count(rank)

    def _prizes(self, seat: Seat, many: int) -> list[Number]:
        """Return the points of the first places, with 0 beyond the last that has any."""
        prizes = [points.run(seat) for points in self.prizes]
        if not self.table:
            prizes = list(items(prizes[0]))
        return [number(prize) for prize in prizes[:many]] + [0] * (many - len(prizes))

    def _standing(self, own: Entrant, entrants: Sequence[Entrant], place: int, tied: int) -> Text:
        others = [other for other in entrants if other.seat is not own.seat]
        rivals = [(other.seat, other.measure) for other in others]
        figures = against(self.measure.expr, own.seat, rivals, self.label)
        pattern = tr("joint {nth}: {figures}") if tied > 1 else tr("{nth}: {figures}")
        words = fill(pattern, nth=ordinal(place + 1), figures=figures)

        # Name each tie-break that parted this player from one who was level until then.
        level = [other for other in others if other.measure == own.measure]
        for index, tie in enumerate(self.tie_breaks):
            still_level = [o for o in level if o.tie_breaks[index] == own.tie_breaks[index]]
            if len(still_level) < len(level):
                words = tr(
                    "{standing}; the tie goes to: {tie_break}", standing=words, tie_break=tie.name
                )
            level = still_level
        return words

    def _tie(self, rule: str, covered: Sequence[Number], tied: int) -> Text:
        if rule in _UNSPLIT_TIES:
            return _UNSPLIT_TIES[rule]
        pool = " + ".join(written(prize) for prize in covered if prize)
        split = tr("{tied} players split {pool}", tied=tied, pool=pool)
        return self._rounded(split) if sum(covered) % tied else split

    def _rounded(self, split: Text) -> Text:
        return fill(_ROUNDED[self.entry.round], split=split) if self.entry.round else split

    def wording(self) -> Text:
        points = described(self.prizes[0])
        if self.table:
            points = join(join((ordinal(n), described(prize)), " ") for n, prize in self.table.rows)
        if things := so_many(self.measure.expr):
            sentences = [fill(self.wording_of_things, what=things, points=points)]
        else:
            what = without_article(described(self.measure.expr))
            sentences = [fill(self.wording_pattern, what=what, points=points)]
        if not self.zero_counts:
            sentences.append(tr("A player with none takes no place"))
        if self.tie_breaks:
            sentences.append(tie_breaks_wording(self.tie_breaks))
        if not (self.tie_breaks and self.tie_breaks[-1].by_seat):  # seats leave no ties
            sentences.append(self._rounded(self._ties_wording()))
        return join(sentences, FULL_STOP)

    def _ties_wording(self) -> Text:
        if self.tie_rule.op == "const":
            return _TIE_RULES[self.tie_rule.data]
        return tr("Ties follow {ruling}", ruling=described(self.tie_rule))

    def default_label(self) -> Text:
        topic = self.topic()
        return fill(self.label_pattern, what=topic) if topic else tr("Places")


def _tie_rule(typed: str | None, compiler: Compiler) -> Expr:
    """Compile `ties`: one of the rules, or a ruling whose readings all are."""
    names = compiler.scope.names
    typed = typed or (_DEFAULT_RULING if _DEFAULT_RULING in names else "split")
    if typed in _TIE_RULES:
        return constant(Word(typed))
    ruling = names.get(name_key(typed))
    readings = ruling.words if ruling and ruling.words else [typed]
    for reading in readings:
        if reading not in _TIE_RULES:
            raise unknown_name("bad-value", tr("way to settle a tie"), reading, _TIE_RULES)
    assert ruling
    return ruling


def _split(pool: Number, tied: int, rounding: str | None) -> Number:
    """Round the size of a share, so that a split penalty rounds as a split prize does."""
    if rounding is None:
        return exact(Fraction(pool, tied)) if pool % tied else pool // tied
    whole, rest = divmod(max(pool, -pool), tied)
    size = int(whole) + 1 if rounding == "up" and rest else int(whole)
    return size if pool > 0 else -size
