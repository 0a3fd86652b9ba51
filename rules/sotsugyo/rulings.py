"""The points that Sotsugyo's rules leave open, and their readings."""

from components.messages import tr
from rules.rulings import Ruling

RULINGS = (
    Ruling(
        "leftovers",
        tr(
            "What happens to upright cards left over in a colour that passed?",
            ja="足切りラインに届いた色で、得点化しなかった縦置きのカードはどうなる？",
        ),
        {
            "discard": tr("They are discarded.", ja="捨て札にする。"),
            "keep": tr("They stay for next year.", ja="次の年に残す。"),
        },
    ),
    Ruling(
        "merit",
        tr("Who is compared for the merit?", ja="功績はだれとだれの間で比べる？"),
        {
            "void": tr(
                "Everyone. If the leader misses their cutoff, nobody gets it.",
                ja="全員で比べる。1位が足切りラインに届かなければ、だれも得ない。",
            ),
            "passed-only": tr(
                "Only the players who reached their cutoff.",
                ja="足切りラインに届いた人だけで比べる。",
            ),
        },
    ),
)
