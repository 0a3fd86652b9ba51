"""What a Sotsugyo player holds, at a year end and at the final tally."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from components.language import Text, bilingual, same
from components.messages import join, tr, tr_in
from rules.holds import Hold, Holds, Item, beginnings
from rules.shapes.card_list import CardList
from rules.shapes.number import Number
from rules.shapes.one import One
from rules.shapes.suits import Suits
from rules.sotsugyo.box import Box, Break, Study

_FIGURES = {
    "total": tr("Total"),
    "cutoff": tr("Cutoff"),
    "may_score": tr("Cards to turn"),
    "keep": tr("Cards to keep"),
}
_ANY_PLAYERS = 99
"""A player count with which every card is in play."""
_KANA = {"青": "あお", "赤": "あか", "白": "しろ", "黄": "きいろ", "緑": "みどり"}


@lru_cache(maxsize=16)
def holds(box: Box, players: int = 0, year_end: bool = False) -> Holds:
    years = box.settings.years
    markers = _markers(box)
    numbers_per_color = len(box.supply(players or _ANY_PLAYERS)) // len(box.colors)
    scored = Suits(
        "scored",
        tr("Sideways cards"),
        tr("by number, such as b13 r2"),
        school_cards(box, players),
        ("横倒し", "横向き", "得点カード"),
        pool="school",
        lies="sideways",
        columns=min(max(numbers_per_color, 3), 6),
        suits=markers,
        form=tr("each colour and then its numbers, such as b13 r2 or {blue: [1, 3], red: [2]}"),
    )
    skills = CardList(
        "skills",
        tr("Skills"),
        tr("ids or titles, such as b1 w2"),
        items=_breaks(box, box.skills, counted=True),
        aliases=("スキル",),
        noun=tr("skill"),
        columns=5,
        excess="duplicate-skill",
    )
    if not year_end:
        return Holds((_subject(box), scored, skills), years)
    year = Number(
        "year",
        tr("Year"),
        tr("the year that is ending"),
        required=True,
        shared=True,
        span=(1, years),
    )
    rules = CardList(
        "rules",
        tr_in("Sotsugyo's hold", "Break rules"),
        tr("those in force, such as b1 r2"),
        items=_breaks(box, box.rules, counted=False),
        aliases=("ルール", "追加ルール"),
        noun=tr("break rule"),
        shared=True,
        columns=5,
    )
    earlier = tr("from earlier years, such as b13 r2")
    upright = replace(
        scored,
        key="upright",
        lies="upright",
        label=tr("Upright cards"),
        hint=tr("by number, such as b34 w15"),
        aliases=("縦置き", "縦向き"),
    )
    player = (_subject(box), replace(scored, hint=earlier), upright, markers, skills)
    return Holds((year, rules, *player), years, _FIGURES, markers)


def card_name(box: Box, card: Study) -> Text:
    color = box.names.name("color", card.color)
    return tr("{color} {value}", color=color, value=card.value)


def school_cards(box: Box, players: int, promotion: bool = True) -> list[Item]:
    supply = box.supply(players, promotion)
    cards = [card for card in box.skp if card.color in box.colors]
    cards.sort(key=lambda card: (box.colors.index(card.color), card.value))
    items = []
    for card in cards:
        alike = [other.card.id for other in box.supplies if other.study == card]
        items.append(
            Item(card.key, card_name(box, card), box.card_id(card), supply[card], alike=alike)
        )
    return items


def _subject(box: Box) -> Hold:
    teachers = {card.text("subject").of("en"): card.id for card in box.game.cards("teacher")}

    def item(key: str) -> Item:
        name = box.names.name("subject", key)
        card_name = tr("{subject} teacher", subject=name)
        return Item(key, name, teachers[key], 1, names=[*bilingual(name)], card_name=card_name)

    return One(
        "subject",
        tr("Subject"),
        tr("on the teacher card"),
        list(map(item, box.subjects)),
        ("教科", "科目"),
        tr("subject"),
        required=True,
        role=True,
        listed=True,
        unknown="unknown-subject",
        excess="duplicate-subject",
    )


def _markers(box: Box) -> Hold:
    students = {card.text("color").of("en"): card.id for card in box.game.cards("student")}

    def item(color: str) -> Item:
        name = box.names.name("color", color)
        aliases = [color[0], *_japanese_names(box, color)]
        return Item(color, name, students[color], None, 1, [*bilingual(name)], aliases)

    return CardList(
        "markers",
        tr("Markers"),
        tr("the students' colours"),
        items=list(map(item, box.colors)),
        aliases=("マーカー",),
        noun=tr("colour"),
        columns=5,
        listed=True,
        lies="unseen",
        unknown="unknown-color",
    )


def _japanese_names(box: Box, color: str) -> list[str]:
    stem = box.names.name("color", color).of("ja").removesuffix("色")
    return [stem, f"{stem}色", _KANA.get(stem, stem)]


def _breaks(box: Box, breaks: Mapping[str, Break], counted: bool) -> list[Item]:
    """List rules or skills, with short names such as `b1` and `青1` for `blue-1`."""
    items = []
    for key, found in breaks.items():
        color, _, number = key.rpartition("-")
        short = [*beginnings(color), *_japanese_names(box, color)] if color in box.colors else []
        name, card = found.name, found.card
        item = Item(
            key,
            join((same(key), name), " "),
            card.id,
            card.count if counted else None,
            card.count,
            [*bilingual(name), card.id],
            [f"{start}-{number}" for start in short],
            tr("Skill {key} ({name})", key=key, name=name),
        )
        items.append(item)
    return items
