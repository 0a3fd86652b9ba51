"""The questions that fill a Rumble Seed tableau, in the order in which they are asked."""

from components.language import Text
from components.rulesets.questions import CLAIM, NAME, Question
from components.rulesets.rumble_seed.box import Settings

_DISCIPLE = Question(
    "disciple", Text("Disciple", "弟子"), Text("the favoured element", "得意な属性"), True
)
_KI = Question(
    "ki",
    Text("Ki", "竜気"),
    Text(
        "before the scoring discards, such as 2256 1f",
        "得点計算で捨てる前の分（例: 2256 1f、2256 1火）",
    ),
)
_MANA = Question(
    "mana",
    Text("Mana", "マナ"),
    Text("cards held, without the 1s, such as f3 wa1", "「1」を除く枚数（例: f3 wa1、火3 水1）"),
)
_TREASURES = Question("treasures", Text("Treasures", "宝貝"), Text("ids or titles", "id か名前"))

FINAL = (NAME, _DISCIPLE, _KI, _MANA, _TREASURES, CLAIM)

_BEASTS = _KI._replace(label=Text("Beasts", "仙獣"))
_SEEDS = _MANA._replace(label=Text("Seeds", "シード"))
_WORKERS = Question(
    "workers",
    Text("Workers", "ワーカー"),
    Text("how many at each master, such as crane4 deer2", "老師ごとの数（例: 鶴4 鹿2）"),
)

GROTTO = (NAME, _DISCIPLE, _BEASTS, _SEEDS, _WORKERS, CLAIM)


def final_questions(settings: Settings) -> tuple[Question, ...]:
    return GROTTO if settings.workers else FINAL
