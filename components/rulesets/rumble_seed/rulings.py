"""What the draft of Rumble Seed leaves open."""

from components.language import Text
from components.rulings import Ruling

RULINGS = (
    Ruling(
        "off-mana",
        Text("How does mana of the other elements count?", "得意マナ以外のマナはどう数える？"),
        {
            "pairs": Text(
                "Any two make a pair, and an odd one counts nothing.",
                "属性を問わず2枚で1。余りは数えない。",
            ),
            "half": Text("Each counts ½.", "1枚を 0.5 と数える。"),
            "same": Text("A pair must be of one element.", "同じ属性の2枚で1。"),
        },
    ),
    Ruling(
        "mana-ties",
        Text(
            "After two players share first place, which place is next?",
            "マナの強さで2人が1位のとき、次の人は何位？",
        ),
        {
            "skip": Text("Third: 1, 1, 3.", "3位（1、1、3）。"),
            "dense": Text("Second: 1, 1, 2.", "2位（1、1、2）。"),
        },
    ),
)
