"""`pnp scan`, from generated photographs to the right scores."""

import cmath
import io
import math
from collections import Counter
from pathlib import Path
from random import Random

import PIL.Image
import pytest

from benchmarks.scenes import Lying, fanned, in_rows
from checker.photos.sighting import SeenCard
from components.language import same
from components.model.sizes import Size
from rules.shapes.grid import Grid
from tests import ROOT
from tests.photographs import CRIBBAGE, RUMBLE, SOTSUGYO, photograph, printed, shoot
from tests.playtest.declared import numbered, write_game
from tests.three_drafts import declared

EXAMPLE = ROOT / "examples/cribbage"


@pytest.fixture
def scan(pnp):
    return lambda *args, game="rumble-seed": pnp("scan", *args, "--game", game, "--json")


def ids(run):
    return Counter(card["id"] for photo in run.json["photos"] for card in photo["cards"])


def scores(pnp, *options):
    report = pnp("check", "t.yaml", "--json", *options).json
    assert report["ok"], report["problems"]
    return {player["name"]: player["score"] for player in report["players"]}


@pytest.mark.parametrize(
    ("game", "players", "ink"), [("sotsugyo", SOTSUGYO, "color"), ("rumble-seed", RUMBLE, "low")]
)
def test_a_bundled_game_scores_as_when_it_is_typed(pnp, scan, game, players, ink):
    photos = [
        photograph(f"{name}.jpg", printed(game, ink=ink), cards) for name, cards in players.items()
    ]
    run = scan(*photos, "--tableau", "t.yaml", "--outlined", "found", game=game)
    assert (run.code, run.codes) == (0, [])
    for photo, cards in zip(run.json["photos"], players.values(), strict=True):
        assert [c["id"] + ">" * c["turned"] for c in photo["cards"]] == cards.split()
    typed = pnp("check", ROOT / f"examples/{game}-final.yaml", "--json").json["players"]
    assert scores(pnp) == dict(zip(players, (player["score"] for player in typed), strict=True))
    assert PIL.Image.open("found/Aki-found.jpg").size == (2000, 1500)


def test_a_declared_game_with_rival_holds(pnp, scan):
    deck = printed(EXAMPLE, ink="gray")
    photos = [photograph(f"{name}.jpg", deck, cards) for name, cards in CRIBBAGE.items()]
    run = scan(
        *photos, "--as", "Aki:hand,Ben:hand,Ben:crib,:starter", "--tableau", "t.yaml", game=EXAMPLE
    )
    assert (run.code, run.codes) == (0, [])
    assert scores(pnp, "--game", EXAMPLE) == {"Aki": 29, "Ben": 17}
    before = Path("t.yaml").read_text()
    assert scan(photos[0], "--tableau", "t.yaml", game=EXAMPLE).codes == ["exists"]
    run = scan(*photos[:3], "--as", "Aki,Ben,Ben", "--force", "--tableau", "t.yaml", game=EXAMPLE)
    assert run.code == 1 and set(run.codes) == {"which-hold", "wrong-size", "not-in-photo"}
    assert Path("t.yaml").read_text() == before
    run = scan(photos[0], "--tableau", "guessed.yaml", game=EXAMPLE)
    assert (run.code, Path("guessed.yaml").exists()) == (1, False)


def test_a_grid_keeps_its_places_and_what_is_no_card_is_asked_for(pnp, scan):
    holds = {"garden": {"decks": "cards", "grid": "3x2"}, "coins": {"number": [0, 9]}}
    steps = [{"each": "garden", "points": "points * (10 * row + column)"}]
    folder = write_game(numbered(1, 100, 10000), steps, holds=holds, players=[1]).resolve()
    deck = printed(folder)
    laid = [
        Lying(deck["c0"], -70, -50, 12),
        Lying(deck["c1"], 66, -22, 10),
        Lying(deck["c2"], -22, 56, 13),
    ]
    run = scan(shoot("A.jpg", laid), "--tableau", "t.yaml", game=folder)
    assert (run.code, run.codes) == (0, ["not-in-photo"])
    assert scores(pnp, "--game", folder) == {"A": 11 + 1300 + 220000}
    assert "coins" in Path("t.yaml").read_text().splitlines()[0]
    assert "grid-edge" in scan(shoot("B.jpg", laid[:2]), "--as", "B", game=folder).codes


