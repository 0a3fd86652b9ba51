"""Draw a template's text element: resolve its style, fit it, and keep it clear of the cuts."""

import re
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from math import dist
from typing import NamedTuple

from components.messages import tr
from components.model.design.colors import BLACK
from components.model.design.elements.texts import Lettered, TextElement
from components.model.design.icon_codes import may_have_codes
from components.model.design.styles import Style
from components.model.sizes import Size
from components.problems import InputError, Place, Problem, excerpt, unknown
from layout.elements.fields import Carry, Scope
from layout.elements.icon_codes import CHIP, IconCodes
from layout.elements.placement import Placement, color_of
from layout.elements.scaling import Scaling
from layout.elements.shrinking_first import attempts, gives_way
from layout.elements.unprintable import with_substitutes
from layout.marks import MM_PER_POINT, Mark, Rect, TextRun, leaves
from layout.text.arcs import corners_of_letters, fit_straight_or_bent
from layout.text.fit import fit_part
from layout.text.lines import FittedText, set_lines
from layout.text.measured import MeasuredText
from layout.text.style import NamedStyles, TextStyle, style_keys
from layout.text.typesetter import Typesetter
from layout.text.wrap import Line, height_of, wrap

_TALL = 5000
_CHIP_STYLE = Style.model_construct(
    bold=True, italic=False, color="#22262e", background="#dfe3ea", tint_icons="none"
)
_MOST_CACHED = 256
_MOST_STRETCHED = 2.5


class Sizing(NamedTuple):
    """The terms on which a row or a column asks what room a text needs."""

    width: float
    shrink: float = 1
    growth: float = 0
    """How far it has grown from its `size` to its `max_size`."""
    width_matters: bool = True
    least_height: float = 0
    """It gets this height in any case, and asks for more only once it has shrunk all it can."""
    least_width: float = 0


class _Wrapped(NamedTuple):
    """The lines of a text, and the room that they take."""

    lines: list[Line]
    size: float
    room: Size


class _Memory:
    """What the copies of one text element share, so that a card's text is shaped only once."""

    def __init__(self) -> None:
        self.typed: object = None
        self.scope: Scope | None = None
        self.styled: tuple[str, TextStyle] = ("", TextStyle())
        self.measured: MeasuredText | None = None
        self.wrapped: _Wrapped | None = None
        self.needs: dict[object, Size] = {}


