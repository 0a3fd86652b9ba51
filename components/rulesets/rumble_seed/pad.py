"""Rumble Seed's score pad: what each player holds, then the steps to their claimed score."""

from components.language import Text, join, same
from components.rulesets.holds import CLAIM, NAME
from components.rulesets.pads import BLANK, Pad, PadLine, Reminder, Row, Symbol, rows_for, sign
from components.rulesets.rumble_seed.box import Box
from components.rulesets.rumble_seed.holds import holds

_COLOR = "#7A1F1F"
_SHELTER = Text("Shelter", "すみか")
_STRENGTH = Text("Mana strength", "マナの強さ")


def pads(box: Box) -> list[Pad]:
    rows = rows_for((NAME, *holds(box).player, CLAIM), _row_formats(box))
    claim = [row.key for row in rows].index(CLAIM.key)
    rows[claim:claim] = _working(box)
    return [Pad(Text("Score pad", "得点表"), tuple(rows), _reminders(box), _COLOR)]


def _row_formats(box: Box) -> dict[str, Row]:
    def elements(keys: list[str]) -> tuple[Symbol, ...]:
        return tuple(sign(box.game, "element", key) for key in keys)

    ki = tuple(
        PadLine(
            Symbol(same(str(value))),
            elements([p.element for p in box.supply if p.value == value and p.element]),
        )
        for value in sorted({piece.value for piece in box.supply} - {0})
    )
    mana = tuple(map(PadLine, elements([*box.elements])))
    disciple = (PadLine(choices=elements([*box.disciples])),)
    before = Text("How many of each, before the discards", "捨てる前の枚数")
    cards = Text("How many cards, not counting 1s", "カードの枚数（「1」は除く）")
    masters = tuple(
        PadLine(Symbol(master.name, master.card.text("emblem").of("en")))
        for master in box.masters.values()
    )
    placed = Text("How many at each master", "老師ごとの数")
    return {
        "disciple": Row(BLANK, Text("Circle one", "○で囲む"), lines=disciple),
        "ki": Row(BLANK, before, icon="ki", lines=ki, height_share=0.85),
        "mana": Row(BLANK, cards, icon="hexagram", lines=mana, height_share=0.85),
        "treasures": Row(BLANK, Text("Their names", "名前を書く"), icon="pagoda", height_share=1.8),
        "workers": Row(BLANK, placed, icon="worker", lines=masters, height_share=0.85),
        "claimed": Row(
            BLANK, Text("Total VP", "VP の合計"), icon="vp", kind="total", height_share=1.3
        ),
    }


def _working(box: Box) -> list[Row]:
    ranking = [
        Row(_STRENGTH),
        Row(Text("Place", "順位"), Text("By strength", "マナの強さの順")),
    ]
    points = [
        Row(Text("VP from ki", "竜気の VP"), Text("After the discards", "捨てたあとの数字の合計")),
        Row(Text("Bonus VP", "ボーナス VP"), Text("From treasures", "宝貝のボーナス")),
    ]
    steps = (ranking if box.settings.discards else []) + points
    if box.settings.workers:
        steps = [
            Row(_SHELTER, Text("For how many beasts", "仙獣何体分か")),
            points[0]._replace(label=Text("VP from beasts", "仙獣の VP")),
            points[1]._replace(hint=Text("From masters", "老師のボーナス")),
        ]
    return [row._replace(kind="working") for row in steps]


def _reminders(box: Box) -> tuple[Reminder, ...]:
    winner = Text(
        "The most VP wins. A tie goes to the player latest in turn order.",
        "VP がいちばん多い人の勝ち。同点なら手番順が後ろの人の勝ち。",
    )
    steps = (_strength(box), _discards(box)) if box.settings.discards else ()
    if box.settings.workers:
        steps = (_shelter(box), _majorities(box))
    return (*steps, Reminder(Text("Winner", "勝者"), winner))


def _shelter(box: Box) -> Reminder:
    favoured, other = box.settings.favoured_shelter, box.settings.shelter
    ones = {
        "both": Text("Each 1 is a seed and a beast.", "「1」はシードでも仙獣でもある。"),
        "beast": Text("A 1 is only a beast.", "「1」は仙獣としてだけ数える。"),
    }[box.game.rulings["ones"]]
    text = Text(
        f"{favoured} beasts for each favoured seed, {other} for each other. {ones.en} "
        "Discard the beasts left over, **highest first**.",
        f"得意な属性のシード1枚につき{favoured}体、ほかは{other}体。{ones.ja}"
        "すみかのない仙獣は**大きい順**に捨てる。",
    )
    return Reminder(_SHELTER, text)


def _majorities(box: Box) -> Reminder:
    ties = {
        "share": Text("Tied players all get it.", "同数なら全員が得る。"),
        "none": Text("In a tie, nobody gets it.", "同数ならだれも得ない。"),
    }[box.game.rulings["master-ties"]]
    text = Text(
        f"The most workers at a master win its bonus, worked out after the discards. {ties.en}",
        f"ワーカーが最多の老師のボーナスを、捨てたあとで数える。{ties.ja}",
    )
    return Reminder(Text("Masters", "老師"), text)


def _strength(box: Box) -> Reminder:
    per = box.settings.off_mana_per_strength
    others = {
        "pairs": Text(f"1 for every {per} others", f"ほかのマナ{per}枚につき1"),
        "half": Text(f"1/{per} for each other", f"ほかのマナ1枚につき 1/{per}"),
        "same": Text(
            f"1 for every {per} others of one element", f"ほかのマナは同じ属性{per}枚につき1"
        ),
    }[box.game.rulings["off-mana"]]
    text = Text(
        f"1 for each favoured mana + {others.en}. Each 1 counts as mana, and still scores.",
        f"得意マナ1枚につき1＋{others.ja}。「1」はマナとしても数え、VP にもなる。",
    )
    return Reminder(_STRENGTH, text)


def _discards(box: Box) -> Reminder:
    steps = (
        Text(
            f"Below {_ordinal(place)} place, discard all your **{value}s**.",
            f"{place + 1}位以下は **{value}** をすべて捨てる。",
        )
        for place, value in enumerate(box.settings.discards, start=1)
    )
    return Reminder(Text("Discards", "捨てる竜気"), join(steps, " ", ""))


def _ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
