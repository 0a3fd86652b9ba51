"""Fit marked-up text into a box as text runs and inline icons, shrinking it if needed."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from components import limits
from components.art.pictures import Art
from components.art.svg_outlines import Vector
from components.language import Text
from components.model.colors import BLACK
from components.problems import InputError, Place, Problem, excerpt
from layout.fonts import Family, Font, FontChain, needs_shaping
from layout.marks import MM_PER_POINT, Icon, Mark, Picture, Rect, TextRun
from layout.text.line_break import ICON, break_lines
from layout.text.markup import parse

ASCENT = 0.87
"""The distance from the top of a line's em box to its baseline, in ems."""
_ICON_ADVANCE, _ICON_SIDE = 1.2, 1.05
_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}

Line = tuple[int, int]
IconFinder = Callable[[str, Place], Art]


class TextStyle(NamedTuple):
    """A text style with every value resolved."""

    family: Family
    size: float = 9
    min_size: float = 7
    bold: bool = False
    color: str = BLACK
    align: str = "left"
    valign: str = "top"
    leading: float = 1.35


class MeasuredText(NamedTuple):
    text: str
    offsets: list[float]
    """`offsets[i]` is the width of `text[:i]` in ems."""
    runs: list[tuple[int, int, FontChain | Art]]


class FittedText(NamedTuple):
    marks: list[Mark]
    extent: Rect


def measure(text: str, style: TextStyle, find_icon: IconFinder, place: Place) -> MeasuredText:
    if len(text) > limits.TEXT_CHARACTERS:
        what = Text("characters in one text", "1つの文の文字数")
        raise InputError(limits.over_limit(what, limits.TEXT_CHARACTERS, place))
    plain, widths = "", [0.0]
    problems: list[Problem] = []
    runs: list[tuple[int, int, FontChain | Art]] = []
    for span in parse(text):
        try:
            if span.icon:
                runs.append((len(plain), len(plain) + 1, find_icon(span.text, place)))
                widths.append(_ICON_ADVANCE)
                plain += ICON
            else:
                chain = style.family.bold if style.bold or span.bold else style.family.regular
                runs.append((len(plain), len(plain) + len(span.text), chain))
                widths += _widths(span.text.replace("\n", " "), chain, place)
                plain += span.text
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return MeasuredText(plain, list(accumulate(widths)), runs)


def _widths(text: str, chain: FontChain, place: Place) -> list[float]:
    try:
        return list(map(chain.__getitem__, text))
    except KeyError:
        missing = [char for char in dict.fromkeys(text) if not chain.has(char)]
    shown = ", ".join(
        f"'{char}' (U+{ord(char):04X} {unicodedata.name(char, '')}".strip() + ")"
        for char in missing[:8]
    )
    message = Text(f"No font has {shown}.", f"どのフォントにも {shown} がありません。")
    fix = Text(
        "Use another character or an {icon:name}, or add a font that has it to the manifest.",
        "別の文字か {icon:名前} に変えるか、その文字を含むフォントをマニフェストに追加してください。",
    )
    if any(map(needs_shaping, missing)):
        message = Text(
            f"pnp can't set the script of {shown}.", f"{shown} の文字体系には対応していません。"
        )
        fix = Text(
            "Put that text on the card as an image.", "その文は画像にしてカードに置いてください。"
        )
    raise InputError(Problem("missing-glyph", message, fix, place, value="".join(missing)))


def wrap(measured: MeasuredText, ems: float, phrases: bool = True) -> list[Line] | None:
    """Return the lines of every paragraph at a width of `ems`, or None if a word is wider."""
    if measured.offsets[-1] <= ems and "\n" not in measured.text:
        return [(0, len(measured.text))]
    lines: list[Line] = []
    start = 0
    for paragraph in measured.text.split("\n"):
        end = start + len(paragraph)
        found = break_lines(measured.text, measured.offsets, start, end, ems, phrases)
        if found is None:
            return None
        lines += found
        start = end + 1
    return lines


