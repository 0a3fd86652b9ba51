"""Read a step of the manifest by the model of whichever rule it names."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated

from pydantic import BeforeValidator, Discriminator, Tag, ValidationError
from pydantic_core import InitErrorDetails

from components.messages import tr
from components.model.validation import Invalid
from components.problems import Place, Problem, unknown
from rules.model.fields import refuse_split_formulas
from rules.named import NAMED_RULES
from rules.steps.entry import StepEntry
from rules.steps.step import AnyStep

_BY_KEY = {rule.key: rule for rule in NAMED_RULES}
_BY_ENTRY = {rule.Entry: rule for rule in NAMED_RULES}
EVERY_KEY = tuple(dict.fromkeys(key for rule in NAMED_RULES for key in rule.Entry.keys()))  # noqa: SIM118


def rule_of(entry: StepEntry) -> type[AnyStep]:
    return _BY_ENTRY[type(entry)]


class _UnknownKey(Invalid):
    """A key that no rule has. It may be a misspelt rule, so any rule's key can be suggested."""

    def __init__(self, key: str) -> None:
        super().__init__(tr("key"), "unknown-key")
        self.key = key

    def at(self, place: Place) -> Problem:
        return unknown(self.code, self.text, self.key, EVERY_KEY, place)


def _rule_key(step: object) -> str:
    if isinstance(step, StepEntry):
        return rule_of(step).key
    given = step if isinstance(step, dict) else ()
    return next((key for key in _BY_KEY if key in given), NAMED_RULES[-1].key)


def _tag(key: str) -> str:
    """pydantic puts a tag among the keys of an error's place, so it must not look like one."""
    return f"rule {key}"


def _tag_of(step: object) -> str:
    return _tag(_rule_key(step))


def _check_keys(step: object) -> object:
    if not isinstance(step, dict):
        return step
    refuse_split_formulas(step)
    if strange := [key for key in step if key not in EVERY_KEY]:
        raise ValidationError.from_exception_data("step", list(map(_at_its_key, strange)))

    rule = _BY_KEY[_rule_key(step)]
    if rule.key not in step:
        listed = ", ".join(_BY_KEY)
        message = tr("Give the step a rule: {listed}.", listed=listed)
        raise Invalid(message, "missing-key")
    keys = rule.Entry.keys()
    if stray := [key for key in step if key not in keys]:
        message = tr(
            "'{stray}' doesn't go with '{rule}', which takes: {listed}.",
            stray=stray[0],
            rule=rule.key,
            listed=", ".join(key for key in keys if key != rule.key),
        )
        raise Invalid(message, "unknown-key")
    return step


def _at_its_key(key: str) -> InitErrorDetails:
    return {"type": "value_error", "loc": (key,), "input": key, "ctx": {"error": _UnknownKey(key)}}


if TYPE_CHECKING:
    AnyEntry = StepEntry
else:
    _TAGGED = [Annotated[rule.Entry, Tag(_tag(rule.key))] for rule in NAMED_RULES]
    _ONE_OF_THEM = reduce(operator.or_, _TAGGED)
    AnyEntry = Annotated[_ONE_OF_THEM, Discriminator(_tag_of), BeforeValidator(_check_keys)]
