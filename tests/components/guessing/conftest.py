import re
from pathlib import Path

import pytest

from tests import pdfs


class Built:
    """A table's build: what the summary says of it, and what its PDF shows."""

    def __init__(self, run, pdf):
        self.run, self._pdf = run, pdf
        self.code, self.codes, self.err = run.code, run.codes, run.err

    @property
    def cards(self):
        return self.run.json["cards"]

    @property
    def roles(self):
        return {c["heading"]: c["role"] for deck in self.run.json["read"] for c in deck["columns"]}

    @property
    def decks(self):
        return {deck["id"]: deck["cards"] for deck in self.run.json["read"]}

    @property
    def readings(self):
        """The cards that each answer to the first question gives, by its options."""
        readings = self.run.json["problems"][0]["readings"]
        return {" ".join(reading["options"]): reading["cards"] for reading in readings}

    @property
    def text(self):
        return re.sub(r"[\s\u200b]+", " ", pdfs.text(self._pdf))


@pytest.fixture
def built(pnp):
    def build(content, *options, name="cards.csv"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        run = pnp("build", "--game", name, "--json", *options)
        return Built(run, Path(f"pnp-out/{Path(name).stem}.pdf"))

    return build
