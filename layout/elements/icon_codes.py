"""Turn other tools' codes, such as `{{coin}}`, into an icon, a field or a labelled chip."""

import re

from components.language import fold
from components.loading.assets import Assets
from components.messages import tr
from components.model.design.icon_codes import (
    CODE,
    bare_name,
    may_have_codes,
    repeated,
    spellings,
    typed_name,
)
from components.problems import Place, Problem, excerpt
from components.tables.vocabulary import says
from layout.elements.fields import Scope
from layout.text.markup.parser import escape

CHIP = "chip"
"""The style of a chip, which a template may define for itself."""
_MOST_LISTED = 12
_OWN_FIELD = "card."
"""Starts a code that can only mean a field, as in `{{card.cost}}`."""


class IconCodes:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._chips: dict[str, Place] = {}
        self._filled: dict[str, Place] = {}
        """The codes that were taken for a column, each with the first card that has it."""
        self._ambiguous: dict[str, Problem] = {}

    @property
    def count(self) -> int:
        """How many codes there is something to say of."""
        return len(self._chips) + len(self._filled) + len(self._ambiguous)

    def expand(self, text: str, scope: Scope) -> str:
        declared = self._assets.game.manifest.codes  # the glossary replaces those

        def replace(match: re.Match[str]) -> str:
            typed = typed_name(match)
            if not typed or match[0] in declared:
                return match[0]
            name = bare_name(typed)
            if scope.tidy and (counted := self._with_number(match)):
                return counted
            if icon := next(filter(self._assets.supplies_icon, spellings(typed)), ""):
                return f"{{icon:{icon}}}"
            column = _column(typed, scope) if match["braced"] else ""
            value = scope.value(column, scope.card) if column else ""
            if column and typed.startswith(_OWN_FIELD) and not may_have_codes(value):
                return value
            icon = self._built_in_icon(name)
            if _reads_as_value(value, text[: match.start()]):
                if icon:
                    self._ambiguous.setdefault(name, _two_readings(typed, icon, value, scope.card))
                else:
                    self._filled.setdefault(typed, scope.card)
                return value
            if icon:
                return f"{{icon:{icon}}}"
            if symbol := self._symbol(name, scope):
                return _chip(name, symbol)
            self._chips.setdefault(name, scope.card)
            return _chip(name)

        return CODE.sub(replace, text)

    def _with_number(self, match: re.Match[str]) -> str:
        """Return the markup for `{2}` or for Cider's `{{apple 2}}`, or blank for any other code."""
        typed = typed_name(match)
        if match["bracketed"] and typed.lstrip("+−-").isdigit():
            return _chip(typed)  # a picture called 2.png is some card's art, and no icon
        icon, times = repeated(typed)
        supplies = self._assets.supplies_icon
        if match["braced"] and icon != typed and supplies(icon):
            return "" if any(map(supplies, spellings(typed))) else f"{{icon:{icon}}}" * times
        return ""

    def _symbol(self, name: str, scope: Scope) -> str:
        """Return the icon that a theme's card prints beside a word such as `wood`, or blank."""
        if not (scope.tidy and self._assets.theme):
            return ""
        # Its word lists are slow to load, and most tables have no codes.
        from components.emblems.resources import item_icon  # noqa: PLC0415

        return item_icon(name)

    def _built_in_icon(self, name: str) -> str:
        names = (fold(name), fold(name).removesuffix("s"))
        return next((n for n in names if self._assets.has_built_in_icon(n)), "")

    def take_problems(self) -> list[Problem]:
        """Return what there is to say of the codes that were drawn since the last call."""
        problems = list(self._ambiguous.values())
        if self._filled:
            problems.append(_filled_from_columns(self._filled))
        if self._chips:
            problems.append(_printed_as_chips(self._chips))
        self._ambiguous, self._filled, self._chips = {}, {}, {}
        return problems


def _chip(name: str, icon: str = "") -> str:
    label = " ".join(name.replace("_", " ").split())
    picture = f"{{icon:{icon}}}" if icon else ""
    return f"<{CHIP}>{picture}{escape(label)}</{CHIP}>\u200b"


def _column(typed: str, scope: Scope) -> str:
    """Return the field that a code may name, or blank."""
    wanted = fold(typed.removeprefix(_OWN_FIELD).replace("_", " "))
    names = (name for name in scope.fields if fold(name.replace("_", " ")) == wanted)
    name = next(names, None) or scope.headings.get(wanted)
    return name if name and name in scope.fields else ""


def _reads_as_value(value: str, before: str) -> bool:
    """Return whether a column's value makes sense in a code's place."""
    # After a number, `2 {{wood}}` is a symbol even if there is a column Wood.
    counted = before[-3:].rstrip()[-1:].isdigit()
    # "In your {{forest}}" is a symbol too, if Forest is a column of TRUE and FALSE.
    is_flag = len(value) > 1 and (says(value, "yes") or says(value, "no"))
    return bool(value) and not (counted or is_flag or may_have_codes(value))


def _listed(names: list[str]) -> str:
    more = ", …" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more


def _braced(name: str) -> str:
    return "{{" + name + "}}"


def _two_readings(typed: str, icon: str, value: str, place: Place) -> Problem:
    code, field, shown = _braced(typed), _braced(_OWN_FIELD + typed), excerpt(value, 30)
    message = tr(
        "{code} could be the {icon} icon, or '{cell}' from the column of that name.",
        code=code,
        icon=icon,
        cell=shown,
    )
    fix = tr(
        "Write {{icon:{icon}}} for the icon, or {field} for the column.", icon=icon, field=field
    )
    return Problem("ambiguous-code", message, fix, place, value=typed)


def _filled_from_columns(filled: dict[str, Place]) -> Problem:
    first, place = next(iter(filled.items()))
    listed = _listed([_braced(name) for name in filled])
    field, file = _braced(_OWN_FIELD + first), icon_file(first)
    message = tr(
        "Each of these prints the card's cell in the column of that name: {codes}.", codes=listed
    )
    fix = tr(
        "If that is meant, write {field}. To print an icon, save it beside the table as {file}.svg or {file}.png.",
        field=field,
        file=file,
    )
    return Problem("code-from-column", message, fix, place, "warning", first)


def _printed_as_chips(chips: dict[str, Place]) -> Problem:
    names = [excerpt(name, 30) for name in chips]
    listed, file = _listed(names), icon_file(names[0])
    message = tr(
        "With no icon of that name, each of these prints as a labelled chip: {codes}.", codes=listed
    )
    fix = tr("To print an icon, save it beside the table as {file}.svg or {file}.png.", file=file)
    return Problem("icon-chip", message, fix, next(iter(chips.values())), "warning", names[0])


def icon_file(name: str) -> str:
    return "icons/" + re.sub(r"[^\w-]+", "_", name)
