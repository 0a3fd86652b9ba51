"""Parse rich text into spans. Whatever is not plainly markup prints as typed."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from components.patterns import lazy_pattern
from layout.text.markup.emphasis import pair_emphasis

LINE_BREAK = "\u2028"
"""Ends a line inside a paragraph, as `<br>` does."""
JOINT = "\ufdd2"
"""Stands on both sides of what joins two texts, so that no markup reaches from one to the other."""
VERBATIM = lazy_pattern("\ufdd0([^\ufdd0\ufdd1]*)\ufdd1")
"""What `escape` makes: text between two noncharacters."""
PROTECTED = rf"{VERBATIM.pattern}|\{{icon:\s*[\w-]+(?::[\w-]+)?\s*\}}|</?\w[\w .-]{{0,99}}>"
"""The markup inside which no short code or keyword is replaced."""

_TOKEN = lazy_pattern(
    r"(?=[\ufdd0\\{<｜*_&])(?:"  # which lets the search skip plain text quickly
    r"(?P<verbatim>\ufdd0[^\ufdd0\ufdd1]*\ufdd1)"
    r"|(?P<escape>\\(?:\*\*|[*_<｜]|\{icon:|\\n))"
    r"|(?P<icon>\{icon:\s*[\w-]+(?::[\w-]+)?\s*\})"
    r"|(?P<ruby><ruby>[^\n]{1,300}?</ruby>|｜[^｜《\n]{1,50}《[^《》\n]{1,100}》)"
    r"|(?P<br></?br ?/?>\n?)"
    r"|(?P<tag></?\w[\w .-]{0,99}>)"
    r"|(?P<entity>&(?!(?:amp|lt|gt|quot|apos);)[a-z]{3,8};)"  # XML's own five stay as typed
    r"|(?P<emphasis>\*+|_+)"
    r"|(?P<paragraph>(?-i:\\n)))",
    re.IGNORECASE,
)
_IN_RUBY = r"(?:(?!</?r(?:[bpt]|uby)>).)+"
_RUBY_PAIR = lazy_pattern(
    rf"(?:<rb>)?({_IN_RUBY})(?:</rb>)?(?:<rp>[^<]*</rp>)?<rt>({_IN_RUBY})</rt>(?:<rp>[^<]*</rp>)?",
    re.I,
)
_TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    "u": "underline",
    "sup": "raised",
    "sub": "lowered",
}
_MAY_BE_MARKUP = lazy_pattern(r"[*_<&{\\｜\ufffc\ufdd0\ufdd1]")
_NEW_LINES = lazy_pattern("\r\n?|[\v\f\x85\u2029]")
_DROPPED = lazy_pattern("[\ufeff\ufffc]")
_LIST_ITEM = lazy_pattern(r"(?:^|(?<=\n)|(?<=\\n))\* +(?=\S)")


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    raised: bool = False
    lowered: bool = False
    styles: tuple[str, ...] = ()
    """The named styles in force, outermost first."""


PLAIN = Emphasis()


class Span(NamedTuple):
    text: str
    """An icon's name, if `icon` is set."""
    emphasis: Emphasis = PLAIN
    icon: bool = False
    ruby: str = ""
    """The reading that is printed above the text."""


def escape(text: str) -> str:
    """Return markup that prints `text` as it is."""
    return "\ufdd0" + text.replace("\ufdd0", "").replace("\ufdd1", "") + "\ufdd1" if text else ""


def is_built_in_tag(name: str) -> bool:
    return name.lower() in (*_TAGS, "ruby")


def plain_text(text: str) -> str:
    return "".join(span.text for span in parse(text) if not span.icon)


def parse(text: str, styles: Container[str] = ()) -> list[Span]:
    """Split `text` into spans. `<name>…</name>` is markup for each name in `styles`."""
    if JOINT in text:
        return _joined_spans(text, styles)
    if text[:1] == "\ufdd0" and text[-1] == "\ufdd1" and text[1:-1].isprintable():
        return [Span(text[1:-1].replace("\ufffc", "").strip())]
    if not text.isprintable():
        text = _NEW_LINES.sub("\n", text).replace("\t", " ")
    text = text.strip()
    if "* " in text:
        text = _with_bullets(text)
    if not _MAY_BE_MARKUP.search(text) and "\ufeff" not in text:
        return [Span(text)]
    return _spans(_DROPPED.sub("", text), styles)


def _joined_spans(text: str, styles: Container[str]) -> list[Span]:
    """Parse each joined text by itself. What stands between two joints prints as it is."""
    spans = []
    for index, piece in enumerate(text.split(JOINT)):
        spans += [Span(piece)] if index % 2 else parse(piece, styles)
    return [span for span in spans if span.text]


