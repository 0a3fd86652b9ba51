"""Word each step of a declared scoring as a rule, for the score pad and the rulebook."""

from collections.abc import Callable, Mapping, Sequence

from components.language import Text, same
from components.messages import composed, join, tr
from rules.declared.compiled import Step, TieBreak
from rules.declared.declaration import tidied
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.wording import described, fill, stated, subset
from rules.model.section import Scoring

TIES = {
    "split": tr(
        "Tied players split the points of the places that they cover",
        ja="同点なら、該当する順位の点の合計を分ける",
    ),
    "split-best": tr(
        "Tied players split the points of their place", ja="同点なら、その順位の点を分ける"
    ),
    "share": tr("Tied players each get the points", ja="同点なら全員がその点を得る"),
    "lower": tr(
        "Tied players each get the next place's points", ja="同点なら全員が1つ下の順位の点を得る"
    ),
    "none": tr("Tied players get nothing", ja="同点なら得点なし"),
}
ROUNDED = {
    None: same(""),
    "down": tr(", rounded down", ja="（切り捨て）"),
    "up": tr(", rounded up", ja="（切り上げ）"),
}
_WITH = {
    "left": tr("the player on your left", ja="左隣"),
    "right": tr("the player on your right", ja="右隣"),
    "everyone": tr("each other player", ja="ほかの各プレイヤー"),
}
_GROUPS = {
    **dict.fromkeys(("runs", "straights"), tr("Run", ja="連番")),
    **dict.fromkeys(("groups", "connected", "combinations", "adding_to"), tr("Group", ja="組")),
    "pairs": tr("Pair", ja="ペア"),
    "rows": tr("Row", ja="行"),
    "columns": tr("Column", ja="列"),
}


def capital(text: Text) -> Text:
    return composed([text], lambda lang: text.of(lang)[:1].upper() + text.of(lang)[1:])


def ordinal(place: int) -> Text:
    endings = {} if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return Text(f"{place}{endings.get(place % 10, 'th')}", f"{place}位")


def _short(expr: Expr) -> Text | None:
    """Return the one name that an expression is about, if it is as simple as that."""
    if expr.op in ("name", "field"):
        return expr.data if expr.op == "name" else tidied(expr.data)
    if expr.op in _GROUPS:
        return _GROUPS[expr.op]
    if expr.op == "==" and expr.args[1].op == "const":
        return capital(described(expr.args[1]))
    return _short(expr.args[-1]) if expr.op in ("count", "only", "sum") else None


def label_of(step: Step) -> Text:
    """Return the label of a step that has none."""
    entry, parts = step.entry, step.parts
    if step.rule in ("let", "choose"):
        return tidied(str(entry.let or entry.choose))
    short = next(filter(None, (_short(parts[key]) for key in ("what", "if") if key in parts)), None)
    if entry.by and (not short or step.rule == "count"):
        short = tidied(entry.by)
    patterns = {
        "majority": tr("Most {0}", ja="{0}の最多"),
        "fewest": tr("Fewest {0}", ja="{0}の最少"),
        "compare": tr("{0} compared", ja="{0}の比較"),
    }
    fixed = {
        "wild": tr("Wild cards", ja="ワイルドカード"),
        "cancel": tr("Cancelled", ja="無効"),
        "sets": tr("Sets", ja="セット"),
    }
    if step.rule in patterns:
        return fill(patterns[step.rule], short) if short else tr("Places", ja="順位点")
    return fixed.get(step.rule) or short or tr("Bonus", ja="ボーナス")


def sentence_of(step: Step) -> Text:
    if step.entry.says and not any("{" in side for side in step.entry.says):
        return step.entry.says
    words = _RULES[step.rule](step)
    if "if" in step.parts:
        words = fill(tr("if {0}: {1}", ja="{0}なら、{1}"), stated(step.parts["if"]), words)
    if step.entry.by:
        held = not (step.entry.every or step.rule in ("majority", "fewest", "compare"))
        pattern = (
            tr("for each {0} that you have in {1}: {2}", ja="{1}にある{0}ごとに、{2}")
            if held
            else tr("for each {0} of {1}: {2}", ja="{1}の{0}ごとに、{2}")
        )
        words = fill(pattern, step.fields[0], described(step.parts["of"]), words)
    return fill(tr("{0}.", ja="{0}。"), capital(words))


