"""The panel of a selected element: its keys, what it offers for them, and what it refuses."""

import io
import re

import pytest
import yaml
from PIL import Image
from pydantic import Field

from components.model.design.elements.figures import ShapeElement
from components.model.design.elements.nesting import KINDS
from components.model.design.finishes import Mask, Shadow
from components.model.design.values import Extent
from layout.designing.panel.words import CHOICES
from layout.fonts.files import BUNDLED_FONTS
from tests import ROOT
from tests.pnp.web.editor.test_design import FREE, Designer, is_same, write_game

HOLD_ELEMENTS = {"group", "row", "column", "under"}
SHAPE, TITLE, STACK = "0", "1", "2"
STAR = "2.column.1"


@pytest.fixture
def start(tab, tmp_path):
    def started(*manifest, **templates):
        folder = write_game(tmp_path / "harbour", *manifest, **templates)
        return Designer(tab(folder), folder)

    return started


@pytest.fixture
def designer(start):
    return start(default=FREE)


def names_of(model):
    return {field.alias or name for name, field in model.model_fields.items()} - HOLD_ELEMENTS


def by_name(keys):
    return {key["name"]: key for key in keys}


def every(keys):
    for key in keys:
        yield key
        yield from every(key["inner"])


def wrong(designer, element, keys):
    body = {"card": designer.card, "changes": [{"id": element, "keys": keys}]}
    return designer.tab.post("/panel/check", body).json["wrong"]


def test_no_key_of_any_kind_is_missing(designer):
    kinds = designer.tab.get("/panel/keys").json["kinds"]

    assert {kind: set(by_name(keys)) for kind, keys in kinds.items()} == {
        kind: names_of(model) for kind, model in KINDS.items()
    }
    text = by_name(kinds["text"])
    assert set(by_name(text["shadow"]["inner"])) == names_of(Shadow)
    assert set(by_name(text["mask"]["inner"])) == names_of(Mask)


def test_each_key_and_choice_has_a_word_and_a_control(designer):
    kinds = designer.tab.get("/panel/keys").json["kinds"]
    keys = [key for listed in kinds.values() for key in every(listed)]
    panel = ROOT / "frontend/src/pages/design/panel"
    source = "".join((panel / name).read_text("utf-8") for name in ("Control.tsx", "KeyRows.tsx"))

    assert [key["name"] for key in keys if key["section"] == "more"] == []
    assert {choice["value"] for key in keys for choice in key["choices"]} <= CHOICES.keys()
    assert {key["control"] for key in keys} <= set(re.findall(r'(\w+)"?:', source))


def test_limits_and_defaults_are_those_of_the_reference(designer):
    text = by_name(designer.tab.get("/panel/keys").json["kinds"]["text"])

    def facts(name):
        return [text[name][fact] for fact in ("control", "default", "least", "most")]

    assert facts("size") == ["number", 9, 2, 400]
    assert facts("leading") == ["number", 1.35, 0.8, 4]
    assert facts("opacity") == ["share", 1, 0, 1]


def test_a_new_key_shows_by_itself(designer, monkeypatch):
    class Bevelled(ShapeElement):
        bevel_depth: Extent = Field(0.4)

    monkeypatch.setitem(KINDS, "shape", Bevelled)
    new = by_name(designer.tab.get("/panel/keys").json["kinds"]["shape"])["bevel_depth"]

    assert (new["label"], new["section"], new["control"]) == ("bevel depth", "more", "number")
    assert (new["default"], new["least"]) == (0.4, 0)


@pytest.mark.parametrize(
    ("element", "keys", "said"),
    [
        (TITLE, {"size": "1"}, "at least 2"),
        (TITLE, {"color": "bleu"}, "bleu"),
        (TITLE, {"text": "{titel}"}, "titel"),
        (TITLE, {"text": "{icon:no-such-thing}"}, "no-such-thing"),
        (TITLE, {"font": "No Such Font"}, "No Such Font"),
        (TITLE, {"shadow.color": "bleu"}, "bleu"),
        (SHAPE, {"shape": "polygon"}, "polygon"),
        (SHAPE, {"inset": "200"}, "inset"),
        (SHAPE, {"gradient": ["red", "blue"], "stops": ["80%", "20%"]}, "low to high"),
        (STAR, {"repeat": "many"}, "many"),
        (STAR, {"box": ["1", "1", "5", "5"]}, "places its children"),
        (STACK, {"panel.fill": "bleu"}, "bleu"),
        ("2.column.2", {"color": "bleu"}, "bleu"),  # which this card doesn't show
    ],
)
def test_what_pnp_would_refuse_is_said_before_it_is_written(designer, element, keys, said):
    before = designer.files()

    assert said in wrong(designer, element, keys)
    assert designer.files() == before


