import PIL.Image
import pytest

from tests import pdfs
from tests.games import write_game

LEFT, TOP = 10.5, 16.5  # of the first card on A4


@pytest.fixture
def build(pnp, tmp_path):
    def run(**parts):
        return pnp("build", "--game", write_game(tmp_path / "g", **parts), "--json")

    return run


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "pnp-out/g.pdf"


def test_users_text_prints_as_typed(build, pdf):
    typed = "R&D <Attack> a<b {x} } 2 ** 3 (a) \\\\ {title.__class__}"
    assert build(cards=f"[{{id: one, text: '{typed}'}}]").code == 0
    assert typed.replace(" ", "") in "".join(pdfs.text(pdf).split())


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("word " * 200, "overflow", "7 pt"),
        ("x" * 80, "overflow", "one word is wider"),
        ("Launch \ue000", "missing-glyph", "U+E000"),
        ("{icon:hart}", "unknown-icon", "heart"),
    ],
)
def test_a_card_that_cannot_print_is_named_and_nothing_is_written(build, pdf, text, code, named):
    build()
    earlier = pdf.read_bytes()
    run = build(cards=f"[{{id: good, text: fine}}, {{id: faulty, text: '{text}'}}]")
    assert (run.code, run.codes) == (1, [code])
    assert "faulty" in run.err and named in run.err
    assert pdf.read_bytes() == earlier
    assert not list(pdf.parent.glob(".*"))


def test_all_problems_come_at_once(build):
    template = """
    elements:
      - {text: "{txet}", box: [5, 5, 53, 9]}
      - {text: Edge, box: [1, 20, 53, 9]}
      - {text: x, style: nope}
      - {shape: rect, fill: bleu}
      - {include: absent}
    """
    run = build(template=template, deck="total: 2, ")
    assert sorted(run.codes) == [
        "outside-safe-zone", "unknown-color", "unknown-field", "unknown-style", "unknown-template", "wrong-total",
    ]  # fmt: skip
    assert "Did you mean 'text'?" in run.err and "Did you mean 'blue'?" in run.err


def test_a_mistyped_template_key_gets_its_line_and_the_nearest_key(build):
    run = build(template="elements:\n  - group:\n    - {icon: heart, repaet: 2}\n  - {txet: a}\n")
    assert "main.yaml:3" in run.err and "Did you mean 'repeat'?" in run.err
    assert "main.yaml:4" in run.err and "needs one of these keys" in run.err


def test_a_template_that_includes_itself_is_refused(build):
    assert build(template="elements: [{include: main}]").codes == ["over-limit"]


def test_conditions_choose_by_a_cards_fields(build, pdf):
    template = """
    elements:
      - {text: RARE, box: [5, 5, 50, 9], if: rare}
      - {text: CHEAP, box: [5, 15, 50, 9], if: {cost: [0, 1]}}
      - {text: PLAIN, box: [5, 25, 50, 9], unless: rare}
    """
    build(
        cards="[{id: a, rare: yes, cost: 1}, {id: b, rare: no, cost: 0}, {id: c, cost: 2}]",
        template=template,
    )
    words = pdfs.words(pdf)
    assert (words["RARE"], words["CHEAP"], words["PLAIN"]) == (1, 2, 2)


def test_icons_repeat_in_the_elements_colour(build, pdf):
    template = """
    elements:
      - icon: square
        repeat: "{n}"
        box: [5, 5, 50, 10]
        gap: 0
        align: start
        color: #ff0000
    """
    build(cards="[{id: a, n: 3}]", template=template)
    page = pdfs.document(pdf)[0]
    seen = [pdfs.color_at(page, LEFT + 10 + 10 * n, TOP + 10) for n in range(5)]
    assert seen == [(255, 0, 0)] * 3 + [(255, 255, 255)] * 2


def test_an_image_is_drawn_upright_in_its_box(build, pdf, tmp_path):
    (tmp_path / "g").mkdir()
    image = PIL.Image.new("RGB", (600, 600), "#0000ff")
    image.paste("#ff0000", (0, 0, 300, 300))
    image.save(tmp_path / "g/art.png")
    assert build(template="elements: [{image: art.png, box: [10, 10, 40, 40]}]").code == 0
    page = pdfs.document(pdf)[0]
    assert pdfs.color_at(page, LEFT + 20, TOP + 20) == (255, 0, 0)
    assert pdfs.color_at(page, LEFT + 20, TOP + 40) == (0, 0, 255)


def test_an_unwritable_output_exits_2(pnp, tmp_path):
    (tmp_path / "file").write_text("")
    run = pnp("build", "--game", write_game(tmp_path / "g"), "--out", tmp_path / "file/sub")
    assert run.code == 2 and "unwritable" in run.err
