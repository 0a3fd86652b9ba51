"""The design page's server: where each element lies, and what each edit writes."""

import io
import random

import pytest
import yaml
from PIL import Image, ImageChops

CARDS = """title,type,cost,attack,text
Lighthouse,Building,3,1,Light **three** lamps.
Fog Bell,Ancient relic,1,4,"Your boat may cross one reef each turn. When it does, take a shell from any player who has two. Then ring the bell, and every other player must say which way they will sail."
Jetty,Building,0,,Moor one boat.
"""
FREE = """# The harbour's cards.
elements:
  - {shape: rect, fill: "blue 20%"}   # the ground
  # The name.
  - text: "{title}"
    box: [5, 5, 53, 9]   # keep clear of the corner
    size: 16
  - box: [5, 40, 53, 30]
    column:
      - {text: "{text}", size: 10}
      - {icon: star, height: 6}
      - {text: "Free!", unless: cost}
"""


class Designer:
    def __init__(self, tab, folder):
        self.tab, self.folder, self.card = tab, folder, tab.state["cards"][0]["id"]

    def view(self, card=None, side="front"):
        answer = self.tab.get("/design", card=card or self.card, side=side)
        assert answer.status_code == 200, answer.json
        return answer.json

    def every(self, **view):
        return list(flat(self.view(**view)["elements"]))

    def find(self, name, **view):
        return next(e for e in self.every(**view) if e["name"] == name and e["shown"])

    def box(self, name, **view):
        frame = self.find(name, **view)["frames"][0]
        return [frame[side] for side in ("x", "y", "width", "height")]

    def do(self, edit, **arguments):
        return self.tab.edit(f"design.{edit}", card=self.card, **arguments)

    def place(self, element, **changes):
        self.do("place", changes=[{"id": element["id"], **element["frames"][0], **changes}])

    def picture(self, card=None, side="front", **query):
        name = self.view(card, side)["drawing"]
        return Image.open(
            io.BytesIO(self.tab.get(f"/design/{name}/picture", pixels=400, **query).data)
        )

    def text(self, name="default"):
        return (self.folder / f"templates/{name}.yaml").read_text(encoding="utf-8")

    def files(self):
        found = (p for p in self.folder.rglob("*.*") if p.is_file() and "pnp-out" not in p.parts)
        return {path: path.read_bytes() for path in found}

    def errors(self):
        views = [self.view(card["id"]) for card in self.tab.state["cards"]]
        holders = [holder for view in views for holder in (view, *flat(view["elements"]))]
        return [p["message"] for h in holders for p in h["problems"] if p["severity"] == "error"]


def flat(elements):
    for element in elements:
        yield element
        yield from flat(element["children"])


def write_game(folder, manifest="decks:\n  - {id: port, table: cards.csv}\n", **templates):
    (folder / "templates").mkdir(parents=True)
    (folder / "game.yaml").write_text(manifest, encoding="utf-8")
    (folder / "cards.csv").write_text(CARDS, encoding="utf-8")
    for name, text in templates.items():
        (folder / f"templates/{name}.yaml").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def designer(tab, tmp_path):
    def start(*manifest, **templates):
        folder = write_game(tmp_path / "harbour", *manifest, **templates)
        return Designer(tab(folder), folder)

    return start


