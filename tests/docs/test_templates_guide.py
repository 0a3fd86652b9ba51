"""The examples of the guides to templates and to exporting work as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests import ROOT
from tests.docs.refresh import DOCS
from tests.docs.template_guide import EXAMPLES, write_example


@pytest.mark.parametrize("picture", EXAMPLES)
def test_each_template_prints_its_three_cards_and_passes_proofing(pnp, picture):
    done = pnp("build", "--game", write_example(Path("harbour"), EXAMPLES[picture]), "--json")
    assert (done.code, done.json["cards"]) == (0, 3)
    assert set(done.codes) <= {"unused-column"}  # a short example leaves some out


def test_the_commands_for_a_pitch_run(pnp):
    shutil.copytree(ROOT / "examples/skerry-lights", "examples/skerry-lights")
    commands = re.findall(r"```sh\npnp (.*)\n", (DOCS / "export.md").read_text(encoding="utf-8"))
    assert [pnp(*shlex.split(command), "--dpi", "20").code for command in commands] == [0, 0, 0]
