"""`pnp publish`: what a site has, what it never has, and what it replaces."""

import json
import zipfile
from itertools import product
from pathlib import Path

import openpyxl
import pytest
import xlwt
from PIL import Image, PngImagePlugin

import pnp as api
from output.site import build, hosts
from pnp.publishing import publish as publishing
from tests import pdfs
from tests.components.tables import workbook_samples as samples
from tests.drafting import edit, write_folder
from tests.sites import Page, contents, found_in, write_bakery

OUT = Path("pnp-out")


def publish(pnp, game, *options):
    run = pnp("publish", "--game", game, "--json", *options)
    assert run.code == 0, run.out
    return run.json


@pytest.fixture
def no_scorer(monkeypatch):
    """Leave out the scorer's Python, which is slow to pack and has every short word in it."""
    monkeypatch.setattr(publishing, "scorer_files", lambda kits: {})


def download(site, ending):
    (path,) = Path(site, "downloads").glob(f"*-{ending}.pdf")
    return path


def test_a_site_is_whole_in_each_language(pnp):
    made = publish(pnp, write_bakery(), "--lang", "ja")
    site, files = OUT / "bakery-site", contents(OUT / "bakery-site")
    assert (made["path"], made["languages"], made["draft"]) == (str(site), ["ja", "en"], 1)
    assert "パン屋" in Page(site / "index.html").words
    assert "Shuffle the 6 cards." in Page(site / "rules-en.html").words

    linked = set()
    for name in filter(lambda name: name.endswith(".html"), files):
        for address in Page(site / name).addresses:
            file, _, anchor = address.partition("#")
            linked.add(file or name)
            ids = [own.get("id") for _, own in Page(site / (file or name)).tags] if anchor else []
            assert not anchor or anchor in ids
    assert linked == files.keys() - {".nojekyll", ".pnp-export"}

    archive = zipfile.ZipFile(made["zip"])
    del files[".pnp-export"]
    assert {name: archive.read(name) for name in archive.namelist()} == files
    assert all(name.isascii() and " " not in name for name in files)

    for paper, size in (("a4", (210, 297)), ("letter", (215.9, 279.4))):
        cards = download(site, f"en-cards-{paper}")
        assert pdfs.page_size(pdfs.document(cards)[0]) == pytest.approx(size, abs=0.1)
        assert pdfs.words(cards)["oven"] == 3
        rules = pdfs.document(download(site, f"ja-rules-{paper}"))
        assert pdfs.page_size(rules[0]) == pytest.approx(size, abs=0.1)
    inks = [download(site, f"en-cards-a4{ink}") for ink in ("", "-low-ink")]
    full, low = (sum(pdfs.picture(pdfs.document(each)[0], 20).tobytes()) for each in inks)
    assert low > full


@pytest.mark.parametrize(
    ("table", "lang", "languages"),
    [
        ("title\nOwl\n", "en", ["en"]),
        ("title\n梟\n", "ja", ["ja"]),
        ("title,title_de\nOwl,Eule\n", "de", ["de", "en"]),
        ("title_fr,title_de\nHibou,Eule\n", "en", ["fr", "de"]),
    ],
)
def test_a_lone_table_has_the_languages_of_its_columns(table, lang, languages):
    Path("鳥 1.csv").write_text(table, encoding="utf-8")
    site = api.publish("鳥 1.csv", lang=lang)
    assert (list(site.languages), site.has_scorer, site.since) == (languages, False, ())
    names = {path.relative_to(site.folder).as_posix() for path in site.files}
    assert {"index.html", "cards.html"} <= names and "rules.html" not in names
    assert all(name.isascii() for name in names)


def test_a_variant_has_a_site_of_its_own(pnp):
    top = "variants: {tiny: {decks: [{id: extra, cards: [{title: Crumb}]}], without: [treats], rulebook: tiny.md}}"
    (write_bakery(top=top) / "tiny.md").write_text("Eat it.")
    made = publish(pnp, "bakery", "--variant", "tiny", "--one-language")
    assert (made["path"], made["languages"]) == (str(OUT / "bakery-tiny-site"), ["en"])
    assert found_in(OUT, ["Crumb", "Plum"]).keys() == {"Crumb"}


@pytest.mark.usefixtures("no_scorer")
def test_publishing_leaves_the_designers_own_box_as_it_was(pnp):
    game = write_folder()
    pnp("build", "--game", game)
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert publish(pnp, game)["draft"] == 2
    assert [draft.printed_last for draft in api.drafts(game)] == [True, False]
    for out in ("elsewhere", OUT):
        assert [card.title for card in api.build(game, out, changed=True).reprinted] == ["Bear"]
        Path("g/pnp-drafts/game/printed.json").unlink()