def test_counters_that_no_camera_sees_are_never_taken_as_0(pnp, scan):
    holds = {"garden": {"decks": "cards", "carries": ["eggs"]}}
    steps = [{"sum": "points + eggs"}]
    folder = write_game(numbered(1, 100), steps, holds=holds, players=[1]).resolve()
    photo = photograph("A.jpg", printed(folder), "c0 c1")
    assert scan(photo, "--tableau", "t.yaml", game=folder).codes == ["not-in-photo"]
    assert pnp("check", "t.yaml", "--game", folder, "--json").json["standing"] == "incomplete"
    Path("t.yaml").write_text(Path("t.yaml").read_text().replace("? eggs", "2 eggs"))
    assert scores(pnp, "--game", folder) == {"A": 105}


@pytest.mark.parametrize(
    ("lattice", "size", "pitch"),
    [
        ("hex", "52x60", (56, 48.5)),
        ("flat-hex", "60x52", (56, 48.5)),
        ("square", "52x52", (56, 56)),
    ],
)
def test_a_map_keeps_its_places_unless_its_tiles_turn(pnp, scan, lattice, size, pitch):
    shape = "" if lattice == "square" else "shape: hex, "
    Path("tiles.csv").write_text("id,title,points\na,A,1\nb,B,100\nc,C,10000\nd,D,0\n")
    manifest = (
        f"id: land\ndecks: [{{id: tiles, table: tiles.csv, {shape}size: {size}}}]\n"
        f"scoring:\n  holds: {{land: {{decks: tiles, map: {lattice}}}}}\n"
        "  steps: [{each: land, points: points * (10 * row + column)}]\n"
    )
    Path("game.yaml").write_text(manifest)
    deck, laid = printed(Path.cwd()), []
    for key, (line, at) in zip("abcd", [(0, 0), (0, 1), (1, 1), (2, 1)], strict=True):
        along = (at + line % 2 / 2 * bool(shape)) * pitch[0] - 40
        across = line * pitch[1] - 50
        x, y = (across, along) if "flat" in lattice else (along, across)
        laid.append(Lying(deck[key], x, y, line * (60 if shape else 90)))
    photo = shoot("A.jpg", laid)
    assert scan(photo, "--tableau", "t.yaml", game=".").codes == []
    assert scores(pnp, "--game", ".") == {"A": 11 + (2100 if "flat" in lattice else 1200) + 220000}

    Path("turned").mkdir()
    Path("tiles.csv").rename("turned/tiles.csv")
    Path("turned/game.yaml").write_text(manifest.replace("map:", "turned: true, map:"))
    run = scan(photo, "--tableau", "turned.yaml", game="turned")
    assert (run.code, run.codes, Path("turned.yaml").exists()) == (1, ["not-in-photo"], False)


@pytest.mark.parametrize("space", [-1, 0, 5, 22])
def test_a_grids_empty_columns_are_counted_however_the_cards_are_spaced(space):
    places = [(0, 0), (2, 0), (5, 0), (0, 1)]
    centres = ((x * (63 + space), y * (88 + space)) for x, y in places)
    laid = [SeenCard("c", 0, at, (63, 88), (), at) for at in centres]
    grid = Grid("g", same(""), same(""), columns=6, rows=2)
    assert grid.places_of(laid) == [0, 2, 5, 6]


def test_each_round_has_the_whole_box(scan):
    rounds = {"count": 2, "holds": {"pile": {"decks": "cards"}}, "steps": [{"sum": "points"}]}
    folder = write_game(numbered(1, 2), [], holds={}, rounds=rounds, players=[1]).resolve()
    photos = [
        photograph(f"{n}.jpg", printed(folder), cards) for n, cards in enumerate(("c0", "c0 c1"))
    ]
    assert (
        scan(*photos, "--as", "A:pile-1,A:pile-2", "--tableau", "t.yaml", game=folder).codes == []
    )


def test_add_on_cards_count_as_what_they_are_and_masters_not_at_all(scan):
    photo = photograph(
        "A.jpg",
        printed("rumble-seed", "grotto"),
        "disciple-fire add-on-5 ki-5 add-on-fire master-deer",
    )
    assert scan(photo, "--variant", "grotto", "--tableau", "t.yaml").codes == ["not-in-photo"]
    assert "ki: [5, 5]\n    mana: {fire: 1}\n    workers:\n" in Path("t.yaml").read_text()
    assert "unknown-mark" in scan(photo).codes


@pytest.mark.parametrize("step", [16, -16, 16j, -16j, 14 - 14j])
def test_copies_are_told_apart_however_they_overlap(scan, step):
    deck = printed("rumble-seed")
    laid = fanned([deck["ki-2"]] * 5, -90, 0, 5, step)
    laid[2] = laid[2]._replace(angle=185)
    laid += [Lying(deck["ki-2"], x, 0, 0) for x in (80, 143.5)]  # side by side, and whole
    run = scan(shoot("a.jpg", laid))
    assert (ids(run), run.codes) == ({"ki-2": 7}, [])


