"""Where `--scan-marks` puts its marks, and what they are."""

from hashlib import blake2b
from pathlib import Path

import pdfplumber
import pytest
import yaml

from components.model.source import Source
from components.shapes.scan_patterns import pattern, too_alike, turns
from layout.cards.faces import FaceDrawer
from layout.marks import Rect
from layout.proof.drawn import meet
from output.kit.pdfs import BuildOptions, as_printed
from rules.loading import load_game
from tests import ROOT
from tests.photographs import printed
from tests.playtest.declared import numbered, write_game

LONG = "Each other player discards a card, unless they pay you two gold. " * 3
TABLES = {
    "stats": f'Name,Type,Cost,VP,Attack,Speed,Text\nGoblin Raider of the Night,Beast,2,1,3,1,"{LONG}"\n',
    "numbers": "value,color,title\n1,red,\n12,blue,Twelve\n",
    "words": f'text\n"{LONG * 2}"\n',
}
NEVER_FANNED = ("student", "teacher", "treasure", "disciple", "master")
GAMES = [
    *(Source("sotsugyo"), Source("rumble-seed"), Source("rumble-seed", variant="grotto")),
    *(Source(ROOT / "examples" / name) for name in ("cribbage", "scopa")),
    *(Source(f"{name}.csv") for name in TABLES),
]


def drawn(source, lang="en"):
    drawer = FaceDrawer(as_printed(load_game(source), BuildOptions(scan_marks=True)), lang)
    return list(drawer.pieces()), drawer.problems


def with_template(*elements, deck=(), **keys):
    Path("own/templates").mkdir(parents=True, exist_ok=True)
    deck = {"id": "d", "template": "face", "cards": [{"id": "a", "text": LONG * 2}], **dict(deck)}
    Path("own/game.yaml").write_text(yaml.safe_dump({"decks": [deck]}))
    Path("own/templates/face.yaml").write_text(yaml.safe_dump({"elements": list(elements), **keys}))
    return "own"


def words_under_marks(pnp, game, *codes):
    """Compare the PDF's own words with the tiles, on a page that is one card."""
    options = ("--scan-marks", "--paper", "100x125", "--json")
    run = pnp("build", "--game", game, *options)
    assert (run.code, run.codes) == (0, list(codes)), run.err
    with pdfplumber.open(run.json["files"][0]["path"]) as pdf:
        page = pdf.pages[0]
        tiles = [c for c in page.curves if abs(c["width"] - 28.35) + abs(c["height"] - 28.35) < 0.1]
        boxes = [
            [Rect(o["x0"], o["top"], o["width"], o["height"]) for o in some]
            for some in (tiles, page.chars)
        ]
        assert len(tiles) == 2 and len(page.chars) > 100
        return [char for tile in boxes[0] for char in boxes[1] if meet(tile, char)]


@pytest.mark.parametrize("source", GAMES, ids=lambda s: f"{Path(s.name).name}-{s.variant}")
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_bundled_games_and_automatic_looks_leave_two_corners_free(source, lang):
    for name, text in TABLES.items():
        Path(f"{name}.csv").write_text(text, encoding="utf-8")
    pieces, problems = drawn(source, lang)
    assert problems == []
    for piece in pieces:
        width, height = piece.deck.size
        left, right = (3.6, width - 13.6)[:: -1 if piece.deck.id in NEVER_FANNED else 1]
        corners = [(left, 3.6, 10, 10), (right, height - 13.6, 10, 10)]
        wanted = corners if piece.deck.entry.kind == "card" else []
        assert [tuple(tile) for tile in piece.scan_tiles] == [pytest.approx(box) for box in wanted]


@pytest.mark.parametrize("keys", [{}, {"scan_marks": [4, 30]}])
def test_a_templates_text_gives_way(pnp, keys):
    game = with_template({"text": "{text}", "box": [4, 4, 55, 78], "size": 12}, **keys)
    assert words_under_marks(pnp, game) == []
    assert drawn(game)[0][0].scan_tiles[0][:2] == tuple(keys.get("scan_marks", (3.6, 3.6)))


def test_a_template_from_a_table_takes_marks_as_it_is(pnp):
    Path("stats.csv").write_text(TABLES["stats"], encoding="utf-8")
    pnp("new", "made", "--from", "stats.csv")
    assert words_under_marks(pnp, "made") == []


