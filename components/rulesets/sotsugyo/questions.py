"""The questions that fill a Sotsugyo tableau, in the order in which they are asked."""

from components.language import Text
from components.rulesets.questions import CLAIM, NAME, Question

_SUBJECT = Question(
    "subject", Text("Subject", "教科"), Text("on the teacher card", "教師カードの教科"), True
)
_SCORED = Question(
    "scored",
    Text("Sideways cards", "横倒しのカード"),
    Text("by number, such as b13 r2", "色と数字（例: b13 r2、青13 赤2）"),
)
_SCORED_EARLIER = _SCORED._replace(
    hint=Text("from earlier years, such as b13 r2", "前年までの分（例: b13 r2、青13 赤2）")
)
_UPRIGHT = Question(
    "upright",
    Text("Upright cards", "縦置きのカード"),
    Text("by number, such as b34 w15", "色と数字（例: b34 w15、青34 白15）"),
)
_MARKERS = Question(
    "markers", Text("Markers", "マーカー"), Text("the students' colours", "置いてある生徒の色")
)
_SKILLS = Question(
    "skills",
    Text("Skills", "スキル"),
    Text("ids or titles, such as b1 w2", "id か名前（例: b1 w2、青1 白2）"),
)

FINAL = (NAME, _SUBJECT, _SCORED, _SKILLS, CLAIM)
YEAR_END = (NAME, _SUBJECT, _SCORED_EARLIER, _UPRIGHT, _MARKERS, _SKILLS)

YEAR = Question("year", Text("Year", "学年"), Text("the year that is ending", "決算する年"), True)
RULES = Question(
    "rules",
    Text("Break rules", "追加ルール"),
    Text("those in force, such as b1 r2", "有効なルール（例: b1 r2、青1 赤2）"),
)
