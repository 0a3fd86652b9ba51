"""Generated photographs of cards from real PDFs, small enough to be quick."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.scenes import Conditions, Scene, cut_out, in_rows
from components.model.source import Source

USUAL = Conditions(width=480, pixels=2400, tilt=15, uneven=0.3, glare=0.3, noise=3, spread=0.05)


@cache
def printed(game, variant=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        return cut_out(Source(game, variant=variant), Path(folder), **options)


def shoot(name, laid, **conditions):
    Path(name).write_bytes(Scene(laid, USUAL._replace(**conditions), Random(name)).jpeg())
    return name


def photograph(name, deck, ids, across=5, **conditions):
    """Lay cards in rows, sideways if their id ends in `>`."""
    cards = [(deck[key.rstrip(">")], 90 * key.endswith(">")) for key in ids.split()]
    return shoot(name, in_rows(cards, Random(name), across, 88), **conditions)


# The games of examples/, where their scores are worked out.
SOTSUGYO = {
    "Aki": "teacher-japanese school-blue-1> school-blue-2> promotion-blue-4> school-white-1> school-white-3> school-green-2> break-skill-blue-1 school-red-5",
    "Ben": "teacher-math school-red-2> school-red-3> school-white-1> school-white-5> school-yellow-4> break-skill-red-2 break-skill-white-2>",
    "Chie": "teacher-science school-blue-3> school-yellow-1> school-yellow-2> school-yellow-3> school-green-1> school-green-5> break-skill-yellow-1",
}
RUMBLE = {
    "Aki": "disciple-fire ki-1-fire ki-2 ki-2 ki-3 ki-5 ki-6 ki-6 mana-fire mana-fire mana-fire mana-wind dragon-pearl",
    "Ben": "disciple-water ki-1-water ki-1-earth ki-2 ki-3 ki-3 ki-5 ki-5 ki-6 ki-6 mana-water mana-water mana-earth golden-pagoda",
    "Chie": "disciple-wind ki-1-wind ki-2 ki-2 ki-2 ki-3 ki-3 ki-5 ki-5 ki-6 mana-wind mana-earth sky-parasol bronze-mirror",
}
CRIBBAGE = {
    "Aki": "5-hearts 5-clubs 5-diamonds j-spades",
    "Ben": "a-clubs 2-clubs 3-clubs 9-clubs",
    "crib": "10-hearts k-hearts q-clubs 4-spades",
    "starter": "5-spades",
}