@pytest.mark.usefixtures("no_scorer")
def test_whats_new_quotes_an_earlier_draft_only_if_it_is_named(pnp):
    game = write_folder(top="rulebook: rules.md")
    (game / "rules.md").write_text(
        "## Play\n\nDraw one quokka card on each of your turns.\n\n## Zebu\n\nNap."
    )
    publish(pnp, game)
    edit("g/cards.csv", "Wolf,3", "Wolf,4")
    pnp("build", "--game", game, "--out", "own")  # which no distant player has
    edit("g/cards.csv", "two honey", "two berries")
    edit("g/cards.csv", "Owl,2,Look at the top three cards,1\n", "")
    edit("g/cards.csv", "neighbour,3", "neighbour,2")
    (game / "rules.md").write_text("## Play\n\nDraw one fresh card on each of your turns.")
    old = ["honey", "Look at the top", "quokka", "Zebu"]

    assert publish(pnp, game)["since"] == [1]
    site = OUT / "g-site"
    words = pdfs.words(download(site, "since1-letter"))
    assert (words["Wolf"], words["Bear"], words["Otter"]) == (2, 1, 0)
    news = Page(site / "new.html").words
    assert all(
        said in news
        for said in ("berries", "fresh", "Rivr Otter × 1", "Wolf × 2", "1 card that is no")
    )
    assert found_in(OUT, old) == {} and "Owl" not in news

    assert publish(pnp, game, "--since", 1, "--since", 2)["since"] == [2, 1]
    assert found_in(OUT, old).keys() == set(old)
    assert "Owl × 1" in Page(site / "since-1.html").words
    assert pdfs.words(download(site, "since2-a4"))["Wolf"] == 0
    assert pnp("drafts", "prune", 1, "--yes", "--game", game, "--json").codes == ["draft-needed"]
    for number in (3, 9):
        assert pnp("publish", "--game", game, "--since", number, "--json").codes == [
            "unknown-draft"
        ]


@pytest.mark.usefixtures("no_scorer")
def test_the_designer_hears_of_cards_that_players_could_not_find(pnp):
    game, news = write_folder(), OUT / "g-site/new.html"
    publish(pnp, game)
    edit("g/cards.csv", "Wolf,3", "Wolf,4")
    assert publish(pnp, game)["problems"] == []
    words = Page(news).words
    assert words.index("Wolf × 2") < words.index("Print only these cards")

    edit("g/cards.csv", "Rivr Otter", "River Otter")
    edit("g/cards.csv", "Owl,2,Look at the top three cards,1\n", "")
    problems = publish(pnp, game)["problems"]
    assert [each["code"] for each in problems] == ["unnamed-cards"] * 2
    assert "draft 2 must take out 1 card" in problems[0]["message"]
    assert "--since 2 --since 1" in str(problems[0])
    assert "now called River Otter × 3" in Page(news).words and "Rivr" not in Page(news).words

    assert publish(pnp, game, "--since", 2)["problems"] == []
    assert "Rivr Otter × 3" in Page(news).words


@pytest.mark.usefixtures("no_scorer")
def test_a_cards_words_include_the_icons_in_its_text(pnp):
    table = 'title,points,text,memo\nWolf,3,"Pay a {icon:coin}, or a {icon:paw} now",{icon:star}{icon:nil}\n'
    game = write_folder(table)
    (game / "icons").mkdir()
    Image.new("RGB", (200, 200), "brown").save(game / "icons/paw.png")
    publish(pnp, game)
    words = " ".join(own.get("alt", "") for _, own in Page(OUT / "g-site/cards.html").tags)
    assert "Pay a [coin], or a [paw] now" in words and "star" not in words


def test_the_designer_hears_if_testers_have_nowhere_to_send_results(pnp, monkeypatch):
    monkeypatch.setattr(publishing, "scorer_files", lambda kits: {"index.html": b""})
    assert "feedback.to" in pnp("publish", "--game", write_folder()).out
    game = write_folder(top="feedback: {to: the club's chat}")
    assert "feedback.to" not in pnp("publish", "--game", game).out


def write_workbook(path, points):
    book = openpyxl.Workbook()
    book.properties.creator = "zqxauthor"
    cards = book.active
    cards.title = "Cards"
    cards.append(["Name", "Points", "Text", "Image", "Plan", "Twist"])
    cards.append(["Owl", points, "Look ahead.", "zqxfilename.jpg", f"zqxplan{points}", "zqxtwist"])
    cards.append(["Elk", 2, "Run far.", "elk.png", "zqxplan again", "zqxtwist too"])
    cards.append(["Yak", 1, "Stand still.", "yak.svg", "zqxplan more", "zqxtwist three"])
    cards["A2"].comment = openpyxl.comments.Comment("zqxcomment", "zqxauthor")
    cards.column_dimensions["F"].hidden = True
    ideas = book.create_sheet("Zqxideas")
    for row in (["Name", "Text"], ["Zqxdragon", "Burn."], ["Zqxgriffin", "Fly."]):
        ideas.append(row)
    book.save(path)


