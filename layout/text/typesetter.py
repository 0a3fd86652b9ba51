"""Measure rich text in a game's fonts and language."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from components import limits
from components.art.pictures import Art
from components.language import Lang
from components.loading.assets import Assets
from components.loading.languages import translated
from components.messages import tr
from components.model.design.colors import WHITE, lightness
from components.problems import InputError, Place, Problem
from components.tables.contents import length
from layout.fonts.fallback import FontChain, japanese_font
from layout.fonts.families import Families
from layout.fonts.files import bundled_font, is_bundled
from layout.fonts.font import Cluster, Font, Shaping
from layout.marks import Rect
from layout.text.arcs import fit_straight_or_bent
from layout.text.bidi import RIGHT_TO_LEFT, Levels, levels_of
from layout.text.font_problems import installed_font_used, lacking_features, missing_glyphs
from layout.text.line_break import ICON, SOFT_HYPHEN, break_rules
from layout.text.lines import FittedText
from layout.text.markup.glossary import Glossary
from layout.text.markup.parser import LINE_BREAK, PLAIN, Span, escape, parse
from layout.text.measured import (
    CHIP_PADDING,
    ICON_ADVANCE,
    RUBY_SCALE,
    Chip,
    MeasuredText,
    Ruby,
    Run,
    SpanStyle,
)
from layout.text.shaping import MissingGlyphsError, Shaper, writing_of
from layout.text.span_styles import check_style_names, for_text_in, span_style, with_icon_tints
from layout.text.style import TextStyle
from layout.text.units import keeping_units

_ADVANCE, _FONT = attrgetter("advance"), attrgetter("font")
_LETTER = re.compile(r"[^ -@\[-`{-~]")
_LONGEST_CHIP = 36
_LIGHT = 0.7
_INSET_SCALE = 0.85

Styled = Sequence[tuple[Span, SpanStyle]]
_ShaperKey = tuple[str, bool, bool, str, bool, bool, bool, str]


class _Setting(NamedTuple):
    """What holds for the whole of a text, with its chips and its ruby."""

    writing: str
    one_latin: bool
    tidy: bool
    place: Place


class Typesetter:
    """Sets the text of one game in one language. Errors are raised, and warnings collected."""

    def __init__(self, lang: Lang, assets: Assets | None, problems: list[Problem]) -> None:
        self.lang, self.assets, self.problems = lang, assets, problems
        self.families = Families(assets, problems)
        self.glossary: Glossary | None = None
        if assets and (assets.game.manifest.codes or assets.game.manifest.keywords):
            place, languages = assets.game.place, assets.languages
            self.glossary = Glossary(
                assets.game.manifest,
                lang,
                lambda text: translated(text, lang, place, languages, problems),
            )
        self._shapers: dict[_ShaperKey, Shaper] = {}
        self._reported: set[str] = set()

    def fit(self, text: str, box: Rect, style: TextStyle, place: Place) -> FittedText:
        return fit_straight_or_bent(self.measure(text, style, place), box, style, place)

    def measure(self, text: str, style: TextStyle, place: Place) -> MeasuredText:
        """Shape `text`, or raise `InputError` with every character and icon that is missing."""
        _check_length(text, place)
        spans = self.spans(text, style, place)
        usual = span_style(style, PLAIN, place)
        plain = ""
        styled: list[tuple[Span, SpanStyle]] = []
        for span in spans:
            plain += ICON if span.icon else span.text
            own = usual if span.emphasis is PLAIN else span_style(style, span.emphasis, place)
            styled.append((span, own))
        if style.named and ICON in plain:
            styled = with_icon_tints(style, styled)
        writing = writing_of(plain, self.lang)
        if style.writing == "ja":
            writing = writing or "ja"
        elif style.writing and not plain.isascii():
            writing = style.writing
        if style.font in self.families.of_theme and not _LETTER.search(plain):
            writing = ""  # a number that stands alone has the theme's figures in any language
        # Unless the Japanese font sets the whole deck, it leaves Latin letters to the usual one.
        one_latin = style.tidy and writing == "ja" != style.writing
        return self._measure(plain, styled, _Setting(writing, one_latin, style.tidy, place))

    def spans(self, text: str, style: TextStyle, place: Place) -> list[Span]:
        styles = style.named.styles if style.named else {}
        if self.glossary:
            icon_codes = style.named.icon_codes if style.named else str
            text = self.glossary.expand(text, style.reminders, icon_codes)
            _check_length(text, place)
        if "</" in text:
            asked = self.glossary.styles if self.glossary else ()
            check_style_names(text, styles, asked, place)
        return parse(text, styles)

    def printable(self, text: str, style: TextStyle, place: Place) -> str:
        """Return `text` without the characters that no font has."""
        with suppress(InputError):
            self.measure(escape(text), style, place)
            return text
        if len(text) == 1:
            return ""
        return "".join(self.printable(char, style, place) for char in text)

    def _shaper(self, style: SpanStyle, setting: _Setting, backwards: bool) -> Shaper:
        writing, one_latin, is_tidy, place = setting
        kerned = not style.letter_spacing
        key = (
            style.font,
            style.bold,
            style.italic,
            writing,
            backwards,
            kerned,
            one_latin,
            style.features,
        )
        if key not in self._shapers:
            own = self.families.get(style.font, place)[style.bold, style.italic]
            is_themes = style.font in self.families.of_theme
            if is_themes and writing == "ja" and not one_latin:  # one font sets a Japanese deck
                own = [font for font in own if font.has("あ")]
            shaping = Shaping(writing or self.lang, backwards, kerned, style.features)
            chain = FontChain(own, style.bold, style.italic, writing, one_latin)
            self._shapers[key] = Shaper(chain, shaping, is_themes)
            # A tidy template, as a theme's is, has to suit any --font.
            if style.features and not (writing or is_tidy):
                self.problems += lacking_features(chain, style.features, place)
        return self._shapers[key]

    def font_named(self, name: str) -> Font:
        """Return a bundled font or one that is in use here, or raise `LookupError`."""
        in_use = self.families.fonts()
        for shaper in self._shapers.values():
            in_use += shaper.chain.installed
        named = {font for font in in_use if font.name == name}
        if is_bundled(name):
            named.add(bundled_font(name))
        if len(named) != 1:
            raise LookupError(name)
        return named.pop()

    def installed_fonts_used(self) -> dict[_ShaperKey, list[str]]:
        """Return the names of those that each style has fallen back on, the earliest first."""
        return {
            key: [font.name for font in shaper.chain.installed]
            for key, shaper in self._shapers.items()
        }

    def _measure(self, plain: str, styled: Styled, setting: _Setting) -> MeasuredText:
        levels = None
        if not plain.isascii() and RIGHT_TO_LEFT.search(plain):
            levels = levels_of(plain, self.lang)
        text = _Parts(plain, setting, levels)
        problems: list[Problem] = []
        missing: list[str] = []
        end = 0
        for group in _chips_together(styled, setting.tidy):
            start = end
            for span, _ in group:
                end += 1 if span.icon else len(span.text)
            try:
                self._add(text, start, end, group)
            except MissingGlyphsError as error:
                missing += error.graphemes
            except InputError as error:
                problems += error.problems
        if missing:
            problems.append(missing_glyphs(missing, setting.place))
        if problems:
            raise InputError(*problems)
        offsets = list(accumulate(text.widths))
        rules = break_rules(plain, setting.writing)
        if setting.tidy:
            rules = keeping_units(rules, text.chips)
        return MeasuredText(
            plain, offsets, text.clusters, text.runs, rules, levels, text.tall, text.hyphens or None
        )

    def _add(self, text: "_Parts", start: int, end: int, group: Styled) -> None:
        """Add one span, or the spans of one chip."""
        span, style = group[0]
        if style.background:
            self._add_chip(text, start, end, group)
        elif span.icon:
            assert self.assets
            icon = for_text_in(
                self.assets.icon(span.text, text.place), style.color, style.tint_icons
            )
            self._add_object(text, start, end, icon, ICON_ADVANCE * style.scale, style)
        elif span.ruby:
            self._add_ruby(text, start, span, style)
        elif text.levels:
            for first, last in _directions(text.levels, start, end):
                self._add_words(text, first, last, style)
        else:
            self._add_words(text, start, end, style)

    def _add_words(self, text: "_Parts", start: int, end: int, style: SpanStyle) -> None:
        words = text.plain[start:end].replace("\n", " ").replace(LINE_BREAK, " ")
        backwards, before, after = False, "", ""
        if text.levels and text.levels.own[start] % 2:
            backwards = True
            before, after = (_letter(text.plain, index) for index in (start - 1, end))
            if any(unicodedata.bidirectional(char) == "AL" for char in words):
                style = style._replace(letter_spacing=0)  # it would part letters that join
        shaper = self._shaper(style, text.setting, backwards)
        clusters = shaper.shape(words, before, after)
        if style.letter_spacing or style.scale != 1:
            for cluster in clusters:
                spacing = style.letter_spacing if cluster.glyphs else 0
                text.widths.append((cluster.advance + spacing) * style.scale)
            text.tall |= style.scale > 1
        else:
            text.widths += map(_ADVANCE, clusters)
        text.clusters += clusters
        if SOFT_HYPHEN in words:
            _add_hyphens(text, start, words)
        for font, members in groupby(map(_FONT, clusters)):
            end = start + len([*members])
            text.runs.append(Run(start, end, font, style))
            if font in shaper.chain.installed and font.family not in self._reported:
                self._reported.add(font.family)
                sample = text.plain[start:end].strip()[:20]
                self.problems.append(
                    installed_font_used(font, sample, text.writing, self.lang, text.place)
                )
            start = end

    def _add_ruby(self, text: "_Parts", start: int, span: Span, style: SpanStyle) -> None:
        small = style._replace(underline=False, strike=False, outline_width=style.outline_width / 2)
        base = self._measure(span.text, [(Span(span.text), style)], text.setting)
        reading = self._measure(span.ruby, [(Span(span.ruby), small)], text.setting)
        width = max(base.offsets[-1], reading.offsets[-1] * RUBY_SCALE)
        self._add_object(text, start, start + len(span.text), Ruby(base, reading), width, style)
        text.tall = True

    def _add_chip(self, text: "_Parts", start: int, end: int, group: Styled) -> None:
        inner = [(span, _on_its_chip(style)) for span, style in group]
        label = self._measure(text.plain[start:end], inner, text.setting)
        style = group[0][1]._replace(underline=False, strike=False)
        width = label.offsets[-1] + 2 * CHIP_PADDING * style.scale
        self._add_object(text, start, end, Chip(label), width, style)
        text.chips[start] = end

    def _add_object(
        self,
        text: "_Parts",
        start: int,
        end: int,
        content: Art | Ruby | Chip,
        width: float,
        style: SpanStyle,
    ) -> None:
        """Add something that is set as one piece."""
        font = japanese_font(False)  # any would do, since these clusters are never painted
        text.clusters.append(font.cluster(ICON))
        text.widths.append(width)
        for _ in range(start + 1, end):
            text.clusters.append(font.continuation)
            text.widths.append(0)
        text.runs.append(Run(start, end, content, style))
        text.tall |= style.scale > 1


class _Parts:
    """A `MeasuredText` while it is being put together."""

    def __init__(self, plain: str, setting: _Setting, levels: Levels | None) -> None:
        self.plain, self.setting, self.levels = plain, setting, levels
        self.writing, self.place = setting.writing, setting.place
        self.chips: dict[int, int] = {}
        """The end of each chip, by its start."""
        self.widths = [0.0]
        self.clusters: list[Cluster] = []
        self.runs: list[Run] = []
        self.hyphens: dict[int, Cluster] = {}
        self.tall = False


def _add_hyphens(text: _Parts, start: int, words: str) -> None:
    """Note the hyphen that shows if a line ends at one of the soft hyphens in `words`."""
    for index, char in enumerate(words, start):
        font = text.clusters[index].font
        if char == SOFT_HYPHEN and font.has("-"):
            text.hyphens[index + 1] = font.shape("-", 0, 1, Shaping())[0]


def _on_its_chip(style: SpanStyle) -> SpanStyle:
    """A chip inside another is smaller and white, so that it shows on any ground."""
    if style.inset:
        scale = style.scale * _INSET_SCALE
        return style._replace(background=WHITE, inset="", scale=scale, shift=0.05)
    return style._replace(background="")


def _chips_together(styled: Styled, tidy: bool) -> list[Styled]:
    """Return each span by itself, except that the spans of one chip come together.

    A chip is never broken, so what is too long for one is set without it.
    """
    if len(styled) == 1 and not styled[0][1].background:  # as in most texts
        return [styled]
    groups: list[Styled] = []
    for background, members in groupby(styled, lambda item: item[1].background):
        spans = list(members)
        label = "".join(span.text for span, _ in spans) if background else ""
        if not label:
            groups += [[member] for member in spans]
        elif _chip_length(spans, tidy) <= _LONGEST_CHIP and "\n" not in label:
            groups.append(spans)
        else:
            groups += [[(span, _off_its_chip(style, tidy))] for span, style in spans]
    return groups


def _chip_length(spans: Styled, tidy: bool) -> int:
    """In a tidy text, an icon counts as one wide letter, however long its name."""
    if not tidy:
        return sum(len(span.text) for span, _ in spans)
    return sum(2 if span.icon else length(span.text) for span, _ in spans)


def _off_its_chip(style: SpanStyle, tidy: bool) -> SpanStyle:
    """Light letters would vanish without their chip, so in a tidy text they take its colour."""
    if tidy and not style.inset and lightness(style.color) > _LIGHT:
        style = style._replace(color=style.background)
    return style._replace(background=style.inset, inset="")


def _check_length(text: str, place: Place) -> None:
    if len(text) > limits.TEXT_CHARACTERS:
        what = tr("characters in one text")
        raise InputError(limits.over_limit(what, limits.TEXT_CHARACTERS, place))


def _directions(levels: Levels, start: int, end: int) -> list[tuple[int, int]]:
    """Split a span wherever its embedding level changes."""
    groups = (list(group) for _, group in groupby(range(start, end), levels.own.__getitem__))
    return [(group[0], group[-1] + 1) for group in groups]


def _letter(text: str, index: int) -> str:
    return text[index] if 0 <= index < len(text) and text[index].isalpha() else ""