def _with_bullets(text: str) -> str:
    """Turn each `*` of a list into a bullet. A lone one may mark a footnote, so it stays."""
    if len(_LIST_ITEM.findall(text)) < 2:
        return text
    return _LIST_ITEM.sub("• ", text)


class _SpanWriter:
    """Collects spans, each with the emphasis that is in force where it stands."""

    def __init__(self, outer: Sequence[str]) -> None:
        self.spans: list[Span] = []
        self.in_force = list(outer)
        self.emphasis = _emphasis(self.in_force) if outer else PLAIN
        self.pending = ""
        """The text that the next span starts with."""

    def end_span(self) -> None:
        if self.pending:
            text = self.pending.replace("\ufdd0", "").replace("\ufdd1", "")
            self.spans.append(Span(text, self.emphasis))
            self.pending = ""

    def switch(self, token: re.Match[str], changes: list[str], opens: bool) -> None:
        """Asterisks that are left over, as one of `***` may be, print outside the emphasis."""
        left_over = ""
        if token.lastgroup == "emphasis":
            paired = sum(2 if change == "bold" else 1 for change in changes)
            left_over = token[0][paired:]
        if opens:
            self.pending += left_over
            self.end_span()
            self.in_force += changes
        else:
            self.end_span()
            for change in changes:
                self.in_force.remove(change)
            self.pending = left_over
        self.emphasis = _emphasis(self.in_force)


def _spans(text: str, styles: Container[str], outer: Sequence[str] = ()) -> list[Span]:
    """`outer` is the emphasis that is in force around the text."""
    tokens = list(_TOKEN.finditer(text))
    switches = _pair_tags([token for token in tokens if token.lastgroup == "tag"], styles)
    if delimiters := [token for token in tokens if token.lastgroup == "emphasis"]:
        switches |= pair_emphasis(text, delimiters)
    writer = _SpanWriter(outer)
    position = 0
    for token in tokens:
        start, end = token.span()
        writer.pending += text[position:start]
        position = end
        if start in switches:
            writer.switch(token, *switches[start])
        elif token.lastgroup == "icon":
            writer.end_span()
            writer.spans.append(
                Span(token[0][len("{icon:") : -1].strip(), writer.emphasis, icon=True)
            )
        elif token.lastgroup == "ruby" and (pairs := _ruby_pairs(token[0])):
            writer.end_span()
            for base, reading in pairs:
                writer.spans += _under(
                    _spans(base, styles, writer.in_force), _spans(reading, styles)
                )
        else:
            writer.pending += _printed(token)
    writer.pending = (writer.pending + text[position:]).rstrip(f"\n{LINE_BREAK}")
    writer.end_span()
    return writer.spans


def _printed(token: re.Match[str]) -> str:
    """Return what a token that starts no span stands for."""
    match token.lastgroup:
        case "entity":
            # The table is large, and few texts have an entity.
            from html.entities import html5  # noqa: PLC0415

            return html5.get(token[0][1:], token[0])
        case "escape":
            return token[0][1:]
        case "br":
            return LINE_BREAK
        case "paragraph":
            return "\n"
    return token[0]


def _pair_tags(
    tags: list[re.Match[str]], styles: Container[str]
) -> dict[int, tuple[list[str], bool]]:
    """Return what each closed tag switches. One that is never closed, like `<Attack>`, is text."""
    switches = {}
    opened: dict[str, list[int]] = {}
    for tag in tags:
        name = tag[0].strip("</>")
        change = _TAGS.get(name.lower()) or (f"<{name}" if name in styles else "")
        if change and tag[0][1] != "/":
            opened.setdefault(change, []).append(tag.start())
        elif opened.get(change):
            switches[opened[change].pop()] = [change], True
            switches[tag.start()] = [change], False
    return switches


def _emphasis(in_force: list[str]) -> Emphasis:
    styles = tuple(name[1:] for name in in_force if name[0] == "<")
    return Emphasis(**{name: True for name in in_force if name[0] != "<"}, styles=styles)


def _under(base: list[Span], reading: list[Span]) -> list[Span]:
    """Put a reading above its base, or above the longest part of one that has markup inside."""
    longest = max((s for s in base if not s.icon), key=lambda s: len(s.text), default=None)
    words = "".join(span.text for span in reading if not span.icon)
    return [span._replace(ruby=words) if span is longest else span for span in base]


def _ruby_pairs(typed: str) -> list[tuple[str, str]]:
    if typed[0] == "｜":
        base, _, reading = typed[1:-1].partition("《")
        return [(base, reading)]
    inner = typed[len("<ruby>") : -len("</ruby>")]
    return [] if _RUBY_PAIR.sub("", inner).strip() else _RUBY_PAIR.findall(inner)
