"""Sotsugyo's score pad: the final tally, then the year ends."""

from components.language import same
from components.messages import join, tr
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadLine, PadRow, Reminder, rows_for, sign
from rules.sotsugyo.box import Box
from rules.sotsugyo.holds import holds

_COLOR = "#27375E"
_YEARS_ON_A_PAGE = 3
_CIRCLE = tr("Circle one")


def pads(box: Box) -> list[Pad]:
    years = range(1, box.settings.years + 1)
    pages = [years[n : n + _YEARS_ON_A_PAGE] for n in range(0, len(years), _YEARS_ON_A_PAGE)]
    return [_final(box), *(_year_ends(box, page) for page in pages)]


def _subject(box: Box) -> PadRow:
    signs = tuple(sign(box.game, "subject", subject) for subject in box.subjects)
    return PadRow(BLANK, _CIRCLE, lines=(PadLine(choices=signs),))


def _by_color(box: Box) -> tuple[PadLine, ...]:
    return tuple(PadLine(sign(box.game, "color", color)) for color in box.colors)


def _final(box: Box) -> Pad:
    skp = same("SKP")
    numbers = tr("Write their numbers, then add up their hearts")
    ids = tr("Their ids, such as blue-1")
    formats = {
        "subject": _subject(box),
        "scored": PadRow(BLANK, numbers, icon="card", lines=_by_color(box), unit=skp),
        "skills": PadRow(BLANK, ids, icon="bolt", unit=skp, height_share=1.8),
        "claimed": PadRow(BLANK, tr("Total SKP"), icon="heart", kind="total", height_share=1.3),
    }
    order = sorted(box.subjects, key=box.subjects.__getitem__, reverse=True)
    ties = join(
        (sign(box.game, "subject", subject).name for subject in order), tr("{first} > {second}")
    )
    winner = tr(
        "The most SKP wins. Upright cards and markers count nothing. A tie goes to the highest subject number: {subjects}.",
        subjects=ties,
    )
    reminders = (_hearts(box), Reminder(tr("Winner"), winner))
    rows = rows_for((NAME, *holds(box).player, CLAIM), formats)
    return Pad(tr("Final tally"), tuple(rows), reminders, _COLOR)


def _hearts(box: Box) -> Reminder:
    worth: dict[int, set[int]] = {}
    for study, skp in sorted(box.skp.items(), key=lambda item: item[0].value):
        if study.color in box.colors:
            worth.setdefault(study.value, set()).add(skp)
    table = "　／　".join(f"**{value}** → {_as_hearts(skp)}" for value, skp in worth.items())
    skill = _as_hearts({skill.skp for skill in box.skills.values()})
    text = tr("{hearts_by_number}\nEach skill → {hearts}", hearts_by_number=table, hearts=skill)
    return Reminder(tr("Hearts (SKP)"), text)


def _as_hearts(amounts: set[int]) -> str:
    """Draw one small amount as that many hearts, and write any others as numbers."""
    if len(amounts) == 1 and 0 < min(amounts) <= 5:
        return "{icon:heart}" * min(amounts)
    return "/".join(map(str, sorted(amounts))) + "{icon:heart}"


def _year_ends(box: Box, years: range) -> Pad:
    colors = _by_color(box)
    numbers = tr("Their numbers, and the total")
    formats = {
        "subject": _subject(box)._replace(hint=BLANK),
        "scored": PadRow(BLANK, tr("From earlier years"), icon="heart"),
        "upright": PadRow(BLANK, numbers, icon="card", lines=colors, unit=tr("Total")),
        "markers": PadRow(
            BLANK, icon="marker", lines=(PadLine(choices=tuple(c.sign for c in colors)),)
        ),
        "skills": PadRow(BLANK, icon="bolt"),
    }
    held = holds(box, year_end=True)
    asked = rows_for((NAME, *held.player), formats)
    rules = held.by_key["rules"]
    rows = [row for row in asked if row.key in ("name", "subject")]
    yearly = [row for row in asked if row not in rows]
    for year in years:
        label = tr("Year {year}", year=year)
        rows.append(PadRow(label, rules.label, rules.key, kind="heading"))
        rows += [row for row in yearly if year > 1 or row.key != "scored"]
    return Pad(tr("Year ends"), tuple(rows), _settling(box), _COLOR)


def _settling(box: Box) -> tuple[Reminder, ...]:
    cutoff, marked = box.settings.cutoff, box.settings.marker_cutoff
    total = tr(
        "Upright numbers + 1 for each sideways card of that colour. Reach **{cutoff}** (**{marked}** with your marker) to score one card; else keep only one. Break effects can change these.",
        cutoff=cutoff,
        marked=marked,
    )
    merit = tr(
        "The highest total scores one more. A tie goes to the subject with the higher motivation."
    )
    return Reminder(tr("Total"), total), Reminder(tr("Merit"), merit)
