"""`wild` lets some cards count as others: `{wild: title="Fox", becomes: color}`."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from components.language import Text, same
from components.messages import join, tr
from rules.formulas.compiling.candidates import kinds
from rules.formulas.compiling.comparisons import known
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import list_of
from rules.formulas.compiling.over_lists import as_test, filtered
from rules.formulas.compiling.wild_cards import note_wild
from rules.formulas.expressions import IT, Expr, Scope, constant
from rules.formulas.held_in import ME, hold_of
from rules.formulas.names import attribute
from rules.formulas.undecided import decided
from rules.formulas.values import NAME, CardCopy, FormulaError, Seat, Value, items, show
from rules.formulas.wording import described
from rules.model.blanks import Blank, Offer, yes_or_no
from rules.model.fields import Formula, Names, Options
from rules.steps.choosing import Choice, ChoiceStep, OpenPart, Pick
from rules.steps.compiler import Compiler, wanted
from rules.steps.entry import ConditionalEntry, Of
from rules.steps.named_options import named_option
from rules.steps.phrases import THIS_CARD

_ITSELF = None
"""The option of a wild card to stay as it is."""


class WildEntry(ConditionalEntry):
    wild: Annotated[Formula, Blank("card test", tr("Which cards are wild"))] = Field(
        description="The cards for which this holds are wild."
    )
    of: Of = None
    among: Annotated[Options | None, Blank("options", tr("The options"))] = Field(
        None, description="The options: a formula, or a list of words or numbers."
    )
    becomes: Annotated[Names, Blank("columns", tr("The columns that change"))] = Field(
        [], description="The columns that a wild card takes; all if left out."
    )
    optional: Annotated[bool, yes_or_no(tr("It may stay as it is"), "false")] = Field(
        False, description="A wild card may stay as it is."
    )
    as_: Annotated[str | None, Blank("short", tr("Call the result"))] = Field(
        None, alias="as", description="Names the result; it replaces `of` if left out."
    )

    @property
    def new_name(self) -> str | None:
        return self.as_


class Wild(ChoiceStep[WildEntry]):
    key, Entry = "wild", WildEntry
    offers = (
        Offer(
            tr("Cards whose {wild} are wild, and count as any {becomes}"),
            tr("A joker counts as whichever colour scores best."),
        ),
    )

    def compile(self, compiler: Compiler) -> None:
        entry, cards = self.entry, compiler.cards(self.entry.of)
        inner = compiler.scope.looping(cards, ("it", "card"), IT)
        test = as_test(compile_formula(entry.wild, inner, True), inner)
        self.cards, self.wild_cards, self.depth = cards, filtered(cards, [test], inner), inner.depth
        self.becomes = tuple(compiler.column("becomes", name, cards).data for name in entry.becomes)
        self._refuse_a_change_of_tile(cards)
        note_wild(self, cards, test, self.becomes, entry.if_ is None, self.columns)

        like = replace(cards, kind="cards", origin=cards, held_in=cards.held_in | hold_of(self, ME))
        self.among: Expr | None = None
        self.offered: Callable[[Seat], Value]
        if entry.among is None and len(self.becomes) == 1:  # any value of that column
            self.offered = kinds(like, self.becomes[0], self.columns).at
        else:
            among = compiler.options(
                entry.among, compiler.scope.looping(cards, ("card",), THIS_CARD)
            )
            if among.op == "list" and all(part.op == "const" for part in among.args):
                with compiler.at("among"):
                    among = self._values_of_the_column(among, inner)
            else:  # it may count as a card of another deck
                like = replace(like, decks=cards.decks | among.decks, origin=None, op="name")
            self.among, self.offered = among, among.run
        self.result = compiler.in_place_of_cards(entry.as_, entry.of, like)

    def _refuse_a_change_of_tile(self, cards: Expr) -> None:
        """A map is laid before any step runs, with each tile's own edges and cells."""
        for _, hold in cards.held_in:
            fixed = self.columns.of_tiles.get(hold)
            if fixed and not (self.becomes and fixed.isdisjoint(self.becomes)):
                raise FormulaError(
                    tr("A wild tile can't take other edges or cells."),
                    tr(
                        "Name its other columns in 'becomes'. Or leave this step out, and enter the tile that it was played as."
                    ),
                )

    def _values_of_the_column(self, typed: Expr, inner: Scope) -> Expr:
        if len(self.becomes) != 1:
            raise wanted("becomes", tr("the one column that takes these values"))
        column = attribute(inner.item, self.becomes[0], inner)
        return list_of([constant(known(value.data, column)) for value in typed.args])

    def formulas(self) -> Iterable[Expr | None]:
        return self.wild_cards, self.cards, self.among

    def choice(self, seat: Seat) -> Choice:
        return _Disguises(self, seat)

    def wording(self) -> Text:
        if self.among is None:
            options = tr("any value")
        elif self.among.op == "cell":
            options = tr("what it allows")
        else:
            options = tr("one of the {options}", options=described(self.among))
        if self.becomes:
            options = tr(
                "{options} for its {columns}",
                options=options,
                columns=join(map(same, self.becomes)),
            )
        return tr(
            "each of the {cards} counts as {options}, whichever is best",
            cards=described(self.wild_cards),
            options=options,
        )

    def default_label(self) -> Text:
        return tr("Wild cards")


