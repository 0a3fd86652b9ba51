"""Draw a template's text element: resolve its style, fit it, and keep it clear of the cuts."""

import re
from collections.abc import Mapping
from contextlib import suppress

from components.messages import tr
from components.model.design.colors import BLACK
from components.model.design.icon_codes import may_have_codes
from components.model.design.templates import Lettered, Style
from components.model.sizes import Size
from components.problems import InputError, Place, Problem, excerpt, unknown
from layout.elements.fields import Scope
from layout.elements.icon_codes import CHIP, IconCodes
from layout.elements.placement import Placement, color_of
from layout.elements.shrinking_first import attempts, gives_way
from layout.elements.unprintable import with_substitutes
from layout.marks import MM_PER_POINT, Mark, Rect, TextRun, leaves
from layout.text.arcs import corners_of_letters
from layout.text.lines import FittedText
from layout.text.style import NamedStyles, TextStyle, style_keys
from layout.text.typesetter import Typesetter

_TALL = 5000
_CHIP_STYLE = Style.model_construct(
    bold=True, italic=False, color="#22262e", background="#dfe3ea", tint_icons="none"
)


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
        self._colored: dict[tuple[str, str], TextStyle] = {}

    def depends_on_card(self, text: str) -> bool:
        """Return whether `text` may have a style or a code that differs from card to card."""
        return "</" in text or self._typesetter.glossary is not None or may_have_codes(text)

    def _styled(
        self, scope: Scope, place: Place, text: str, color: str, outline: str
    ) -> tuple[str, TextStyle]:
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
        return text, style

    def needs(self, scope: Scope, place: Place, width: float, shrink: float, *values: str) -> Size:
        """Return the room that the text takes in lines of at most `width`, at a smaller size."""
        try:
            return self._needs(scope, place, width, shrink, *values)
        except InputError as error:
            if not scope.tidy:
                raise
            mended = with_substitutes(values[0], error)
            return self._needs(scope, place, width, shrink, mended, *values[1:])

    def _needs(self, scope: Scope, place: Place, width: float, shrink: float, *values: str) -> Size:
        text, style = self._styled(scope, place, *values)
        style = style._replace(size=max(style.size * shrink, style.min_size), valign="top")
        extent = self._typesetter.fit(text, Rect(0, 0, width, _TALL), style, place).extent
        if style.arc:  # its curve depends on the width that it gets
            return Size(width, extent.height + 0.02)
        slack = 0.02 + max(style.letter_spacing, 0) * style.size * MM_PER_POINT
        return Size(min(extent.width + slack, width), extent.height + 0.001)

    def draw(self, scope: Scope, place: Place, typed: str, *colors: str) -> list[Mark]:
        try:
            return self._draw(scope, place, typed, *colors)
        except InputError as error:
            if not scope.tidy:
                raise
            return self._draw(scope, place, with_substitutes(typed, error), *colors)

    def _draw(self, scope: Scope, place: Place, typed: str, color: str, outline: str) -> list[Mark]:
        text, style = self._styled(scope, place, typed, color, outline)
        if style.named and gives_way(text, style):
            return self._with_spans_first(text, style, place)
        try:
            return self._fitted(text, style, place).marks
        except InputError as error:
            spills = error.problems[0].code in ("overflow", "outside-safe-zone")
            if spills and self._last_size:
                return self._squeezed(text, style, self._last_size, place)
            raise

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
        fitted = self._typesetter.fit(text, self._placement.box, style, place)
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