def table_of(step: Step) -> Text:
    rows = (
        fill(tr("{0} → {1}", ja="{0}→{1}"), str(count), described(points))
        for count, points in step.table
    )
    return join(rows)


def _count(step: Step) -> Text:
    expr, per = step.parts["what"], step.entry.per
    is_list, one = expr.kind in ITEM_OF, "points" in step.parts and per == 1
    what = subset(expr, one) if is_list else described(expr)
    if step.entry.points == "squares":
        return fill(tr("the number of {0}, squared", ja="{0}の数の2乗"), what)
    if step.table:
        again = (
            tr(", then start again", ja="（超えた分は1から数え直す）")
            if step.entry.repeat
            else same("")
        )
        every = tr(", in lots of {per}", ja="（{per}つで1組）", per=per) if per > 1 else same("")
        return fill(
            tr("by the number of {0}{3}: {1}{2}", ja="{0}の数{3}に応じて {1}{2}"),
            what,
            table_of(step),
            again,
            every,
        )
    pattern = (
        Text(f"{{0}} for every {per} {{1}}", f"{{1}}{per}つにつき{{0}}")
        if per > 1
        else Text("{0} for each {1}" if is_list else "{0} × {1}", "{1}1つにつき{0}")
    )
    return fill(pattern, described(step.parts["points"]), what)


def _sets(step: Step) -> Text:
    what, field = described(step.parts["what"]), step.fields[0]
    which = tr("your best", ja="最良の") if step.entry.repeat is False else tr("each", ja="各")
    if step.table:
        pattern = tr(
            "{3} set in {0} that has no {1} twice, by its size: {2}",
            ja="{0}で{1}が重ならない{3}セットの枚数に応じて {2}",
        )
        return fill(pattern, what, field, table_of(step), which)
    pattern = tr(
        "{2} for {3} set in {0} with one card of every {1}",
        ja="{0}ですべての{1}を1枚ずつそろえた{3}セットにつき{2}",
    )
    return fill(pattern, what, field, described(step.parts["points"]), which)


def _each(step: Step) -> Text:
    what, points = described(step.parts["what"]), step.parts["points"]
    if points.op == "cell":
        one = subset(step.parts["what"], True)
        return fill(tr("each {0} scores as it says", ja="{0}の各カードに書かれた得点"), one)
    if step.parts["what"].kind == "cards":
        return fill(
            tr("for each {0}: {1}", ja="{0}のそれぞれにつき{1}"),
            subset(step.parts["what"], True),
            described(points),
        )
    return fill(
        tr("for each of the {0}: {1}", ja="{0}のそれぞれにつき{1}"), what, described(points)
    )


def _contest(step: Step) -> Text:
    entry, ties = step.entry, step.parts["ties"]
    places = join(fill(same("{0} {1}"), ordinal(n), described(points)) for n, points in step.table)
    pattern = (
        tr("for the highest {0}: {1}", ja="{0}が大きい順に {1}")
        if step.rule == "majority"
        else tr("for the lowest {0}: {1}", ja="{0}が小さい順に {1}")
    )
    parts = [
        fill(
            pattern,
            _without_article(described(step.parts["what"])),
            places if step.table else described(step.parts["points"]),
        )
    ]
    if not zero_counts(step):
        parts.append(tr("A player with none takes no place", ja="0 は順位に入らない"))
    if step.breaks:
        parts.append(_tie_breaks(step.breaks))
    if not (step.breaks and step.breaks[-1].by_seat):
        mode = (
            TIES[ties.data]
            if ties.op == "const"
            else fill(tr("Ties follow {0}", ja="同点は{0}に従う"), described(ties))
        )
        parts.append(join((mode, ROUNDED[entry.round]), ""))
    return join(parts, tr("{first}. {second}", ja="{first}。{second}"))


def _without_article(text: Text) -> Text:
    return composed([text], lambda lang: text.of(lang).removeprefix("the "))


