"""What a Rumble Seed player holds, in the ranked game and in the grotto."""

from functools import lru_cache

from components.language import Text, bilingual
from components.problems import Problem
from components.rulesets import changed_settings
from components.rulesets.holds import Hold, Holds, Item, beginnings
from components.rulesets.rumble_seed.box import Box, PileCard


def played(box: Box) -> tuple[tuple[str, ...], object]:
    return ("element",), changed_settings(box.settings)


@lru_cache(maxsize=16)
def holds(box: Box, players: int = 0, year_end: bool = False) -> Holds:
    last = workers(box) if box.settings.workers else treasures(box)
    return Holds((_disciple(box), _ki(box), _mana(box), last))


def _disciple(box: Box) -> Hold:
    def item(element: str) -> Item:
        name, disciple = box.names.name("element", element), box.disciples[element]
        cards = (c for c in box.game.cards("disciple") if c.text("element").of("en") == element)
        return Item(
            element,
            name,
            disciple.card.id,
            sum(card.count for card in cards),
            names=[*bilingual(name), *bilingual(disciple.name), disciple.card.id],
            piece=Text(f"{name.of('en')} disciple", f"{name.of('ja')}の弟子カード"),
        )

    return Hold(
        "disciple",
        Text("Disciple", "弟子"),
        Text("the favoured element", "得意な属性"),
        "one",
        list(map(item, box.disciples)),
        ("弟子",),
        Text("disciple", "弟子"),
        required=True,
        role=True,
        listed=True,
        unknown="unknown-disciple",
        excess="duplicate-disciple",
    )


def _ki(box: Box) -> Hold:
    grotto = box.settings.workers
    cards = sorted(card for card in box.supply if card.value)
    vague = {card.value for card in cards} - {card.value for card in cards if not card.element}
    return Hold(
        "ki",
        Text("Beasts", "仙獣") if grotto else Text("Ki", "竜気"),
        Text(
            "before the scoring discards, such as 2256 1f",
            "得点計算で捨てる前の分（例: 2256 1f、2256 1火）",
        ),
        items=[_ki_card(box, card) for card in cards],
        aliases=("竜気", "龍気", "beasts", "仙獣"),
        noun=Text("beast", "仙獣カード") if grotto else Text("ki card", "竜気カード"),
        runs=True,
        refusals={str(n): _no_element(n, [c for c in cards if c.value == n]) for n in vague},
    )


def _ki_card(box: Box, card: PileCard) -> Item:
    """Return a ki card, with short names such as `1f`, `f1` and `火1` for `1-fire`."""
    element = box.names.name("element", card.element)
    named = [str(card._replace(element=name or card.element)) for name in bilingual(element)]
    starts = [*beginnings(card.element), *filter(None, element)]
    japanese = card._replace(element=element.of("ja"))
    piece = Text(f"Ki {card}", f"竜気カード「{japanese}」")
    if box.settings.workers:
        piece = Text(f"Beast {card}", f"仙獣カード「{japanese}」")
    return Item(
        str(card),
        Text(str(card), str(japanese)),
        box.card_ids[card],
        box.supply[card],
        names=[*named, box.card_ids[card]],
        aliases=[form for n in starts for form in (f"{card.value}-{n}", f"{n}-{card.value}")],
        piece=piece,
        alike=box.every_id[card],
    )


def _no_element(value: int, meant: list[PileCard]) -> Problem:
    choices = ", ".join(map(str, meant))
    message = Text(
        f"Each {value} carries mana, so its element is needed.",
        f"「{value}」はマナでもあるので、属性が必要です。",
    )
    return Problem("missing-element", message, Text(f"Choose from: {choices}.", f"候補: {choices}"))


def _mana(box: Box) -> Hold:
    kind = Text("seed", "シード") if box.settings.workers else Text("mana", "マナ")

    def item(element: str) -> Item:
        name, card = box.names.name("element", element), PileCard(0, element)
        piece = Text(f"{name.of('en')} {kind.en}", f"{name.of('ja')}の{kind.ja}カード")
        (first, *alike), supply = box.every_id[card], box.supply[card]
        return Item(element, name, first, supply, names=bilingual(name), piece=piece, alike=alike)

    return Hold(
        "mana",
        Text("Seeds" if box.settings.workers else "Mana", kind.ja),
        Text(
            "cards held, without the 1s, such as f3 wa1", "「1」を除く枚数（例: f3 wa1、火3 水1）"
        ),
        "counts",
        list(map(item, box.elements)),
        ("マナ", "seeds", "シード"),
        Text("element", "属性"),
        form=Text(
            "each element with one count, such as f3 wa1 or {fire: 3, water: 1}",
            "「f3 wa1」や「火3 水1」のように、属性とその枚数",
        ),
        unknown="unknown-element",
    )


def treasures(box: Box) -> Hold:
    items = [
        Item(key, found.name, key, found.card.count, found.card.count, bilingual(found.name))
        for key, found in box.treasures.items()
    ]
    return Hold(
        "treasures",
        Text("Treasures", "宝貝"),
        Text("ids or titles", "id か名前"),
        items=items,
        aliases=("宝貝",),
        noun=Text("treasure", "宝貝"),
        listed=True,
        excess="duplicate-treasure",
    )


def workers(box: Box) -> Hold:
    items = [
        Item(
            key,
            master.name,
            key,
            most=box.settings.workers,
            # The first three names may be abbreviated.
            names=[key.removeprefix("master-"), master.name.ja, master.name.en],
            aliases=[master.name.of("ja").removesuffix("の老師")],
        )
        for key, master in box.masters.items()
    ]
    return Hold(
        "workers",
        Text("Workers", "ワーカー"),
        Text("how many at each master, such as crane4 deer2", "老師ごとの数（例: 鶴4 鹿2）"),
        "counts",
        items,
        ("ワーカー",),
        Text("master", "老師"),
        lies="unseen",
        columns=5,
        listed=True,
        form=Text(
            "each master with one count, such as crane4 deer2 or {master-crane: 4, master-deer: 2}",
            "「鶴4 鹿2」や「crane4 deer2」のように、老師とワーカーの数",
        ),
    )
