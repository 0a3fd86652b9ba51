"""Derive the editor's forms from the models of the named rules, the shapes and the other entries."""

import re
from collections.abc import Mapping

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from components.language import same
from components.messages import tr
from rules.forms.menus import Choice
from rules.forms.setting_forms import setting_forms
from rules.model.blanks import Blank, BlankKind, Form, Offer, Start
from rules.model.ties import CheckEntry, TieEntry
from rules.named import NAMED_RULES
from rules.shapes import SHAPES

_ABOUT_CARDS = ("number column", "column", "card test")


def forms() -> dict[str, list[Form]]:
    ties = [
        Offer(tr("The tie goes to {highest}"), tr("Whoever has more coins wins the tie.")),
        Offer(
            tr("The tie goes to the fewest {lowest}"), tr("Whoever has fewer cards wins the tie.")
        ),
    ]
    tie_blanks = _blanks_of(TieEntry)
    check = Offer(tr("Say {say} unless {unless}"), tr("Catch a hand that the rules don't allow."))
    check_if = Offer(tr("Say {say} if {if}"), tr("Catch two cards that can't be held together."))
    shapes = sorted(SHAPES, key=lambda shape: -len(shape.chosen_by))
    return {
        "steps": [_form((rule.key,), rule.Entry, rule.offers) for rule in NAMED_RULES],
        "holds": [_form(shape.chosen_by, shape.Keys, shape.offers) for shape in shapes],
        "ties": [
            Form((key,), {key: tie_blanks[key], "label": tie_blanks["label"]}, (offer,))
            for key, offer in zip(("highest", "lowest"), ties, strict=True)
        ],
        "checks": [Form(("say",), _blanks_of(CheckEntry), (check, check_if))],
    } | setting_forms()


def _form(keys: tuple[str, ...], model: type[BaseModel], offers: tuple[Offer, ...]) -> Form:
    blanks = _blanks_of(model)
    # An entry that can name something overrides `new_name`.
    prepares = "new_name" in vars(model)
    return Form(keys, blanks, offers or (_plain_offer(keys, model, blanks),), prepares)


def _blanks_of(model: type[BaseModel]) -> dict[str, Blank]:
    return {f.alias or name: _blank(name, f) for name, f in model.model_fields.items()}


def _blank(name: str, field: FieldInfo) -> Blank:
    marked = (mark for mark in field.metadata if isinstance(mark, Blank))
    return next(marked, Blank("formula", same(field.description or name)))


def _plain_offer(keys: tuple[str, ...], model: type[BaseModel], blanks: dict[str, Blank]) -> Offer:
    fields = model.model_fields.items()
    required = [field.alias or name for name, field in fields if field.is_required()]
    sentence = " ".join(f"{key} {{{key}}}" for key in dict.fromkeys([*keys, *required]))
    return Offer(same(sentence), blanks[keys[0]].label)


def keys_in(offer: Offer) -> list[str]:
    return re.findall(r"\{(\w+)\}", offer.sentence.of("en"))


def first_values(
    form: Form, offer: Offer, menus: Mapping[BlankKind, list[Choice]]
) -> dict[str, Start]:
    """Fill in a new entry as far as the game allows, so that most work at once."""
    values: dict[str, Start] = {}
    for key in dict.fromkeys([*form.keys, *keys_in(offer)]):
        blank = form.blanks[key]
        menu = [choice.value for choice in menus.get(blank.kind, ())] or [*blank.choices, ""]
        values[key] = menu if blank.kind == "decks" else menu[0]
    is_about_cards = any(form.blanks[key].kind in _ABOUT_CARDS for key in values)
    if is_about_cards and "of" in form.blanks and len(menus["cards"]) > 1:
        values["of"] = menus["cards"][0].value
    return values | dict(offer.start)
