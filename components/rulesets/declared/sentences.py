"""Word each step of a declared scoring as a rule, for the score pad and the rulebook."""

from collections.abc import Callable, Mapping, Sequence

from components.formulas.expressions import ITEM_OF, Expr
from components.formulas.wording import described, fill, stated, subset
from components.language import Text, composed, join, same
from components.model.scoring.section import Scoring
from components.rulesets.declared.compiled import Step, TieBreak
from components.rulesets.declared.declaration import tidied

TIES = {
    "split": Text(
        "Tied players split the points of the places that they cover",
        "同点なら、該当する順位の点の合計を分ける",
    ),
    "split-best": Text(
        "Tied players split the points of their place", "同点なら、その順位の点を分ける"
    ),
    "share": Text("Tied players each get the points", "同点なら全員がその点を得る"),
    "lower": Text(
        "Tied players each get the next place's points", "同点なら全員が1つ下の順位の点を得る"
    ),
    "none": Text("Tied players get nothing", "同点なら得点なし"),
}
ROUNDED = {
    None: same(""),
    "down": Text(", rounded down", "（切り捨て）"),
    "up": Text(", rounded up", "（切り上げ）"),
}
_WITH = {
    "left": Text("the player on your left", "左隣"),
    "right": Text("the player on your right", "右隣"),
    "everyone": Text("each other player", "ほかの各プレイヤー"),
}
_GROUPS = {
    **dict.fromkeys(("runs", "straights"), Text("Run", "連番")),
    **dict.fromkeys(("groups", "connected", "combinations", "adding_to"), Text("Group", "組")),
    "pairs": Text("Pair", "ペア"),
    "rows": Text("Row", "行"),
    "columns": Text("Column", "列"),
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
        "majority": Text("Most {0}", "{0}の最多"),
        "fewest": Text("Fewest {0}", "{0}の最少"),
        "compare": Text("{0} compared", "{0}の比較"),
    }
    fixed = {
        "wild": Text("Wild cards", "ワイルドカード"),
        "cancel": Text("Cancelled", "無効"),
        "sets": Text("Sets", "セット"),
    }
    if step.rule in patterns:
        return fill(patterns[step.rule], short) if short else Text("Places", "順位点")
    return fixed.get(step.rule) or short or Text("Bonus", "ボーナス")


def sentence_of(step: Step) -> Text:
    if step.entry.says and not any("{" in side for side in step.entry.says):
        return step.entry.says
    words = _RULES[step.rule](step)
    if "if" in step.parts:
        words = fill(Text("if {0}: {1}", "{0}なら、{1}"), stated(step.parts["if"]), words)
    if step.entry.by:
        held = not (step.entry.every or step.rule in ("majority", "fewest", "compare"))
        pattern = (
            Text("for each {0} that you have in {1}: {2}", "{1}にある{0}ごとに、{2}")
            if held
            else Text("for each {0} of {1}: {2}", "{1}の{0}ごとに、{2}")
        )
        words = fill(pattern, step.fields[0], described(step.parts["of"]), words)
    return fill(Text("{0}.", "{0}。"), capital(words))


def table_of(step: Step) -> Text:
    rows = (
        fill(Text("{0} → {1}", "{0}→{1}"), str(count), described(points))
        for count, points in step.table
    )
    return join(rows)


