from pathlib import Path

import pytest

from components.language import same, width


def test_rates_and_spreads(pnp, played):
    played(10, 6, 2, roles="abc")
    played(9, 8, 1, roles="bad")
    played(3, 4, 11, roles="cba")
    played(5, 5, 5, roles="abc", winner=None)
    (group,) = pnp("stats", "--json").json["groups"]
    assert (group["games"], group["undecided"]) == (4, 1)
    assert [(s["wins"], s["games"]) for s in group["seats"]] == [(2, 3), (0, 3), (1, 3)]
    roles = {role["role_id"]: (role["wins"], role["games"]) for role in group["roles"]}
    assert roles == {"a": (2, 3), "b": (1, 3), "c": (0, 2), "d": (0, 1)}
    assert group["seats"][0]["scores"]["median"] == 7  # of 3, 5, 9, 10
    assert group["scores"]["mean"] == 69 / 12
    assert group["winning_scores"]["mean"] == 10
    assert [group["margins"][key] for key in ("least", "median", "most")] == [1, 4, 7]


def test_kinds_of_game_are_kept_apart_and_can_be_chosen(pnp, played, edited):
    played(3, 2, 1)
    played(3, 2, 1, 0)
    played(3, 2, 1, variant="grotto")
    played(3, 2, 1, game="sotsugyo")

    def game_kinds(*args):
        groups = pnp("stats", "--json", *args).json["groups"]
        return [(group["game"], group["variant"], group["fair_share"]) for group in groups]

    assert len(game_kinds()) == 4
    assert game_kinds("--players", 4) == [("rumble-seed", None, 1 / 4)]
    assert game_kinds("--variant", "Grotto") == [("rumble-seed", "grotto", 1 / 3)]
    assert len(game_kinds("--game", "六方擾乱", "--variant", "none")) == 2
    assert game_kinds("--game", edited("sotsugyo")) == [("sotsugyo", None, 1 / 3)]
    assert pnp("stats", "--game", "sotsugo", "--json").codes == ["unknown-game"]
    assert pnp("stats", "--variant", "groto", "--json").codes == ["unknown-variant"]


def test_no_verdict_before_ten_games(pnp, played):
    for _ in range(9):
        played(3, 2, 1)
    assert "luck explains" in pnp("stats").out
    assert {s["verdict"] for s in pnp("stats", "--json").json["groups"][0]["seats"]} == {"too-few"}
    played(3, 2, 1)
    # 0 of 10 reaches up to 28%, short of a third.
    seats = pnp("stats", "--json").json["groups"][0]["seats"]
    assert [seat["verdict"] for seat in seats] == ["above", "below", "below"]


def test_mixtures_are_pointed_out(pnp, played):
    played(3, 2, 1, rulings={"ties": "dense", "same": "x"})
    played(3, 2, 1, rulings={"ties": "shared", "same": "x"}, mark="2")
    out = pnp("stats").out
    assert "mix drafts" in out
    assert "differ in their rulings: ties." in out


@pytest.mark.parametrize("names", [("one", "two"), ("稿one", "ＴＷＯ"), ("1111", "22222222")])
def test_one_draft_against_another(pnp, played, names):
    for n in range(10):
        played(9 + n, 2, 1)
        played(8, 12 + n, 4, draft="two", mark="2")
    played(3, 2, 1, 0)
    (found,) = pnp("stats", "--compare", *names, "--json").json["comparisons"]
    assert [(seat["change"], seat["verdict"]) for seat in found["seats"]] == [
        (-1, "below"),
        (1, "above"),
        (0, "unclear"),
    ]
    assert found["mean_score"]["change"] == pytest.approx((24 - 12) / 3)
    assert "fell" in pnp("stats", "--compare", *names).out


@pytest.mark.parametrize(
    ("other", "code"),
    [("on", "unknown-draft"), ("1111", "same-draft"), ("two", "nothing-to-compare")],
)
def test_drafts_that_cannot_be_compared(pnp, played, other, code):
    played(3, 2, 1)
    played(3, 2, 1, 0, draft="two", mark="2")
    run = pnp("stats", "--compare", "one", other, "--json")
    assert (run.code, run.codes) == (1, [code])


def test_charts_line_up_in_japanese(pnp, played):
    played(3, 2, 1, roles=["不動のガク", "x", "火"])
    block = pnp("stats", "--lang", "ja").out.split("弟子別の勝率\n")[1].splitlines()[1:4]
    assert len({width(line.partition("[")[0]) for line in block}) == 1


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_page_stands_alone_and_text_stays_text(pnp, played, lang):
    tag = "<img src=x>"
    played(3, 2, 1, roles=[tag, "b", "c"], draft=tag, title=same(tag), variant=tag)
    played(1, 1, 1, 1, winner=None)
    assert pnp("stats", "--html", "stats.html", "--lang", lang).code == 0
    page = Path("stats.html").read_text(encoding="utf-8")
    assert f'<html lang="{lang}">' in page
    assert "&lt;img src=x&gt;" in page
    assert "<circle" in page
    assert not any(part in page for part in ("<img", "<script", "<link", "http:", "https:", "url("))


def test_a_shared_win_is_divided_among_its_winners(pnp, played):
    played(9, 9, 1, winner=None, shared=(0, 1))
    played(4, 4, 4, winner=None, shared=(0, 1, 2))
    played(1, 2, 8)
    (group,) = pnp("stats", "--json").json["groups"]
    assert (group["games"], group["shared"], group["undecided"]) == (3, 2, 0)
    for rates in (group["seats"], group["roles"]):
        assert [rate["wins"] for rate in rates] == pytest.approx([5 / 6, 5 / 6, 4 / 3])
        assert [rate["games"] for rate in rates] == [3, 3, 3]
    assert (group["winning_scores"]["mean"], group["margins"]["mean"]) == (7, 2)
    assert "0.83/3" in pnp("stats").out
