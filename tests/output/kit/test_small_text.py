"""A text that overflows at its smallest size shrinks further only if it has a `last_size`."""

from tests.fonts import BUNDLED, advance
from tests.typesetting import EM, Card, write_card

WORD = "~" * 20
WIDTH = round(0.9 * advance(BUNDLED / "NotoSans-Regular.ttf", WORD) * EM, 1)


def game(**style):
    return write_card(WORD, box=[4, 10, WIDTH, 20], **style)


def test_it_shrinks_below_its_smallest_size_with_a_warning(pnp):
    run = pnp("build", "--game", game(last_size=5), "--json")
    assert (run.code, run.codes, run.json["problems"][0]["cards"]) == (0, ["small-text"], ["c1"])
    printed = Card(10)
    assert printed.lines == [WORD] and 8 <= printed.glyphs[0].size < 10
    assert printed.ink()[2] * EM <= WIDTH


def test_without_a_last_size_it_overflows(pnp):
    run = pnp("build", "--game", game(), "--json")
    assert (run.code, run.codes) == (1, ["overflow"])
