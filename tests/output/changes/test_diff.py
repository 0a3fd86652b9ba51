"""What `pnp diff` finds."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pnp as api
from components.drafts.word_changes import runs, words_of
from components.loading.games import BUNDLED
from tests.drafting import ANIMALS, edit, write_folder

TABLE = """\
Name,Effect,Points,Copies,Notes
Wolf,Draw a card from the forest,3,2,too weak
Bear,Gain two honey on each turn,7,1,
Rivr Otter,Swap a card with your neighbour,1,3,
"""


def told(found):
    """Return each card's title with its change, its kind and its fields."""
    cards = {}
    for card in found["cards"]:
        fields = [(f["field"], f["before"], f["after"]) for f in card["fields"]]
        cards[card["title"]] = (card["change"], card["kind"], fields)
    return cards


def of_game(found, area):
    return [(c["subject"], c["before"], c["after"], c["kind"]) for c in found[area]]


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture
def table():
    Path("t").mkdir()
    Path("t/cards.csv").write_text(TABLE)
    return "t/cards.csv"


def test_a_lone_table_with_no_ids(pnp, keep, diff, table):
    keep(game=table)
    ids = [card["id"] for card in pnp("list", "--game", table, "--json").json["components"]]
    edit(table, "turn,7,1", "turn,4,2")
    edit(table, "Rivr", "River")
    edit(table, "Wolf,Draw a card from the forest,3,2,too weak", "Ship,Sail to any port,9,1,")
    before = files_in("t")
    found = diff(game=table)
    cards = told(found)
    assert cards["Bear"] == ("changed", "play", [("points", 7, 4), ("count", 1, 2)])
    assert cards["River Otter"] == ("changed", "play", [("title", "Rivr Otter", "River Otter")])
    assert (cards["Ship"][0], cards["Wolf"][0]) == ("added", "removed")
    assert [card["id"] for card in found["cards"][1:]] == [ids[1], ids[2], ids[0]]
    assert (found["from"], found["to"]) == (1, None)
    out = pnp("diff", "--game", table, "--pdf", "--html").out
    assert "Points: 7 → 4" in out
    assert not any(card_id in out for card_id in ids)
    assert files_in("t") == before


def test_any_two_drafts_either_way(keep, diff):
    write_folder()
    for old, new in (("Bear,7", "Bear,7"), ("Bear,7", "Bear,5"), ("Bear,5", "Bear,4")):
        edit("g/cards.csv", old, new)
        keep()
    assert diff()["kind"] is None
    assert told(diff(1, 3))["Bear"][2] == [("points", 7, 4)]
    assert told(diff(3, 2))["Bear"][2] == [("points", 4, 5)]
    assert told(diff(2))["Bear"][2] == [("points", 5, 4)]
    (bear,) = api.diff("g", 1, 2).cards
    assert (bear.title, bear.fields[0].before, bear.fields[0].after) == ("Bear", 7, 5)


def test_a_missing_draft_or_variant_is_a_clear_error(pnp, keep):
    write_folder()
    assert pnp("diff", "--game", "g", "--json").codes == ["unknown-draft"]
    keep()
    assert pnp("diff", "--game", "g", 1, 4, "--json").codes == ["unknown-draft"]
    edit("g/game.yaml", "id: g", "id: g\nvariants: {short: {}}")
    run = pnp("diff", "--game", "g", "--variant", "short", "--json")
    assert (run.code, run.codes[0]) == (2, "unreadable-draft")
    assert "pnp-draft-" not in run.out


def test_forgotten_options_are_no_change(keep, diff, table):
    keep("--hide", "Notes", "--theme", "storybook", "--look", "text", game=table)
    assert diff(game=table)["kind"] is None
    edit(table, "too weak", "fine now")
    found = diff(game=table)
    assert told(found) == {"Wolf": ("changed", "note", [("notes", "too weak", "fine now")])}
    found = diff("--theme", "modern", game=table)
    assert (found["kind"], found["design"][0]["before"]) == ("look", "storybook")


def test_a_hidden_column_may_be_deleted(pnp, keep, diff, table):
    keep("--hide", "Notes", "--hide", "Points", game=table)
    Path(table).write_text("\n".join(row.rpartition(",")[0] for row in TABLE.splitlines()))
    found = diff(game=table)
    assert (found["kind"], found["design"]) == ("note", [])
    assert pnp("diff", "--game", table, "--hide", "Nots").code != 0


def test_bold_is_a_look_and_the_order_of_rows_is_nothing(keep, diff):
    write_folder()
    keep()
    heading, *rows = ANIMALS.replace("two honey", "**two** honey").splitlines()
    Path("g/cards.csv").write_text("\n".join([heading, *reversed(rows)]))
    assert {title: card[1] for title, card in told(diff()).items()} == {"Bear": "look"}