class _Disguises(Choice):
    """A pick has one part for each wild card."""

    gives_cards = True

    def __init__(self, step: Wild, seat: Seat) -> None:
        super().__init__(step, seat)
        self._wild = step
        self._cards: list[CardCopy] = list(items(step.cards.run(seat)))
        self.size = len(self._cards)
        wild = set(step.wild_cards.run(seat)) if step.applies(seat) else set()
        self._places = [n for n, card in enumerate(self._cards) if card in wild]
        self._offered: list[Sequence[Value]] = []
        """For each wild card, all that a player could name, even where several score alike."""
        self.options = [self._disguises(decided(self._cards[n])) for n in self._places]

    def _disguises(self, card: CardCopy) -> dict[Value, Value]:
        step = self._wild
        self.seat.bound[step.depth] = card
        offered = decided(tuple(items(step.offered(self.seat))))
        self._offered.append([card, *offered] if step.entry.optional else offered)
        named = self._as_named(card, [*offered, card] if step.entry.optional else offered)
        if named and named[0] is card:
            return {_ITSELF: card}
        distinct = self._distinct(card, named or offered)
        disguises = dict(distinct.values())
        may_stay = step.entry.optional and not named
        return {_ITSELF: card, **disguises} if may_stay or not disguises else disguises

    def _distinct(
        self, card: CardCopy, offered: Sequence[Value]
    ) -> dict[tuple[Value, ...], tuple[Value, CardCopy]]:
        """Of the options that no formula can tell apart, keep the first, with the card that it gives."""
        becomes, columns = self._wild.becomes, self._wild.columns
        changed = [name for name in columns.used if not becomes or name in becomes or name == NAME]
        self.seat.work.spend(len(offered) * (len(changed) + 5))
        distinct: dict[tuple[Value, ...], tuple[Value, CardCopy]] = {}
        for option in offered:
            if type(option) is not CardCopy and len(becomes) != 1:
                raise FormulaError(
                    tr("A wild card's options must be cards."),
                    tr("Or name one column in 'becomes'."),
                )
            disguised = columns.disguised(card, option, becomes)
            effect = tuple(disguised.cells[name] for name in changed)
            distinct.setdefault(effect, (option, disguised))
        return distinct

    def _as_named(self, card: CardCopy, offered: Sequence[Value]) -> tuple[Value, ...]:
        """Return the first option that the player has named for this card and no other copy took."""
        seat = self.seat
        key = self.key_in_use([card.card.id, *card.name]) if offered and seat.choices else ""
        for n, said in enumerate(seat.choices.get(key, ())):
            claim = (self.step.round, key, n)
            if seat.claims.get(claim, card.itself) is not card.itself:
                continue
            try:
                option, _ = named_option(card.name.of("en"), [said], offered)
            except FormulaError as error:
                self.refused[key, n] = error
                continue
            seat.claims[claim] = card.itself
            self.followed.add((key, n))
            return (option,)
        return ()

    def twins(self) -> list[list[int]]:
        open_parts = [part for part, options in enumerate(self.options) if len(options) > 1]
        if len(open_parts) < 2:
            return []
        alike: dict[Hashable, list[int]] = {}
        for part in open_parts:
            with suppress(FormulaError):  # a cell that can't be read may differ from any other
                alike.setdefault(self._likeness(part), []).append(part)
        return [parts for parts in alike.values() if len(parts) > 1]

    def _likeness(self, part: int) -> Hashable:
        """Return all by which a later step could tell one wild card from another."""
        card, used = decided(self._cards[self._places[part]]), self._wild.columns.used
        forms = (card, card.itself, *self.options[part].values())
        cells = tuple([form.cells[column] for form in forms for column in used])
        earlier = self.seat.values[: self.step.slot]
        found = tuple([_found_in(value, card) for value in earlier])
        return card.spot, card.turned, card.face_down, cells, found

    def put(self, given: Sequence[Value]) -> None:
        cards = self._cards.copy()
        for place, card in zip(self._places, given, strict=True):
            cards[place] = card
        self.seat.values[self.step.slot] = tuple(cards)

    def reasons(self, pick: Pick) -> Iterator[Text]:
        for place, option in zip(self._places, pick, strict=True):
            card = self._cards[place].name
            if option is _ITSELF:
                yield tr("{card} stays as it is", card=card)
            else:
                yield tr("{card} counts as {option}", card=card, option=show(option))

    def open_parts(self) -> Iterator[OpenPart]:
        for place, options, offered in zip(self._places, self.options, self._offered, strict=True):
            if len(options) > 1:
                card = self._cards[place]
                question = tr("What does {card} count as?", card=card.name)
                yield OpenPart(self.key_to_offer([card.card.id, *card.name]), question, [*offered])


def _found_in(value: Value, card: CardCopy) -> Hashable:
    """Say whether a value has a card: as it is now, as it was entered, or in some other disguise."""
    if type(value) is tuple:
        found = [_found_in(item, card) for item in value]
        are_groups = bool(value) and type(value[0]) is tuple
        return tuple(found if are_groups else filter(None, found))
    if type(value) is not CardCopy or value.itself is not card.itself:
        return None
    if value is card.itself:
        return "as entered"
    return "as it is" if value is card else value