def is_same(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox() is None


def test_each_element_knows_its_file_its_keys_and_its_box(designer):
    part = "flexible: true\nelements:\n  - {icon: star, each: type, height: 4}\n"
    top = "elements:\n  - {box: [5, 10, 50, 20], gap: 2, column: [{shape: rect, height: 3}, {include: part}]}\n"
    found = designer(default=top, part=part).every()
    assert [(e["id"], e["file"], e["path"]) for e in found] == [
        ("0", "templates/default.yaml", ["elements", 0]),
        ("0.column.0", "templates/default.yaml", ["elements", 0, "column", 0]),
        ("0.column.1", "templates/default.yaml", ["elements", 0, "column", 1]),
        ("0.column.1.include.0", "templates/part.yaml", ["elements", 0]),
    ]
    assert found[1]["frames"] == [{"x": 5, "y": 10, "width": 50, "height": 3, "angle": 0}]
    assert found[3]["frames"] == [{"x": 5, "y": 15, "width": 4, "height": 4, "angle": 0}]


def test_an_element_that_this_card_lacks_is_marked(designer):
    port = designer(default=FREE)
    shown = [
        [e["shown"] for e in port.every(card=card["id"])][-1] for card in port.tab.state["cards"]
    ]
    assert shown == [False, False, True]


def test_a_move_changes_only_the_box(designer):
    port = designer(default=FREE)
    port.place(port.find("title"), x=6.4999, y=-2.013)
    assert port.text() == FREE.replace("[5, 5, 53, 9]", "[6.5, -2, 53, 9]")


@pytest.mark.parametrize("angle", [0, 30, 90, 270, 345])
@pytest.mark.parametrize(
    "template",
    [
        "elements: [{icon: star, box: [10, 10, 20, 10]}]",
        "size: [44, 67]\nelements: [{icon: star, box: [10, 10, 20, 20]}]",
        "size: [70, 120]\nflexible: true\nelements: [{icon: star, box: [-1, 10, 20, 10]}]",
        "elements: [{at: [3, -4], rotate: 180, group: [{icon: star, box: [10, 10, 20, 10]}]}]",
        "size: [44, 67]\nelements: [{row: [{width: 40, height: 30, group: [{icon: star, box: [1, 1, 5, 9]}]}]}]",
    ],
)
def test_an_element_comes_to_lie_where_it_was_put(designer, template, angle):
    port = designer("decks: [{id: port, table: cards.csv, safe: 4}]", default=template)
    wanted = {"x": 2, "y": 30.5, "width": 25, "height": 12, "angle": angle}
    port.place(port.find("Star"), **wanted)
    assert port.find("Star")["frames"] == [pytest.approx(wanted, abs=0.08)]


def test_a_polygon_and_a_group_move_too(designer):
    template = "elements:\n  - {shape: polygon, points: [[0, 0], [20, 0], [0, 10]], fill: red}\n  - {rotate: 90, group: [{icon: star, box: [10, 10, 8, 8]}]}\n"
    port = designer(default=template)
    port.place(port.find("Polygon"), x=5, y=6, width=40)
    port.place(port.find("Group"), x=20, y=30)
    assert port.box("Polygon") == [5, 6, 40, 10]
    assert port.box("Star") == pytest.approx([20, 30, 8, 8])


def test_a_child_is_resized_reordered_and_pulled_out(designer):
    port = designer(default=FREE)
    port.place(port.find("Star"), height=9)
    assert port.text() == FREE.replace("height: 6", "height: 9")
    port.do("reorder", id="2.column.1", parent="2", index=0)
    assert port.box("Star") == [5, 40, 9, 9]
    text = port.box("text")
    port.place(port.find("Star"), x=30, y=20, freed=True)
    assert port.text().endswith("  - {icon: star, box: [30, 20, 9, 9]}\n")
    assert port.box("text") == text


def test_layers_go_into_a_column_and_out_again(designer):
    port = designer(default=FREE)
    port.do("reorder", id="1", parent="2", index=0)
    assert port.find("title")["id"] == "1.column.0"
    star = port.box("Star")
    port.do("reorder", id="1.column.2", parent="", index=0)
    assert (port.find("Star")["id"], port.box("Star")) == ("0", pytest.approx(star, abs=0.03))
    assert (
        port.tab.send(
            "design.reorder", {"card": port.card, "id": "2", "parent": "2", "index": 0}
        ).status_code
        == 422
    )


def test_keys_are_set_and_removed_on_several_elements(designer):
    port = designer(default=FREE)
    keys = {"size": None, "shadow.blur": 2}
    port.do("set", changes=[{"id": "1", "keys": keys}, {"id": "2.column.0", "keys": keys}])
    wanted = FREE.replace("size: 16", "shadow: {blur: 2}").replace("size: 10", "shadow: {blur: 2}")
    assert port.text() == wanted


def test_a_value_that_would_break_the_template_is_refused(designer):
    port = designer(default=FREE)
    for change in ({"id": "1", "keys": {"size": "huge"}}, {"id": "9", "keys": {}}):
        assert (
            port.tab.send("design.set", {"card": port.card, "changes": [change]}).status_code == 422
        )
    assert port.text() == FREE


def test_an_edit_never_reaches_an_element_that_borrows_its_keys(designer):
    template = "elements:\n  - &star {icon: star, box: [5, 5, 9, 9], color: red}\n  - {<<: *star, box: [20, 5, 9, 9]}\n"
    port = designer(default=template)
    port.place(port.every()[0], y=30)
    assert "<<: *star" in port.text()
    port.do("set", changes=[{"id": "0", "keys": {"color": "blue"}}])
    assert [e["keys"]["color"] for e in port.every()] == ["blue", "red"]


@pytest.mark.parametrize("theme", ["", "plain", "playful", "starship", "storybook"])
def test_the_first_edit_copies_the_theme_and_nothing_looks_different(designer, theme):
    port = designer(f"{theme and 'theme: ' + theme}\ndecks:\n  - {{id: port, table: cards.csv}}\n")
    sides = [(card["id"], side) for card in port.tab.state["cards"] for side in ("front", "back")]
    files, before = port.files(), [port.picture(*side) for side in sides]
    assert port.view()["origin"] == "theme"
    port.do("set", changes=[{"id": port.find("Title")["id"], "keys": {"meant": True}}])
    assert port.view()["origin"] == "own"
    assert all(is_same(port.picture(*side), old) for side, old in zip(sides, before, strict=True))
    port.tab.post("/undo")
    assert port.files() == files


@pytest.mark.parametrize("theme", ["modern", "playful"])
def test_whatever_is_clicked_on_a_theme_can_be_dragged(designer, theme):
    port = designer(f"theme: {theme}\ndecks:\n  - {{id: port, table: cards.csv}}\n")
    every = {element["id"]: element for element in port.every()}
    for mover in sorted({e["mover"] for e in every.values() if e["inked"]}):
        frame = every[mover]["frames"][0]
        port.place(every[mover], y=frame["y"] + (0.1 if frame["y"] < 40 else -0.1), freed=True)
        assert port.errors() == [], mover
        port.tab.post("/undo")


def test_a_themes_title_moves_alone(designer):
    port = designer()
    text, title = port.box("Text"), port.box("Title")
    port.place(port.find("Title"), y=30, freed=True)
    assert port.box("Text") == pytest.approx(text, abs=0.06)
    assert port.box("Title")[1] + port.box("Title")[3] / 2 == pytest.approx(
        30 + title[3] / 2, abs=0.06
    )


def test_a_themes_text_is_restyled_on_long_and_short_cards_alike(designer):
    port = designer()
    assert [e["name"] for e in port.every()].count("Text") == 1
    port.do("set", changes=[{"id": port.find("Text")["id"], "keys": {"color": "teal"}}])
    assert {port.find("Text", card=c["id"])["keys"]["color"] for c in port.tab.state["cards"]} == {
        "teal"
    }


TWO_DECKS = "decks:\n  - {id: port, table: cards.csv}\n  - {id: sea, cards: [{id: S1, title: Wave, text: Wet, cost: 1}]}\n"


def test_a_shared_template_says_so_and_can_be_split(designer):
    port = designer(TWO_DECKS, default=FREE)
    assert port.view()["sharedWith"] == {"templates/default.yaml": ["sea"]}
    port.do("own")
    port.do("delete", ids=["1"])
    assert (port.view()["sharedWith"], port.text()) == ({}, FREE)
    assert "{title}" not in port.text("port")


def test_a_plain_card_prints_every_column_and_the_theme_comes_back(designer):
    port = designer()
    themed = port.picture()
    port.do("plain")
    assert all(f"{{{field}}}" in port.text("port") for field in ("title", "type", "attack", "text"))
    assert {e["placing"] for e in port.view()["elements"]} == {"free"}
    assert [p for e in port.every() for p in e["problems"]] == port.errors() == []
    port.do("theme")
    assert is_same(port.picture(), themed)


def test_the_way_back_to_the_theme_leaves_other_decks_their_design(designer):
    port = designer(TWO_DECKS, default=FREE)
    sea = port.picture("S1")
    port.do("theme")
    assert port.view()["origin"] == "theme"
    assert is_same(port.picture("S1"), sea)


@pytest.mark.parametrize("templates", [{}, {"default": FREE}])
def test_a_back_is_printed_once_it_is_designed(designer, templates):
    port = designer(**templates)
    before = port.picture(side="back")
    assert not port.view(side="back")["printed"]
    port.do("set", side="back", changes=[{"id": "0", "keys": {"meant": True}}])
    assert port.view(side="back")["printed"]
    assert is_same(port.picture(side="back"), before)


def test_a_column_prints_as_what_it_holds(designer):
    port = designer(default="elements: []\n")
    for field in ("title", "text", "attack"):
        port.do("add", field=field)
    title, text, attack = yaml.safe_load(port.text())["elements"]
    assert (title["text"], title["bold"], text["text"]) == ("{title}", True, "{text}")
    assert attack["panel"]["shape"] == "ellipse"
    assert [p for e in port.every() for p in e["problems"]] == port.errors() == []


def test_a_problem_is_marked_on_its_element(designer):
    template = 'elements:\n  - {text: "{title}", box: [5, 5, 50, 9], color: white}\n  - {text: "{text}", box: [5, 20, 9, 4]}\n  - {text: Hi, style: nope}\n  - {icon: star, box: [5, 40, 9, 9]}\n'
    codes = [[p["code"] for p in e["problems"]] for e in designer(default=template).every()]
    assert codes == [["faint-text"], ["overflow"], ["unknown-style"], []]


def test_a_fault_in_a_part_that_is_used_twice_is_marked_where_it_is(designer):
    top = "elements:\n  - {include: part}\n  - {shape: rect, box: [0, 40, 63, 48], fill: black}\n  - {include: part, at: [0, 50]}\n"
    port = designer(default=top, part="elements: [{text: Hello, box: [5, 5, 50, 9]}]")
    assert [e["id"] for e in port.every() if e["problems"]] == ["2.include.0"]


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize(
    "piece",
    [
        "size: [44, 67]",
        "landscape: true",
        "kind: token, shape: round, size: [25, 25]",
        "kind: token, shape: hex, size: [40, 46]",
        "kind: board, size: [180, 250]",
    ],
)
def test_a_plain_card_suits_any_piece(designer, piece, side):
    card = "{title: Reef, cost: 2, text: Sail on.}"
    port = designer(f"decks: [{{id: port, {piece}, cards: [{card}]}}]")
    port.do("plain", side=side)
    assert [
        p["message"]
        for e in port.every(side=side)
        for p in e["problems"]
        if p["severity"] == "error"
    ] == []


def test_what_is_dragged_is_drawn_apart_from_the_rest(designer):
    port = designer(
        default="elements: [{shape: rect, fill: '#0000ff'}, {shape: rect, box: [0, 0, 9, 9], fill: '#ff0000'}]"
    )
    only, without = port.picture(only="1"), port.picture(without="1")
    assert (only.getpixel((9, 9)), only.getpixel((200, 200))[3]) == ((255, 0, 0, 255), 0)
    assert without.getpixel((9, 9))[:3] == pytest.approx((0, 0, 255), abs=3)


def test_random_edits_leave_readable_files_and_undo_restores_them(designer):
    port, chance = designer(), random.Random(27)
    files = port.files()
    for _ in range(12):
        every = port.every()
        one, other = chance.choice(every), chance.choice(every)
        frame = {"x": chance.randint(3, 30), "y": chance.randint(3, 50), "width": 25, "height": 20}
        edit, arguments = chance.choice(
            [
                (
                    "place",
                    {"changes": [{"id": one["mover"], **frame, "freed": chance.random() < 0.7}]},
                ),
                (
                    "reorder",
                    {"id": one["id"], "parent": chance.choice(["", other["id"]]), "index": 1},
                ),
                ("duplicate", {"ids": [one["id"], other["id"]]}),
                ("delete", {"ids": [chance.choice([e for e in every if not e["children"]])["id"]]}),
                ("add", {"tool": chance.choice(["text", "line", "row", "column", "hex"])}),
            ]
        )
        answer = port.tab.send(f"design.{edit}", {"card": port.card, **arguments})
        assert [p["code"] for p in answer.json.get("problems", ())] in ([], ["cannot-edit"])
    assert port.files() != files
    while port.tab.state["undo"]:
        port.tab.post("/undo")
    assert port.files() == files


@pytest.mark.parametrize("at", [[60, 2], [0, 0], [63, 88], [30, 16]])
def test_a_dropped_column_suits_its_cells_and_reads_where_it_lands(designer, at):
    cards = "[{title: Oar, mana: '(STR) (STR) (STR) (STR) (STR) (STR)', text: Row.}, {title: Net, mana: (STR)}]"
    port = designer(f"decks: [{{id: port, cards: {cards}}}]")
    assert "only here" in port.do("add", field="mana", at=at)["notices"][0]
    added = yaml.safe_load(port.text("port"))["elements"][-1]
    x, y, width, height = added["box"]
    assert (x > 3, y > 3, x + width < 60, y + height < 85, height <= 10) == (True,) * 5
    assert ("outline" in added) == (at[1] < 50)  # lower down lies the white panel
    assert port.errors() == []


def test_a_hidden_id_is_called_the_cards_id(designer):
    port = designer()
    port.do("add", tool="rect", at=[31, 84])
    port.place(port.every()[-1], y=78, height=8)
    assert port.find("Card's id")["problems"][0]["message"].startswith("The card's id (")
