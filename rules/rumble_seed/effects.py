"""The effects of treasures and masters: costs, skills and VP bonuses."""

from typing import Annotated, Literal

from pydantic import Field

from components.language import Text, same
from components.messages import tr, tr_n
from components.model.effects import Effect, FreeText, SetNames

Amount = Annotated[int, Field(ge=1, le=20)]


def pile_name(names: SetNames) -> Text:
    """Return what the game calls a pile, as it stands in a sentence."""
    named = "pile" in names.sets.get("term", {})
    return names.shown("term", "pile") if named else tr("pile")


class Cost(Effect):
    mana: dict[str, Amount]

    def as_cell(self) -> dict[str, Amount]:
        return self.mana

    def wording(self, names: SetNames) -> Text:
        icons = "".join(names.icon("element", key) * count for key, count in self.mana.items())
        return same(icons)

    def mentions(self) -> list[tuple[str, str]]:
        return [("element", key) for key in self.mana]


# Skills on a turn


class ExtraMove(Effect):
    kind: Literal["extra-move"] = "extra-move"

    def wording(self, names: SetNames) -> Text:
        return tr("You may **move twice** before you take.")


class SkipMove(Effect):
    kind: Literal["skip-move"] = "skip-move"

    def wording(self, names: SetNames) -> Text:
        return tr("You may **skip your move**.")


class MatchNumbers(Effect):
    kind: Literal["match-numbers"] = "match-numbers"
    values: tuple[Amount, Amount]

    def wording(self, names: SetNames) -> Text:
        first, second = self.values
        return tr(
            "When you take, **{first}s and {second}s** match each other.",
            first=first,
            second=second,
        )


class MatchMana(Effect):
    kind: Literal["match-mana"] = "match-mana"

    def wording(self, names: SetNames) -> Text:
        mana = names.shown("term", "mana")
        return tr("When you take, **all {mana} cards** match each other.", mana=mana)


class DeepTake(Effect):
    kind: Literal["deep-take"] = "deep-take"
    matched: Amount

    def wording(self, names: SetNames) -> Text:
        pile = pile_name(names)
        return tr_n(
            "When you match **exactly {count} card**, take 1 more from the chosen {pile}.",
            "When you match **exactly {count} cards**, take 1 more from the chosen {pile}.",
            self.matched,
            pile=pile,
        )


class ManaDig(Effect):
    kind: Literal["mana-dig"] = "mana-dig"

    def wording(self, names: SetNames) -> Text:
        mana = names.shown("term", "mana")
        pile = pile_name(names)
        return tr(
            "When the {pile} you choose shows a **{mana} card**, take 1 more from it.",
            pile=pile,
            mana=mana,
        )


class Dig(Effect):
    kind: Literal["dig"] = "dig"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr_n(
            "After you take, take **{count} more card** from the chosen {pile}.",
            "After you take, take **{count} more cards** from the chosen {pile}.",
            self.cards,
            pile=pile_name(names),
        )


class Discount(Effect):
    kind: Literal["discount"] = "discount"
    mana: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("Later treasures cost you **{mana} mana less**, of your choice.", mana=self.mana)


class AnyPayment(Effect):
    kind: Literal["any-payment"] = "any-payment"

    def wording(self, names: SetNames) -> Text:
        return tr("You may pay for later treasures with mana of **any element**.")


# Skills at the scoring


class Strength(Effect):
    kind: Literal["strength"] = "strength"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("Your mana strength is **+{bonus}**.", bonus=self.bonus)


class SecondElement(Effect):
    kind: Literal["second-element"] = "second-element"

    def wording(self, names: SetNames) -> Text:
        return tr("The other element that you hold most of also counts as **favoured**.")


class Protect(Effect):
    kind: Literal["protect"] = "protect"
    value: Amount
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "If you must discard your {value}s, **keep {cards}** of them.",
            value=self.value,
            cards=self.cards,
        )


# Bonuses, worked out after the scoring discards


class Flat(Effect):
    kind: Literal["flat"] = "flat"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("**{points} VP**", points=self.points)


class PerNumber(Effect):
    kind: Literal["per-number"] = "per-number"
    value: Amount
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("**{points} VP** for each {value} you keep", points=self.points, value=self.value)


class PerDifferent(Effect):
    kind: Literal["per-different"] = "per-different"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("**{points} VP** for each different number you keep", points=self.points)


class PerElement(Effect):
    kind: Literal["per-element"] = "per-element"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("**{points} VP** for each element you hold, 1s included", points=self.points)


class PerTreasure(Effect):
    kind: Literal["per-treasure"] = "per-treasure"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return tr("**{points} VP** for each treasure you hold, this one too", points=self.points)


class FirstPlace(Effect):
    kind: Literal["first-place"] = "first-place"
    points: Amount
    otherwise: Amount

    def wording(self, names: SetNames) -> Text:
        return tr(
            "**{points} VP** if you are first in strength, else **{otherwise}**",
            points=self.points,
            otherwise=self.otherwise,
        )


Skill = Annotated[
    ExtraMove
    | SkipMove
    | MatchNumbers
    | MatchMana
    | DeepTake
    | ManaDig
    | Dig
    | Discount
    | AnyPayment
    | Strength
    | SecondElement
    | Protect
    | FreeText,
    Field(discriminator="kind"),
]
Bonus = Annotated[
    Flat | PerNumber | PerDifferent | PerElement | PerTreasure | FirstPlace | FreeText,
    Field(discriminator="kind"),
]
Placement = Annotated[
    ExtraMove | SkipMove | MatchNumbers | MatchMana | DeepTake | ManaDig | Dig | FreeText,
    Field(discriminator="kind"),
]
"""The effect that a master gives for the turn in which a worker is placed there."""
Majority = Annotated[
    Flat | PerNumber | PerDifferent | PerElement | FreeText, Field(discriminator="kind")
]