def _count(step: Step) -> Text:
    expr, per = step.parts["what"], step.entry.per
    is_list, one = expr.kind in ITEM_OF, "points" in step.parts and per == 1
    what = subset(expr, one) if is_list else described(expr)
    if step.entry.points == "squares":
        return fill(Text("the number of {0}, squared", "{0}の数の2乗"), what)
    if step.table:
        again = (
            Text(", then start again", "（超えた分は1から数え直す）")
            if step.entry.repeat
            else same("")
        )
        every = Text(f", in lots of {per}", f"（{per}つで1組）") if per > 1 else same("")
        return fill(
            Text("by the number of {0}{3}: {1}{2}", "{0}の数{3}に応じて {1}{2}"),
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
    which = Text("your best", "最良の") if step.entry.repeat is False else Text("each", "各")
    if step.table:
        pattern = Text(
            "{3} set in {0} that has no {1} twice, by its size: {2}",
            "{0}で{1}が重ならない{3}セットの枚数に応じて {2}",
        )
        return fill(pattern, what, field, table_of(step), which)
    pattern = Text(
        "{2} for {3} set in {0} with one card of every {1}",
        "{0}ですべての{1}を1枚ずつそろえた{3}セットにつき{2}",
    )
    return fill(pattern, what, field, described(step.parts["points"]), which)


def _each(step: Step) -> Text:
    what, points = described(step.parts["what"]), step.parts["points"]
    if points.op == "cell":
        one = subset(step.parts["what"], True)
        return fill(Text("each {0} scores as it says", "{0}の各カードに書かれた得点"), one)
    if step.parts["what"].kind == "cards":
        return fill(
            Text("for each {0}: {1}", "{0}のそれぞれにつき{1}"),
            subset(step.parts["what"], True),
            described(points),
        )
    return fill(Text("for each of the {0}: {1}", "{0}のそれぞれにつき{1}"), what, described(points))


def _contest(step: Step) -> Text:
    entry, ties = step.entry, step.parts["ties"]
    places = join(
        fill(Text("{0} {1}", "{0} {1}"), ordinal(n), described(points)) for n, points in step.table
    )
    pattern = (
        Text("for the highest {0}: {1}", "{0}が大きい順に {1}")
        if step.rule == "majority"
        else Text("for the lowest {0}: {1}", "{0}が小さい順に {1}")
    )
    parts = [
        fill(
            pattern,
            _without_article(described(step.parts["what"])),
            places if step.table else described(step.parts["points"]),
        )
    ]
    if not zero_counts(step):
        parts.append(Text("A player with none takes no place", "0 は順位に入らない"))
    if step.breaks:
        parts.append(_tie_breaks(step.breaks))
    if not (step.breaks and step.breaks[-1].by_seat):
        mode = (
            TIES[ties.data]
            if ties.op == "const"
            else fill(Text("Ties follow {0}", "同点は{0}に従う"), described(ties))
        )
        parts.append(join((mode, ROUNDED[entry.round]), "", ""))
    return join(parts, ". ", "。")


def _without_article(text: Text) -> Text:
    return composed([text], lambda lang: text.of(lang).removeprefix("the "))


def zero_counts(step: Step) -> bool:
    return step.rule == "fewest" if step.entry.zero_counts is None else step.entry.zero_counts


def _compare(step: Step) -> Text:
    pattern = Text(
        "compare {0} with {1}: {2} for more, {3} for less, {4} for the same",
        "{0}を{1}と比べ、多ければ{2}、少なければ{3}、同じなら{4}",
    )
    who = _WITH.get(step.entry.with_, Text("each neighbour", "両隣"))
    return fill(
        pattern,
        described(step.parts["what"]),
        who,
        *(described(step.parts[k]) for k in ("more", "fewer", "equal")),
    )


def _cancel(step: Step) -> Text:
    what = step.parts["what"]
    order = {
        "chain": Text("A cancelled card cancels nothing", "無効のカードはほかを無効にしない"),
        "together": Text("All act at once", "すべて同時に働く"),
    }.get(
        step.entry.order,
        Text(f"The lowest {step.entry.order} acts first", f"{step.entry.order} の小さい順に働く"),
    )
    if what.op == "cell":
        return fill(
            Text(
                "the {0} cancel others, as they say. {1}",
                "{0}のカードは、書かれたとおりにほかを無効にする。{1}",
            ),
            subset(step.parts.get("from", step.parts["of"])),
            order,
        )
    if "from" in step.parts:
        return fill(
            Text("{1} cancel {0}", "{1}は{0}を無効にする"),
            described(what),
            described(step.parts["from"]),
        )
    return fill(Text("leave out {0}", "{0}は無効"), described(what))


def _wild(step: Step) -> Text:
    among = step.parts.get("among")
    options = (
        Text("any value", "どれか")
        if among is None
        else Text("what it allows", "書かれた候補のどれか")
        if among.op == "cell"
        else fill(Text("one of the {0}", "{0}のどれか"), described(among))
    )
    taken = (
        fill(Text(" for its {0}", "（{0}）"), join(map(same, step.fields)))
        if step.fields
        else same("")
    )
    return fill(
        Text(
            "each of the {0} counts as {1}{2}, whichever is best",
            "{0}は、最も有利な{1}{2}として数える",
        ),
        described(step.parts["what"]),
        options,
        taken,
    )


_RULES: Mapping[str, Callable[[Step], Text]] = {
    "let": lambda step: described(step.parts["is"]),
    "choose": lambda step: fill(
        Text("take the best of {0}", "{0}から最も有利なものを選ぶ"), described(step.parts["among"])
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
        Text("lowest {0}", "{0}が小さい") if tie.lowest else Text("highest {0}", "{0}が大きい")
    )
    return fill(pattern, _without_article(described(tie.expr)))


def _tie_breaks(ties: Sequence[TieBreak]) -> Text:
    return fill(
        Text("A tie goes to: {0}", "同点の決め方：{0}"),
        join(map(tie_name, ties), "; then ", "、次に"),
    )


def winner_of(scoring: Scoring, ties: Sequence[TieBreak]) -> Text:
    parts = [
        Text("The highest score wins", "最高点の人の勝ち")
        if scoring.wins == "highest"
        else Text("The lowest score wins", "最低点の人の勝ち")
    ]
    if ties:
        parts.append(_tie_breaks(ties))
    if not any(tie.by_seat for tie in ties):
        parts.append(
            Text("Players still tied share the win", "それでも同点なら共同勝利")
            if ties
            else Text("Tied players share the win", "同点なら共同勝利")
        )
    return fill(Text("{0}.", "{0}。"), join(parts, ". ", "。"))
