"""The number look: a large value, and an index in two corners so that a fanned hand can be read."""

from components.default_templates.areas import Area
from components.default_templates.deck_summary import INK, MM_PER_POINT
from components.default_templates.looks import wording
from components.default_templates.looks.framed import panel
from components.default_templates.looks.plan import CardPlan
from components.default_templates.looks.wording import DISPLAY, blanks, field
from components.default_templates.yaml_writer import (
    Keys,
    Lines,
    TemplateBody,
    element,
    note,
    parts_element,
    when,
)
from components.messages import tr
from components.model.parts import Part


def number_face(plan: CardPlan) -> TemplateBody:
    assert plan.value
    plan.chips[:0] = filter(None, (plan.cost, *plan.tiles))
    area, lines = panel(plan)
    area = plan.summary.between_marks(area.inset(1.6))
    dark, size = f"{plan.color} readable", plan.points
    figure = _figure(plan, plan.value)
    width = round(max(plan.widest(plan.value), 1.2) * size(17) * MM_PER_POINT + 1.5, 1)
    top, rest = area.top(round(8.5 * plan.scale, 1))
    foot, rest = rest.bottom(top.height)
    side = min(width, area.width / 4)
    lines += note(tr("The index, in two corners."))
    index: Keys = {"style": "index"}
    lines += parts_element({"box": top.left(side)[0]} | index, figure, "figure")
    lines += parts_element(
        {"box": foot.right(side)[0], "rotate": 180} | index, figure, "figure", True
    )
    if plan.colored_by:
        mark = round(5 * plan.scale, 1)
        emblem: Keys = {"icon": plan.emblem, "color": dark}
        lines += element(emblem | {"box": rest.top(mark)[0].left(side)[0]})
        lines += element(emblem | {"box": rest.bottom(mark)[0].right(side)[0], "rotate": 180})
        rest = rest.inset(0, mark + 0.5)
    if area.width > area.height:  # the middle runs down between the indexes
        rest = area.inset(side + 1, 0).top(top.height if plan.kinds else 0)[1]
        rest = rest.bottom(foot.height if plan.icons else 0)[1]
    kinds = wording.kinds(plan.kinds)
    lines += parts_element({"box": top.inset(side + 1, 0), "style": "type", "join": " · "}, kinds)
    icons = foot.left(foot.width - side - 1)[0]
    for part in plan.icons:
        box, icons = icons.left(icons.height, 0.6)
        lines += when(element({"image": field(part), "box": box}), filled=blanks([part]))
    if plan.body or plan.repeats:
        wanted = plan.greatest_height(rest.width - 2, size(8.5))
        words, rest = rest.bottom(round(min(wanted + 1, rest.height * 0.65), 1))
        lines += parts_element({"box": words.inset(1, 0), "style": "body"}, wording.body(plan))
    lines += _centre(plan, plan.value, rest, figure)
    styles = {
        "index": {"size": size(19), "color": dark} | DISPLAY,
        "huge": {"size": size(84), "color": f"{plan.color} contrast"} | DISPLAY | {"leading": 1},
        "title": {"size": size(14), "color": dark} | DISPLAY,
        "type": {"size": size(9), "color": dark} | DISPLAY,
        "caption": {"size": size(8), "color": INK} | DISPLAY | {"bold": False},
    }
    return TemplateBody(lines, styles | wording.body_styles(plan, size(9.5)))


def _figure(plan: CardPlan, value: Part) -> list[object]:
    """Underline 6 and 9 in a deck that has both, since a card is read either way up."""
    if not {"6", "9"} <= plan.summary.texts(value.field):
        return [field(value)]
    test: Keys = {value.field: ["6", "9"]}
    return [{"text": f"<u>{field(value)}</u>", "if": test}, {"text": field(value), "unless": test}]


def _centre(plan: CardPlan, value: Part, area: Area, figure: list[object]) -> Lines:
    lines = note(tr("The value, or else the title, set large."))
    whole = area
    valued: Lines = []
    if plan.image:
        if area.width > 1.5 * area.height:
            art, area = area.left(round(area.width / 2, 1), 1)
        else:
            art, area = area.top(round(area.height * 0.45, 1), 1)
        lines += element({"image": field(plan.image), "box": art})
        whole = area
    if plan.title:
        below, area = area.bottom(round(min(9 * plan.scale, area.height / 3), 1))
        valued += element({"text": field(plan.title), "box": below, "style": "title"})
    if value.label:
        below, area = area.bottom(round(4 * plan.scale, 1))
        valued += element({"text": value.label, "box": below, "style": "caption"})
    across = round(min(area.width * 0.86, area.height - 1), 1)
    disc = area.inset((area.width - across) / 2, (area.height - across) / 2)
    valued += element({"shape": "ellipse", "box": disc, "fill": plan.color})
    inner: Keys = {"box": disc.inset(across * 0.13, across * 0.16), "style": "huge"}
    valued += parts_element(inner, figure, "figure", again=True)
    lines += when(valued, filled=[value.field])
    if plan.title:
        alone: Keys = {"text": field(plan.title), "box": whole, "style": "title"}
        lines += when(element(alone | {"size": plan.points(24)}), [value.field])
    return lines
