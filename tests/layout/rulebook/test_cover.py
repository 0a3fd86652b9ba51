import pytest
from PIL import Image

from layout.marks import Layer, Picture, Placed, TextRun, Turned, leaves

SHORT = "# Harbour Town\n\nBuild a town.\n\n## Set-up\n\nShuffle.\n\n"
LONG = SHORT + "Words.\n\n" * 200


def titles(marks):
    """Return the title of each card that is shown among the marks."""
    found = []
    for mark in marks:
        if isinstance(mark, Turned | Layer):
            found += titles(mark.marks)
        elif isinstance(mark, Placed):
            said = "".join(m.text for m in leaves(mark.face.marks) if isinstance(m, TextRun))
            found += [name for name in ("Mill", "Lighthouse", "Inn") if name in said]
    return found


def test_long_rules_get_a_cover_with_the_title_the_players_and_the_cards(book, town):
    made = book(town(LONG))
    cover, first = made.pages[:2]
    assert made.lines(cover) == ["Harbour Town", "For 2–4 players", "Build a town."]
    assert sorted(titles(cover.marks)) == ["Inn", "Inn", "Lighthouse", "Mill"]
    assert cover.bookmarks == ("Harbour Town",)
    assert made.lines(first)[-1].endswith(f"2 / {len(made.pages)}")
    assert made.flowing.count("Buildatown.") == 1


def test_short_rules_get_a_banner_and_no_extra_sheet(book, town):
    made = book(town(SHORT))
    assert made.flowing == "HarbourTownFor2–4playersBuildatown.Set-upShuffle."
    assert len(made.pages) == 1 and titles(made.pages[0].marks)


@pytest.mark.parametrize(("kind", "pages", "has_fan"), [("page", 2, True), ("none", 1, False)])
def test_the_kind_of_cover_can_be_chosen(book, town, kind, pages, has_fan):
    made = book(town(SHORT, f"cover: {{kind: {kind}}}"))
    assert (len(made.pages), bool(titles(made.pages[0].marks))) == (pages, has_fan)
    assert made.flowing.startswith("HarbourTown")


@pytest.mark.parametrize(
    ("opening", "cover"),
    [
        ("# How to play", ["Harbour Town", "How to play", "For 2–4 players"]),
        ("# Harbour Town\n**2 to 4 players**", ["Harbour Town", "2 to 4 players"]),
        ("# Harbour Town\n**Ages 8+**", ["Harbour Town", "Ages 8+", "For 2–4 players"]),
        ("# Goal\nWin.\n# Turn", ["Harbour Town", "For 2–4 players"]),
    ],
)
def test_the_cover_takes_the_opening_and_loses_none_of_it(book, town, opening, cover):
    made = book(town(f"{opening}\n\n## End", "cover: {kind: page}"))
    assert made.lines(made.pages[0]) == cover
    assert all(word.strip("#*") in made.flowing for word in opening.split())


def test_a_long_title_shrinks_and_stays_on_the_page(book, town):
    title = "The Extraordinarily Long and Winding Chronicle of Harbour Town"
    made = book(town(f"# {title}", "cover: {kind: page}"))
    assert " ".join(made.lines(made.pages[0])[:2]) == title


def test_a_picture_takes_the_place_of_the_fan(book, town):
    folder = town(LONG, "cover: {picture: sea.png, subtitle: {en: All aboard, ja: 出航}}")
    Image.new("RGB", (400, 200)).save(folder / "sea.png")
    made = book(folder, "ja")
    (picture,) = made.marks(Picture)
    assert picture.box.width == pytest.approx(2 * picture.box.height)
    assert not titles(made.pages[0].marks)
    assert made.lines(made.pages[0])[1:3] == ["出航", "2〜4人用"]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_a_template_replaces_the_cover(book, town, paper):
    folder = town(SHORT, "cover: {template: cover, fan: [20, 100, 170, 120], cards: [Old Mill]}")
    (folder / "templates").mkdir()
    text = "{text: 'Our {game.title}', box: [20, 20, 170, 30], size: 30}"
    (folder / "templates/cover.yaml").write_text(f"size: 210x297\nelements: [{text}]")
    made = book(folder, paper=paper)
    assert (made.lines(made.pages[0]), made.found) == (["Our Harbour Town"], [])
    assert titles(made.pages[0].marks) == ["Mill"]
    assert "Buildatown." in made.flowing


def test_cards_are_named_by_title(book, town):
    typed = "```cards\ncards: [Grand Lighthouse, {id: old  mill}, inn-2]\ncaption: '{cost}'\n```"
    made = book(town(f"{typed}\n\nIt costs {{Grand Lighthouse.cost}}; {{Old Mill.count}}."))
    assert titles(made.pages[0].marks) == ["Lighthouse", "Mill", "Inn"]
    assert (made.flowing, made.found) == ("523Itcosts5;1.", [])


@pytest.mark.parametrize(
    ("typed", "styles", "file", "line"),
    [
        ("```cards\ncards: [Inn]\n```", "", "rules.md", 2),
        ("Pay {Inn.cost}.", "", "rules.md", 1),
        ("# Rules", "cover:\n  cards: [Inn]", "book.yaml", 2),
    ],
)
def test_a_shared_title_is_an_error_that_lists_the_ids(book, town, typed, styles, file, line):
    made = book(town(typed, styles))
    assert made.found == [("shared-title", "error", line)]
    problem = made.problems[0]
    assert problem.place.file.endswith(file) and "inn-1, inn-2" in problem.fix.en


def test_a_misspelt_title_gets_a_suggestion(book, town):
    made = book(town("```cards\ncards: [Grand Lihgthouse]\n```"))
    assert made.found == [("unknown-card", "warning", 2)]
    assert "'Grand Lighthouse'" in made.problems[0].fix.en
