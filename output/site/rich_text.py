"""Turn card markup into HTML. Every word is escaped, and only pnp's own tags are written."""

from markupsafe import Markup, escape

from components.model.sizes import Size
from components.problems import Place
from layout.book_styles.look import Look
from layout.marks import Face, Rect
from layout.rulebook.pages import body_style
from layout.text.lines import icon_mark
from layout.text.markup.parser import LINE_BREAK, Span
from layout.text.span_styles import for_text_in, span_style
from output.site.colors import by_day_and_night, legible
from output.site.pictures import Pictures

_ICON_BOX, _ICON_PIXELS = Rect(0, 0, 10, 10), 64


class RichText:
    def __init__(self, look: Look, pictures: Pictures) -> None:
        self._look, self._pictures = look, pictures
        self._style = body_style(look, 1)
        self._place: Place = look.drawer.game.place

    def html(self, markup: str) -> Markup:
        return Markup().join(map(self._span, self._spans(markup)))

    def plain(self, markup: str) -> str:
        words = "".join(span.text for span in self._spans(markup) if not span.icon)
        return " ".join(words.split())

    def _spans(self, markup: str) -> list[Span]:
        return self._look.drawer.typesetter.spans(markup, self._style, self._place)

    def _span(self, span: Span) -> Markup:
        style, emphasis = span_style(self._style, span.emphasis, self._place), span.emphasis
        if span.icon:
            return self._icon(span.text, style.color, style.tint_icons)
        lines = span.text.replace(LINE_BREAK, "\n").split("\n")
        html = Markup("<br>").join(map(escape, lines))
        if span.ruby:
            html = Markup("<ruby>{}<rt>{}</rt></ruby>").format(html, span.ruby)
        tags = {
            "b": style.bold,
            "i": style.italic,
            "u": style.underline,
            "s": style.strike,
            "sup": emphasis.raised,
            "sub": emphasis.lowered,
        }
        for tag, is_on in tags.items():
            if is_on:
                html = Markup("<{0}>{1}</{0}>").format(tag, html)
        if style.background:
            chip = Markup('<span class="chip" style="background:{};color:{}">{}</span>')
            return chip.format(style.background, legible(style.color, style.background), html)
        if style.color != self._style.color:
            inked = Markup('<span class="inked" style="--day:{};--night:{}">{}</span>')
            return inked.format(*by_day_and_night(style.color), html)
        return html

    def _icon(self, name: str, color: str, tint: str) -> Markup:
        # A chip's white icon would vanish on the pale disc that icons have here.
        art = for_text_in(self._look.icon(name), by_day_and_night(color)[0], tint)
        face = Face(Size(_ICON_BOX.width, _ICON_BOX.height), (icon_mark(art, _ICON_BOX, ""),))
        said = name.rpartition(":")[2].replace("-", " ")
        image = self._pictures.tag(face, _ICON_PIXELS, said, loose=True)
        return Markup('<span class="icon">{}</span>').format(image)
