"""Rumble Seed's score pad: what each player holds, then the steps to their claimed score."""

from components.language import same
from components.messages import SPACE, join, tr, tr_in
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadLine, PadRow, Reminder, Symbol, rows_for, sign
from rules.rumble_seed.box import Box
from rules.rumble_seed.holds import holds
from rules.wording import rank

_COLOR = "#7A1F1F"
_SHELTER = tr("Shelter")
_STRENGTH = tr("Mana strength")


def pads(box: Box) -> list[Pad]:
    rows = rows_for((NAME, *holds(box).player, CLAIM), _row_formats(box))
    claim = [row.key for row in rows].index(CLAIM.key)
    rows[claim:claim] = _working(box)
    return [Pad(tr("Score pad"), tuple(rows), _reminders(box), _COLOR)]


def _row_formats(box: Box) -> dict[str, PadRow]:
    def elements(keys: list[str]) -> tuple[Symbol, ...]:
        return tuple(sign(box.game, "element", key) for key in keys)

    def ki_line(value: int) -> PadLine:
        carried = [card.element for card in box.supply if card.value == value and card.element]
        return PadLine(Symbol(same(str(value))), elements(carried))

    ki = tuple(map(ki_line, sorted({card.value for card in box.supply if card.value})))
    mana = tuple(map(PadLine, elements([*box.elements])))
    disciple = (PadLine(choices=elements([*box.disciples])),)
    before = tr("How many of each, before the discards")
    cards = tr("How many cards, not counting 1s")
    masters = tuple(
        PadLine(Symbol(master.name, master.card.text("emblem").of("en")))
        for master in box.masters.values()
    )
    placed = tr("How many at each master")
    return {
        "disciple": PadRow(BLANK, tr("Circle one"), lines=disciple),
        "ki": PadRow(BLANK, before, icon="ki", lines=ki, height_share=0.85),
        "mana": PadRow(BLANK, cards, icon="hexagram", lines=mana, height_share=0.85),
        "treasures": PadRow(BLANK, tr("Their names"), icon="pagoda", height_share=1.8),
        "workers": PadRow(BLANK, placed, icon="worker", lines=masters, height_share=0.85),
        "claimed": PadRow(BLANK, tr("Total VP"), icon="vp", kind="total", height_share=1.3),
    }


def _working(box: Box) -> list[PadRow]:
    after_discards = tr("After the discards")
    bonus = tr("Bonus VP")
    steps = []
    if box.settings.workers:
        steps.append(PadRow(_SHELTER, tr("For how many beasts")))
        steps.append(PadRow(tr("VP from beasts"), after_discards))
        steps.append(PadRow(bonus, tr("From masters")))
    else:
        if box.settings.discards:
            steps.append(PadRow(_STRENGTH))
            steps.append(PadRow(tr("Place"), tr("By strength")))
        steps.append(PadRow(tr("VP from ki"), after_discards))
        steps.append(PadRow(bonus, tr("From treasures")))
    return [row._replace(kind="working") for row in steps]


def _reminders(box: Box) -> tuple[Reminder, ...]:
    winner = tr("The most VP wins. A tie goes to the player latest in turn order.")
    steps = (_strength(box), _discards(box)) if box.settings.discards else ()
    if box.settings.workers:
        steps = (_shelter(box), _majorities(box))
    return (*steps, Reminder(tr("Winner"), winner))


def _shelter(box: Box) -> Reminder:
    favoured, other = box.settings.favoured_shelter, box.settings.shelter
    ones = {"both": tr("Each 1 is a seed and a beast."), "beast": tr("A 1 is only a beast.")}[
        box.game.rulings["ones"]
    ]
    text = tr(
        "{favoured} beasts for each favoured seed, {other} for each other. {ones} Discard the beasts left over, **highest first**.",
        favoured=favoured,
        other=other,
        ones=ones,
    )
    return Reminder(_SHELTER, text)


def _majorities(box: Box) -> Reminder:
    ties = {"share": tr("Tied players all get it."), "none": tr("In a tie, nobody gets it.")}[
        box.game.rulings["master-ties"]
    ]
    text = tr(
        "The most workers at a master win its bonus, worked out after the discards. {ties}",
        ties=ties,
    )
    return Reminder(tr("Masters"), text)


def _strength(box: Box) -> Reminder:
    per = box.settings.off_mana_per_strength
    others = {
        "pairs": tr("1 for every {per} others", per=per),
        "half": tr("1/{per} for each other", per=per),
        "same": tr("1 for every {per} others of one element", per=per),
    }[box.game.rulings["off-mana"]]
    text = tr(
        "1 for each favoured mana + {others}. Each 1 counts as mana, and still scores.",
        others=others,
    )
    return Reminder(_STRENGTH, text)


def _discards(box: Box) -> Reminder:
    steps = (
        tr(
            "Below {last_safe} place, discard all your **{value}s**.",
            last_safe=rank(place),
            first_losing=rank(place + 1),
            value=value,
        )
        for place, value in enumerate(box.settings.discards, start=1)
    )
    return Reminder(tr_in("on a score pad", "Discards"), join(steps, SPACE))