class TextBox:
    """A text element that is ready to draw for any card."""

    def __init__(
        self,
        element: Lettered,
        placement: Placement,
        styles: Mapping[str, Style],
        typesetter: Typesetter,
        codes: IconCodes,
        place: Place,
    ) -> None:
        if element.style is not None and element.style not in styles:
            kind = tr("style")
            raise InputError(unknown("unknown-style", kind, element.style, styles, place))
        given = style_keys(styles[element.style] if element.style else None, element)
        self.colors: tuple[str, str] = given.pop("color", ""), given.pop("outline", "")
        """The patterns of its colour and its outline's."""
        self._placement, self._typesetter, self._codes = placement, typesetter, codes
        self._styles = {CHIP: _CHIP_STYLE, **styles}
        self._last_size: float | None = given.pop("last_size", None)
        max_size = given.pop("max_size", 0)
        given.pop("background", None)
        given.pop("shrinks_first", None)
        if abs(element.arc) >= 1:
            given = {"align": "center", **given, "arc": element.arc}
        self._unscaled = style = TextStyle(**given)
        typesetter.families.get(style.font, place)
        least = min(style.min_size, style.size)
        scale = placement.scaling.scale
        if scale < 1:  # on a smaller card, large text may shrink too, but body text may not
            least = max(least * scale, min(least, TextStyle._field_defaults["min_size"]))
        style = style._replace(size=max(round(style.size * scale, 1), least), min_size=least)
        self._box_is_safe = self._is_safe(placement.box)
        self._style = style
        self.max_size: float = (
            max(round(max_size * scale, 1), style.size) if max_size > self._unscaled.size else 0
        )
        self._colored: dict[tuple[str, str], TextStyle] = {}
        self._memory = _Memory()
        self.is_body = isinstance(element, TextElement) and element.text.en == "{slot.body}"

    def moved(self, box: Rect, scaling: Scaling) -> "TextBox":
        other = copy(self)
        other._placement = self._placement._replace(box=box, scaling=scaling)
        other._box_is_safe = other._is_safe(box)
        return other

    def depends_on_card(self, text: str) -> bool:
        """Return whether `text` may have a style or a code that differs from card to card."""
        return "</" in text or self._typesetter.glossary is not None or may_have_codes(text)

    def _styled(
        self, scope: Scope, place: Place, text: str, color: str, outline: str
    ) -> tuple[str, TextStyle]:
        memory, typed = self._memory, (text, color, outline)
        if memory.scope is scope and memory.typed == typed:
            return memory.styled
        if (color, outline) not in self._colored:
            self._colored[color, outline] = self._style._replace(
                color=color_of(color, place) or BLACK,
                outline=color_of(outline, place),
                tidy=bool(scope.tidy),
                writing=scope.tidy.writing if scope.tidy else "",
            )
        style = self._colored[color, outline]
        if self.depends_on_card(text):
            if may_have_codes(text):
                text = self._codes.expand(text, scope)
            named = NamedStyles(
                self._styles,
                lambda c, at: color_of(scope.fill(c, at), at),
                self._unscaled.size,
                lambda reminder: self._codes.expand(reminder, scope),
            )
            style = style._replace(named=named)
        memory.scope, memory.typed, memory.measured, memory.wrapped = scope, typed, None, None
        memory.styled = text, style
        return text, style

    def _measured(self, text: str, style: TextStyle, place: Place) -> MeasuredText:
        memory = self._memory
        if style.named is not memory.styled[1].named:  # its spans have other sizes
            return self._typesetter.measure(text, style, place)
        if memory.measured is None:
            memory.measured = self._typesetter.measure(text, style, place)
        return memory.measured

    def needs(self, scope: Scope, sizing: Sizing, *values: str) -> Size:
        """Return the room that the text takes. Its width is 0 unless that matters."""
        known = self._memory.needs
        if size := known.get((sizing, values)):
            return size
        try:
            size = self._needs(scope, sizing, *values)
        except InputError as error:
            if not scope.tidy:
                raise
            size = self._needs(scope, sizing, with_substitutes(values[0], error), *values[1:])
        if len(known) < _MOST_CACHED and not (self.max_size or self.depends_on_card(values[0])):
            known[sizing, values] = size
        return size

    def _needs(self, scope: Scope, sizing: Sizing, *values: str) -> Size:
        width, shrink, growth, width_matters, least_height, least_width = sizing
        text, style = self._styled(scope, scope.card, *values)
        measured = self._measured(text, style, scope.card)
        size = max(style.size * shrink, style.min_size)
        if least_height and not width_matters:
            size = style.min_size
        elif self.max_size and growth:  # in the half points that fitting tries
            size = self.max_size - round((self.max_size - size) * (1 - growth) * 2) / 2
        em = size * MM_PER_POINT
        is_plain = not (width_matters or style.outline or style.arc) and (
            self.max_size or least_height
        )
        if is_plain and (lines := wrap(measured, width / em, style)):
            height = self._at_least(em * height_of(measured, lines, style), least_height)
            self._memory.wrapped = (
                None if least_height else _Wrapped(lines, size, Size(width, height))
            )
            return Size(0, height)
        style = style._replace(size=size, valign="top", splits_words=False)
        try:
            extent = fit_straight_or_bent(
                measured, Rect(0, 0, width, _TALL), style, scope.card
            ).extent
        except InputError:
            if not self._last_size:
                raise
            style = style._replace(min_size=min(self._last_size, style.min_size), splits_words=True)
            extent = fit_straight_or_bent(
                measured, Rect(0, 0, width, _TALL), style, scope.card
            ).extent
        if style.arc:  # its curve depends on the width that it gets
            return Size(width, extent.height + 0.02)
        slack = 0.02 + max(style.letter_spacing, 0) * em
        needed = min(max(extent.width + slack, least_width), width) if width_matters else 0
        return Size(needed, self._at_least(extent.height, least_height))

    def _at_least(self, height: float, least: float) -> float:
        """A heading that would take over its card is left to report that it is too long."""
        height = max(height + 0.001, least)
        return min(height, least * _MOST_STRETCHED) if least and not self.is_body else height

    def draw(self, scope: Scope, place: Place, typed: str, *colors: str) -> list[Mark]:
        try:
            return self._draw(scope, place, typed, *colors)
        except InputError as error:
            if not scope.tidy:
                raise
            return self._draw(scope, place, with_substitutes(typed, error), *colors)

    def _draw(self, scope: Scope, place: Place, typed: str, color: str, outline: str) -> list[Mark]:
        text, style = self._styled(scope, place, typed, color, outline)
        if scope.carry and self.is_body:
            return self._carried(text, style, scope.carry, place)
        if self.max_size and (marks := self._as_wrapped(style)):
            return marks
        if self.max_size:
            with suppress(InputError):
                grown = style._replace(size=self.max_size, min_size=style.size)
                return self._fitted(text, grown, place).marks
        if style.named and gives_way(text, style):
            return self._with_spans_first(text, style, place)
        try:
            return self._fitted(text, style, place).marks
        except InputError as error:
            spills = error.problems[0].code in ("overflow", "outside-safe-zone")
            if spills and self._last_size:
                return self._squeezed(text, style, self._last_size, place)
            raise

    def _as_wrapped(self, style: TextStyle) -> list[Mark]:
        """Set the lines that a column has just measured, if this is the box that it made for them."""
        box, measured, wrapped = self._placement.box, self._memory.measured, self._memory.wrapped
        if not (measured and wrapped and self._box_is_safe and dist(wrapped.room, box[2:]) < 0.001):
            return []
        return set_lines(measured, wrapped.lines, box, style._replace(size=wrapped.size)).marks

    def _carried(self, text: str, style: TextStyle, carry: Carry, place: Place) -> list[Mark]:
        """Set as many lines as the box holds, from where the last face ended."""
        size = style.size
        if carry.below_least is not None:
            size = max(
                style.min_size - carry.below_least, min(self._last_size or size, style.min_size)
            )
        if size < style.min_size and not carry.start:
            self._typesetter.problems.append(_too_small(text, size, style.min_size, place))
        style = style._replace(size=size, valign="top")
        measured = self._measured(text, style, place)
        marks, carry.end = fit_part(measured, carry.start, self._placement.box, style)
        return marks

    def _with_spans_first(self, text: str, style: TextStyle, place: Place) -> list[Mark]:
        """Set a text that has spans which shrink before the rest of it."""
        for attempt in attempts(style, min(self._last_size or style.min_size, style.min_size)):
            with suppress(InputError):
                marks = self._fitted(text, attempt, place).marks
                break
        else:  # this reports the fault, unless splitting a long word mends it
            marks = self._fitted(text, attempt._replace(splits_words=True), place).marks
        if attempt.size < style.min_size:
            self._typesetter.problems.append(_too_small(text, attempt.size, style.min_size, place))
        return marks

    def _fitted(self, text: str, style: TextStyle, place: Place) -> FittedText:
        fitted = fit_straight_or_bent(
            self._measured(text, style, place), self._placement.box, style, place
        )
        inside = self._box_is_safe and not (style.outline or style.named)
        if fitted.marks and not inside and not self._keeps_clear(fitted):
            shown, safe = _shown(text), self._placement.scaling.safe
            message = tr("'{text}' lies within {safe:g} mm of a cut.", text=shown, safe=safe)
            fix = tr("Move its box inward, or lower the deck's 'safe'.")
            raise InputError(Problem("outside-safe-zone", message, fix, place, value=shown))
        return fitted

    def _keeps_clear(self, fitted: FittedText) -> bool:
        if not self._style.arc:
            return self._is_safe(fitted.extent)
        # A bent text fills little of its extent, whose corners may well lie outside a round piece.
        corners = (Rect(*corner, 0, 0) for corner in corners_of_letters(fitted.marks))
        return all(map(self._is_safe, corners))

    def _is_safe(self, extent: Rect) -> bool:
        box, angle, scaling, _ = self._placement
        return scaling.is_safe(extent, angle, box.center)

    def _squeezed(self, text: str, style: TextStyle, least: float, place: Place) -> list[Mark]:
        """Set a text below its smallest size, with a warning."""
        smaller = style._replace(min_size=min(least, style.min_size))
        try:
            marks = self._fitted(text, smaller, place).marks
        except InputError:  # a word such as an address is too wide at any size
            marks = self._fitted(text, smaller._replace(splits_words=True), place).marks
        size = max(
            (run.size for run in leaves(marks) if isinstance(run, TextRun)), default=style.size
        )
        if size < style.min_size:
            self._typesetter.problems.append(_too_small(text, size, style.min_size, place))
        return marks


def _shown(text: str) -> str:
    return excerpt(re.sub(r"</?[\w-]+>|[\ufdd0-\ufdd2\u200b]", "", text), 30)


def _too_small(text: str, size: float, least: float, place: Place) -> Problem:
    shown = _shown(text)
    message = tr(
        "'{text}' fits only at {size:g} pt, below its smallest size of {least:g} pt.",
        text=shown,
        size=size,
        least=least,
    )
    fix = tr("Shorten the text, or give it a larger box or card.")
    return Problem("small-text", message, fix, place, "warning", shown)
