"""Mistakes in a template that show only on the drawn card, and things like them that are fine."""

import io

import pytest
from PIL import Image

from tests.printing import Face, write_game

BOX = [5, 20, 53, 10]
TEXT = {"text": "{title}", "box": BOX}
WHITE_TEXT = TEXT | {"color": "white"}
STAR = {"icon": "star", "box": [20, 40, 10, 10]}
DARK = {"shape": "rect", "fill": "navy"}


def picture():
    """Dark above, and clear below."""
    image, data = Image.new("RGBA", (630, 880)), io.BytesIO()
    image.paste((20, 20, 40, 255), (0, 0, 630, 440))
    image.save(data, "PNG")
    return {"p.png": data.getvalue()}


def lint(pnp, elements, cards=({"id": "c", "title": "Dragon"},), **deck):
    game = write_game(elements, cards=cards, files=picture(), **deck)
    return pnp("lint", "--strict", "--game", game, "--json")


@pytest.mark.parametrize(
    ("elements", "code"),
    [
        ([TEXT, TEXT | {"text": "Gain 1"}], "text-over-text"),
        ([TEXT, {"text": "{title} down", "box": [7, 10, 6, 25], "rotate": 90}], "text-over-text"),
        ([TEXT, {"shape": "rect", "fill": "yellow"}], "hidden-text"),
        ([TEXT, {"shape": "ellipse", "box": [12, 18, 8, 8], "fill": "red"}], "hidden-text"),
        ([TEXT, {"image": "p.png"}], "hidden-text"),
        ([TEXT, {"icon": "circle", "box": [4, 17, 9, 9]}], "hidden-text"),
        ([STAR, {"shape": "rect", "box": [5, 38, 53, 20], "fill": "white"}], "hidden-icon"),
        ([DARK | {"fill": "#111111"}, STAR | {"icon": "sun"}], "faint-icon"),
        ([STAR | {"color": "white"}], "faint-icon"),
        (
            [DARK | {"box": [4, 19, 55, 40], "radius": 18, "corners": "cut"}, WHITE_TEXT],
            "faint-text",
        ),
        ([WHITE_TEXT | {"outline": "#eeeeee"}], "faint-text"),
        ([STAR | {"opacity": 0.02}], "faint-icon"),
        (
            [DARK | {"fill": "#000000"}, {"text": "2 {icon:sun}", "box": BOX, "color": "#ff0000"}],
            "faint-icon",
        ),
        (
            [
                DARK | {"fill": "#000000", "box": [20, 0, 43, 88]},
                {"icon": "sun", "repeat": 5, "box": BOX},
            ],
            "faint-icon",
        ),
        ([WHITE_TEXT], "faint-text"),
        ([DARK, TEXT], "faint-text"),
        ([DARK | {"box": [4, 19, 5, 10]}, TEXT | {"text": "{title} of the Sea"}], "faint-text"),
        ([{"image": "p.png"}, TEXT], "faint-text"),
        ([{"image": "p.png"}, WHITE_TEXT | {"box": [5, 60, 53, 10]}], "faint-text"),
        (
            [{"shape": "rect", "gradient": ["black", "white"], "stops": [0.4, 0.6]}, TEXT],
            "faint-text",
        ),
        ([TEXT | {"opacity": 0.1}], "faint-text"),
        (
            [
                {"track": "0-5", "fill": "navy", "color": "white", "box": BOX},
                {"text": "{title}", "box": [5, 50, 50, 9]},
            ],
            "faint-text",
        ),
        ([STAR | {"box": [58, 40, 10, 10]}], "cut-icon"),
        ([STAR | {"box": [80, 40, 10, 10]}], "cut-icon"),
        ([{"group": [STAR | {"box": [3, 3, 10, 10]}], "rotate": 90}], "cut-icon"),
    ],
)
def test_a_mistake_is_a_warning_unless_it_is_meant(pnp, elements, code):
    run = lint(pnp, elements)
    assert (run.code, run.codes) == (1, [code])
    assert pnp("build", "--game", "g").code == 0
    assert lint(pnp, [{"group": elements, "meant": True}]).codes == []


