"""Gather an ODS file's styles: their emphasis, sizes and number formats, and which hide a sheet."""

import re

from components.tables.workbooks.runs import Style
from components.tables.workbooks.shown_numbers import marks_negative

Attributes = dict[str, str]

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_LENGTH = re.compile(r"(-?(?:\d{1,9}(?:\.\d*)?|\.\d+))(pt|pc|in|cm|mm|px)")
_DEEPEST = 20
_FORMATS = ("number:number-style", "number:currency-style", "number:percentage-style")
_FOR_POSITIVES = ("value()>0", "value()>=0")


def points(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _POINTS[found[2]] if found else 0


class Styles:
    def __init__(self) -> None:
        self.hidden: set[str] = set()
        self.sizes: dict[str, float] = {}
        self._switches: dict[str, dict[str, bool]] = {}
        self._parents: dict[str, str] = {}
        self._applied: dict[tuple[str, Style], Style] = {}
        self._formats: dict[str, str] = {}
        """The name of each cell style's number format."""
        self._literals: dict[str, str] = {}
        """The text that each number format writes around the digits."""
        self._positive_formats: dict[str, str] = {}
        """For a number format, the one to which it hands positive numbers."""
        self._name = self._format = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _FORMATS:
            self._format = attributes.get("style:name", "")
            self._literals[self._format] = ""
        elif tag == "style:map" and self._format:
            if attributes.get("style:condition") in _FOR_POSITIVES:
                self._positive_formats[self._format] = attributes.get("style:apply-style-name", "")
        elif tag == "style:style":
            self._name = attributes.get("style:name", "")
            self._formats[self._name] = attributes.get("style:data-style-name", "")
            self._parents[self._name] = attributes.get("style:parent-style-name", "")
        elif not self._name:
            return
        elif tag == "style:text-properties":
            self._switches[self._name] = _switches(attributes)
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden.add(self._name)
        elif size := attributes.get("style:row-height") or attributes.get("style:column-width"):
            self.sizes[self._name] = points(size)

    def end(self, tag: str) -> None:
        if tag == "style:style":
            self._name = ""
        elif tag in _FORMATS:
            self._format = ""

    def characters(self, text: str) -> None:
        if self._format:
            self._literals[self._format] += text

    def marks(self, name: str, negative: str) -> bool:
        """Return whether a negative number's text differs from a positive's in the named style."""
        for _ in range(_DEEPEST):
            if form := self._formats.get(name):
                positive = self._positive_formats.get(form, form)
                return marks_negative(negative, self._literals.get(positive, negative))
            name = self._parents.get(name, "")
        return False

    def apply(self, name: str, around: Style) -> Style:
        """Return the emphasis of text in the named style, inside text that has `around`."""
        if (name, around) not in self._applied:
            switches: dict[str, bool] = {}
            ancestor = name
            for _ in range(_DEEPEST):
                switches = self._switches.get(ancestor, {}) | switches
                ancestor = self._parents.get(ancestor, "")
            switches = dict.fromkeys(around, True) | switches
            self._applied[name, around] = frozenset(tag for tag, on in switches.items() if on)
        return self._applied[name, around]


def _switches(attributes: Attributes) -> dict[str, bool]:
    switches = {}
    if weight := attributes.get("fo:font-weight"):
        switches["b"] = weight in ("bold", "600", "700", "800", "900")
    if slant := attributes.get("fo:font-style"):
        switches["i"] = slant != "normal"
    if line := attributes.get("style:text-underline-style"):
        switches["u"] = line != "none"
    # LibreOffice writes either of the two without the other.
    strike = [attributes.get(f"style:text-line-through-{key}") for key in ("style", "type")]
    if any(strike):
        switches["s"] = "none" not in strike
    if position := attributes.get("style:text-position", "").partition(" ")[0]:
        switches["sub"] = position == "sub" or position.startswith("-")
        switches["sup"] = not switches["sub"] and bool(position.strip("0.%"))
    return switches
