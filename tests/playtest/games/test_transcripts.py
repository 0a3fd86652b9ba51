"""One whole game of each game and variant, as a reader would follow it.

After a deliberate change to the rules, the cards or the greedy bots, refresh the files and read
their diff: python -m tests.playtest.games.test_transcripts
"""

import re
from pathlib import Path

import pytest

from components.language import LANGS
from playtest.simulation.simulate import transcribe
from tests.playtest.games.test_every_game import SOURCES, every_source, named

GOLDEN = Path(__file__).parent / "golden"


def transcript(source, lang):
    told = transcribe(source, players=3, seed=1)
    return "".join(f"{line.of(lang)}\n" for line in (told.heading, *told.lines))


def golden(source, lang):
    return GOLDEN / f"{named(source)}.{lang}.txt"


@every_source
@pytest.mark.parametrize("lang", LANGS)
def test_the_game_goes_as_recorded(source, lang):
    recorded = golden(source, lang).read_text(encoding="utf-8")
    assert transcript(source, lang) == recorded, (
        "run: python -m tests.playtest.games.test_transcripts"
    )


@every_source
def test_every_line_is_plain_text_in_both_languages(source):
    for number in range(3):
        for line in transcribe(source, number=number, challenger="random").lines:
            assert bool(line.en.strip()) == bool(line.ja.strip())
            assert not re.search(r"[{}]|[ぁ-ん]", line.en), line.en
            assert not re.search(r"[{}]", line.ja), line.ja


if __name__ == "__main__":
    GOLDEN.mkdir(exist_ok=True)
    for each in SOURCES:
        for language in LANGS:
            golden(each, language).write_bytes(transcript(each, language).encode())
