"""Test backs by reading them from the PDF and turning them over as the paper would be."""

from pathlib import Path

import pytest

from tests import pdfs

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Deck, its size, whether it is a token, how many designs, and whether it has backs.
DECKS = [("a", (63, 88), 0, 11, 1), ("b", (63, 88), 0, 3, 0), ("c", (88, 63), 0, 2, 1),
         ("d", (44, 67), 0, 3, 1), ("e", (70, 120), 0, 1, 0), ("f", (20, 26), 1, 3, 1)]  # fmt: skip


@pytest.fixture
def mixed(tmp_path):
    """Write a mixed game. A word at the top of each face reveals an upside-down back."""
    (tmp_path / "g/templates").mkdir(parents=True)
    rows = []
    for deck, (width, height), token, count, backed in DECKS:
        for side in "FB":
            text = f'{{text: "{side}{deck}{{n}}", box: [3, 4, {width - 6}, 5], align: center}}'
            (tmp_path / f"g/templates/{side}{deck}.yaml").write_text(
                f"elements: [{{shape: rect, fill: '#ddeeff'}}, {text}]"
            )
        rows.append(
            f"- {{id: {deck}, size: {width}x{height}, kind: {['card', 'token'][token]}, template: F{deck}, "
            f"{f'back: B{deck}, ' * backed}cards: [{{each: {{n: 1-{count}}}, id: 'x{deck}{{n}}'}}]}}"
        )
    (tmp_path / "g/game.yaml").write_text("decks:\n" + "\n".join(rows))
    return tmp_path / "g"


def places(word):
    pages = pdfs.document(Path("pnp-out/g.pdf"))
    return [(number, *spot) for number, page in enumerate(pages) for spot in pdfs.find(page, word)]


def pairs():
    for deck, _, _, count, backed in DECKS:
        for n in range(1, count + 1):
            (front,), backs = places(f"F{deck}{n}"), places(f"B{deck}{n}")
            assert len(backs) == backed
            yield from ((front, back) for back in backs)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "mode",
    [
        "duplex",
        "duplex-short",
        "manual",
        "manual --stack reversed",
        "fold",
        "duplex --bleed 3 --gap 1",
    ],
)
def test_every_back_lies_behind_its_own_front(pnp, mixed, paper, mode):
    assert pnp("build", "--game", mixed, "--paper", paper, "--backs", *mode.split()).code == 0
    (width, height), total = PAPERS[paper], len(pdfs.document(Path("pnp-out/g.pdf")))
    for (page, x, y), (back_page, u, v) in pairs():
        sideways, over = (
            pytest.approx((width - u, v), abs=0.1),
            pytest.approx((u, height - v), abs=0.1),
        )
        if mode == "fold":
            assert back_page == page and (x, y) in (sideways, over)
            continue
        wanted = {"manual": total // 2 + page, "manual --stack reversed": total - 1 - page}
        assert back_page == wanted.get(mode, page + 1) and (mode in wanted or page % 2 == 0)
        assert (x, y) == (over if mode == "duplex-short" else sideways)


def test_the_viewer_is_told_the_flip_edge(pnp, mixed):
    pnp("build", "--game", mixed, "--backs", "duplex-short")
    assert b"/Duplex /DuplexFlipShortEdge" in Path("pnp-out/g.pdf").read_bytes()


def test_a_printer_profile_is_saved_and_applied(pnp, mixed):
    readings = "--right 1.5 --down -2 --line-a 147 --line-b 202 --flip short"
    assert pnp("calibrate", "--save", "home", *readings.split()).code == 0
    pnp("build", "--game", mixed, "--backs", "duplex", "--printer", "home")

    def printed(x, y, right=0, down=0):
        """Simulate a printer that is 2% short across, 1% long down, and puts backs left and low."""
        return 105 + (x - 105) * 0.98 - right, 148.5 + (y - 148.5) * 1.01 - down

    for (_, x, y), (_, u, v) in pairs():
        u, v = printed(u, v, 1.5, -2)
        assert printed(x, y) == pytest.approx((u, 297 - v), abs=0.1)
    first, second = (printed(*places(word)[0][1:]) for word in ("Fa1", "Fa2"))
    assert second[0] - first[0] == pytest.approx(63, abs=0.02)
    assert "Did you mean 'home'?" in pnp("build", "--game", mixed, "--printer", "hom").err
    pnp("calibrate", "--save", "home", "--right", "1")
    assert pnp("calibrate", "--list", "--json").json["printers"] == [
        {
            "name": "home",
            "right": 1,
            "down": -2,
            "scale_across": 0.98,
            "scale_down": 1.01,
            "flip": "short",
            "stack": "same",
        }
    ]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("paper", PAPERS)
def test_the_calibration_grid_is_centred_behind_the_cross(pnp, paper, lang):
    assert pnp("calibrate", "--paper", paper, "--lang", lang).code == 0
    front, back = pdfs.document(Path("pnp-out/calibration.pdf"))
    x, y = (side / 2 for side in PAPERS[paper])
    assert sum(pdfs.color_at(front, x, y, 300)) < 400 and sum(pdfs.color_at(back, x, y, 300)) < 400
    assert pdfs.color_at(front, x, y - 110) == (0, 0, 0)
    assert pdfs.find(back, "long")[0][1] == pytest.approx(y - 110, abs=1)


@pytest.mark.parametrize("game", ["sotsugyo", "rumble-seed"])
def test_two_millimetres_of_drift_marks_no_card(pnp, game):
    """Check that the backs are all one plain colour for 2 mm on both sides of every cut."""
    run = pnp("build", "--game", game, "--backs", "duplex", "--json", "--card", "*")
    assert run.codes == []
    seen = set()
    for page in list(pdfs.document(Path(f"pnp-out/{game}.pdf")))[1:-2:4]:
        image = pdfs.picture(page, 127)  # five pixels to the millimetre
        strips = [(x - 2, 14.5, x + 2, 282.5) for x in (10.5, 73.5, 136.5, 199.5)]
        strips += [(8.5, y - 2, 201.5, y + 2) for y in (16.5, 104.5, 192.5, 280.5)]
        for strip in strips:
            seen |= {
                color for _, color in image.crop([round(n * 5) for n in strip]).getcolors(1 << 24)
            }
    assert max(max(channel) - min(channel) for channel in zip(*seen, strict=True)) <= 3


def test_unlike_backs_that_touch_are_pointed_out(pnp, mixed):
    assert pnp("build", "--game", mixed, "--backs", "duplex", "--json").codes == ["backs-touch"]
    assert pnp("build", "--game", mixed, "--backs", "duplex", "--gap", "4", "--json").codes == []
