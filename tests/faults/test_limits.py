"""Each documented limit under a memory cap: one more is refused, and the limit itself works.

The cases that take seconds run only with PNP_SLOW_TESTS set. One of them writes 4 GiB.
"""

import json
import os
import shutil
import sys

import pytest

from tests.faults.limit_cases import CASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
SLOW = pytest.mark.skipif(not os.environ.get("PNP_SLOW_TESTS"), reason="set PNP_SLOW_TESTS")

# One process runs all the commands, since starting it takes longer than most of them.
_CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({mib} << 20, {mib} << 20))
from click.testing import CliRunner
from pnp.cli import cli
runs = {{n: CliRunner().invoke(cli, c, catch_exceptions=False) for n, c in {commands!r}.items()}}
print(json.dumps({{name: [run.exit_code, run.output[:2000]] for name, run in runs.items()}}))
sys.exit()
"""


@pytest.fixture
def capped(process, tmp_path):
    def run(names, beyond, mib):
        commands = {}
        for name in names:
            (folder := tmp_path / "cases" / name).mkdir(parents=True)
            commands[name] = list(map(str, CASES[name].write(folder, CASES[name].limit + beyond)))
        return json.loads(process(first=_CAPPED.format(mib=mib, commands=commands)).stdout)

    yield run
    shutil.rmtree(tmp_path / "cases")


@pytest.mark.parametrize(
    "names",
    [
        pytest.param([name for name in CASES if name != "copied-files"], id="quick"),
        pytest.param(["copied-files"], id="copied-files", marks=SLOW),
    ],
)
def test_one_more_is_refused_before_the_memory_is_spent(capped, names):
    for name, (code, output) in capped(names, beyond=1, mib=256).items():
        assert code and "[over-limit]" in output, name


@pytest.mark.parametrize(
    "names",
    [
        pytest.param([name for name, case in CASES.items() if not case.slow], id="quick"),
        *(pytest.param([name], id=name, marks=SLOW) for name, case in CASES.items() if case.slow),
    ],
)
def test_the_limit_itself_works(capped, names):
    for name, (code, output) in capped(names, beyond=0, mib=1024).items():
        read_whole = name in ("yaml-levels", "yaml-values") and "unknown-key" in output
        assert code == 0 or read_whole, (name, output)