def write_pictures(folder):
    exif, texts = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = "zqxexif"
    texts.add_text("Comment", "zqxpngtext")
    photo = Image.effect_noise((400, 400), 60).convert("RGB")
    photo.save(folder / "zqxfilename.jpg", exif=exif, comment="zqxjpegcomment")
    photo.save(folder / "elk.png", pnginfo=texts)
    (folder / "yak.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- zqxsvgcomment -->'
        '<title>zqxsvgtitle</title><script>zqxsvgscript()</script><rect width="9" height="9"/></svg>'
    )


SECRETS = (
    *(
        "zqxauthor",
        "zqxfilename",
        "zqxplan",
        "zqxtwist",
        "zqxcomment",
        "zqxideas",
        "zqxdragon",
        "zqxexif",
    ),
    *(
        "zqxpngtext",
        "zqxjpegcomment",
        "zqxsvg",
        "zqxfolder",
        "zqxnote",
        "zqxyaml",
        "zqxcell",
        "zqxspare",
    ),
    *("zqxunless", "zqxplayer", "zqxlink", "zqxunused", "zqxvariant"),
)


def test_a_table_that_was_published_by_mistake_leaves_no_trace(pnp, tmp_path):
    (folder := Path("zqxfolder")).mkdir()
    write_pictures(folder)
    write_workbook(folder / "zoo.xlsx", 7)
    table = folder.absolute() / "zoo.xlsx"
    both = ("--sheet", "Cards", "--sheet", "Zqxideas")
    assert "hidden-column-in-doubt" in pnp("publish", "--game", table, *both, "--json").codes
    assert not OUT.exists()
    publish(pnp, table, *both, "--hide", "Twist", "--note", "zqxnote")
    assert {"zqxplan", "zqxdragon"} <= found_in(OUT, SECRETS).keys()

    write_workbook(table, 4)
    made = publish(pnp, table, "--sheet", "Cards", "--hide", "Plan", "--hide", "Twist")
    assert made["since"] == [1]
    assert found_in(OUT, [*SECRETS, str(tmp_path), "Look ahead"]).keys() == {"Look ahead"}


def test_a_column_that_an_old_or_open_workbook_hides_is_not_published(pnp):
    rows = [
        ["Name", "Text", "Twist"],
        ["Owl", "Look.", "zqxtwist one"],
        ["Elk", "Run.", "zqxtwist two"],
    ]
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    for y, x in product(range(3), repeat=2):
        sheet.write(y, x, rows[y][x])
    sheet.col(2).hidden = True
    book.save("zoo.xls")

    columns = "<table:table-column/>" * 2 + '<table:table-column table:visibility="collapse"/>'
    lines = ("".join(map(samples.cell, row)) for row in rows)
    Path("zoo.ods").write_bytes(samples.ods(samples.table(*lines, before=columns)))
    for table in ("zoo.xls", "zoo.ods"):
        refused = pnp("publish", "--game", table)
        assert refused.code == 1 and "'Twist' is hidden" in refused.err


def test_a_game_with_a_scorer_publishes_only_what_players_need(pnp, tmp_path):
    (game := Path("zqxfolder")).mkdir()
    write_pictures(game)
    write_workbook(game / "zoo.xlsx", 7)
    (game / "zqxunused.txt").write_text("zqxunused")
    (game / "rules.md").write_text("Play.\n\n![](yak.svg)\n\n```if variant\nzqxunless\n```\n")
    (game / "game.yaml").write_text("""\
# zqxyaml
id: zoo
players: [2]
rulebook: rules.md
links: {animals: "https://example.com/zqxlink.xlsx"}
decks:
  - {id: animals, table: zoo.xlsx, sheet: Cards, hide: [Plan, Twist]}
  - id: more
    hide: [memo]
    cards: [{title: Ant, points: 1, memo: zqxcell}, {title: Zqxspare, points: 1, count: 0}]
variants: {zqxvariant: {decks: [{id: more, cards: [{title: Zqxvariant, points: 9}]}]}}
scoring:
  holds: {pen: {decks: [animals, more]}}
  steps: [{sum: points}]  # zqxyaml
""")
    assert pnp("build", "--game", game, "--note", "zqxnote").code == 0
    players = [{"name": "Zqxplayer", "pen": ["Owl"]}, {"name": "Ben", "pen": ["Ant"]}]
    Path("night.json").write_text(json.dumps({"players": players}))
    assert pnp("check", "night.json", "--game", game, "--save").code == 0
    write_workbook(game / "zoo.xlsx", 4)
    made = publish(pnp, game.absolute(), "--since", 1)
    assert (made["since"], made["scorer"]) == ([1], True)
    assert "scorer/index.html?lang=en" in Page(OUT / "zoo-site/index.html").addresses
    assert found_in(OUT, [*SECRETS, str(tmp_path), "Look ahead"]).keys() == {"Look ahead"}