@pytest.mark.parametrize(
    ("rows", "code", "status"), [(10, "no-room-for-marks", 1), (8, "one-scan-mark", 0)]
)
def test_a_full_card_is_never_overprinted(pnp, rows, code, status):
    cells = [
        {"text": "W", "size": 16, "box": [4 + 8 * x, 3 + 8 * y, 7, 8]}
        for x in range(7)
        for y in range(rows)
    ]
    run = pnp("build", "--game", with_template(*cells), "--scan-marks", "--no-ids", "--json")
    assert (run.code, run.codes) == (status, [code])


@pytest.mark.parametrize(
    ("shape", "size", "given", "tiles", "code"),
    [
        ("round", "50x50", [20, 5], 2, None),
        ("round", "50x50", [3, 3], 0, "outside-safe-zone"),
        ("hex", "43.3x50", [3, 3], 0, "outside-safe-zone"),
        ("triangle", "60x60", [12, 46], 1, "one-scan-mark"),  # the other would be beside the tip
        ("rect", "63x88", [24, 35], 1, "one-scan-mark"),  # the other would lie on it
        ("round", "30x30", None, 1, "one-scan-mark"),
        ("triangle", "40x40", None, 1, "one-scan-mark"),
    ],
)
def test_a_mark_is_never_cut_or_covered_by_the_other(shape, size, given, tiles, code):
    deck = {"kind": "token", "shape": shape, "size": size}
    keys = {"scan_marks": given} if given else {}
    pieces, problems = drawn(with_template({"shape": "rect", "fill": "red"}, deck=deck, **keys))
    assert sum(len(piece.scan_tiles) for piece in pieces) == tiles
    assert [problem.code for problem in problems] == [code] * bool(code)
    assert all(p.place.key == "scan_marks" for p in problems if p.severity == "error")


def test_a_mark_hides_no_small_shape():
    pip = {"shape": "ellipse", "fill": "red", "box": [4, 4, 8, 8]}
    assert drawn(with_template(pip))[0][0].scan_tiles[0][:2] == pytest.approx((63 - 13.6, 3.6))


def test_a_mark_depends_on_the_two_ids_alone():
    def top_mark(cards, name="game"):
        folder = write_game(cards, name=name)
        return next(piece.front.marks[-3] for piece in drawn(folder)[0] if piece.card.id == "c1")

    first = top_mark(numbered(1, 2))
    assert top_mark(numbered(5, 6, 7)[::-1]) == first != top_mark(numbered(1, 2), "other")
    digest = blake2b(b"pnp scan marks 1\nsotsugyo\nschool-blue-3\n0", digest_size=5).hexdigest()
    assert pattern("sotsugyo", "school-blue-3") == int(digest[:9], 16)


def test_marks_that_are_too_alike_stop_the_build(pnp):
    first, second = (pattern("game", card) for card in ("c3188", "c6190"))
    assert min((first ^ turned).bit_count() for turned in turns(second)) <= 2
    assert list(too_alike([first, 0xFFF000, turns(first ^ 0b101)[1], first ^ 0b111 << 20])) == [
        (0, 2)
    ]
    folder = write_game([{"id": card, "points": 1} for card in ("c3188", "c6190")])
    assert pnp("build", "--game", folder, "--json").code == 0
    run = pnp("build", "--game", folder, "--scan-marks", "--json")
    assert (run.code, run.codes) == (1, ["alike-marks"])


def test_a_mark_is_the_same_in_every_ink():
    folder = write_game(numbered(1)).resolve()
    corners = [
        printed(folder, ink=ink)["c0"].pixels[50:156, 50:156] for ink in ("color", "low", "gray")
    ]
    assert corners[0].min() == 0 and all((corner == corners[0]).all() for corner in corners)


def test_the_manifest_can_keep_them_on_for_reprints(pnp, edited):
    game = edited("rumble-seed")
    pnp("build", "--game", game, "--scan-marks")
    edited("rumble-seed", ("game.yaml", "card_size:", "scan_marks: true\ncard_size:"))
    assert pnp("build", "--game", game, "--changed", "--json").json["files"] == []