@pytest.mark.parametrize(
    "elements",
    [
        [TEXT, TEXT | {"align": "right"}, TEXT | {"valign": "bottom"}],
        [TEXT, {"shape": "rect", "box": [2, 2, 59, 84], "stroke": "black", "line": 1}],
        [TEXT, {"shape": "ellipse", "box": [5, 20, 53, 50], "fill": "red"}],
        [TEXT, {"shape": "rect", "fill": "yellow", "opacity": 0.2}],
        [TEXT | {"box": [5, 60, 53, 10]}, {"image": "p.png"}],
        [{"image": "p.png"}, WHITE_TEXT],
        [WHITE_TEXT | {"outline": "black"}],
        [DARK, {"shape": "rect", "box": BOX, "fill": "white"}, TEXT],
        [
            {"icon": "circle", "box": [20, 40, 20, 20]},
            WHITE_TEXT | {"box": [20, 40, 20, 20], "align": "center", "valign": "middle"},
        ],
        [
            {"icon": "star", "box": [0, 0, 30, 10]},
            {"icon": "circle", "box": [52.6, 20, 10.6, 10.6]},
        ],
    ],
)
def test_what_only_looks_like_one_is_clean(pnp, elements):
    assert lint(pnp, elements).codes == []


def test_an_icon_is_judged_by_the_real_outline(pnp):
    corner = [STAR | {"box": [1, 1, 8, 8]}]
    assert lint(pnp, corner).codes == []
    assert lint(pnp, corner, shape="hex", size="50x57.7").codes == ["cut-icon"]


def test_one_fault_is_reported_once_with_its_cards(pnp):
    titles = {
        "a": "Ox",
        "b": "An extremely long title of a card",
        "c": "Another title that is much too long",
    }
    cards = [{"id": key, "title": title} for key, title in titles.items()]
    (problem,) = lint(pnp, [TEXT, {"text": "9999", "box": [40, 20, 15, 6]}], cards).json["problems"]
    assert (problem["code"], problem["cards"]) == ("text-over-text", ["b", "c"])


def test_the_id_moves_aside(pnp):
    foot = {"text": "{title}", "box": [3, 75, 57, 10], "valign": "bottom", "align": "center"}
    assert lint(pnp, [foot]).codes == []
    pnp("build", "--game", "g")
    assert Face().word("c")[0] > Face().word("Dragon")[2]


@pytest.mark.parametrize(("radius", "codes"), [(0, []), (9, ["cut-icon"])])
def test_an_icon_in_a_rounded_corner(pnp, radius, codes):
    assert lint(pnp, [{"icon": "square", "box": [0.5, 0.5, 4, 4]}], radius=radius).codes == codes


def test_a_picture_is_judged_anew_after_an_edit(pnp):
    game = write_game([{"text": "{icon:dot}", "box": BOX}], files={"icons/dot.png": b""})
    for color, codes in (("black", []), ("white", ["faint-icon"]), ("red", [])):
        Image.new("RGB", (300, 300), color).save(f"{game}/icons/dot.png")
        assert pnp("lint", "--game", game, "--json").codes == codes


def test_a_white_icon_in_one_cards_text(pnp):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#fff" d="M0 0h9v9z"/></svg>'
    cards = [{"id": name, "title": f"1 {{icon:{name}}}"} for name in ("star", "ghost", "sun")]
    game = write_game([TEXT], cards=cards, files={"icons/ghost.svg": svg})
    (problem,) = pnp("lint", "--game", game, "--json").json["problems"]
    assert (problem["code"], problem["cards"]) == ("faint-icon", ["ghost"])


def test_one_fault_is_found_among_many_elements(pnp):
    boxes = [[5 + 5 * (n % 10), 5 + 7 * (n // 10), 5, 6] for n in range(100)]
    texts = [{"text": str(n), "box": box} for n, box in enumerate(boxes)]
    run = lint(pnp, [*texts, {"shape": "rect", "fill": "red", "box": boxes[57]}])
    assert run.codes == ["hidden-text"] and "'57'" in run.out


def test_each_text_of_a_pile_is_reported_once(pnp):
    assert (
        lint(pnp, [TEXT | {"text": f"Dragon {n}"} for n in range(5)]).codes
        == ["text-over-text"] * 4
    )
