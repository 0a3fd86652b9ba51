"""The bundled games' Japanese has one term for each thing, wherever it is written."""

import re

import pytest

from tests import ROOT
from tests.messages.catalogues import stored, translations
from tests.messages.uses import uses

AMOUNT_IN_POINTS = r'[\d}]\**点|"点"'
SPELLINGS = {
    "一番|最も": "いちばん",
    "捨てた後": "捨てたあと",
    "誰": "だれ",
    "(?<![一-鿿])他の": "ほかの",
}
TERMS = {
    "sotsugyo": {
        AMOUNT_IN_POINTS: "SKP",
        "足切り(ライン)?を(越|超|こ)え": "足切りラインに届く, since reaching it is enough",
        "足切りに": "足切りラインに; the short form is for labels",
        "(次の|前の|その|各)学年": "年; 学年 only labels the year's number",
        "前の年まで": "前年まで",
        "横置き|縦に置": "横倒し and 縦置き",
    },
    "rumble-seed": {
        AMOUNT_IN_POINTS: "VP",
        "手番が(後|最|いちばん|遅)": "手番順が後ろ",
        "老師のコスト": "謝礼",
        "あふれた": "すみかのない",
        "保護|守った": "残す",
    },
}


def places(game):
    """Return where the game's data, rulebooks and aids are, and all the code that writes about it."""
    package = game.replace("-", "_")
    folders = [f"{top}/{package}/" for top in ("rules", "checker/games", "playtest/games")]
    return (f"components/games/{game}/", *folders, "checker/claims.py", "pnp/cli/reports/score.py")


def lines(game):
    """Yield each line that may have the game's Japanese, after where it is."""
    paths = list((ROOT / "tests/playtest/games/golden").glob(f"{game}*.ja.txt"))
    for place in places(game):
        assert (ROOT / place).exists()
        found = sorted((ROOT / place).rglob("*"))
        paths += [path for path in found if path.suffix in (".py", ".md", ".yaml", ".csv")]
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            yield f"{path.relative_to(ROOT)}:{number}", line

    catalogue = stored("ja")
    for use in uses():
        if use.path.startswith(places(game)):
            (japanese,) = translations(catalogue.get(use.id, use.context))
            yield f"ja.po, for {use.english!r}", f'"{japanese}"'


@pytest.mark.parametrize("game", TERMS)
def test_no_second_term_is_used(game):
    faults = [
        f"{where}: for {found[0]}, write {term}"
        for where, line in lines(game)
        for other, term in (SPELLINGS | TERMS[game]).items()
        if (found := re.search(other, line))
    ]
    assert not faults, "\n".join(faults)


def test_the_grotto_calls_its_piles_dens(pnp):
    listed = pnp("list", "--game", "rumble-seed", "--variant", "grotto", "--lang", "ja", "--json")
    effects = [card.get("effect", "") for card in listed.json["components"]]
    played = ROOT / "tests/playtest/games/golden/rumble-seed-grotto.ja.txt"
    for text in ("".join(effects), played.read_text(encoding="utf-8")):
        assert "龍穴" in text
        assert "山" not in text
