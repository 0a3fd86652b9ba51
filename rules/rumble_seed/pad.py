"""Rumble Seed's score pad: what each player holds, then the steps to their claimed score."""

from components.language import same
from components.messages import SPACE, join, tr
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadLine, PadRow, Reminder, Symbol, rows_for, sign
from rules.rumble_seed.box import Box
from rules.rumble_seed.holds import holds
from rules.wording import rank

_COLOR = "#7A1F1F"
_SHELTER = tr("Shelter", ja="すみか")
_STRENGTH = tr("Mana strength", ja="マナの強さ")


def pads(box: Box) -> list[Pad]:
    rows = rows_for((NAME, *holds(box).player, CLAIM), _row_formats(box))
    claim = [row.key for row in rows].index(CLAIM.key)
    rows[claim:claim] = _working(box)
    return [Pad(tr("Score pad", ja="得点表"), tuple(rows), _reminders(box), _COLOR)]


def _row_formats(box: Box) -> dict[str, PadRow]:
    def elements(keys: list[str]) -> tuple[Symbol, ...]:
        return tuple(sign(box.game, "element", key) for key in keys)

    def ki_line(value: int) -> PadLine:
        carried = [card.element for card in box.supply if card.value == value and card.element]
        return PadLine(Symbol(same(str(value))), elements(carried))

    ki = tuple(map(ki_line, sorted({card.value for card in box.supply if card.value})))
    mana = tuple(map(PadLine, elements([*box.elements])))
    disciple = (PadLine(choices=elements([*box.disciples])),)
    before = tr("How many of each, before the discards", ja="捨てる前の枚数")
    cards = tr("How many cards, not counting 1s", ja="カードの枚数（「1」は除く）")
    masters = tuple(
        PadLine(Symbol(master.name, master.card.text("emblem").of("en")))
        for master in box.masters.values()
    )
    placed = tr("How many at each master", ja="老師ごとの数")
    return {
        "disciple": PadRow(BLANK, tr("Circle one", ja="○で囲む"), lines=disciple),
        "ki": PadRow(BLANK, before, icon="ki", lines=ki, height_share=0.85),
        "mana": PadRow(BLANK, cards, icon="hexagram", lines=mana, height_share=0.85),
        "treasures": PadRow(
            BLANK, tr("Their names", ja="名前を書く"), icon="pagoda", height_share=1.8
        ),
        "workers": PadRow(BLANK, placed, icon="worker", lines=masters, height_share=0.85),
        "claimed": PadRow(
            BLANK, tr("Total VP", ja="VP の合計"), icon="vp", kind="total", height_share=1.3
        ),
    }


def _working(box: Box) -> list[PadRow]:
    after_discards = tr("After the discards", ja="捨てたあとの数字の合計")
    bonus = tr("Bonus VP", ja="ボーナス VP")
    steps = []
    if box.settings.workers:
        steps.append(PadRow(_SHELTER, tr("For how many beasts", ja="仙獣何体分か")))
        steps.append(PadRow(tr("VP from beasts", ja="仙獣の VP"), after_discards))
        steps.append(PadRow(bonus, tr("From masters", ja="老師のボーナス")))
    else:
        if box.settings.discards:
            steps.append(PadRow(_STRENGTH))
            steps.append(PadRow(tr("Place", ja="順位"), tr("By strength", ja="マナの強さの順")))
        steps.append(PadRow(tr("VP from ki", ja="竜気の VP"), after_discards))
        steps.append(PadRow(bonus, tr("From treasures", ja="宝貝のボーナス")))
    return [row._replace(kind="working") for row in steps]


def _reminders(box: Box) -> tuple[Reminder, ...]:
    winner = tr(
        "The most VP wins. A tie goes to the player latest in turn order.",
        ja="VP がいちばん多い人の勝ち。同点なら手番順が後ろの人の勝ち。",
    )
    steps = (_strength(box), _discards(box)) if box.settings.discards else ()
    if box.settings.workers:
        steps = (_shelter(box), _majorities(box))
    return (*steps, Reminder(tr("Winner", ja="勝者"), winner))


def _shelter(box: Box) -> Reminder:
    favoured, other = box.settings.favoured_shelter, box.settings.shelter
    ones = {
        "both": tr("Each 1 is a seed and a beast.", ja="「1」はシードでも仙獣でもある。"),
        "beast": tr("A 1 is only a beast.", ja="「1」は仙獣としてだけ数える。"),
    }[box.game.rulings["ones"]]
    text = tr(
        "{favoured} beasts for each favoured seed, {other} for each other. {ones} Discard the beasts left over, **highest first**.",
        ja="得意な属性のシード1枚につき{favoured}体、ほかは{other}体。{ones}すみかのない仙獣は**大きい順**に捨てる。",
        favoured=favoured,
        other=other,
        ones=ones,
    )
    return Reminder(_SHELTER, text)


def _majorities(box: Box) -> Reminder:
    ties = {
        "share": tr("Tied players all get it.", ja="同数なら全員が得る。"),
        "none": tr("In a tie, nobody gets it.", ja="同数ならだれも得ない。"),
    }[box.game.rulings["master-ties"]]
    text = tr(
        "The most workers at a master win its bonus, worked out after the discards. {ties}",
        ja="ワーカーが最多の老師のボーナスを、捨てたあとで数える。{ties}",
        ties=ties,
    )
    return Reminder(tr("Masters", ja="老師"), text)


def _strength(box: Box) -> Reminder:
    per = box.settings.off_mana_per_strength
    others = {
        "pairs": tr("1 for every {per} others", ja="ほかのマナ{per}枚につき1", per=per),
        "half": tr("1/{per} for each other", ja="ほかのマナ1枚につき 1/{per}", per=per),
        "same": tr(
            "1 for every {per} others of one element",
            ja="ほかのマナは同じ属性{per}枚につき1",
            per=per,
        ),
    }[box.game.rulings["off-mana"]]
    text = tr(
        "1 for each favoured mana + {others}. Each 1 counts as mana, and still scores.",
        ja="得意マナ1枚につき1＋{others}。「1」はマナとしても数え、VP にもなる。",
        others=others,
    )
    return Reminder(_STRENGTH, text)


def _discards(box: Box) -> Reminder:
    steps = (
        tr(
            "Below {last_safe} place, discard all your **{value}s**.",
            ja="{first_losing}以下は **{value}** をすべて捨てる。",
            last_safe=rank(place),
            first_losing=rank(place + 1),
            value=value,
        )
        for place, value in enumerate(box.settings.discards, start=1)
    )
    return Reminder(tr("Discards", ja="捨てる竜気"), join(steps, SPACE))
