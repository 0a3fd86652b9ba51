"""State a condition as a rulebook does: "you have more Coins than the player on the left"."""

from typing import NamedTuple, Protocol

from components.language import Text
from components.messages import fill, join, tr, tr_in
from rules.formulas.expressions import IT, ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.sides import TEAM
from rules.formulas.words import english
from rules.formulas.words.grammar import RELATIONS, award, bracketed, marked, present, within
from rules.formulas.words.nouns import Voice, any_of, heading, noun
from rules.formulas.words.selections import OPPOSITE, Selection, asked_by, selected
from rules.formulas.words.shapes import is_held_list, is_own, is_typed, is_zero, parity

_HOW_MANY = {
    "==": tr("exactly {number} {things}"),
    "<": tr("fewer than {number} {things}"),
    "<=": tr("at most {number} {things}"),
    ">": tr("more than {number} {things}"),
    ">=": tr("at least {number} {things}"),
}
_THAN = {
    "==": tr("just as many {things} as {rival}"),
    "<": tr("fewer {things} than {rival}"),
    "<=": tr("no more {things} than {rival}"),
    ">": tr("more {things} than {rival}"),
    ">=": tr("at least as many {things} as {rival}"),
}
_BOTH = tr_in("conditions", "{first} and {second}")
_EITHER = tr_in("conditions", "{first} or {second}")


class RuleVoice(Voice, Protocol):
    def items(self, selection: Selection, one: bool = False) -> Text: ...

    def asking(self, listed: Expr) -> "RuleVoice": ...


class _Holder(NamedTuple):
    name: Text
    has: Text
    """A sentence about them, with the field {things}."""

    def having(self, things: Text) -> Text:
        return fill(self.has, things=things)


class _Held(NamedTuple):
    holder: _Holder
    things: Text


def claim(expr: Expr, holds: bool, voice: RuleVoice) -> Text:
    """State a condition, or with `holds` false its opposite."""
    op, args = expr.op, expr.args
    if op == "not":
        return claim(args[0], not holds, voice)
    if op in ("and", "or"):
        # The opposite of "a and b" is "not a or not b".
        parts = (_part(arg, op, claim(arg, holds, voice)) for arg in args)
        return join(parts, _BOTH if (op == "and") == holds else _EITHER)
    if op in OPPOSITE:
        return _comparison(expr, holds, voice)
    if op == "has":
        return _presence(asked_by(expr), holds, voice)
    if op == "all":
        return _every(expr, voice) if holds else _presence(asked_by(expr, False), True, voice)
    if op == "blank" and not holds:
        return tr("{cell} is not blank", cell=voice.words(args[0]))
    return _yes_or_no(expr, holds, voice)


def all_of(claims: list[Text]) -> Text:
    return join(claims, _BOTH)


def _part(part: Expr, op: str, words: Text) -> Text:
    """Bracket a condition inside an `and` or `or`, unless it goes on in the same way."""
    while part.op == "not":
        part, op = part.args[0], "or" if op == "and" else "and"
    return bracketed(words) if part.op in ("and", "or") and part.op != op else words


def _yes_or_no(expr: Expr, holds: bool, voice: RuleVoice) -> Text:
    if holder := _holder(expr, voice):
        return holder.having(award(heading(expr), holds))
    if expr.op == "field" and expr.args[0].kind == "card":
        return marked(voice.words(expr.args[0]), heading(expr), holds)
    what = voice.words(expr)
    if expr.op in FUNCTIONS and expr.kind == "truth":  # its words are a statement
        return what if holds else tr("“{claim}” is not true", claim=what)
    return tr("{what} applies", what=what) if holds else tr("{what} doesn't apply", what=what)


def _every(call: Expr, voice: RuleVoice) -> Text:
    source, test = call.args
    item = voice.items(selected(source), one=True)
    return tr("for every {item}, {claim}", item=item, claim=claim(test, True, voice.asking(source)))


