"""The effects of treasures and masters: costs, skills and VP bonuses."""

from typing import Annotated, Literal

from pydantic import Field

from components.language import Text, plural
from components.model.effects import Effect, FreeText, SetNames

Amount = Annotated[int, Field(ge=1, le=20)]


def pile_name(names: SetNames) -> Text:
    """Return what the game calls a pile, as it stands in a sentence."""
    named = "pile" in names.sets.get("term", {})
    return names.shown("term", "pile") if named else Text("pile", "山")


class Cost(Effect):
    mana: dict[str, Amount]

    def wording(self, names: SetNames) -> Text:
        icons = "".join(names.icon("element", key) * count for key, count in self.mana.items())
        return Text(icons, icons)

    def mentions(self) -> list[tuple[str, str]]:
        return [("element", key) for key in self.mana]


# Skills on a turn


class ExtraMove(Effect):
    kind: Literal["extra-move"] = "extra-move"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "You may **move twice** before you take.", "取得の前に、**移動を2回**してよい。"
        )


class SkipMove(Effect):
    kind: Literal["skip-move"] = "skip-move"

    def wording(self, names: SetNames) -> Text:
        return Text("You may **skip your move**.", "**移動をしなくてもよい**。")


class MatchNumbers(Effect):
    kind: Literal["match-numbers"] = "match-numbers"
    values: tuple[Amount, Amount]

    def wording(self, names: SetNames) -> Text:
        first, second = self.values
        return Text(
            f"When you take, **{first}s and {second}s** match each other.",
            f"取得のとき、**「{first}」と「{second}」**を同じ数字として扱う。",
        )


class MatchMana(Effect):
    kind: Literal["match-mana"] = "match-mana"

    def wording(self, names: SetNames) -> Text:
        mana = names.shown("term", "mana")
        return Text(
            f"When you take, **all {mana.en} cards** match each other.",
            f"取得のとき、**すべての{mana.ja}カード**を同じ属性として扱う。",
        )


class DeepTake(Effect):
    kind: Literal["deep-take"] = "deep-take"
    matched: Amount

    def wording(self, names: SetNames) -> Text:
        pile = pile_name(names)
        return Text(
            f"When you match **exactly {plural(self.matched, 'card')}**, "
            f"take 1 more from the chosen {pile.en}.",
            f"そろえて取ったのが**ちょうど{self.matched}枚**なら、選んだ{pile.ja}からもう1枚取る。",
        )


class ManaDig(Effect):
    kind: Literal["mana-dig"] = "mana-dig"

    def wording(self, names: SetNames) -> Text:
        mana, pile = names.shown("term", "mana"), pile_name(names)
        return Text(
            f"When the {pile.en} you choose shows a **{mana.en} card**, take 1 more from it.",
            f"**{mana.ja}カード**の{pile.ja}を選んで取得したら、その{pile.ja}からもう1枚取る。",
        )


class Dig(Effect):
    kind: Literal["dig"] = "dig"
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        cards, pile = plural(self.cards, "more card"), pile_name(names)
        return Text(
            f"After you take, take **{cards}** from the chosen {pile.en}.",
            f"取得のあと、選んだ{pile.ja}から**さらに{self.cards}枚**取る。",
        )


class Discount(Effect):
    kind: Literal["discount"] = "discount"
    mana: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"Later treasures cost you **{self.mana} mana less**, of your choice.",
            f"これ以降の作成コストが、好きな属性で**{self.mana}枚減る**。",
        )


class AnyPayment(Effect):
    kind: Literal["any-payment"] = "any-payment"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "You may pay for later treasures with mana of **any element**.",
            "これ以降の作成コストを、**どの属性**のマナでも払える。",
        )


# Skills at the scoring


class Strength(Effect):
    kind: Literal["strength"] = "strength"
    bonus: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(f"Your mana strength is **+{self.bonus}**.", f"マナの強さに**+{self.bonus}**。")


class SecondElement(Effect):
    kind: Literal["second-element"] = "second-element"

    def wording(self, names: SetNames) -> Text:
        return Text(
            "The other element that you hold most of also counts as **favoured**.",
            "得意マナ以外でいちばん多い属性も、**得意マナ**として数える。",
        )


class Protect(Effect):
    kind: Literal["protect"] = "protect"
    value: Amount
    cards: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"If you must discard your {self.value}s, **keep {self.cards}** of them.",
            f"「{self.value}」を捨てるとき、**{self.cards}枚は残せる**。",
        )


# Bonuses, worked out after the scoring discards


class Flat(Effect):
    kind: Literal["flat"] = "flat"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(f"**{self.points} VP**", f"**{self.points} VP**")


class PerNumber(Effect):
    kind: Literal["per-number"] = "per-number"
    value: Amount
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"**{self.points} VP** for each {self.value} you keep",
            f"残った「{self.value}」1枚につき**{self.points} VP**",
        )


class PerDifferent(Effect):
    kind: Literal["per-different"] = "per-different"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"**{self.points} VP** for each different number you keep",
            f"残った数字1種類につき**{self.points} VP**",
        )


class PerElement(Effect):
    kind: Literal["per-element"] = "per-element"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"**{self.points} VP** for each element you hold, 1s included",
            f"持っている属性（「1」も含む）1種類につき**{self.points} VP**",
        )


class PerTreasure(Effect):
    kind: Literal["per-treasure"] = "per-treasure"
    points: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"**{self.points} VP** for each treasure you hold, this one too",
            f"宝貝（これも含む）1枚につき**{self.points} VP**",
        )


class FirstPlace(Effect):
    kind: Literal["first-place"] = "first-place"
    points: Amount
    otherwise: Amount

    def wording(self, names: SetNames) -> Text:
        return Text(
            f"**{self.points} VP** if you are first in strength, else **{self.otherwise}**",
            f"マナの強さが1位なら**{self.points} VP**、それ以外は**{self.otherwise} VP**",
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
