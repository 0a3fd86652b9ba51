"""Follow the tutorials and the guide to drafts, and compare what pnp says with what they show."""

import re
import shlex
from pathlib import Path

from tests import ROOT, pdfs


def _lines(text):
    undated = re.sub(r"\d{4}-\d\d-\d\d", "DATE", text.replace("\\", "/"))
    return [line.rstrip() for line in undated.splitlines() if line.strip()]


def follow(pnp, name):
    """Save a page's files and run its commands. Each line of a `text` block must have been said."""
    page, said = (ROOT / "docs" / name).read_text(encoding="utf-8"), ""
    for prose, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", page, re.S):
        if kind == "sh":
            said = ""
            for line in block.splitlines():
                run = pnp(*shlex.split(line)[1:], *(["--yes"] if " prune " in line else []))
                assert run.code == 0 and "warning" not in run.err, (line, run.out, run.err)
                said += run.out
        elif kind == "text":
            assert [line for line in _lines(block) if line not in _lines(said)] == [], said
        else:
            name = re.findall(r"[Ss]ave this as `(.+?)`", prose)[-1]
            Path(name).write_text(block, encoding="utf-8")


def test_one_game_goes_through_three_drafts_and_the_guide_goes_on_with_it(pnp):
    follow(pnp, "tutorial.md")
    records = pnp("records", "list", "--json").json["records"]
    scores = [[player["score"] for player in record["players"]] for record in records]
    assert scores == [[7 + 1, 5 + 2], [4 + 1, 5 + 3], [7 + 2, 5 + 3]]
    assert re.search(r"Galleon \w+ r3", pdfs.text(Path("pnp-out/harbour-checklist.pdf")))

    follow(pnp, "drafts.md")
    assert "Galleon,Ship,4" in Path("second-try/harbour.csv").read_text(encoding="utf-8")


def test_a_table_gets_a_design_of_its_own(pnp):
    follow(pnp, "own-design.md")
    assert pdfs.words(Path("pnp-out/cards.pdf"))["Scout"] == 3
    assert pdfs.words(Path("pnp-out/quest.pdf"))["ATTACK"] == 6


def test_the_examples_build_without_a_warning_in_both_languages(pnp):
    for example in ("cards.csv", "lantern-market"):
        for lang in ("en", "ja"):
            run = pnp("build", "--game", ROOT / "examples" / example, "--lang", lang, "--json")
            assert (run.code, run.codes) == (0, [])