def fit(text: str, box: Rect, style: TextStyle, find_icon: IconFinder, place: Place) -> FittedText:
    """Set the text at the largest size that fits the box, or raise `InputError`."""
    measured = measure(text, style, find_icon, place)
    if not measured.text:
        return FittedText([], box.centered(0, 0))
    # Spaces vanish at the ends of lines, so a text may be a little shorter than it measures.
    least = measured.offsets[-1] - sum(map(measured.text.count, " \u3000\n"))
    for phrases in (True, False):
        for size in _sizes(style):
            em = size * MM_PER_POINT
            room = int((box.height / em - 1 + 1e-6) // style.leading) + 1
            if room < 1 or least > room * box.width / em + 1e-6:
                continue
            lines = wrap(measured, box.width / em, phrases)
            if lines is not None and len(lines) <= room:
                return set_lines(
                    measured, lines, box, style if size == style.size else style._replace(size=size)
                )
    raise InputError(_overflow(measured, box, style, place))


def _sizes(style: TextStyle) -> Iterator[float]:
    size = style.size
    while size > style.min_size:
        yield size
        size -= max(0.5, size // 12 / 2)
    yield min(style.min_size, style.size)


def _overflow(measured: MeasuredText, box: Rect, style: TextStyle, place: Place) -> Problem:
    size = min(style.min_size, style.size)
    em = size * MM_PER_POINT
    shown = excerpt(measured.text.replace(ICON, "◇"), 30)
    lines = wrap(measured, box.width / em, phrases=False)
    if lines is None:
        why = Text(
            f"one word is wider than the box's {box.width:.1f} mm",
            f"1つの語が枠の幅 {box.width:.1f} mm を超えます",
        )
    else:
        height = block_height(len(lines), style._replace(size=size))
        why = Text(
            f"it needs {height:.1f} mm of height, and the box has {box.height:.1f}",
            f"高さが {height:.1f} mm 必要ですが、枠は {box.height:.1f} mm です",
        )
    message = Text(
        f"'{shown}' does not fit, even at {size:g} pt: {why.en}.",
        f"「{shown}」は {size:g} pt でも収まりません（{why.ja}）。",
    )
    fix = Text(
        "Shorten the text, or give it a larger box or card.",
        "文を短くするか、枠やカードを大きくしてください。",
    )
    return Problem("overflow", message, fix, place, value=shown)


def block_height(lines: int, style: TextStyle) -> float:
    return style.size * MM_PER_POINT * (1 + (lines - 1) * style.leading)


def set_lines(measured: MeasuredText, lines: list[Line], box: Rect, style: TextStyle) -> FittedText:
    text, offsets, runs = measured
    em = style.size * MM_PER_POINT
    height = block_height(len(lines), style)
    top = box.y + (box.height - height) * _SHARE[style.valign]
    share = _SHARE[style.align]
    marks: list[Mark] = []
    widest = 0.0
    for number, (start, end) in enumerate(lines):
        width = (offsets[end] - offsets[start]) * em
        widest = max(widest, width)
        origin = box.x + (box.width - width) * share - offsets[start] * em
        y = top + number * style.leading * em
        for first, last, drawn in runs:
            first, last = max(first, start), min(last, end)
            if first >= last:
                continue
            if not isinstance(drawn, FontChain):
                cell = Rect(origin + offsets[first] * em, y, _ICON_ADVANCE * em, em)
                marks.append(icon_mark(drawn, cell.centered(_ICON_SIDE * em, _ICON_SIDE * em), ""))
                continue
            for font, words in _by_font(text[first:last], drawn):
                x = origin + offsets[first] * em
                marks.append(TextRun(words, x, y + ASCENT * em, font, style.size, style.color))
                first += len(words)
    return FittedText(marks, Rect(box.x + (box.width - widest) * share, top, widest, height))


def _by_font(text: str, chain: FontChain) -> list[tuple[Font, str]]:
    if len(chain.used) == 1:
        return [(chain.fonts[text[0]], text)]
    return [(font, "".join(chars)) for font, chars in groupby(text, chain.fonts.__getitem__)]


def icon_mark(icon: Art, box: Rect, color: str) -> Mark:
    """Draw the icon as large as fits the box, in its own colour unless one is given."""
    scale = min(box.width / icon.width, box.height / icon.height)
    box = box.centered(icon.width * scale, icon.height * scale)
    if isinstance(icon, Vector):
        return Icon(icon, box, color or icon.color)
    return Picture(box, box, icon._replace(color=color) if icon.svg and color else icon)
