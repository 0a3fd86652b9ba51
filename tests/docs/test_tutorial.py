import re
import shlex
from pathlib import Path

from tests import ROOT, pdfs


def test_every_step_of_the_tutorial_runs(pnp):
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    for prose, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", page, re.S):
        if kind == "sh":
            for line in block.splitlines():
                run = pnp(*shlex.split(line)[1:])
                assert run.code == 0 and "warning" not in run.err, (line, run.err)
        else:
            name = re.findall(r"[Ss]ave this as `(.+?)`", prose)[-1]
            Path(name).write_text(block, encoding="utf-8")
    assert pdfs.words(Path("pnp-out/cards.pdf"))["Scout"] == 3
    assert pdfs.words(Path("pnp-out/quest.pdf"))["ATTACK"] == 6


def test_the_examples_build_without_a_warning_in_both_languages(pnp):
    for example in ("cards.csv", "lantern-market"):
        for lang in ("en", "ja"):
            run = pnp("build", "--game", ROOT / "examples" / example, "--lang", lang, "--json")
            assert (run.code, run.codes) == (0, [])
