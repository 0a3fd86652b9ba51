"""Collect the faults of a game's faces, and word each once, with its cards."""

from collections.abc import Iterator, Sequence

from components.language import Text, plural
from components.messages import tr
from components.model.game import Card
from components.problems import Problem, excerpt
from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Mark, TextRun
from layout.proof.coverage import spots
from layout.proof.drawn import Code
from layout.proof.proofer import Proofer

_LISTED = 6
_MESSAGES: dict[Code, Text] = {
    "text-over-text": tr("{own} is printed over {other}.", ja="{own}が{other}に重なっています。"),
    "hidden-text": tr(
        "{own} is hidden by {other}, which is drawn later.",
        ja="{own}が、あとから描かれる{other}に隠れています。",
    ),
    "faint-text": tr(
        "{own} is too faint against what lies behind it.",
        ja="{own}は、背景との差が小さくて読めません。",
    ),
    "hidden-icon": tr(
        "{own} is hidden by {other}, which is drawn later.",
        ja="{own}が、あとから描かれる{other}に隠れています。",
    ),
    "faint-icon": tr(
        "An icon can't be seen against what lies behind it.",
        ja="アイコンが背景と同じ色で見えません。",
    ),
    "cut-icon": tr(
        "{own} is sliced by the cut, or lies beyond it.",
        ja="{own}が裁断線にかかっているか、その外にあります。",
    ),
}
_MOVE = tr("Move one of them.", ja="どちらかを動かしてください。")
_FIXES: dict[Code, Text] = {
    "faint-text": tr(
        "Change its colour, or give it an outline.", ja="色を変えるか、outline を付けてください。"
    ),
    "faint-icon": tr(
        "Change its colour or its ground's.", ja="アイコンか背景の色を変えてください。"
    ),
    "cut-icon": tr("Move it inward.", ja="内側へ動かしてください。"),
}
_MEANT = tr(" If that is meant, add 'meant: true'.", ja="意図したものなら meant: true を付けます。")
CODES = tuple(_MESSAGES)


class ProofReport:
    def __init__(self) -> None:
        self._proofer = Proofer()
        self._found: dict[object, tuple[Problem, dict[str, None]]] = {}

    def proof(self, trail: Trail, face: Face, card: Card) -> None:
        for code, index, other in self._proofer.faults(trail, face):
            own, second = trail[index], trail[index if other is None else other]
            key = (code, own[0].place, second[0].place)
            if key not in self._found:
                names = (_name(*own, False), _name(*second, second[0].place != own[0].place))
                message = Text(
                    *(
                        side.format(own=a, other=b)
                        for side, a, b in zip(_MESSAGES[code], *names, strict=True)
                    )
                )
                advice = _FIXES.get(code, _MOVE)
                fix = Text(advice.en + _MEANT.en, advice.ja + _MEANT.ja)
                self._found[key] = Problem(code, message, fix, own[0].place, "warning"), {}
            self._found[key][1][card.id] = None

    def take_problems(self) -> Iterator[Problem]:
        found, self._found = self._found, {}
        for problem, cards in found.values():
            listed = ", ".join(list(cards)[:_LISTED]) + ", …" * (len(cards) > _LISTED)
            en, ja = problem.message
            message = Text(
                f"{en[0].upper()}{en[1:]} It is on {plural(len(cards), 'card')}: {listed}.",
                f"{ja}該当するカードは {len(cards)} 種類です（{listed}）。",
            )
            yield Problem(
                problem.code, message, problem.fix, problem.place, "warning", cards=tuple(cards)
            )


def _name(compiled: CompiledElement, marks: Sequence[Mark], with_line: bool) -> Text:
    runs = (s.mark for s in spots(marks) if isinstance(s.mark, TextRun))
    if words := excerpt(" ".join(run.text for run in runs if not run.effects.outline_only), 30):
        name = tr("'{words}'", ja="「{words}」", words=words)
    else:
        kind = next(
            (key for key in ("icon", "image", "shape") if hasattr(compiled.element, key)), "text"
        )
        name = tr("the {kind}", ja=" {kind} ", kind=kind)
    line = compiled.place.line
    return (
        tr("{name} (line {line})", ja="{name}（{line} 行目）", name=name, line=line)
        if with_line and line
        else name
    )
