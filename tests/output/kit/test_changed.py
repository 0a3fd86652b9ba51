from pathlib import Path

import pytest

from tests import pdfs

CHANGED = Path("pnp-out/g-changed.pdf")
ROWS = "id,title,count,back,note\naa,Ant,2,X,\nbb,Bee,3,X,\ncc,Cat,1,X,\n"


@pytest.fixture
def build(pnp):
    """Return a function that edits the table, builds, and gives the ids printed and taken out."""
    table = Path("g.csv")
    table.write_text(ROWS)

    def run(options="", *edits):
        for old, new in edits:
            assert old in table.read_text()
            table.write_text(table.read_text().replace(old, new))
        result = pnp("build", "--game", table, "--json", *options.split())
        assert result.code == 0
        words = [pdfs.words(Path(file["path"])) for file in result.json["files"]]
        printed = {
            key: count
            for found in words
            for key, count in found.items()
            if key in ("aa", "bb", "cc", "dd")
        }
        return printed, {item["id"]: item["copies"] for item in result.json["take_out"]}

    return run


def test_only_the_difference_is_printed(build):
    build()
    edits = (("Ant", "Antelope"), ("Bee,3", "Bee,5"), ("cc,Cat", "dd,Dog"))
    assert build("--changed", *edits) == ({"aa": 2, "bb": 2, "dd": 1}, {"aa": 2, "cc": 1})
    assert build("--changed") == ({}, {})
    assert build("--changed", ("Bee,5", "Bee,1"), ("Dog,1", "Dog,0")) == ({}, {"bb": 4, "dd": 1})
    assert build("--changed") == ({}, {})


def test_what_does_not_show_reprints_nothing(build):
    build("--hide note")
    reordered = ("aa,Ant,2,X,\nbb,Bee,3,X,\n", "bb,Bee,3,X,a remark\naa,Ant ,2,X,\n")
    assert build("--changed --hide note --paper letter --bleed 2", reordered) == ({}, {})
    assert not CHANGED.exists()


def test_a_card_with_new_words_on_its_back_has_changed(build):
    build("--backs duplex")
    assert build("--changed --backs fold", ("1,X", "1,Y")) == ({"cc": 1}, {"cc": 1})


def test_a_partial_build_does_not_mark_the_rest(build):
    build("--card aa")
    assert build("--changed") == ({"bb": 3, "cc": 1}, {})
    build("--card aa", ("Ant", "Ape"), ("Bee", "Bat"), ("cc,Cat,1,X,\n", ""))
    assert build("--changed") == ({"bb": 3}, {"bb": 3, "cc": 1})


def test_the_last_reprint_can_be_made_again(build, pnp):
    build()
    assert pnp("build", "--game", "g.csv", "--again").code == 2
    build("--changed", ("Ant", "Ape"), ("Bee,3", "Bee,4"))
    first = CHANGED.read_bytes()
    build("--changed")
    CHANGED.unlink()
    assert build("--again") == ({"aa": 2, "bb": 1}, {})
    assert CHANGED.read_bytes() == first


def test_each_language_has_its_own_record(build):
    build()
    assert build("--changed --lang ja")[0] == {"aa": 2, "bb": 3, "cc": 1}


def test_a_failed_build_leaves_the_record_alone(build, pnp):
    build()
    Path("g.csv").write_text(ROWS.replace("Ant", "Ape").replace("Cat", "\ue000"))
    assert pnp("build", "--game", "g.csv", "--changed").code == 1
    assert build("--changed", ("\ue000", "Cat")) == ({"aa": 2}, {"aa": 2})


def test_a_damaged_record_is_an_error_until_a_full_build(build, pnp):
    build()
    Path("pnp-out/g.en.printed.json").write_text("[1")
    assert pnp("build", "--game", "g.csv", "--changed", "--json").codes == ["damaged-record"]
    build()
    assert build("--changed") == ({}, {})


def test_one_edited_number_reprints_its_cards(pnp, edited):
    pnp("build", "--game", "sotsugyo", "--card", "*")
    game = edited("sotsugyo", ("game.yaml", "4: {skp: 1}", "4: {skp: 2}"))
    run = pnp("build", "--game", game, "--changed")
    assert (
        "15 cards" in run.out and "promotion-green-4" in run.out
    )  # three 4s in each of five colours


@pytest.mark.parametrize(
    ("options", "code"), [("--backs duplex", "backs-left-out"), ("--ink low", "other-ink")]
)
def test_a_reprint_that_would_not_match_the_deck_is_refused(build, pnp, options, code):
    build(options)
    Path("g.csv").write_text(ROWS.replace("Bee,3", "Bee,4"))
    run = pnp("build", "--game", "g.csv", "--changed", "--json")
    assert (run.code, run.codes) == (1, [code]) and not CHANGED.exists()
    assert build(f"--changed {options}") == ({"bb": 1}, {})


def test_the_decks_ink_is_that_of_the_last_full_build(build):
    build("--ink gray")
    build()
    build("--card aa --ink low")
    assert build("--changed", ("Cat", "Cow")) == ({"cc": 1}, {"cc": 1})


def test_a_reprint_renews_rules_that_read_differently(pnp, edited):
    def written(*options):
        run = pnp("build", "--game", game, "--changed", "--json", *options)
        return [file["kind"] for file in run.json["files"]]

    pnp("build", "--game", game := edited("sotsugyo"))
    assert written("--paper", "letter") == []
    edited("sotsugyo", ("game.yaml", "promotion_cards: 15", "promotion_cards: 12"))
    assert (written(), written()) == (["rules"], [])


def test_a_reprint_in_another_language_is_not_lost_in_silence(pnp):
    def build(title, *options):
        Path("c.csv").write_text(f"id,title,title_de\na,{title},{title}e\n")
        return pnp("build", "--game", "c.csv", "--json", *options)

    assert build("Moth").codes == build("Moth", "--lang", "de").codes == []
    assert build("Bat", "--changed").codes == []
    assert build("Bat", "--changed", "--lang", "de").codes == ["reprint-replaced"]
    assert build("Owl", "--changed", "--lang", "de").codes == []
    assert build("Bat", "--again").json["cards"] == 1


def test_a_full_build_removes_no_file_of_the_users_with_a_reprints_name(build):
    CHANGED.parent.mkdir()
    CHANGED.write_bytes(b"%PDF-1.4 my own notes")
    build()
    assert CHANGED.read_bytes() == b"%PDF-1.4 my own notes"
