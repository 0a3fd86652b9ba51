"""Small pieces of wording that several rules need."""

from components.language import Text
from components.messages import composed, fill, tr, tr_in
from rules.formulas.expressions import Expr
from rules.formulas.spelling import tidied as tidied
from rules.formulas.wording import described
from rules.formulas.words.shapes import is_negation

THIS_CARD = tr("this card")
THESE_CARDS = tr("these cards")
FULL_STOP = tr("{first}. {second}")

_GROUPS = {
    **dict.fromkeys(("runs", "straights"), tr("Run")),
    **dict.fromkeys(("groups", "connected", "combinations", "adding_to"), tr("Group")),
    "pairs": tr("Pair"),
    **dict.fromkeys(("regions", "closed_regions"), tr("Region")),
    "lines": tr_in("on a map", "Line"),
    "rows": tr("Row"),
    "columns": tr("Column"),
}
_ORDINALS = {1: tr("{place}st"), 2: tr("{place}nd"), 3: tr("{place}rd")}
_OTHER_ORDINAL = tr("{place}th")


def round_name(number: int) -> Text:
    return tr("Round {number}", number=number)


def capital(text: Text) -> Text:
    return composed([text], lambda lang: text.of(lang)[:1].upper() + text.of(lang)[1:])


def without_article(text: Text) -> Text:
    return composed([text], lambda lang: text.of(lang).removeprefix("the "))


def quoted(printed: Text, then: Text | None = None) -> Text:
    """Quote what a card says, before any figures."""
    if then is None or not any(then):
        return tr("“{text}”", text=printed)
    return tr("“{text}” {working}", text=printed, working=then)


def ordinal(place: int) -> Text:
    is_teen = 11 <= place % 100 <= 13
    pattern = _OTHER_ORDINAL if is_teen else _ORDINALS.get(place % 10, _OTHER_ORDINAL)
    return fill(pattern, place=place)


def short_name(expr: Expr) -> Text | None:
    """Return the one name that an expression is about, if it is as simple as that."""
    if expr.op == "name":
        label: Text = expr.data
        return label
    if expr.op == "field":
        return tidied(expr.data)
    if expr.op in _GROUPS:
        return _GROUPS[expr.op]
    if expr.op == "==" and expr.args[1].op == "const" and expr.args[1].kind == "text":
        return capital(described(expr.args[1]))
    if expr.op == "only" and expr.kind == "groups":
        return short_name(expr.args[0])
    if expr.op in ("count", "only", "sum") or is_negation(expr):
        return short_name(expr.args[-1])
    return None