def _comparison(expr: Expr, holds: bool, voice: RuleVoice) -> Text:
    (left, right), relation = expr.args, expr.op if holds else OPPOSITE[expr.op]
    if expr.op == "==" and is_held_list(left) and right.kind != "groups":
        pattern = tr("{cards} has {what}") if holds else tr("{cards} has no {what}")
        return fill(pattern, cards=voice.words(left), what=_either(right, voice))
    if expr.op == "==" and is_held_list(right):
        pattern = tr("{what} is among {list}") if holds else tr("{what} is not among {list}")
        return fill(pattern, what=voice.words(left), list=voice.words(right))
    if asked := parity(left, relation, right):
        pattern = tr("{number} is odd") if asked[1] else tr("{number} is even")
        return fill(pattern, number=voice.words(asked[0]))
    return _of_holdings(left, relation, right, voice) or fill(
        RELATIONS[relation], left=_either(left, voice), right=_either(right, voice)
    )


def _either(expr: Expr, voice: RuleVoice) -> Text:
    values = voice.values(expr)
    return any_of(values) if values else voice.words(expr)


def _of_holdings(left: Expr, relation: str, right: Expr, voice: RuleVoice) -> Text | None:
    """Compare how many things a player has with a number, or with how many another has."""
    own = _held(left, is_typed(right) and right.data == 1, voice)
    if own is None or relation not in _HOW_MANY:
        return None
    if is_zero(right) and relation == "==":
        return own.holder.having(present(own.things, False))
    if is_typed(right):
        many = voice.words(right)
        return own.holder.having(fill(_HOW_MANY[relation], number=many, things=own.things))
    rival = _held(right, False, voice)
    if rival is None or rival.things != own.things:
        return None
    return own.holder.having(fill(_THAN[relation], things=own.things, rival=rival.holder.name))


def _held(amount: Expr, one: bool, voice: RuleVoice) -> _Held | None:
    """Return who has an amount and what it is of, if it can be said as "you have 3 Coins"."""
    if amount.op == "count":
        return _held_cards(asked_by(amount), one, voice)
    holder = _holder(amount, voice)
    if holder and amount.kind == "number" and english.is_plural(heading(amount)):
        things = english.singular(heading(amount)) if one else heading(amount)
        return _Held(holder, things) if things else None
    return None


def _held_cards(selection: Selection, one: bool, voice: RuleVoice) -> _Held | None:
    source = selection.source
    holder = _holder(source, voice)
    if holder is None or source.kind not in ("cards", "card"):
        return None
    return _Held(holder, _in_its_place(noun(selection, voice, one).words, source))


def _in_its_place(cards: Text, source: Expr) -> Text:
    return cards if source.is_sole else within(cards, heading(source))


def _presence(selection: Selection, holds: bool, voice: RuleVoice) -> Text:
    held = _held_cards(selection, holds, voice)
    if held is None:
        pattern = tr("there is at least one {item}") if holds else tr("there is no {item}")
        return fill(pattern, item=voice.items(selection, one=True))
    if title := noun(selection, voice, True).title:
        return held.holder.having(present(_in_its_place(title, selection.source), holds))
    if holds:
        return held.holder.having(fill(_HOW_MANY[">="], number=1, things=held.things))
    return held.holder.having(present(held.things, False))


def _holder(expr: Expr, voice: RuleVoice) -> _Holder | None:
    if is_own(expr):
        return _Holder(tr("you"), tr("you have {things}"))
    if expr.op == "name" and TEAM in expr.reads:
        return _Holder(tr("your team"), tr("{who} has {things}", who=tr("your team")))
    if expr.op != "theirs" or expr.args[0].kind in ITEM_OF:
        return None
    if expr.args[0].data is IT:
        return _Holder(tr("them"), tr("they have {things}"))
    who = voice.words(expr.args[0])
    return _Holder(who, tr("{who} has {things}", who=who))
