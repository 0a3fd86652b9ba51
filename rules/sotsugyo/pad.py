"""Sotsugyo's score pad: the final tally, then the year ends."""

from components.language import same
from components.messages import join, tr
from rules.holds import CLAIM, NAME
from rules.pads import BLANK, Pad, PadLine, PadRow, Reminder, rows_for, sign
from rules.sotsugyo.box import Box
from rules.sotsugyo.holds import holds

_COLOR = "#27375E"
_YEARS_ON_A_PAGE = 3
_CIRCLE = tr("Circle one", ja="○で囲む")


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
    numbers = tr("Write their numbers, then add up their hearts", ja="数字を書き、ハートを合計する")
    ids = tr("Their ids, such as blue-1", ja="id を書く（例: 青1）")
    formats = {
        "subject": _subject(box),
        "scored": PadRow(BLANK, numbers, icon="card", lines=_by_color(box), unit=skp),
        "skills": PadRow(BLANK, ids, icon="bolt", unit=skp, height_share=1.8),
        "claimed": PadRow(
            BLANK, tr("Total SKP", ja="SKP の合計"), icon="heart", kind="total", height_share=1.3
        ),
    }
    order = sorted(box.subjects, key=box.subjects.__getitem__, reverse=True)
    ties = join(
        (sign(box.game, "subject", subject).name for subject in order),
        tr("{first} > {second}", ja="{first}＞{second}"),
    )
    winner = tr(
        "The most SKP wins. Upright cards and markers count nothing. A tie goes to the highest subject number: {subjects}.",
        ja="SKP がいちばん多い人の勝ち。縦置きのカードとマーカーは数えない。同点なら教科の番号が大きい人の勝ち（{subjects}）。",
        subjects=ties,
    )
    reminders = (_hearts(box), Reminder(tr("Winner", ja="勝者"), winner))
    rows = rows_for((NAME, *holds(box).player, CLAIM), formats)
    return Pad(tr("Final tally", ja="最終集計"), tuple(rows), reminders, _COLOR)


def _hearts(box: Box) -> Reminder:
    worth: dict[int, set[int]] = {}
    for study, skp in sorted(box.skp.items(), key=lambda item: item[0].value):
        if study.color in box.colors:
            worth.setdefault(study.value, set()).add(skp)
    table = "　／　".join(f"**{value}** → {_as_hearts(skp)}" for value, skp in worth.items())
    skill = _as_hearts({skill.skp for skill in box.skills.values()})
    text = tr(
        "{hearts_by_number}\nEach skill → {hearts}",
        ja="{hearts_by_number}\nスキル1枚 → {hearts}",
        hearts_by_number=table,
        hearts=skill,
    )
    return Reminder(tr("Hearts (SKP)", ja="ハート（SKP）"), text)


def _as_hearts(amounts: set[int]) -> str:
    """Draw one small amount as that many hearts, and write any others as numbers."""
    if len(amounts) == 1 and 0 < min(amounts) <= 5:
        return "{icon:heart}" * min(amounts)
    return "/".join(map(str, sorted(amounts))) + "{icon:heart}"


def _year_ends(box: Box, years: range) -> Pad:
    colors = _by_color(box)
    numbers = tr("Their numbers, and the total", ja="数字と合計を書く")
    formats = {
        "subject": _subject(box)._replace(hint=BLANK),
        "scored": PadRow(BLANK, tr("From earlier years", ja="前年までの分"), icon="heart"),
        "upright": PadRow(BLANK, numbers, icon="card", lines=colors, unit=tr("Total", ja="合計")),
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
        label = tr("Year {year}", ja="{year}年目", year=year)
        rows.append(PadRow(label, rules.label, rules.key, kind="heading"))
        rows += [row for row in yearly if year > 1 or row.key != "scored"]
    return Pad(tr("Year ends", ja="決算"), tuple(rows), _settling(box), _COLOR)


def _settling(box: Box) -> tuple[Reminder, ...]:
    cutoff, marked = box.settings.cutoff, box.settings.marker_cutoff
    total = tr(
        "Upright numbers + 1 for each sideways card of that colour. Reach **{cutoff}** (**{marked}** with your marker) to score one card; else keep only one. Break effects can change these.",
        ja="縦置きの数字＋その色の横倒し1枚につき1。**{cutoff}**（マーカーがあれば**{marked}**）以上なら1枚を得点化。届かなければ1枚だけ残す。ブレイクの効果で変わることがある。",
        cutoff=cutoff,
        marked=marked,
    )
    merit = tr(
        "The highest total scores one more. A tie goes to the subject with the higher motivation.",
        ja="合計が最大の人はもう1枚得点化。同点なら学習意欲が高い教科の人。",
    )
    return Reminder(tr("Total", ja="合計"), total), Reminder(tr("Merit", ja="功績"), merit)
