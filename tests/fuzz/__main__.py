"""Fuzz one parser, guided by coverage. This needs `pip install atheris`, and is not run in CI.

    python -m tests.fuzz TARGET SECONDS FOLDER

The corpus grows in FOLDER/TARGET. The first input to raise at each line is kept in FOLDER/finds,
and the run goes on. Put each find, cut down, in test_finds.py.
"""

import random
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["checker", "components", "layout", "output", "pnp"]):
    import components.loading.single_table

    import checker.games.rumble_seed.referee
    import checker.games.sotsugyo.referee  # noqa: F401
    import components.files.fullwidth_yaml
    import components.tables.workbooks.xls
    import components.tables.workbooks.xlsx  # noqa: F401
    import layout.rulebook.markdown
    import layout.rulebook.typeset  # noqa: F401
    from tests.fuzz.targets import TARGETS, tokens


def fuzz(name: str, seconds: str, folder: Path, scratch: Path) -> None:
    target, corpus, finds = TARGETS[name], folder / name, folder / "finds"
    words = target.words
    for made in (corpus, finds):
        made.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed.encode())
        target.run(seed.encode(), scratch)  # loads the fonts and games before the clock starts

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        """Mutate mostly whole words, since a changed byte seldom gets past a YAML or XML parser."""
        chance = random.Random(seed)
        if chance.random() < 0.2:
            return atheris.Mutate(data, most)
        parts = tokens(data.decode(errors="ignore")) or [""]
        at = max(chance.choices(range(len(parts)), k=2), key=lambda n: parts[n][:1].isalnum())
        parts[at : at + chance.choice([0, 1, 1, 1, 3])] = [chance.choice(words)]
        return "".join(parts).encode()[:most]

    def run(data: bytes) -> None:
        try:
            target.run(data, scratch)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a Rust panic is not an Exception
            where = traceback.extract_tb(error.__traceback__)[-1]
            find = (
                finds / f"{name}-{type(error).__name__}-{Path(where.filename).stem}-{where.lineno}"
            )
            if not find.exists():
                find.write_bytes(data)
                traceback.print_exc()

    options = [f"-max_total_time={seconds}", "-max_len=8000", "-len_control=0", "-timeout=20"]
    options += [f"-artifact_prefix={finds}/{name}-", str(corpus)]
    atheris.Setup([sys.argv[0], *options], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fuzz(sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve(), Path(scratch))
