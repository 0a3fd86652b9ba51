import hashlib
import io
import json
import random
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.games import write_game


def piles(pnp, game, *options):
    run = pnp("export", "--game", game, "--to", "tts", "--json", *options)
    assert run.code == 0, run.err
    return json.loads(Path(run.json["files"][-1]["path"]).read_bytes())["ObjectStates"]


def local(url):
    assert url.startswith("file:///")
    path = Path(url.removeprefix("file:///"))
    return Image.open(path if path.is_absolute() else "/" / path).copy()


def color(pile, card_id, side="FaceURL"):
    """Return the colour in the middle of the slot that a CardID names."""
    atlas = pile["CustomDeck"][str(card_id // 100)]
    image, (row, column) = local(atlas[side]), divmod(card_id % 100, atlas["NumWidth"])
    assert image.mode == "RGB" and max(image.size) <= 4096
    assert 2 <= atlas["NumWidth"] <= 10 and 2 <= atlas["NumHeight"] <= 7 and atlas["BackIsHidden"]
    x, y = (column + 0.5) / atlas["NumWidth"], (row + 0.5) / atlas["NumHeight"]
    return image.getpixel((int(x * image.width), int(y * image.height)))


def test_the_saved_object_points_at_the_right_slots(pnp, mix):
    main, wide, coin = piles(pnp, mix, "--dpi", 30)
    assert (main["Name"], wide["Name"], wide["CardID"]) == ("DeckCustom", "Card", 200)
    assert main["DeckIDs"] == [c["CardID"] for c in main["ContainedObjects"]] == [100] * 3 + [101]
    assert [color(main, n) for n in (100, 101)] == [(255, 0, 0), (0, 255, 0)]
    assert main["ContainedObjects"][0]["Nickname"] == "R&D <Attack>"
    assert not main["CustomDeck"]["1"]["UniqueBack"] and coin["CustomDeck"]["3"]["UniqueBack"]
    assert [color(coin, n, "BackURL") for n in (300, 301)] == [(255, 0, 255), (0, 0, 255)]


@pytest.mark.parametrize(("count", "dpi", "atlases"), [(71, 20, 2), (1, 2400, 1)])
def test_atlases_keep_within_the_simulators_limits(pnp, tmp_path, count, dpi, atlases):
    cards = json.dumps(
        [{"id": f"c{n}", "paint": f"#{n:02X}0000", "count": 2} for n in range(count)]
    )
    game = write_game(tmp_path / "g", cards, 'elements: [{shape: rect, fill: "{paint}"}]')
    (pile,) = piles(pnp, game, "--dpi", dpi)
    assert len(pile["CustomDeck"]) == atlases
    assert [color(pile, n)[0] for n in pile["DeckIDs"][::2]] == list(range(count))


def test_a_base_url_replaces_the_local_paths(pnp, mix):
    for pile in piles(pnp, mix, "--dpi", 20, "--base-url", "https://example.com/cards"):
        for atlas in pile["CustomDeck"].values():
            for url in (atlas["FaceURL"], atlas["BackURL"]):
                name = url.removeprefix("https://example.com/cards/")
                assert name != url and Path("pnp-out/mix-tts", name).is_file()


def unzipped(pnp, game, *options):
    run = pnp("export", "--game", game, "--to", "udonarium", "--json", *options)
    assert run.code == 0, run.err
    with zipfile.ZipFile(run.json["path"]) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
        assert len(files) == len(archive.namelist())
    stacks = [ElementTree.fromstring(files.pop(n)) for n in list(files) if n.endswith(".xml")]
    for name, data in files.items():
        assert name == f"{hashlib.sha256(data).hexdigest()}.png" and len(data) <= 2 * 1024 * 1024
    return stacks, files


def test_udonarium_gets_a_stack_for_each_deck(pnp, mix):
    stacks, images = unzipped(pnp, mix, "--dpi", 30)
    cards = [stack.findall("node[@name='cardRoot']/card") for stack in stacks]
    assert [len(some) for some in cards] == [4, 1, 3]
    assert (stacks[0].tag, stacks[0].get("isShowTotal")) == ("card-stack", "true")
    top = cards[0][0]
    data = {d.get("name"): d.text for d in top.findall("data[@name='card']/data/data")}
    assert (top.get("state"), data["name"], data["size"]) == ("1", "R&D <Attack>", "2")
    assert Image.open(io.BytesIO(images[f"{data['front']}.png"])).getpixel((5, 5)) == (255, 0, 0)
    used = {d.text for s in stacks for d in s.iterfind(".//data[@type='image']") if d.text}
    assert {f"{digest}.png" for digest in used} == set(images)


def test_udonarium_images_shrink_to_its_limit(pnp, tmp_path):
    template = "elements: [{image: noise.png, fit: fill}]"
    game = write_game(tmp_path / "g", "[{id: a}]", template, "size: 80x80, ")
    noise = random.Random(0).randbytes(3 * 940 * 940)
    Image.frombytes("RGB", (940, 940), noise).save(game / "noise.png", compress_level=0)
    _, images = unzipped(pnp, game, "--dpi", 300)
    assert max(map(len, images.values())) > 1024 * 1024


def test_control_characters_never_reach_the_xml(pnp, tmp_path):
    game = write_game(tmp_path / "g", r'[{id: a, text: x, title: "a\x01]]>b"}]')
    (stack,), _ = unzipped(pnp, game, "--dpi", 20)
    assert stack.findtext(".//card//data[@name='name']") == "a ]]>b"
