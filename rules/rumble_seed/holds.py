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
            card_name=tr("{element} disciple", element=name),
        )

    return One(
        "disciple",
        tr("Disciple"),
        tr("the favoured element"),
        list(map(item, box.disciples)),
        ("弟子",),
        tr("disciple"),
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
        tr("Beasts") if grotto else tr("Ki"),
        tr("before the scoring discards, such as 2256 1f"),
        items=[_ki_card(box, card) for card in cards],
        aliases=("竜気", "龍気", "beasts", "仙獣"),
        noun=tr("beast") if grotto else tr("ki card"),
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
        card_name = tr("Beast {card}", card=name)
    else:
        card_name = tr("Ki {card}", card=name)
    return Item(
        str(card),
        name,
        box.card_ids[card],
        box.supply[card],
        names=[*names, box.card_ids[card]],
        aliases=aliases,
        card_name=card_name,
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
    message = tr("Each {value} carries mana, so its element is needed.", value=value)
    return Problem("missing-element", message, tr("Choose from: {choices}.", choices=choices))


def _mana(box: Box) -> Hold:
    def item(element: str) -> Item:
        name = box.names.name("element", element)
        if box.settings.workers:
            card_name = tr("{element} seed", element=name)
        else:
            card_name = tr_in("one card", "{element} mana", element=name)
        card = PileCard(0, element)
        first, *alike = box.every_id[card]
        return Item(
            element,
            name,
            first,
            box.supply[card],
            names=[*bilingual(name)],
            card_name=card_name,
            alike=alike,
        )

    return Counts(
        "mana",
        tr("Seeds") if box.settings.workers else tr("Mana"),
        tr("cards held, without the 1s, such as f3 wa1"),
        list(map(item, box.elements)),
        ("マナ", "seeds", "シード"),
        tr("element"),
        form=tr("each element with one count, such as f3 wa1 or {fire: 3, water: 1}"),
        unknown="unknown-element",
    )


def treasures(box: Box) -> Hold:
    items = [
        Item(key, found.name, key, found.card.count, found.card.count, [*bilingual(found.name)])
        for key, found in box.treasures.items()
    ]
    return CardList(
        "treasures",
        tr("Treasures"),
        tr("ids or titles"),
        items=items,
        aliases=("宝貝",),
        noun=tr("treasure"),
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
        tr("Workers"),
        tr("how many at each master, such as crane4 deer2"),
        items,
        ("ワーカー",),
        tr("master"),
        lies="unseen",
        columns=5,
        listed=True,
        form=tr(
            "each master with one count, such as crane4 deer2 or {master-crane: 4, master-deer: 2}"
        ),
    )
