"""Draw a rulebook's cover: a whole page, or a banner at the top of the first."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from components.language import fold
from components.messages import tr, tr_n
from components.model.sizes import Size
from components.problems import InputError, Place
from layout.book_styles.look import Look
from layout.book_styles.ornaments import backdrop, border, underline
from layout.elements.stand_in import stand_in
from layout.marks import Face, Mark, Page, Picture, Rect
from layout.moving import moved
from layout.pitch.scenes import hand
from layout.rulebook.blocks import Block, Divider, Heading, Paragraph, Quote
from layout.rulebook.directives import RulebookContext, Shown
from layout.rulebook.fan import fanned
from layout.rulebook.strips import Column, Strip, height_of_all, spaced, stacked, together
from layout.text.markup.parser import escape, plain_text

_TAGLINE = re.compile(r"(?:<b>|\*\*)((?:(?!</b>|\*\*).){1,120})(?:</b>|\*\*)")
_LONGEST_TITLE, _LONGEST_INTRO = 160, 700
_BANNER_TITLE = 0.66
"""The size of a banner's title, as a share of the cover's."""


class Opening(NamedTuple):
    """What the Markdown starts with, and a cover takes over."""

    title: Heading | None = None
    tagline: Paragraph | None = None
    """A short line in bold, such as the number of players."""
    intro: Paragraph | None = None


def split_opening(blocks: Sequence[Block], game_title: str) -> tuple[Opening, list[Block]]:
    """Return the opening and the rest. Among several `#` headings, a title must name the game."""
    rest = list(blocks)
    first = rest[0] if rest else None
    if not isinstance(first, Heading) or first.level != 1 or len(first.text) > _LONGEST_TITLE:
        return Opening(), rest
    has_peers = any(isinstance(block, Heading) and block.level == 1 for block in rest[1:])
    if has_peers and not _mentions(first.text, game_title):
        return Opening(), rest
    del rest[0]
    tagline = intro = None
    match rest:
        case [Paragraph() as line, *_] if bold := _TAGLINE.fullmatch(line.text):
            tagline = line._replace(text=bold[1])
            del rest[0]
    match rest:
        case [Paragraph() as words, Heading() | Quote() | Divider(), *_] if (
            len(words.text) <= _LONGEST_INTRO
        ):
            intro = words
            del rest[0]
    return Opening(first, tagline, intro), rest


def _mentions(text: str, words: str) -> bool:
    return fold(plain_text(words)) in fold(plain_text(text))


class CoverDesign:
    def __init__(self, look: Look, context: RulebookContext, start: Opening) -> None:
        self.look, self.context, self.start = look, context, start
        self.style, self.game, self.lang = look.styles.cover, look.drawer.game, look.drawer.lang
        self.place = start.title.place if start.title else self.game.place
        self.title, self.subtitles = self._titles()

    @property
    def has_template(self) -> bool:
        return bool(self.style.template) and self.style.kind in ("auto", "page")

    def _titles(self) -> tuple[str, list[str]]:
        """A heading such as "How to play" goes under the game's name."""
        subtitles = []
        if self.style.subtitle:
            place = self.look.place("cover", "subtitle")
            subtitles.append(self.context.fill(self.style.subtitle.of(self.lang), place))
        named = escape(plain_text(self.game.full_title.of(self.lang))[:_LONGEST_TITLE])
        if not self.start.title:
            return named, subtitles
        heading = self.start.title.text
        if not self.game.manifest.title or _mentions(heading, self.game.title.of(self.lang)):
            return heading, subtitles
        return named, [heading, *subtitles]

    def facts(self) -> list[str]:
        """Return the lines that say who can play, unless the designer's own line does."""
        players = self.game.manifest.players
        own = [self.start.tagline.text] if self.start.tagline else []
        if not players or (own and str(max(players)) in own[0]):
            return own
        least, most = min(players), max(players)
        if least == most:
            return [*own, tr_n("For {count} player", "For {count} players", most).of(self.lang)]
        return [*own, tr("For {least}–{most} players", least=least, most=most).of(self.lang)]

    def opening(self, column: Column, after_cover: bool) -> list[Strip]:
        """Return the strips that start the first page of text."""
        if after_cover and not self.has_template:
            return []
        if not self.start.title and self.style.kind != "banner":
            return []
        # A template may show none of the opening's words, so they follow it.
        is_bare = after_cover or self.style.kind == "none"
        has_art = not is_bare and (self.style.picture or self.faces)
        left = column.inset(0, 0.42 * column.width) if has_art else column
        words = self._words(left, _BANNER_TITLE, "start" if has_art else "")
        if not has_art:
            return [*together(words), *self._intro(column, "start")]
        height = max(height_of_all(words), 0.2 * column.width)
        box = Rect(column.x + 0.61 * column.width, 0, 0.39 * column.width, height)
        marks = stacked(words, 0, (height - height_of_all(words)) / 2) + self._art(box, column.zoom)
        banner = Strip(height, marks, bookmark=words[0].bookmark)
        return [banner, *self._intro(column, "start")]

    def page(self, column: Column, size: Size) -> Page:
        if self.has_template:
            return Page(size, tuple(self._from_template(size)))
        whole = Rect(0, 0, *size)
        inner = column.inset(0.04 * column.width, 0.04 * column.width)
        align = self.look.styles.title.align
        words = self._words(inner, size.width / 210 / column.zoom, align)
        side = 0.07 * inner.width if align == "center" else 0
        intro = self._intro(inner.inset(side, 0.14 * inner.width - side).sized(1.1), align)
        top, bottom, gap = 0.11 * size.height, 0.9 * size.height, 0.035 * size.height
        art_top = top + height_of_all(words) + gap
        art = Rect(column.x, art_top, column.width, bottom - height_of_all(intro) - gap - art_top)
        marks = border(self.look, self.style.border, whole.grown(-9))
        if art.height > gap:
            if not self.style.picture:
                marks += backdrop(self.look, art.centered(0.86 * art.width, art.height))
            marks += self._art(art, size.width / 210)
        marks += stacked(words, 0, top) + stacked(intro, 0, bottom - height_of_all(intro))
        return Page(size, tuple(marks), (words[0].bookmark,))

    def _words(self, column: Column, share: float, align: str) -> list[Strip]:
        """Set the title at `share` of its size, with its ornament and the lines under it."""
        look, styles = self.look, self.look.styles
        align = align or styles.title.align
        style = look.lettered(column.style, styles.title, column.zoom * share)
        large = _shrunk(
            column.styled(style._replace(align=align, leading=1.15)), self.title, self.place
        )
        strips = large.text(self.title, self.place)
        strips[0] = strips[0]._replace(bookmark=large.plain(self.title, self.place))
        unit = 0.28 * large.em
        rule = Rect(column.x, 0, column.width, unit)
        if align == "center":
            rule = rule.centered(0.55 * column.width, unit)
        strips.append(Strip(unit, underline(look, rule, align == "center"), 0.3 * unit))
        zoom = column.zoom * max(1.35 * share, 1)
        lesser = look.lettered(column.style, styles.subheading, zoom)._replace(align=align)
        for text in self.subtitles:
            strips += column.styled(lesser).sized(1.2).text(text, self.place, 0.6 * unit)
        facts = column.styled(lesser._replace(color=look.color("ink 85%")))
        for text in self.facts():
            strips += facts.text(text, self.place, 0.6 * unit)
        return strips

    def _intro(self, column: Column, align: str) -> list[Strip]:
        if not self.start.intro:
            return []
        lines = column.styled(column.style._replace(align=align)).text(*self.start.intro)
        return spaced(lines, column.em)

    @cached_property
    def faces(self) -> list[Face]:
        if self.style.cards is None:
            pieces = list(self.context.pieces.values())
            return [piece.front for piece in hand(pieces, named=False).pieces] if pieces else []
        faces = []
        for index, name in enumerate(self.style.cards):
            place = self.look.place("cover", "cards", index)
            if found := self.context.picture(Shown(id=name), place):
                faces.append(found[0])
        return faces

    def _art(self, box: Rect, zoom: float) -> list[Mark]:
        if not self.style.picture:
            return fanned(self.faces, box, 0.9 * zoom)
        name, place = self.style.picture, self.look.place("cover", "picture")
        image = self.look.drawer.assets.image_if_present(name, place)
        if image is None:
            return list(stand_in(name, box, box, self.lang))
        scale = min(box.width / image.width, box.height / image.height)
        shown = box.centered(image.width * scale, image.height * scale)
        return [Picture(shown, shown, image)]

    def _from_template(self, size: Size) -> list[Mark]:
        """Draw the designer's own cover, as large as the page holds it."""
        try:
            face = self.context.drawn(self.style.template, self.look.place("cover", "template"))
        except InputError as error:
            self.look.drawer.problems += error.problems
            return []
        marks = list(face.marks)
        if self.style.fan and all(self.style.fan[2:]):
            marks += fanned(self.faces, Rect(*self.style.fan), largest=2)
        scale = min(size.width / face.size.width, size.height / face.size.height)
        box = Rect(0, 0, *size).centered(face.size.width * scale, face.size.height * scale)
        return moved(marks, box.x, box.y, scale)


def _shrunk(column: Column, title: str, place: Place) -> Column:
    """Shrink a long title: a little to keep it on one line, or else until it takes two."""
    measured = column.measure(title, place)
    lines = measured.offsets[-1] * column.em / column.width
    if lines <= 0.98:
        return column
    if lines < 1.4:
        return column.sized(0.97 / lines)
    while column.style.size > 14 and (
        len(column.lines(measured)) > 2 or column.splits_a_word(measured)
    ):
        column = column.sized(0.92)
    return column
