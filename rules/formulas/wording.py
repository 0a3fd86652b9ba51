"""Put a formula into words that hold for any player, as a rulebook does."""

from collections.abc import Callable, Iterable, Sequence

from components.language import Text, same
from components.messages import AND, OR, composed, fill, join, tr, tr_in
from rules.formulas.expressions import IT, ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.values import show

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "//": "÷", "%": "÷", "**": "^"}
OPPOSITE = {"==": "!=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}

_BINDS = {"if": 0, "//": 0, "%": 0, "+": 1, "-": 1, "*": 2, "/": 2, "**": 3}
"""How tightly an operator's wording holds together. Those worded as a phrase don't at all."""
_SHORT_CONDITION = 4
_RELATIONS = {
    "==": tr("{left} is {right}"),
    "!=": tr("{left} is not {right}"),
    "<": tr("{left} is less than {right}"),
    "<=": tr("{left} is at most {right}"),
    ">": tr("{left} is more than {right}"),
    ">=": tr("{left} is at least {right}"),
}
_BOTH = tr_in("conditions", "{first} and {second}")
_EITHER = tr_in("conditions", "{first} or {second}")

# Each pair is for one item, and for several.
_CARDS_IN = (tr("card in {list}"), tr("cards in {list}"))
_ITEMS_IN = (tr("item in {list}"), tr("items in {list}"))

Write = Callable[[Expr], Text]


def described(expr: Expr) -> Text:
    """Say what a formula gives."""
    if expr.op in _DESCRIBERS:
        return _DESCRIBERS[expr.op](expr)
    if expr.op in SIGNS:
        return arithmetic(expr, described)
    if expr.kind == "truth":
        return stated(expr)
    return called(expr, [described(arg) for arg in expr.args])


def _label(expr: Expr) -> Text:
    label: Text = expr.data
    return label


def _attribute(expr: Expr) -> Text:
    owner = expr.args[0]
    if owner.op == "item" and owner.data is IT:
        return heading(expr)
    return tr("{name} of {owner}", name=heading(expr), owner=described(owner))


def _conditional(expr: Expr) -> Text:
    test, then, otherwise = expr.args
    condition, value = stated(test), described(then)
    if otherwise.op == "const" and otherwise.data == 0:
        return tr("{value} if {condition}", value=value, condition=condition)
    return tr(
        "{value} if {condition}, otherwise {other}",
        value=value,
        condition=condition,
        other=described(otherwise),
    )


def _list(expr: Expr) -> Text:
    return join(map(described, expr.args)) if expr.args else tr("none")


def _without(expr: Expr) -> Text:
    every, taken = map(described, expr.args)
    return tr("{every} without {taken}", every=every, taken=taken)


def _comprehension(expr: Expr) -> Text:
    source, value = map(described, expr.args)
    return tr("{value}, for each {item} of {list}", value=value, item=expr.data, list=source)


_DESCRIBERS: dict[str, Write] = {
    "const": lambda expr: show(expr.data),
    "name": _label,
    "item": _label,
    "field": _attribute,
    "theirs": _attribute,
    "cell": lambda expr: tr("what the card says"),
    "if": _conditional,
    "list": _list,
    "with": lambda expr: join(map(described, expr.args), AND),
    "without": _without,
    "for": _comprehension,
}


def heading(expr: Expr) -> Text:
    """Return the name of an attribute's column or hold."""
    return expr.data if isinstance(expr.data, Text) else same(expr.data.replace("_", " "))


def asks_each(expr: Expr) -> bool:
    """Return whether a call asks something of each item of its list."""
    return any(arg.loops - expr.loops for arg in expr.args)


def called(expr: Expr, args: Sequence[Text]) -> Text:
    """Word a call of a function, given the words for its arguments."""
    function = FUNCTIONS[expr.op]
    if function.form == "tests":
        return function.worded([subset(expr)])
    if function.form == "numbers":
        if not asks_each(expr):
            return function.worded([join(args, AND)])
        return function.worded([_among(args[1], args[0])])
    if expr.op in ("highest", "lowest") and expr.args[1].op == "item":  # of plain numbers
        many = args[2] if len(args) > 2 else "1"
        if expr.op == "highest":
            return tr("the highest {many} of {numbers}", many=many, numbers=args[0])
        return tr("the lowest {many} of {numbers}", many=many, numbers=args[0])
    if expr.op == "connected" and expr.args[1].op == "const":  # with no column
        return tr("connected groups in {cards}", cards=args[0])
    return function.worded(args)


def _among(what: Text, cards: Text) -> Text:
    return tr("{what} in {cards}", what=what, cards=cards)


def subset(expr: Expr, one: bool = False) -> Text:
    """Describe the items of a list, or those that pass a call's test: "cards in Hand where…"."""
    source, test = source_and_test(expr, ("count", "has", "only"))
    if test is None or test.op == "const":
        return _items_of(source, one)
    if source.kind != "list" and (name := named(test)):
        return _among(name, described(source))
    return tr("{items} where {condition}", items=_items_of(source, one), condition=stated(test))


def source_and_test(expr: Expr, calls: Sequence[str]) -> tuple[Expr, Expr | None]:
    """Return the list and the test of one of these calls. Anything else is itself a list."""
    if expr.op not in calls:
        return expr, None
    return expr.args[0], expr.args[1] if len(expr.args) > 1 else None


def _items_of(source: Expr, one: bool) -> Text:
    if source.op == "only":
        return subset(source, one)
    words = _bracketed(described(source)) if source.op == "if" else described(source)
    if source.op == "item":
        return _items_of_a_loop(source, words, one)
    if source.kind == "players":
        # These are named in the plural: "players", "other players".
        return _without_plural_s(words) if one else words
    if source.kind == "groups":
        return words
    single, several = _CARDS_IN if source.kind in ("cards", "card") else _ITEMS_IN
    return fill(single if one else several, list=words)


def _items_of_a_loop(item: Expr, label: Text, one: bool) -> Text:
    """English says just "cards" for those of the group being scored. {label} is its own name."""
    if item.kind in ("cards", "card"):
        single = tr_in("of the group being scored", "card", label=label)
        several = tr_in("of the group being scored", "cards", label=label)
    elif item.kind == "groups":
        single = tr_in("of the group being scored", "group", label=label)
        several = tr_in("of the group being scored", "groups", label=label)
    else:
        single = tr_in("of the group being scored", "item", label=label)
        several = tr_in("of the group being scored", "items", label=label)
    return single if one else several


def _without_plural_s(words: Text) -> Text:
    def write(lang: str) -> str:
        said = words.of(lang)
        return said.removesuffix("s") if said == words.en else said

    return composed([words], write)


def named(test: Expr) -> Text | None:
    """Return the name, if a test only asks whether the item is a named one."""
    return either(test.args[1]) if test.op == "==" and test.args[0].op == "item" else None


def either(expr: Expr) -> Text:
    return join(map(described, expr.args), OR) if expr.op == "list" else described(expr)


def arithmetic(expr: Expr, write: Write) -> Text:
    first, second = expr.args
    binds = _BINDS[expr.op] or _BINDS["/"]

    # a − (b − c) needs its brackets, where a + (b + c) doesn't.
    right = _operand(second, binds if expr.op in ("+", "*") else binds + 1, write)
    if expr.op == "*" and first.op == "const" and first.data == -1:
        return join((same("−"), right), "")
    words = join((_operand(first, binds, write), same(SIGNS[expr.op]), right), " ")
    if expr.op == "//":
        return FUNCTIONS["floor"].worded([words])
    if expr.op == "%":
        return tr("the remainder of {division}", division=words)
    return words


def _operand(expr: Expr, binds: int, write: Write) -> Text:
    """Word one side of an operator, in brackets if it holds together less tightly than `binds`."""
    is_loose = _BINDS.get(expr.op, binds) < binds or expr.kind == "truth"
    return _bracketed(write(expr)) if is_loose else write(expr)


def _bracketed(words: Text) -> Text:
    return tr("[{words}]", words=words)


def stated(expr: Expr, holds: bool = True, write: Write = either) -> Text:
    """State a condition, or with `holds` false its opposite. `write` words the things compared."""
    op, args = expr.op, expr.args
    if op == "not":
        return stated(args[0], not holds, write)
    if op in ("and", "or"):
        # The opposite of "a and b" is "not a or not b".
        parts = (_part(arg, op, stated(arg, holds, write)) for arg in args)
        return connect(parts, every=(op == "and") == holds)
    if op in OPPOSITE:
        return _comparison(expr, holds, write)
    if op == "has":
        return _presence(expr, holds)
    if op in ("all", "blank"):
        claim = FUNCTIONS[op].worded([described(args[0]), *map(stated, args[1:])])
        return claim if holds else tr("it is not so that {claim}", claim=claim)
    if holds:
        return tr("{what} is yes", what=described(expr))
    return tr("{what} is no", what=described(expr))


def _part(part: Expr, op: str, words: Text) -> Text:
    """Bracket a long condition inside an `and` or `or`, unless it goes on in the same way."""
    is_compound = part.op in ("and", "or", "not") and part.op != op
    return _bracketed(words) if is_compound and part.size > _SHORT_CONDITION else words


def _comparison(expr: Expr, holds: bool, write: Write) -> Text:
    left, right = expr.args
    if expr.op == "==" and _is_held_list(left) and right.kind != "groups":
        return _has(described(left), either(right), holds)
    if expr.op == "==" and _is_held_list(right):
        what, among = write(left), described(right)
        if holds:
            return tr("{what} is among {list}", what=what, list=among)
        return tr("{what} is not among {list}", what=what, list=among)
    relation = _RELATIONS[expr.op if holds else OPPOSITE[expr.op]]
    return fill(relation, left=write(left), right=write(right))


def _is_held_list(expr: Expr) -> bool:
    """A list that is written out, such as [1, 2], reads as "1 or 2" instead."""
    return expr.kind in ITEM_OF and expr.op != "list"


def _presence(expr: Expr, holds: bool) -> Text:
    source, test = source_and_test(expr, ("has",))
    if test and (name := named(test)):
        return _has(described(source), name, holds)
    if source.kind == "groups":
        groups = subset(expr)
        if holds:
            return tr("there are {groups}", groups=groups)
        return tr("there are no {groups}", groups=groups)
    item = subset(expr, one=True)
    if not holds:
        return tr("there is no {item}", item=item)
    if source.kind == "players":
        return tr("there is one {player}", player=item)
    if source.kind == "list":
        return tr("there is an {item}", item=item)
    return tr("there is a {card}", card=item)


def _has(cards: Text, what: Text, holds: bool) -> Text:
    if holds:
        return tr("{cards} has {what}", cards=cards, what=what)
    return tr("{cards} has no {what}", cards=cards, what=what)


def connect(parts: Iterable[Text], every: bool) -> Text:
    return join(parts, _BOTH if every else _EITHER)