@pytest.mark.parametrize(
    "keys",
    [{"size": "300", "min_size": "300"}, {"color": "{slot.accent} deep"}, {"size": None}],
    ids=["it no longer fits", "a slot that is new to the template", "a key is cleared"],
)
def test_a_sound_value_is_taken(designer, keys):
    assert wrong(designer, TITLE, keys) is None


def test_an_old_fault_does_not_block_another_change(start):
    designer = start(default='elements:\n  - {text: "{titel}", box: [5, 5, 50, 9]}\n')

    assert wrong(designer, "0", {"size": "12"}) is None
    assert wrong(designer, "0", {"text": "{title}"}) is None


def test_every_layer_of_a_theme_takes_a_change(start):
    designer = start()

    assert {wrong(designer, each["id"], {"opacity": "50%"}) for each in designer.every()} == {None}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"if": {"type": "building"}}, 2),
        ({"unless": {"type": "Building"}}, 1),
        ({"if": "cost"}, 2),
        ({"unless": {"cost": ""}}, 3),
        ({"if": {"cost": "{cost|-}", "attack": "{attack|-}"}}, 2),
        ({"if": {"type": "Building", "cost": []}}, 1),
        ({"if": {"cost": ["0", "1"]}, "unless": {"attack": ""}}, 1),
        ({"if": "no such column"}, None),
    ],
)
def test_a_condition_is_counted_over_the_deck(designer, condition, holds):
    tally = designer.tab.post("/panel/tally", {"card": designer.card, "condition": condition}).json

    assert (tally["holds"], tally["total"]) == (holds, 3)


def test_a_condition_offers_the_values_that_the_cards_have(designer):
    body = {"card": designer.card, "condition": {"if": {"type": "x", "attack": "1"}}}

    assert designer.tab.post("/panel/tally", body).json["values"] == {
        "type": [["Building", 2], ["Ancient relic", 1]],
        "attack": [["1", 1], ["4", 1]],
    }


def test_each_offered_colour_prints_as_its_swatch(designer):
    colors = designer.tab.get("/panel/choices", card=designer.card).json["colors"]
    by_card = [each["value"] for each in colors["by_card"]]
    assert {"{slot.accent}", "{type.theme}"} <= set(by_card)
    assert colors["used"] == ["blue 20%"]

    for color in (*by_card, colors["theme"][0], "red", "blue deep"):
        designer.do("set", changes=[{"id": SHAPE, "keys": {"fill": color}}])
        printed = designer.picture().convert("RGB").getpixel((140, 120))
        swatch = tuple(bytes.fromhex(colors["looks"][color][1:]))
        assert printed == pytest.approx(swatch, abs=2), color  # the page's picture is a JPEG


def use_font(designer, **font):
    return designer.tab.send("panel.font", {"card": designer.card, "ids": [TITLE]} | font)


def test_each_bundled_font_is_shown_in_its_own_letters_and_can_be_used(designer):
    fonts = designer.tab.get("/panel/fonts").json["fonts"]
    bundled = [font["name"] for font in fonts if font["origin"] == "bundled"]
    assert {"Grenze", "Oxanium", "Noto Sans"} <= set(bundled)

    for name in bundled:
        specimen = Image.open(io.BytesIO(designer.tab.get("/panel/font.png", name=name).data))
        assert specimen.getchannel("A").getbbox(), name
    before = designer.picture()
    assert use_font(designer, font="Grenze").status_code == 200
    assert not is_same(designer.picture(), before)
    assert designer.errors() == []


def test_an_uploaded_font_is_stored_named_and_used_in_one_step(designer):
    before = designer.files()
    data = (BUNDLED_FONTS / "Oxanium-Bold.ttf").read_bytes()

    for _ in range(2):  # the second time changes nothing
        token = designer.tab.upload("heading.ttf", data).json["token"]
        assert use_font(designer, upload=token).status_code == 200

    manifest = yaml.safe_load((designer.folder / "game.yaml").read_text(encoding="utf-8"))
    assert manifest["fonts"] == {"heading-2": "fonts/heading.ttf"}  # the theme has a `heading`
    assert yaml.safe_load(designer.text())["elements"][1]["font"] == "heading-2"
    assert designer.errors() == []
    designer.tab.post("/undo")
    assert designer.files() == before


def test_a_damaged_or_unknown_font_changes_nothing(designer):
    before = designer.files()
    half = (BUNDLED_FONTS / "Oxanium-Bold.ttf").read_bytes()[:5000]
    token = designer.tab.upload("half.ttf", half).json["token"]

    assert "damaged" in use_font(designer, upload=token).json["problems"][0]["message"]
    assert use_font(designer, font="No Such Font").status_code != 200
    assert designer.files() == before