def zero_counts(step: Step) -> bool:
    return step.rule == "fewest" if step.entry.zero_counts is None else step.entry.zero_counts


def _compare(step: Step) -> Text:
    pattern = tr(
        "compare {0} with {1}: {2} for more, {3} for less, {4} for the same",
        ja="{0}を{1}と比べ、多ければ{2}、少なければ{3}、同じなら{4}",
    )
    who = _WITH.get(step.entry.with_, tr("each neighbour", ja="両隣"))
    return fill(
        pattern,
        described(step.parts["what"]),
        who,
        *(described(step.parts[k]) for k in ("more", "fewer", "equal")),
    )


def _cancel(step: Step) -> Text:
    what = step.parts["what"]
    order = {
        "chain": tr("A cancelled card cancels nothing", ja="無効のカードはほかを無効にしない"),
        "together": tr("All act at once", ja="すべて同時に働く"),
    }.get(
        step.entry.order,
        tr("The lowest {order} acts first", ja="{order} の小さい順に働く", order=step.entry.order),
    )
    if what.op == "cell":
        return fill(
            tr(
                "the {0} cancel others, as they say. {1}",
                ja="{0}のカードは、書かれたとおりにほかを無効にする。{1}",
            ),
            subset(step.parts.get("from", step.parts["of"])),
            order,
        )
    if "from" in step.parts:
        return fill(
            tr("{1} cancel {0}", ja="{1}は{0}を無効にする"),
            described(what),
            described(step.parts["from"]),
        )
    return fill(tr("leave out {0}", ja="{0}は無効"), described(what))


def _wild(step: Step) -> Text:
    among = step.parts.get("among")
    options = (
        tr("any value", ja="どれか")
        if among is None
        else tr("what it allows", ja="書かれた候補のどれか")
        if among.op == "cell"
        else fill(tr("one of the {0}", ja="{0}のどれか"), described(among))
    )
    taken = (
        fill(tr(" for its {0}", ja="（{0}）"), join(map(same, step.fields)))
        if step.fields
        else same("")
    )
    return fill(
        tr(
            "each of the {0} counts as {1}{2}, whichever is best",
            ja="{0}は、最も有利な{1}{2}として数える",
        ),
        described(step.parts["what"]),
        options,
        taken,
    )


_RULES: Mapping[str, Callable[[Step], Text]] = {
    "let": lambda step: described(step.parts["is"]),
    "choose": lambda step: fill(
        tr("take the best of {0}", ja="{0}から最も有利なものを選ぶ"), described(step.parts["among"])
    ),
    "wild": _wild,
    "cancel": _cancel,
    "sum": lambda step: described(step.parts["what"]),
    "count": _count,
    "sets": _sets,
    "each": _each,
    "majority": _contest,
    "fewest": _contest,
    "compare": _compare,
    "points": lambda step: described(step.parts["what"]),
}


def tie_name(tie: TieBreak) -> Text:
    if any(tie.label):
        return tie.label
    pattern = (
        tr("lowest {0}", ja="{0}が小さい") if tie.lowest else tr("highest {0}", ja="{0}が大きい")
    )
    return fill(pattern, _without_article(described(tie.expr)))


def _tie_breaks(ties: Sequence[TieBreak]) -> Text:
    return fill(
        tr("A tie goes to: {0}", ja="同点の決め方：{0}"),
        join(map(tie_name, ties), tr("{first}; then {second}", ja="{first}、次に{second}")),
    )


def winner_of(scoring: Scoring, ties: Sequence[TieBreak]) -> Text:
    parts = [
        tr("The highest score wins", ja="最高点の人の勝ち")
        if scoring.wins == "highest"
        else tr("The lowest score wins", ja="最低点の人の勝ち")
    ]
    if ties:
        parts.append(_tie_breaks(ties))
    if not any(tie.by_seat for tie in ties):
        parts.append(
            tr("Players still tied share the win", ja="それでも同点なら共同勝利")
            if ties
            else tr("Tied players share the win", ja="同点なら共同勝利")
        )
    return fill(
        tr("{0}.", ja="{0}。"), join(parts, tr("{first}. {second}", ja="{first}。{second}"))
    )
