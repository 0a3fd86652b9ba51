"""Draw a template's text element: resolve its style, fit it, and keep it clear of the cuts."""

from collections.abc import Mapping
from functools import cached_property

from components.language import Text
from components.model.colors import BLACK
from components.model.templates import Style, TextElement
from components.problems import InputError, Place, Problem, excerpt, unknown
from layout.cards.elements import Placement, color_of
from layout.cards.fields import Scope
from layout.marks import Mark, Rect, TextRun
from layout.text.lines import FittedText
from layout.text.release_1 import Release1Typesetter
from layout.text.style import NamedStyles, TextStyle
from layout.text.typesetter import Typesetter

_SMALLEST = 2


class TextBox:
    """A text element that is ready to draw for any card."""

    def __init__(
        self,
        element: TextElement,
        placement: Placement,
        styles: Mapping[str, Style],
        typesetter: Typesetter,
        place: Place,
    ) -> None:
        if element.style is not None and element.style not in styles:
            kind = Text("style", "スタイル")
            raise InputError(unknown("unknown-style", kind, element.style, styles, place))
        layers = (styles[element.style], element) if element.style else (element,)
        given = {
            k: v for s in layers for k in Style.model_fields if (v := getattr(s, k)) is not None
        }
        self.colors: tuple[str, str] = given.pop("color", ""), given.pop("outline", "")
        """The patterns of its colour and its outline's."""
        self._placement, self._styles, self._typesetter = placement, styles, typesetter
        self._unscaled = style = TextStyle(**given)
        typesetter.families.get(style.font, place)
        least, scale = min(style.min_size, style.size), placement.scaling.scale
        if scale < 1:  # on a smaller card, large text may shrink too, but body text may not
            least = max(least * scale, min(least, TextStyle._field_defaults["min_size"]))
        style = style._replace(size=max(round(style.size * scale, 1), least), min_size=least)
        self._box_is_safe = self._is_safe(placement.box)
        self._colored = {("", ""): style}

    @cached_property
    def _release_1(self) -> Typesetter:
        return Release1Typesetter(self._typesetter.lang, self._typesetter.assets, [])

    def has_styled_spans(self, text: str) -> bool:
        """Return whether `text` may name a style, whose colour can differ from card to card."""
        return "</" in text or self._typesetter.glossary is not None

    def draw(self, scope: Scope, place: Place, text: str, color: str, outline: str) -> list[Mark]:
        if (color, outline) not in self._colored:
            self._colored[color, outline] = self._colored["", ""]._replace(
                color=color_of(color, place) or BLACK, outline=color_of(outline, place)
            )
        style = self._colored[color, outline]
        if self.has_styled_spans(text):
            named = NamedStyles(
                self._styles, lambda c, at: color_of(scope.fill(c, at), at), self._unscaled.size
            )
            style = style._replace(named=named)
        try:
            return self._fitted(self._typesetter, text, self._placement.box, style, place).marks
        except InputError as error:
            spills = error.problems[0].code in ("overflow", "outside-safe-zone")
            if spills and (marks := self._squeezed(text, style, place)):
                return marks
            raise

    def _fitted(
        self, typesetter: Typesetter, text: str, box: Rect, style: TextStyle, place: Place
    ) -> FittedText:
        fitted = typesetter.fit(text, box, style, place)
        inside = self._box_is_safe and not (style.outline or style.named)
        if fitted.marks and not inside and not self._is_safe(fitted.extent):
            shown, safe = excerpt(text, 30), self._placement.scaling.safe
            message = Text(
                f"'{shown}' lies within {safe:g} mm of a cut.",
                f"「{shown}」が裁断線から {safe:g} mm 以内にあります。",
            )
            fix = Text(
                "Move its box inward, or lower the deck's 'safe'.",
                "枠を内側へ動かすか、デッキの safe を小さくしてください。",
            )
            raise InputError(Problem("outside-safe-zone", message, fix, place, value=shown))
        return fitted

    def _is_safe(self, extent: Rect) -> bool:
        box, angle, scaling, _ = self._placement
        return scaling.is_safe(extent.turned(angle, box.center) if angle else extent)

    def _squeezed(self, text: str, style: TextStyle, place: Place) -> list[Mark]:
        """Shrink a text that fitted in pnp 1.0's font until it fits again, so that it still builds."""
        typesetter, box = self._typesetter, self._placement.box
        try:
            room = self._fitted(self._release_1, text, box, style, place).extent
            room = box if self._box_is_safe else room
            marks = self._fitted(typesetter, text, room, style._replace(min_size=_SMALLEST), place)[
                0
            ]
        except InputError:
            return []
        size = max((mark.size for mark in marks if isinstance(mark, TextRun)), default=style.size)
        if size < style.min_size:
            typesetter.problems.append(_too_small(text, size, style.min_size, place))
        return marks


def _too_small(text: str, size: float, least: float, place: Place) -> Problem:
    shown = excerpt(text, 30)
    message = Text(
        f"'{shown}' fits only at {size:g} pt, below its smallest size of {least:g} pt.",
        f"「{shown}」は、最小サイズ {least:g} pt を下回る {size:g} pt でしか収まりません。",
    )
    fix = Text(
        "Shorten the text, or give it a larger box or card.",
        "文を短くするか、枠やカードを大きくしてください。",
    )
    return Problem("small-text", message, fix, place, "warning", shown)