def test_a_fan_that_shows_the_indexes_shows_the_marks(scan):
    deck, cards = printed(EXAMPLE), ["a-clubs", "5-hearts", "9-spades", "j-clubs", "k-hearts"]
    turns = [12 * n - 24 for n in range(5)]  # about a point near the bottom left corner
    centres = (complex(24, -42) * cmath.rect(1, math.radians(turn)) for turn in turns)
    laid = [
        Lying(deck[c], at.real, at.imag, t) for c, at, t in zip(cards, centres, turns, strict=True)
    ]
    assert ids(scan(shoot("a.jpg", laid, width=330), game=EXAMPLE)) == Counter(cards)


def test_a_curled_card_is_one_card(scan):
    run = scan(photograph("a.jpg", printed("rumble-seed"), RUMBLE["Aki"], curl=6, tilt=28))
    assert ids(run) == Counter(RUMBLE["Aki"].split())


def test_a_smaller_print_needs_no_option_and_a_larger_one_is_not_doubled_in_silence(scan):
    small, large = (printed("sotsugyo", card_size=size) for size in (Size(59, 86), Size(70, 120)))
    run = scan(photograph("a.jpg", small, "school-red-1 school-red-1"), game="sotsugyo")
    assert ids(run) == {"school-red-1": 2}
    photo = shoot("b.jpg", [Lying(large["school-red-1"], 0, 0, 20)])
    assert "one-or-two" in scan(photo, game="sotsugyo").codes
    run = scan(photo, "--card-size", "70x120", game="sotsugyo")
    assert (ids(run), run.codes) == ({"school-red-1": 1}, [])


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(("turn", "orientation"), [(90, 6), (180, 3), (270, 8)])
def test_exif_says_which_way_is_up(scan, kind, turn, orientation):
    photograph("a.jpg", printed("rumble-seed"), "ki-2 ki-3>", width=300, pixels=1400)
    (exif := PIL.Image.Exif())[0x0112] = orientation
    PIL.Image.open("a.jpg").rotate(turn, expand=True).save("b", kind, exif=exif)
    assert scan("b").json["photos"] == [
        {"file": "b", "cards": [{"id": "ki-2", "turned": False}, {"id": "ki-3", "turned": True}]}
    ]


@pytest.mark.parametrize(
    ("size", "kind"),
    [
        ((9248, 6936), "JPEG"),
        ((9248, 6936), "PNG"),
        ((12032, 9024), "JPEG"),
        ((16384, 12288), "JPEG"),
    ],
)
def test_a_photograph_of_64_108_or_200_megapixels_is_read(scan, size, kind):
    photograph("a.jpg", printed("rumble-seed"), "ki-2 ki-3", width=300, pixels=1400)
    large = PIL.Image.open("a.jpg").convert("L").resize(size, PIL.Image.Resampling.NEAREST)
    large.save("b", kind, compress_level=1)
    run = scan("b")
    assert (run.code, ids(run)) == (0, {"ki-2": 1, "ki-3": 1})


def test_what_could_be_a_missed_card_is_pointed_out(scan):
    deck, plain = printed("rumble-seed"), printed("rumble-seed", scan_marks=False)
    for other, code in (
        (plain["ki-3"], "unread-card"),
        (printed(EXAMPLE)["5-hearts"], "unknown-mark"),
    ):
        run = scan(shoot("a.jpg", [Lying(deck["ki-2"], 0, 0, 3), Lying(other, 150, 70, 30)]))
        assert (run.code, run.codes, ids(run)) == (0, [code], {"ki-2": 1})
        assert "right" in run.json["problems"][0]["message"] and "by hand" in run.err
    slipped = [Lying(deck[f"ki-{n}"], x, 0) for n, x in ((2, 0), (3, 16), (5, 25), (6, 42))]
    run = scan(shoot("a.jpg", slipped, width=330))
    assert (run.codes, ids(run)) == (["unread-card"], {"ki-2": 1, "ki-5": 1, "ki-6": 1})


@pytest.mark.parametrize(
    ("conditions", "code"),
    [
        ({"blur": 0.6}, "blurred-photo"),
        ({"shake": 3}, "blurred-photo"),
        ({"light": 0.1, "glare": 0}, "dark-photo"),
        ({"width": 950}, "distant-photo"),
    ],
)
def test_a_poor_photograph_is_called_so(scan, conditions, code):
    assert (
        code in scan(photograph("a.jpg", printed("rumble-seed"), RUMBLE["Aki"], **conditions)).codes
    )


