"""A card with no typed id keeps its id when it is renamed, moved or edited."""

from pathlib import Path

import pytest

from components.drafts.roster import former_titles
from rules.loading import load_game
from tests.drafting import ANIMALS, edit, write_folder

BEAR = "Bear,7,Gain two honey on each turn,1\n"


def ids(game="g"):
    return {card.text("title").en: card.id for card in load_game(game).cards()}


@pytest.fixture
def first(build):
    write_folder()
    build()
    return ids()


@pytest.mark.parametrize(
    ("old", "new", "was", "now"),
    [
        ("Rivr Otter", "River Otter", "Rivr Otter", "River Otter"),
        ("Bear", "Grizzly", "Bear", "Grizzly"),
        ("Bear,7,Gain two", "Bears,4,Gain three", "Bear", "Bears"),
        ("Owl", "フクロウ", "Owl", "フクロウ"),
    ],
)
def test_a_renamed_card(build, first, old, new, was, now):
    edit("g/cards.csv", old, new)
    assert ids()[now] == first[was]
    assert build().codes == []
    assert ids()[now] == first[was]


def test_a_card_that_is_renamed_and_moved_is_matched_with_a_doubt_said_once(build, first):
    edit("g/cards.csv", BEAR, "")
    edit("g/cards.csv", "count\n", "count\n" + BEAR.replace("Bear", "Grizzly"))
    run = build()
    assert run.codes == ["unsure-identity"] and "'Grizzly'" in run.out and "'Bear'" in run.out
    assert (ids()["Grizzly"], build().codes) == (first["Bear"], [])


def test_a_typed_id_makes_it_a_new_card(build, first):
    rows = [line + "," for line in ANIMALS.splitlines()]
    Path("g/cards.csv").write_text("\n".join([rows[0] + "id", *rows[1:]]))
    edit("g/cards.csv", BEAR.strip() + ",", BEAR.strip().replace("Bear", "Grizzly") + ",griz")
    run = build("--changed")
    assert [(card["id"], card["reason"]) for card in run.json["reprinted"]] == [("griz", "new")]


def test_another_card_in_the_same_row_is_a_new_card(first):
    edit("g/cards.csv", BEAR, "Heron,2,Take any fish that is face up,1\n")
    assert ids()["Heron"] not in first.values()


def test_a_new_card_may_take_the_old_title_of_a_renamed_one(build, first):
    edit("g/cards.csv", "Bear", "Grizzly")
    build()
    edit("g/cards.csv", "count\n", "count\nBear,1,Sleep until the spring,1\n")
    now = ids()
    assert now["Grizzly"] == first["Bear"] and len(set(now.values())) == 5
    build()
    assert ids() == now


def test_a_second_card_of_the_same_title_leaves_the_first_its_id(first):
    edit("g/cards.csv", "count\n", "count\nBear,1,Sleep until the spring,1\n")
    bears = {card.fields["points"]: card.id for card in load_game("g").cards()}
    assert bears["7"] == first["Bear"]


def test_every_title_can_change_at_once(build):
    rows = [f"Card {n},{n % 7},Move {n} steps along the river,1" for n in range(60)]
    write_folder("\n".join(["title,points,text,count", *rows]))
    build()
    before = list(ids().values())
    edit("g/cards.csv", "Card ", "Karte ")
    assert (list(ids().values()), build().codes) == (before, [])


def test_a_card_with_no_title(build):
    Path("q.csv").write_text("text\nName a fruit that is red.\nSing a song about the rain.\n")
    build(game="q.csv")
    before = [card.id for card in load_game("q.csv").cards()]
    edit("q.csv", "the rain", "the snow")
    assert [card.id for card in load_game("q.csv").cards()] == before


def test_an_old_draft_has_the_same_ids_and_its_titles_are_remembered(build, first, pnp):
    for old, new in (("Bear", "Grizzly"), ("Grizzly", "Kodiak")):
        edit("g/cards.csv", old, new)
        build()
    assert [(title, card.id) for title, card in former_titles(load_game("g"))] == [
        ("Grizzly", first["Bear"]),
        ("Bear", first["Bear"]),
    ]
    assert build("--draft", "2", "--card", first["Bear"]).json["cards"] == 1


def test_a_variant_follows_a_rename_that_the_base_game_saw(build):
    write_folder(top="variants: {long: {title: Long}}")
    build()
    before = ids()["Bear"]
    edit("g/cards.csv", "Bear", "Grizzly")
    build()
    assert build("--variant", "long", "--card", before).json["cards"] == 1


def test_a_renamed_card_is_followed_when_its_title_is_under_another_heading(build):
    write_folder("Name,Points\nImp,1\nOgre,4\nElf,2\n")
    Path("g/game.yaml").write_text("decks: [{id: d, table: cards.csv}]\n")
    build()
    before = ids()
    edit("g/cards.csv", "Ogre", "Troll")
    assert ids()["Troll"] == before["Ogre"]
