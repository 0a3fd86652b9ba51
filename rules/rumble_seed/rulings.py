"""The points that Rumble Seed's rules leave open, and their readings."""

from components.messages import tr
from components.model.validation import Model
from rules.rulings import Ruling
from rules.rumble_seed.box import Settings


def _grotto(settings: Model | None) -> bool:
    return isinstance(settings, Settings) and settings.workers > 0


RULINGS = (
    Ruling(
        "off-mana",
        tr("How does mana of the other elements count?"),
        {
            "pairs": tr("Any two make a pair, and an odd one counts nothing."),
            "half": tr("Each counts ½."),
            "same": tr("A pair must be of one element."),
        },
        lambda settings: not _grotto(settings),
    ),
    Ruling(
        "mana-ties",
        tr("After two players share first place, which place is next?"),
        {"skip": tr("Third: 1, 1, 3."), "dense": tr("Second: 1, 1, 2.")},
        lambda settings: not _grotto(settings),
    ),
    Ruling(
        "ones",
        tr("Is a 1 a seed too?"),
        {
            "both": tr("It is a seed of its element, and also a beast."),
            "beast": tr("It is only a beast."),
        },
        _grotto,
    ),
    Ruling(
        "master-ties",
        tr("Who gets a master's bonus when the most workers are tied?"),
        {"share": tr("Every tied player with a worker there."), "none": tr("Nobody.")},
        _grotto,
    ),
)
