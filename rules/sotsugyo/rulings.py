"""The points that Sotsugyo's rules leave open, and their readings."""

from components.messages import tr
from rules.rulings import Ruling

RULINGS = (
    Ruling(
        "leftovers",
        tr("What happens to upright cards left over in a colour that passed?"),
        {"discard": tr("They are discarded."), "keep": tr("They stay for next year.")},
    ),
    Ruling(
        "merit",
        tr("Who is compared for the merit?"),
        {
            "void": tr("Everyone. If the leader misses their cutoff, nobody gets it."),
            "passed-only": tr("Only the players who reached their cutoff."),
        },
    ),
)