def test_a_reflection_that_hides_marks_is_called_so(scan):
    card = printed(EXAMPLE)["5-hearts"]
    laid = [Lying(card, x, y) for y in range(-150, 100, 25) for x in range(-160, 200, 25)]
    assert "glare" in scan(shoot("a.jpg", laid, glare=1.1, light=0.7), game=EXAMPLE).codes


def test_a_count_that_the_game_rules_out(scan):
    deck = printed("rumble-seed")
    run = scan(photograph("a.jpg", deck, "dragon-pearl dragon-pearl"))
    assert (run.code, run.codes) == (1, ["over-supply"])
    a, b = (photograph(f"{name}.jpg", deck, "disciple-fire ki-2") for name in "ab")
    assert scan(a, b).code == 0
    assert scan(a, b, "--tableau", "t.yaml").codes == ["over-supply"]
    assert "duplicate-photo" in scan(a, a, "--tableau", "t.yaml").codes
    assert not Path("t.yaml").exists()


def test_sotsugyo_never_guesses_how_a_card_lies(scan):
    deck = printed("sotsugyo", ink="color")
    for angles, code in (((0, 45), "card-askew"), ((90, 0), "photo-turned")):
        laid = in_rows(
            list(zip((deck["teacher-math"], deck["school-red-1"]), angles, strict=True)),
            Random(1),
            pitch=120,
        )
        run = scan(shoot("a.jpg", laid), "--tableau", "t.yaml", game="sotsugyo")
        assert run.code == 1 and code in run.codes
    run = scan(photograph("a.jpg", deck, "teacher-math school-red-1"), "--as", "A", game="sotsugyo")
    assert run.codes == ["none-sideways"]


def test_another_games_cards_and_an_empty_table_are_errors(scan):
    run = scan(photograph("a.jpg", printed("sotsugyo", ink="color"), SOTSUGYO["Aki"]))
    assert (run.code, run.codes, ids(run)) == (1, ["no-marks"], {})
    assert "not this game's" in run.json["problems"][0]["message"]
    for size in ((1, 1), (900, 40), (640, 480)):
        PIL.Image.new("L", size, 200).save("blank.png")
        assert scan("blank.png").codes[0] == "no-marks"


def test_a_file_that_is_no_photograph_is_exit_2(scan):
    whole = Path(photograph("a.jpg", printed("rumble-seed"), "ki-2", pixels=800)).read_bytes()
    PIL.Image.new("1", (13000, 10000)).save(huge := io.BytesIO(), "PNG")
    for data, code in (
        (b"", "bad-image"),
        (whole[:9000], "bad-image"),
        (huge.getvalue(), "over-limit"),
    ):
        Path("b.jpg").write_bytes(data)
        assert (scan("b.jpg").code, scan("b.jpg").codes) == (2, [code])
    assert scan("missing.jpg").code == scan("a.jpg", "--as", "A,B").code == 2
    assert scan("a.jpg", "--as", "A:kii").codes == ["unknown-key"]


def test_without_the_extra_it_gives_the_install_command(scan, monkeypatch):
    monkeypatch.setattr("checker.photos.sighting.find_spec", lambda name: None)
    run = scan("a.jpg")
    assert (run.code, run.codes) == (2, ["missing-extra"]) and 'pip install ".[photo]"' in run.err


def test_a_mark_follows_a_renamed_card_and_a_removed_card_is_still_read(pnp):
    design = declared()
    deck = printed(str(Path("game").resolve()))
    pnp("build", "--game", "game", "--scan-marks")
    wolf, fox, _ = deck
    photos = [photograph("Aki.jpg", deck, wolf), photograph("Ben.jpg", deck, fox)]
    design.edit("Wolff,7", "Wolf,4")
    pnp("build", "--game", "game", "--scan-marks")
    design.edit("Fox,5,Runs off with a hen.,3\n", "")
    scan = ("scan", *photos, "--game", "game", "--tableau", "t.yaml", "--force")
    run = pnp(*scan)
    assert "Wolf" in run.out and wolf not in run.out + Path("t.yaml").read_text()
    assert scores(pnp, "--game", "game") == {"Aki": 4, "Ben": 5}
    pnp(*scan, "--draft", 1)
    assert scores(pnp, "--game", "game") == {"Aki": 7, "Ben": 5}


def test_cards_printed_before_a_game_was_copied_still_scan_as_the_copys(pnp, scan):
    held = ["mana-earth", "ki-2"]
    photo = photograph("old.jpg", printed("rumble-seed"), " ".join(held))
    assert pnp("new", "mine", "--from", "rumble-seed").code == 0
    assert ids(scan(photo, game="mine")) == Counter(held)
