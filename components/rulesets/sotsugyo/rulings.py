"""The points that Sotsugyo's rules leave open, and their readings."""

from components.language import Text
from components.model.rulings import Ruling

RULINGS = (
    Ruling(
        "leftovers",
        Text(
            "What happens to upright cards left over in a colour that passed?",
            "足切りラインに届いた色で、得点化しなかった縦置きのカードはどうなる？",
        ),
        {
            "discard": Text("They are discarded.", "捨て札にする。"),
            "keep": Text("They stay for next year.", "次の年に残す。"),
        },
    ),
    Ruling(
        "merit",
        Text("Who is compared for the merit?", "功績はだれとだれの間で比べる？"),
        {
            "void": Text(
                "Everyone. If the leader misses their cutoff, nobody gets it.",
                "全員で比べる。1位が足切りラインに届かなければ、だれも得ない。",
            ),
            "passed-only": Text(
                "Only the players who reached their cutoff.", "足切りラインに届いた人だけで比べる。"
            ),
        },
    ),
)
