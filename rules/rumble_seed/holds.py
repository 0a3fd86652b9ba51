"""What a Rumble Seed player holds, in the ranked game and in the grotto."""

from functools import lru_cache

from components.language import Text, bilingual
from components.messages import tr, tr_in
from components.problems import Problem
from rules.holds import Hold, Holds, Item, beginnings
from rules.rumble_seed.box import Box, PileCard
from rules.shapes.card_list import CardList
from rules.shapes.counts import Counts
from rules.shapes.one import One


@lru_cache(maxsize=16)
def holds(box: Box) -> Holds:
    last = workers(box) if box.settings.workers else treasures(box)
    return Holds((_disciple(box), _ki(box), _mana(box), last))


def _disciple(box: Box) -> Hold:
    def item(element: str) -> Item:
        name = box.names.name("element", element)
        disciple = box.disciples[element]
        cards = (c for c in box.game.cards("disciple") if c.text("element").of("en") == element)
        return Item(
            element,
            name,
            disciple.card.id,
            sum(card.count for card in cards),
            names=[*bilingual(name), *bilingual(disciple.name), disciple.card.id],
            piece=tr("{element} disciple", ja="{element}の弟子カード", element=name),
        )

    return One(
        "disciple",
        tr("Disciple", ja="弟子"),
        tr("the favoured element", ja="得意な属性"),
        list(map(item, box.disciples)),
        ("弟子",),
        tr("disciple", ja="弟子"),
        required=True,
        role=True,
        listed=True,
        unknown="unknown-disciple",
        excess="duplicate-disciple",
    )


def _ki(box: Box) -> Hold:
    grotto = box.settings.workers
    cards = sorted(card for card in box.supply if card.value)
    return CardList(
        "ki",
        tr("Beasts", ja="仙獣") if grotto else tr("Ki", ja="竜気"),
        tr(
            "before the scoring discards, such as 2256 1f",
            ja="得点計算で捨てる前の分（例: 2256 1f、2256 1火）",
        ),
        items=[_ki_card(box, card) for card in cards],
        aliases=("竜気", "龍気", "beasts", "仙獣"),
        noun=tr("beast", ja="仙獣カード") if grotto else tr("ki card", ja="竜気カード"),
        runs=True,
        refusals=_numbers_that_need_an_element(cards),
    )


def _ki_card(box: Box, card: PileCard) -> Item:
    """Return a ki card, with short names such as `1f`, `f1` and `火1` for `1-fire`."""
    element = box.names.name("element", card.element)
    names = [str(card._replace(element=side or card.element)) for side in bilingual(element)]
    aliases = []
    for short in (*beginnings(card.element), *filter(None, element)):
        aliases += [f"{card.value}-{short}", f"{short}-{card.value}"]

    # In English a card goes by its key, which is what players type.
    name = Text(str(card), str(card._replace(element=element.of("ja"))))
    if box.settings.workers:
        piece = tr("Beast {card}", ja="仙獣カード「{card}」", card=name)
    else:
        piece = tr("Ki {card}", ja="竜気カード「{card}」", card=name)
    return Item(
        str(card),
        name,
        box.card_ids[card],
        box.supply[card],
        names=[*names, box.card_ids[card]],
        aliases=aliases,
        piece=piece,
        alike=box.every_id[card],
    )


def _numbers_that_need_an_element(cards: list[PileCard]) -> dict[str, Problem]:
    refusals = {}
    for value in {card.value for card in cards}:
        meant = [card for card in cards if card.value == value]
        if all(card.element for card in meant):
            refusals[str(value)] = _no_element(value, meant)
    return refusals


def _no_element(value: int, meant: list[PileCard]) -> Problem:
    choices = ", ".join(map(str, meant))
    message = tr(
        "Each {value} carries mana, so its element is needed.",
        ja="「{value}」はマナでもあるので、属性が必要です。",
        value=value,
    )
    return Problem(
        "missing-element",
        message,
        tr("Choose from: {choices}.", ja="候補: {choices}", choices=choices),
    )


def _mana(box: Box) -> Hold:
    def item(element: str) -> Item:
        name = box.names.name("element", element)
        if box.settings.workers:
            piece = tr("{element} seed", ja="{element}のシードカード", element=name)
        else:
            piece = tr_in("one card", "{element} mana", ja="{element}のマナカード", element=name)
        card = PileCard(0, element)
        first, *alike = box.every_id[card]
        return Item(
            element,
            name,
            first,
            box.supply[card],
            names=[*bilingual(name)],
            piece=piece,
            alike=alike,
        )

    return Counts(
        "mana",
        tr("Seeds", ja="シード") if box.settings.workers else tr("Mana", ja="マナ"),
        tr(
            "cards held, without the 1s, such as f3 wa1",
            ja="「1」を除く枚数（例: f3 wa1、火3 水1）",
        ),
        list(map(item, box.elements)),
        ("マナ", "seeds", "シード"),
        tr("element", ja="属性"),
        form=tr(
            "each element with one count, such as f3 wa1 or {fire: 3, water: 1}",
            ja="「f3 wa1」や「火3 水1」のように、属性とその枚数",
        ),
        unknown="unknown-element",
    )


def treasures(box: Box) -> Hold:
    items = [
        Item(key, found.name, key, found.card.count, found.card.count, [*bilingual(found.name)])
        for key, found in box.treasures.items()
    ]
    return CardList(
        "treasures",
        tr("Treasures", ja="宝貝"),
        tr("ids or titles", ja="id か名前"),
        items=items,
        aliases=("宝貝",),
        noun=tr("treasure", ja="宝貝"),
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
    return Counts(
        "workers",
        tr("Workers", ja="ワーカー"),
        tr("how many at each master, such as crane4 deer2", ja="老師ごとの数（例: 鶴4 鹿2）"),
        items,
        ("ワーカー",),
        tr("master", ja="老師"),
        lies="unseen",
        columns=5,
        listed=True,
        form=tr(
            "each master with one count, such as crane4 deer2 or {master-crane: 4, master-deer: 2}",
            ja="「鶴4 鹿2」や「crane4 deer2」のように、老師とワーカーの数",
        ),
    )
