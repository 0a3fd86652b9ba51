"""`choose` names a choice, which is taken at its best: `{choose: n, among: "range(0, coins)"}`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import tr
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.values import BLANK, FormulaError, Seat, Value, items, show
from rules.formulas.wording import described
from rules.model.blanks import Blank, Offer
from rules.model.fields import Options
from rules.steps.choosing import Choice, ChoiceStep, OpenPart, Pick
from rules.steps.compiler import Compiler, Result
from rules.steps.entry import ConditionalEntry
from rules.steps.named_options import named_option
from rules.steps.phrases import tidied


class ChooseEntry(ConditionalEntry):
    choose: Annotated[str, Blank("short", tr("Its name in formulas"))] = Field(
        description="Names a choice, which is taken at its best."
    )
    among: Annotated[Options | None, Blank("options", tr("The options"))] = Field(
        None, description="The options: a formula, or a list of words or numbers."
    )

    @property
    def new_name(self) -> str:
        return self.choose


class Choose(ChoiceStep[ChooseEntry]):
    key, Entry = "choose", ChooseEntry
    offers = (
        Offer(
            tr("Each player chooses {choose} from {among}"),
            tr("Keep any three cards. The best choice is taken."),
        ),
    )

    def compile(self, compiler: Compiler) -> None:
        self.among = compiler.options(self.entry.among, compiler.scope)
        one = replace(self.among, kind=ITEM_OF.get(self.among.kind, ""), origin=None)
        self.result = Result(self.entry.choose, one, self.entry.label)

    def formulas(self) -> Iterable[Expr]:
        return (self.among,)

    def choice(self, seat: Seat) -> Choice:
        return _OneOption(self, seat)

    @property
    def own_keys(self) -> Sequence[str]:
        return self.entry.choose, f"{self.entry.choose}-{self.round}"

    def wording(self) -> Text:
        return tr("take the best of {options}", options=described(self.among))

    def default_label(self) -> Text:
        return tidied(self.entry.choose)


class _OneOption(Choice):
    def __init__(self, step: Choose, seat: Seat) -> None:
        super().__init__(step, seat)
        self._name = step.entry.choose
        applies = step.applies(seat)
        offered = items(step.among.run(seat)) if applies else ()
        of_combinations = (step.among.origin or step.among).op == "combinations"
        self._too_few = applies and of_combinations and not offered
        offered = self._as_named(offered) or offered or (BLANK,)
        self.options = [{option: option for option in offered}]

    def _as_named(self, offered: Sequence[Value]) -> tuple[Value, ...]:
        """Return the one option that the player has named, or none."""
        if not (offered and self.seat.choices):
            return ()
        key = self.key_in_use([self._name, *self.step.label])
        if not key:
            return ()
        try:
            option, used = named_option(self._name, self.seat.choices[key], offered)
        except FormulaError as error:
            self.refused[key, 0] = error
            return ()
        self.followed.update((key, n) for n in range(used))
        return (option,)

    def put(self, given: Sequence[Value]) -> None:
        self.seat.values[self.step.slot] = given[0]

    def refuse_if_impossible(self) -> None:
        if self._too_few:
            raise FormulaError(
                tr("There are too few cards to choose so many."),
                tr(
                    "To take all that there are, write combinations(CARDS, min(HOW_MANY, count(CARDS)))."
                ),
            )

    def reasons(self, pick: Pick) -> Iterable[Text]:
        if pick[0] == "":
            return ()
        if self.followed:
            return [tr("the player chose {option}", option=show(pick[0]))]
        return [tr("the best choice is {option}", option=show(pick[0]))]

    def open_parts(self) -> Iterator[OpenPart]:
        if self.count > 1:
            question = tr("What was chosen for {choice}?", choice=self.step.label)
            key = self.key_to_offer([self._name, *self.step.label])
            yield OpenPart(key, question, [*self.options[0]])
