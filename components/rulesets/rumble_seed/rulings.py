"""The points that Rumble Seed's rules leave open, and their readings."""

from components.language import Text
from components.model.rulings import Ruling


def _grotto(settings: object) -> bool:
    return bool(getattr(settings, "workers", 0))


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
        lambda settings: not _grotto(settings),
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
        lambda settings: not _grotto(settings),
    ),
    Ruling(
        "ones",
        Text("Is a 1 a seed too?", "「1」はシードにもなる？"),
        {
            "both": Text(
                "It is a seed of its element, and also a beast.",
                "その属性のシードであり、仙獣でもある。",
            ),
            "beast": Text("It is only a beast.", "仙獣としてだけ数える。"),
        },
        _grotto,
    ),
    Ruling(
        "master-ties",
        Text(
            "Who gets a master's bonus when the most workers are tied?",
            "ワーカーが同数で最多のとき、老師のボーナスはだれが得る？",
        ),
        {
            "share": Text(
                "Every tied player with a worker there.", "ワーカーを置いている同数の全員が得る。"
            ),
            "none": Text("Nobody.", "だれも得ない。"),
        },
        _grotto,
    ),
)
