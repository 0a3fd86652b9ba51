"""A text that fitted in pnp 1.0 still builds, though today's font may be wider."""

import pytest

from tests.fonts import BUNDLED, advance
from tests.typesetting import EM, Card, write_card

WORD = "~" * 20
THEN, NOW = (
    advance(BUNDLED / f"{font}-Regular.ttf", WORD) * EM for font in ("BIZUDPGothic", "NotoSans")
)


def game(width, **style):
    return write_card(WORD, box=[4, 10, width, 20], **style)


def test_it_shrinks_below_its_smallest_size_with_a_warning(pnp):
    width = round(THEN + 0.1, 1)
    assert width < NOW
    run = pnp("build", "--game", game(width), "--json")
    assert (run.code, run.codes, run.json["problems"][0]["cards"]) == (0, ["small-text"], ["c1"])
    printed = Card(10)
    assert printed.lines == [WORD] and 8 <= printed.glyphs[0].size < 10
    assert printed.ink()[2] * EM <= width


@pytest.mark.parametrize(("spare", "style"), [(-0.2, {}), (0.1, {"letter_spacing": 0.001})])
def test_what_1_0_would_not_have_built_still_overflows(pnp, spare, style):
    run = pnp("build", "--game", game(round(THEN + spare, 1), **style), "--json")
    assert (run.code, run.codes) == (1, ["overflow"])