def test_a_move_between_decks(keep, diff):
    write_folder()
    decks = "decks: [{id: a, name: Early, cards: [%s]}, {id: b, name: Late, cards: [%s]}]"
    one, two, three = (f"{{id: c{n}, title: Card {n}}}" for n in (1, 2, 3))
    Path("g/game.yaml").write_text(decks % (f"{one}, {two}", three))
    keep()
    Path("g/game.yaml").write_text(decks % (one, f"{two}, {three}"))
    assert told(diff()) == {"Card 2": ("changed", "play", [("deck", "Early", "Late")])}


def test_pictures_are_compared_by_what_they_show(keep, diff):
    write_folder("title,points,text,image\nWolf,3,Hunt,a.png\nBear,7,Eat,b.png\nOwl,1,Fly,c.png\n")
    with open("g/templates/main.yaml", "a") as template:
        template.write('  - {image: "{image}", box: [5, 50, 5, 5]}\n')
    for name, color in (("a", "red"), ("b", "blue"), ("c", "green")):
        Image.new("RGB", (99, 99), color).save(f"g/{name}.png")
    keep()
    Image.new("RGB", (99, 99), "black").save("g/a.png")
    Path("g/b.png").rename("g/bear.png")
    edit("g/cards.csv", "b.png", "bear.png")
    found = diff()
    assert {title: card[1] for title, card in told(found).items()} == {
        "Wolf": "look",
        "Bear": "note",
    }
    assert found["design"] == []


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("size: 8", "size: 9", "look"),
        ("={text}=", "={text} twice=", "play"),
        ("s:", "s: # a", None),
    ],
)
def test_a_template_may_change_the_look_or_the_words(keep, diff, old, new, kind):
    write_folder()
    keep()
    edit("g/templates/main.yaml", old, new)
    assert diff()["kind"] == kind


def test_scoring_and_rules_in_words(keep, diff):
    scoring = "scoring: {numbers: {bonus: 2}, steps: [{sum: points}, {count: cards, points: 1}]}"
    write_folder(top=f"draft: alpha\nrulebook: rules.md\n{scoring}")
    Path("g/rules.md").write_text(
        "{game.draft}\n\n## Ending\n\nThe last to pass gains {scoring.bonus} coins.\n"
    )
    keep()
    edit("g/game.yaml", "alpha", "beta")
    assert diff()["kind"] is None
    edit("g/game.yaml", "bonus: 2}", "bonus: 3}, wins: lowest")
    edit("g/game.yaml", ", {count: cards, points: 1}", "")
    found = diff()
    assert of_game(found, "rules") == [
        ("Ending", "The last to pass gains 2 coins.", "The last to pass gains 3 coins.", "play")
    ]
    step, winner, number = of_game(found, "scoring")
    assert (step[0], step[2]) == ("Cards", None)
    assert "highest" in winner[1] and "lowest" in winner[2]
    assert number == ("Bonus", 2, 3, "play")


def test_a_formula_behind_the_designers_own_sentence(keep, diff):
    write_folder(top="scoring: {steps: [{count: cards, points: 1, says: Cards are good.}]}")
    keep()
    edit("g/game.yaml", "are good", "score")
    assert diff()["kind"] == "look"
    keep()
    edit("g/game.yaml", "points: 1", "points: 2")
    ((_, before, after, kind),) = of_game(diff(), "scoring")
    assert (kind, "1" in before, "2" in after) == ("play", True, True)


def test_a_bundled_copy_in_each_language_and_variant(pnp, diff):
    shutil.copytree(BUNDLED / "sotsugyo", "g")
    assert pnp("build", "--game", "g", "--mark-printed").code == 0
    edit("g/game.yaml", "\n  cutoff: 7", "\n  cutoff: 8")
    edit(
        "g/students.csv",
        "青井しずく,Stargazes all night,夜ふかしの天文少女,5,3",
        "青井雫,Stargazes all night,夜ふかしの天文少女,3,5",
    )
    found = diff()
    assert told(found)["Shizuku Aoi"][2] == [("japanese", 5, 3), ("english", 3, 5)]
    assert of_game(found, "scoring") == [("Cutoff", 7, 8, "play")]
    assert [problem["value"] for problem in found["problems"]] == ["ja"]
    assert told(diff("--lang", "ja"))["青井雫"][2][0] == ("title", "青井しずく", "青井雫")


def test_a_variant_is_compared_with_itself(keep, diff):
    variant = "variants: {big: {scoring: {numbers: {bonus: 5}}}}"
    write_folder(top=f"scoring: {{numbers: {{bonus: 2}}, steps: [{{sum: points}}]}}\n{variant}")
    keep()
    edit("g/game.yaml", "bonus: 5", "bonus: 6")
    assert diff()["kind"] is None
    assert of_game(diff("--variant", "big"), "scoring") == [("Bonus", 5, 6, "play")]


_TEXTS = st.lists(st.sampled_from(["a", "draw", "2", "3", "cards", ".", "山", "札"]), max_size=9)


@given(_TEXTS, _TEXTS)
def test_the_marked_words_give_back_both_texts(before, after):
    marked = runs(" ".join(before), " ".join(after))
    assert words_of(" ".join(text for change, text in marked if change != "added")) == before
    assert words_of(" ".join(text for change, text in marked if change != "removed")) == after
