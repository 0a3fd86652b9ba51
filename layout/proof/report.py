"""Collect the faults of a game's faces, and word each once, with its cards."""

from collections.abc import Iterator, Sequence

from components.language import Text, plural
from components.model.game import Card
from components.problems import Problem, excerpt
from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Mark, TextRun
from layout.proof.coverage import spots
from layout.proof.drawn import Code
from layout.proof.proofer import Proofer

_LISTED = 6
_MESSAGES: dict[Code, Text] = {
    "text-over-text": Text("{own} is printed over {other}.", "{own}が{other}に重なっています。"),
    "hidden-text": Text(
        "{own} is hidden by {other}, which is drawn later.",
        "{own}が、あとから描かれる{other}に隠れています。",
    ),
    "faint-text": Text(
        "{own} is too faint against what lies behind it.",
        "{own}は、背景との差が小さくて読めません。",
    ),
    "hidden-icon": Text(
        "{own} is hidden by {other}, which is drawn later.",
        "{own}が、あとから描かれる{other}に隠れています。",
    ),
    "faint-icon": Text(
        "An icon can't be seen against what lies behind it.", "アイコンが背景と同じ色で見えません。"
    ),
    "cut-icon": Text(
        "{own} is sliced by the cut, or lies beyond it.",
        "{own}が裁断線にかかっているか、その外にあります。",
    ),
}
_MOVE = Text("Move one of them.", "どちらかを動かしてください。")
_FIXES: dict[Code, Text] = {
    "faint-text": Text(
        "Change its colour, or give it an outline.", "色を変えるか、outline を付けてください。"
    ),
    "faint-icon": Text(
        "Change its colour or its ground's.", "アイコンか背景の色を変えてください。"
    ),
    "cut-icon": Text("Move it inward.", "内側へ動かしてください。"),
}
_MEANT = Text(" If that is meant, add 'meant: true'.", "意図したものなら meant: true を付けます。")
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
        name = Text(f"'{words}'", f"「{words}」")
    else:
        kind = next(
            (key for key in ("icon", "image", "shape") if hasattr(compiled.element, key)), "text"
        )
        name = Text(f"the {kind}", f" {kind} ")
    line = compiled.place.line
    return (
        Text(f"{name.en} (line {line})", f"{name.ja}（{line} 行目）")
        if with_line and line
        else name
    )
