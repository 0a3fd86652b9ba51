"""Test the printed files of Rumble Seed's variants."""

import re
from pathlib import Path

import pytest

from tests import pdfs

NAMES = {
    "equal-turns": {"en": "Equal turns", "ja": "手番数をそろえる"},
    "starting-mana": {"en": "Starting mana", "ja": "初期マナ"},
    "grotto": {"en": "Grotto", "ja": "仙窟創造"},
}


@pytest.fixture
def printed(pnp):
    """Return a function that builds a variant and gives the text of its cards, rules and pad.

    The build must give no warning.
    """

    def build(variant, *options, game="rumble-seed"):
        run = pnp("build", "--game", game, "--variant", variant, "--json", *options)
        assert (run.code, run.codes) == (0, [])
        stem = "rumble-seed" if variant == "none" else f"rumble-seed-{variant}"
        paths = (Path(f"pnp-out/{stem}{part}.pdf") for part in ("", "-rules", "-scorepad"))
        return [" ".join(pdfs.text(path).split()) for path in paths]

    return build


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("variant", NAMES)
def test_every_file_names_its_variant(printed, variant, lang):
    for text in printed(variant, "--lang", lang, "--backs", "duplex"):
        assert NAMES[variant][lang] in text
        assert "{" not in text


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_grotto_has_no_word_of_the_ranking_under_either_reading(printed, edited, lang):
    other = "rulings: {ones: beast, master-ties: none}\nreferee:\n  rules"
    copy = edited("rumble-seed", ("game.yaml", "referee:\n  rules", other))
    for game, paper in (("rumble-seed", "a4"), (copy, "a5")):
        cards, rules, pad = printed("grotto", "--lang", lang, "--paper", paper, game=game)
        words = r"\b(mana|ki|strength|treasures?)\b(?!-)|マナ|竜気|宝貝"
        assert not re.findall(words, cards + rules + pad, re.IGNORECASE)
        assert bool(re.search("Also Fire seed|火のシードにもなる", cards)) == (game != copy)
        assert cards.count("worker-fire") == 6
        assert re.search("experimental|試作", rules)


def test_only_equal_turns_finishes_the_round(printed):
    rules = printed("equal-turns")[1]
    assert "finish the round" in rules
    assert "at once" not in rules
    rules = printed("none")[1]
    assert "at once" in rules
    assert not re.search("finish the round|[Ss]tarting mana", rules)


def test_the_starting_mana_comes_from_the_manifest(printed, edited):
    manifest = edited("rumble-seed") / "game.yaml"
    text = manifest.read_text(encoding="utf-8")
    text = re.sub("starting_mana: .*", "starting_mana: {3: [0, 1, 2], 4: [0, 1, 1, 3]}", text)
    text = re.sub("starting_other_mana: .*", "starting_other_mana: {4: [0, 0, 2, 1]}", text)
    manifest.write_text(text, encoding="utf-8")
    rules = printed("starting-mana", game=manifest.parent)[1]
    assert "3 0 + 0 1 + 0 2 + 0" in rules
    assert "4 0 + 0 1 + 0 1 + 2 3 + 1" in rules


def test_the_starting_beasts_come_from_the_manifest(printed, edited):
    rules = printed("grotto")[1]
    assert "3 3 6 6 – 4 0 5 5 6 With 4 players, the last two" in rules
    assert "supplied by the pnp project" in rules
    assert "3人 3 6 6 – 4人 0 5 5 6" in printed("grotto", "--lang", "ja")[1]
    edits = ("game.yaml", "[3, 6, 6]", "[0, 2, 5]"), ("game.yaml", "draw: [4]", "draw: []")
    rules = printed("grotto", game=edited("rumble-seed", *edits))[1]
    assert "3 0 2 5 –" in rules
    assert "last two" not in rules
