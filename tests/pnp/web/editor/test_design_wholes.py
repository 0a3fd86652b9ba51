"""Groups are resized and turned, and what looks like one thing moves as one."""

import pytest
import yaml

from tests.pnp.web.editor.test_design import designer, flat

__all__ = ["designer"]

PAIR = "[{shape: rect, fill: red, box: [10, 10, 20, 10]}, {icon: star, box: [30, 20, 10, 10]}]"
THEMES = ["modern", "plain", "playful", "starship", "storybook"]


def frames(port):
    sides = ("x", "y", "width", "height", "angle")
    return [[each["frames"][0][side] for side in sides] for each in port.every()]


def test_resizing_a_group_stretches_what_is_in_it(designer):
    port = designer(default=f"elements:\n  - group: {PAIR}\n")
    port.place(port.every()[0], x=5, width=45, height=40)
    boxes = [each["box"] for each in yaml.safe_load(port.text())["elements"][0]["group"]]
    assert boxes == [[5, 10, 30, 20], [35, 30, 15, 20]]


def test_a_group_turns_about_its_own_middle(designer):
    port = designer(default=f"elements:\n  - group: {PAIR}\n")
    port.place(port.every()[0], angle=90)
    assert frames(port) == [[10, 10, 30, 20, 90], [20, 10, 20, 10, 90], [15, 25, 10, 10, 90]]
    port.place(port.every()[0], angle=0)
    assert port.text() == f"elements:\n  - group: {PAIR}\n"


@pytest.mark.parametrize("size", ["", "size: [44, 67]\n"])
@pytest.mark.parametrize(
    "element",
    [
        f"{{group: {PAIR}}}",
        f"{{at: [2, 3], rotate: 20, group: [{{rotate: 180, group: {PAIR}}}]}}",
        "{include: part}",
        "{group: [{shape: rect, fill: red}]}",
        "{group: [{shape: polygon, points: [[5, 5], [25, 5], [5, 15]], fill: red}]}",
        "{box: [5, 5, 30, 10], panel: {fill: red}, row: [{text: Hi}]}",
        "{box: [5, 5, 30, 20], grid: square, columns: 3, rows: 2}",
    ],
)
def test_a_whole_comes_to_lie_where_its_handles_put_it(designer, size, element):
    port = designer(default=f"{size}elements: [{element}]", part=f"elements: {PAIR}")
    wanted = port.every()[0]["frames"][0]
    for change in ({"width": 24, "height": 16}, {"angle": 35}, {"x": 20, "y": 40}, {"width": 30}):
        wanted |= change
        port.place(port.every()[0], **wanted)
        assert port.every()[0]["frames"] == [pytest.approx(wanted, abs=0.15)], change
    assert port.errors() == []


def mover(port, name, **view):
    every = {each["id"]: each for each in port.every(**view)}
    return every[port.find(name, **view)["mover"]]


@pytest.mark.parametrize("theme", THEMES[:1] + THEMES[2:])
@pytest.mark.parametrize("angle", [0, 20])
def test_the_type_takes_its_ground_along_on_every_card(designer, theme, angle):
    port = designer(f"theme: {theme}\ndecks:\n  - {{id: port, table: cards.csv}}\n")
    port.place(mover(port, "Type"), x=15, y=30, angle=angle, freed=True)
    assert port.errors() == []
    for card in port.tab.state["cards"]:
        words = [e for e in port.every(card=card["id"]) if e["name"] == "Type" and e["inked"]]
        assert len(words) == 1
        ground = port.find("Type", card=card["id"])["id"].rsplit(".", 2)[0]
        inks = [i for e in port.every(card=card["id"]) if e["id"] == ground for i in e["inked"]]
        assert inks
        assert all(22 < ink["y"] < 35 for ink in (*inks, *words[0]["inked"]))


@pytest.mark.parametrize("theme", THEMES)
def test_no_word_or_icon_leaves_a_small_ground_behind(designer, theme):
    port = designer(f"theme: {theme}\ndecks:\n  - {{id: port, table: cards.csv}}\n")
    inks = [(ink, element) for element in port.every() for ink in element["inked"]]
    grounds = [(ink, e) for ink, e in inks if e["kind"] != "text" and ink["height"] < 14]
    on_a_ground = [
        (top["name"], top["mover"] == ground["mover"])
        for above, top in inks
        for under, ground in grounds
        if above["order"] > under["order"] and lies_within(above, under)
    ]
    assert [name for name, is_one in on_a_ground if not is_one] == []


def lies_within(inner, outer):
    return all(
        outer[start] <= inner[start]
        and inner[start] + inner[length] <= outer[start] + outer[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_a_list_in_unless_hides_an_element_where_any_of_it_holds(designer):
    port = designer(default="elements: [{icon: star, unless: [{type: Ancient relic}, {cost: 0}]}]")
    shown = [port.every(card=card["id"])[0]["shown"] for card in port.tab.state["cards"]]
    assert shown == [True, False, False]


@pytest.mark.parametrize("theme", THEMES)
def test_a_badge_that_is_pulled_by_a_corner_grows_with_its_number(designer, theme):
    port = designer(f"theme: {theme}\ndecks:\n  - {{id: port, table: cards.csv}}\n")
    port.place(mover(port, "Left number"), x=10, y=25, freed=True)

    def heights():
        return [ink["height"] for e in flat(port.view()["elements"][-1:]) for ink in e["inked"]]

    before, holder = heights(), port.view()["elements"][-1]
    frame = holder["frames"][0]
    port.place(holder, width=frame["width"] * 2.5, height=frame["height"] * 2.5)
    assert heights() == pytest.approx([2.5 * height for height in before], rel=0.08)
    port.place(port.view()["elements"][-1], **frame)
    assert heights() == pytest.approx(before, rel=0.03)
    assert port.errors() == []


def test_scale_is_refused_inside_a_row(designer):
    port = designer(default="elements: [{row: [{scale: 2, row: [{text: Hi}]}]}]")
    assert "outermost" in port.errors()[0]
