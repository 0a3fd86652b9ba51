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
        tr("How does mana of the other elements count?", ja="得意マナ以外のマナはどう数える？"),
        {
            "pairs": tr(
                "Any two make a pair, and an odd one counts nothing.",
                ja="属性を問わず2枚で1。余りは数えない。",
            ),
            "half": tr("Each counts ½.", ja="1枚を 0.5 と数える。"),
            "same": tr("A pair must be of one element.", ja="同じ属性の2枚で1。"),
        },
        lambda settings: not _grotto(settings),
    ),
    Ruling(
        "mana-ties",
        tr(
            "After two players share first place, which place is next?",
            ja="マナの強さで2人が1位のとき、次の人は何位？",
        ),
        {
            "skip": tr("Third: 1, 1, 3.", ja="3位（1、1、3）。"),
            "dense": tr("Second: 1, 1, 2.", ja="2位（1、1、2）。"),
        },
        lambda settings: not _grotto(settings),
    ),
    Ruling(
        "ones",
        tr("Is a 1 a seed too?", ja="「1」はシードにもなる？"),
        {
            "both": tr(
                "It is a seed of its element, and also a beast.",
                ja="その属性のシードであり、仙獣でもある。",
            ),
            "beast": tr("It is only a beast.", ja="仙獣としてだけ数える。"),
        },
        _grotto,
    ),
    Ruling(
        "master-ties",
        tr(
            "Who gets a master's bonus when the most workers are tied?",
            ja="ワーカーが同数で最多のとき、老師のボーナスはだれが得る？",
        ),
        {
            "share": tr(
                "Every tied player with a worker there.",
                ja="ワーカーを置いている同数の全員が得る。",
            ),
            "none": tr("Nobody.", ja="だれも得ない。"),
        },
        _grotto,
    ),
)
