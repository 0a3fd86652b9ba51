"""Put a formula into words that hold for any player, as a rulebook does."""

from collections.abc import Callable, Iterable

from components.language import Text, same
from components.messages import AND, COMMA, OR, composed, join, tr
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.values import show

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "//": "÷", "%": "÷", "**": "^"}
_BINDS = {"if": 0, "//": 0, "%": 0, "+": 1, "-": 1, "*": 2, "/": 2, "**": 3}
_RELATIONS = {
    "==": tr("{0} is {1}", ja="{0}が{1}"),
    "!=": tr("{0} is not {1}", ja="{0}が{1}以外"),
    "<": tr("{0} is less than {1}", ja="{0}が{1}未満"),
    "<=": tr("{0} is at most {1}", ja="{0}が{1}以下"),
    ">": tr("{0} is more than {1}", ja="{0}が{1}より大きい"),
    ">=": tr("{0} is at least {1}", ja="{0}が{1}以上"),
}
OPPOSITE = {"==": "!=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_NOUNS = {"cards": "card", "card": "card", "players": "player", "groups": "group"}

Write = Callable[[Expr], Text]


def fill(pattern: Text, *parts: Text | str) -> Text:
    """Put parts into a pattern's {0}, {1}…, in every language that they have."""
    texts = [same(part) if isinstance(part, str) else part for part in parts]
    return composed(texts, lambda lang: pattern.of(lang).format(*(t.of(lang) for t in texts)))


def described(expr: Expr) -> Text:
    """Say what a formula gives."""
    op, args = expr.op, expr.args
    if op == "const":
        return show(expr.data)
    if op in ("name", "item"):
        label: Text = expr.data
        return label
    if op in ("field", "theirs"):
        if args[0].op == "item" and args[0].data.en == "it":
            return heading(expr)
        return fill(tr("{1} of {0}", ja="{0}の{1}"), described(args[0]), heading(expr))
    if op == "cell":
        return tr("what the card says", ja="カードに書かれたもの")
    if op in SIGNS:
        return arithmetic(expr, described)
    if op == "if":
        pattern = tr("{1} if {0}, otherwise {2}", ja="{0}なら{1}、でなければ{2}")
        if args[2].op == "const" and args[2].data == 0:
            pattern = tr("{1} if {0}", ja="{0}なら{1}")
        return fill(pattern, stated(args[0]), *map(described, args[1:]))
    if expr.kind == "truth":
        return stated(expr)
    if op == "list" and not args:
        return tr("none", ja="なし")
    if op in ("list", "with"):
        return join(map(described, args), AND if op == "with" else COMMA)
    if op == "without":
        return fill(tr("{0} without {1}", ja="{0}から{1}を除いたもの"), *map(described, args))
    if op == "for":
        return fill(
            tr("{1}, for each {2} of {0}", ja="{0}の各{2}についての{1}"),
            *map(described, args),
            expr.data,
        )
    return called(expr, [described(arg) for arg in args])


def heading(expr: Expr) -> Text:
    """Return the name of an attribute's column or hold."""
    return expr.data if isinstance(expr.data, Text) else same(expr.data.replace("_", " "))


def asks_each(expr: Expr) -> bool:
    """Return whether a call asks something of each item of its list."""
    return any(arg.loops - expr.loops for arg in expr.args)


def called(expr: Expr, args: list[Text]) -> Text:
    function = FUNCTIONS[expr.op]
    if function.form == "tests":
        args = [subset(expr)]
    elif function.form == "numbers":
        args = [
            fill(tr("{1} in {0}", ja="{0}の{1}"), *args) if asks_each(expr) else join(args, AND)
        ]
    elif expr.op in ("highest", "lowest") and expr.args[1].op == "item":
        pattern = Text(
            f"the {expr.op} {{2}} of {{0}}",
            f"{{0}}のうち{'大きい' if expr.op == 'highest' else '小さい'}{{2}}つ",
        )
        return fill(pattern, *args, "1")
    elif expr.op == "connected" and expr.args[1].op == "const":
        return fill(tr("connected groups in {0}", ja="{0}のつながった組"), args[0])
    return fill(function.words, *args, "1")


def subset(expr: Expr, one: bool = False) -> Text:
    """Describe the items of a list, or those that pass a call's test: "cards in Hand where…"."""
    is_call = expr.op in ("count", "has", "only")
    source, test = (expr.args[0], expr.args[1:]) if is_call else (expr, ())
    if test and test[0].op == "const":
        test = ()
    if test and source.kind != "list" and (name := named(test[0])):
        return fill(tr("{1} in {0}", ja="{0}の{1}"), described(source), name)
    words, noun = described(source), _NOUNS.get(source.kind, "item") + "s" * (not one)
    if source.op == "if":
        words = fill(tr("[{0}]", ja="［{0}］"), words)
    if source.op == "only":
        words = subset(source, one)
    elif source.op == "item":
        words = Text(noun, words.of("ja"))
    elif source.kind == "players":
        words = Text(words.en.removesuffix("s" * one), words.ja)
    elif source.kind != "groups":
        words = fill(Text(f"{noun} in {{0}}", "{0}"), words)
    return (
        fill(tr("{0} where {1}", ja="{0}のうち「{1}」のもの"), words, stated(test[0]))
        if test
        else words
    )


def named(test: Expr) -> Text | None:
    """Return the name, if a test only asks whether the item is a named one."""
    return either(test.args[1]) if test.op == "==" and test.args[0].op == "item" else None


def either(expr: Expr) -> Text:
    return join(map(described, expr.args), OR) if expr.op == "list" else described(expr)


def arithmetic(expr: Expr, write: Write) -> Text:
    def side(part: Expr, second: bool) -> Text:
        needed = (_BINDS[expr.op] or 2) + (second and expr.op not in ("+", "*"))
        enclosed = _BINDS.get(part.op, 9) < needed or part.kind == "truth"
        return fill(tr("[{0}]", ja="［{0}］"), write(part)) if enclosed else write(part)

    left, right = side(expr.args[0], False), side(expr.args[1], True)
    if expr.op == "*" and expr.args[0].op == "const" and expr.args[0].data == -1:
        return fill(same("−{0}"), right)
    words = join((left, same(SIGNS[expr.op]), right), " ")
    if expr.op == "//":
        return fill(tr("{0}, rounded down", ja="{0}の切り捨て"), words)
    return fill(tr("the remainder of {0}", ja="{0}の余り"), words) if expr.op == "%" else words


def stated(expr: Expr, holds: bool = True, write: Write = either) -> Text:
    """State a condition, or with `holds` false its opposite. `write` words the things compared."""
    op, args = expr.op, expr.args
    if op == "not":
        return stated(args[0], not holds, write)
    if op in ("and", "or"):
        parts = (_enclosed(arg, op, stated(arg, holds, write)) for arg in args)
        return connect(parts, (op == "and") == holds)
    if op == "==" and args[0].kind in ITEM_OF and args[0].op != "list" and args[1].kind != "groups":
        return fill(_has(holds), described(args[0]), either(args[1]))
    if op == "==" and args[1].kind in ITEM_OF and args[1].op != "list":
        pattern = (
            tr("{0} is among {1}", ja="{0}が{1}に含まれる")
            if holds
            else tr("{0} is not among {1}", ja="{0}が{1}に含まれない")
        )
        return fill(pattern, write(args[0]), described(args[1]))
    if op in OPPOSITE:
        return fill(_RELATIONS[op if holds else OPPOSITE[op]], *map(write, args))
    if op == "has":
        if name := args[1:] and named(args[1]):
            return fill(_has(holds), described(args[0]), name)
        article = {"groups": "", "players": "one ", "list": "an "}.get(args[0].kind, "a ")
        pattern = Text(
            f"there {'is' if article else 'are'} {article if holds else 'no '}{{0}}",
            "{0}がある" if holds else "{0}がない",
        )
        return fill(pattern, subset(expr, bool(article)))
    if op == "all":
        words = fill(FUNCTIONS[op].words, described(args[0]), stated(args[1]))
    elif op == "blank":
        words = fill(FUNCTIONS[op].words, described(args[0]))
    else:
        return fill(
            tr("{0} is yes", ja="{0}あり") if holds else tr("{0} is no", ja="{0}なし"),
            described(expr),
        )
    return words if holds else fill(tr("it is not so that {0}", ja="「{0}」ではない"), words)


def _enclosed(part: Expr, op: str, words: Text) -> Text:
    return (
        fill(tr("[{0}]", ja="［{0}］"), words)
        if part.op in {"and", "or", "not"} - {op} and part.size > 4
        else words
    )


def _has(holds: bool) -> Text:
    return (
        tr("{0} has {1}", ja="{0}に{1}がある")
        if holds
        else tr("{0} has no {1}", ja="{0}に{1}がない")
    )


def connect(parts: Iterable[Text], every: bool) -> Text:
    return (
        join(parts, tr("{first} and {second}", ja="{first}、かつ{second}"))
        if every
        else join(parts, tr("{first} or {second}", ja="{first}、または{second}"))
    )