@pytest.mark.usefixtures("no_scorer")
def test_publishing_again_replaces_only_pnps_own_files(pnp):
    game, site = write_folder(), OUT / "g-site"
    publish(pnp, game)
    first = contents(OUT)
    publish(pnp, game)
    assert contents(OUT) == first

    (site / "CNAME").write_text("mine")
    edit("g/cards.csv", "Bear,7", "Bear,4")
    made = publish(pnp, game)
    listed = {Path(file["path"]).relative_to(site).as_posix() for file in made["files"]}
    assert contents(site).keys() == listed | {"CNAME", ".pnp-export"}
    assert not any("draft1" in name for name in listed)

    def fails(code):
        before = contents(OUT)
        run = pnp("publish", "--game", game, "--json")
        assert run.code and code in run.codes and contents(OUT) == before

    edit("g/cards.csv", "forest,2", "forest,many")
    fails("bad-count")
    edit("g/cards.csv", "forest,many", "forest,5")
    page = (site / "index.html").read_bytes()
    (site / "index.html").write_text("My own page")
    fails("exists")
    (site / "index.html").write_bytes(page)
    with zipfile.ZipFile(OUT / "g-site.zip", "w") as own:
        own.writestr("index.html", "My own zip")
    fails("exists")


@pytest.mark.usefixtures("no_scorer")
def test_many_cards_share_pictures_to_stay_within_a_hosts_limit(pnp, monkeypatch):
    colors = [(6 * n, 250 - 6 * n, 90) for n in range(40)]
    game = write_folder(
        "id,color\n"
        + "".join('C{},"#{:02x}{:02x}{:02x}"\n'.format(n, *c) for n, c in enumerate(colors))
    )
    (game / "templates/main.yaml").write_text(
        'elements: [{shape: rect, box: [0, 0, 63, 88], fill: "{color}"}]'
    )
    for module in (build, hosts):
        monkeypatch.setattr(module, "MOST_FILES", 24)
    made = publish(pnp, game)
    assert len(made["files"]) <= 24 and made["problems"] == []
    cards = [own for tag, own in Page(OUT / "g-site/cards.html").tags if own.get("height") == "720"]
    for card, color in zip(cards, colors, strict=True):
        strip = Image.open(OUT / "g-site" / card["src"]).convert("RGB")
        share = float(card.get("style", "0 0%").split()[-1][:-1]) / 100
        assert strip.getpixel((250, round(share * (strip.height - 720)) + 360)) == pytest.approx(
            color, abs=3
        )
    monkeypatch.setattr(hosts, "MOST_FILES", 10)
    assert [each["code"] for each in publish(pnp, game)["problems"]] == ["too-large-for-itch"]


ADDRESS = "https://example.com/the_bakery_game/?a=1&b=2"


def codes_in(path):
    cv2, numpy = pytest.importorskip("cv2"), pytest.importorskip("numpy")
    pages = (numpy.array(pdfs.picture(page, 150)) for page in pdfs.document(Path(path)))
    return [text for page in pages if (text := cv2.QRCodeDetectorAruco().detectAndDecode(page)[0])]


@pytest.mark.parametrize("ink", ["color", "low"])
def test_the_sites_address_can_be_read_from_the_rulebook_and_the_box(pnp, ink):
    game = write_bakery(top=f"theme: starship\nsite: {{address: '{ADDRESS}'}}")
    for command, file in (("build", "rules"), ("box", "box")):
        assert pnp(command, "--game", game, "--ink", ink).code == 0
        assert codes_in(OUT / f"bakery-{file}.pdf") == [ADDRESS]
        assert ADDRESS in "".join(pdfs.text(OUT / f"bakery-{file}.pdf").split())


def test_the_code_covers_no_words_of_a_designed_box(pnp):
    game = write_folder(top=f"box: {{back: rear}}\nsite: {{address: '{ADDRESS}'}}")

    def box(*corners):
        texts = [f"{{text: Words, box: [{x}, {y}, 20, 8]}}" for x, y in corners]
        (game / "templates/rear.yaml").write_text(f"elements: [{', '.join(texts)}]")
        return pnp("box", "--game", game, "--json").codes, codes_in(OUT / "g-box.pdf")

    assert box((41, 76), (4, 76), (4, 5)) == ([], [ADDRESS])
    assert box((41, 76), (4, 76), (4, 5), (41, 5)) == (["no-room-for-qr"], [])
    edit("g/game.yaml", "site: {", "site: {qr: [rulebook], ")
    assert box((4, 5)) == ([], [])
    edit("g/game.yaml", "https://", "")
    assert "whole web address" in pnp("box", "--game", game).err
