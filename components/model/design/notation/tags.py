"""Turn the tags of HTML, Pango and CardMaker into pnp's few. The text between them always stays.

A parser of HTML won't do, since a cell is mostly not HTML: `a <b` and `<coin>` must survive.
"""

import re
from collections.abc import Collection
from functools import cached_property

from components.patterns import lazy_pattern

_TAG = lazy_pattern(
    r"\\<|<!--[^<>]{0,500}-->"
    r"|<(?P<closes>/)?(?P<name>[A-Za-z][A-Za-z0-9-]{0,30})"
    r"(?P<keys>(?: +[\w:-]+)* *=[^<>]{0,500}?)? *(?P<empty>/)?>"
)
_OWN = {"b", "i", "u", "s", "sup", "sub", "strong", "em", "del", "strike"}
_RUBY = {"ruby", "rb", "rt", "rp"}
_ALIASES = {"mark": "b", "code": "b", "tt": "b", "kbd": "b", "cite": "i", "ins": "u"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = {"p", "div", "center", "blockquote", "ul", "ol", "li", "hr", "table", "tr", *_HEADINGS}
_COLORS = {"fc", "bgc", "color"}
_SPACES = {"spc", "push", "td", "th"}
_LOOKS = {"span", "font", "small", "big", "a", "nobr", "tbody", "thead", "size", "align", "markup"}
_CARDMAKER = {"f", "fs", "fscl", "xo", "yo", "bgi", "px", "ls", "ac", "al", "ar", "caps"}
_PICTURES = {"img", "image", "sprite"}
_CARDMAKER_CHARACTERS = {"q": '"', "c": ",", "lt": "\\<", "gt": ">"}
_KNOWN = {*_OWN, *_ALIASES, *_BLOCKS, *_COLORS, *_SPACES, *_LOOKS, *_CARDMAKER, *_PICTURES, "br"}
_STAND_ALONE = {"br", "hr", "p", "li", "spc", "ac", "al", "ar"}
"""Tags that are often left unclosed. Any other such tag may be a code, as `<push>` and `<U>` are."""

_SOURCE = lazy_pattern(
    r"""(?i)\b(?:src|name) *= *(?:"([^"]*)"|'([^']*)'|([^\s>]+))|^ *= *"?([^;"]+)"""
)
_CLASSES = lazy_pattern(r"""(?i)\bclass *= *["']?([\w -]+)""")
_ALT = lazy_pattern(r"""(?i)\balt *= *["']([\w -]+)""")
_BOLD = lazy_pattern(r"(?i)bold|weight\W+[6-9]00|colou?r *[:=]|foreground")
"""Text in a colour was meant to stand out, and does so in bold."""
_BLOCK = "\0"
_AROUND_BLOCKS = lazy_pattern(r"(?<!\s)\s*+\0[\s\0]*")


def without_foreign_tags(text: str, styles: Collection[str]) -> str:
    if "<" not in text:
        return text
    writer = _TagWriter(text, styles)
    written = _TAG.sub(writer.replace, text) + writer.closers()
    return _AROUND_BLOCKS.sub("\n", written).strip()


class _TagWriter:
    def __init__(self, text: str, styles: Collection[str]) -> None:
        self._text, self._styles = text, styles
        self._closed = {tag["name"].lower() for tag in _TAG.finditer(text) if tag["closes"]}
        self._open: list[tuple[str, str]] = []
        """The tags that are open, each with the markup that closes it."""
        self._number = 0
        """That of the next item of a numbered list, or 0 outside one."""

    def replace(self, tag: re.Match[str]) -> str:
        if not tag["name"]:
            return "" if tag[0].startswith("<!") else tag[0]
        name = tag["name"].lower()
        if tag["name"] in self._styles or name in _RUBY:
            return tag[0]
        if name == "br":
            return "<br>"
        if tag[0][1:-1] in _CARDMAKER_CHARACTERS and name not in self._closed:
            return _CARDMAKER_CHARACTERS[name] if self._is_cardmakers else tag[0]
        if not self._is_markup(tag, name):
            return tag[0]
        return self._close(name) if tag["closes"] else self._start(tag, name)

    @cached_property
    def _is_cardmakers(self) -> bool:
        """`<c>` may be a code, unless it follows a word as a comma does, or quotes come in pairs."""
        return bool(re.search(r"\w<c> |<q>.*<q>|<lt>|<gt>", self._text))

    def _is_markup(self, tag: re.Match[str], name: str) -> bool:
        if name in _KNOWN:
            return bool(tag["keys"]) or name in self._closed or tag["name"] in _STAND_ALONE
        # What is nearly a style's name is left for the error that offers the right one.
        return name in self._closed and not is_nearly(name, self._styles)

    def _start(self, tag: re.Match[str], name: str) -> str:
        keys = tag["keys"] or ""
        if name in _PICTURES:
            return _picture(keys) or tag[0]
        if name in _SPACES:
            return " "
        is_empty = tag["empty"] or self._text.startswith(f"</{tag['name']}>", tag.end())
        if is_empty and name not in _BLOCKS:  # as a style sheet's icon is: <i class="coin"></i>
            self._open.append((name, ""))
            return _icon_by_class(keys) if name in _KNOWN else f"@[{tag['name']}]"
        emphases = _emphases(name, keys)
        self._open.append((name, "".join(f"</{each}>" for each in reversed(emphases))))
        return self._line_start(name) + "".join(f"<{each}>" for each in emphases)

    def _line_start(self, name: str) -> str:
        if name in ("ol", "ul"):
            self._number = 1 if name == "ol" else 0
        if name != "li":
            return _BLOCK if name in _BLOCKS else ""
        if not self._number:
            return f"{_BLOCK}• "
        self._number += 1
        return f"{_BLOCK}{self._number - 1}. "

    def _close(self, name: str) -> str:
        end = _BLOCK if name in _BLOCKS else ""
        for index in reversed(range(len(self._open))):
            if self._open[index][0] == name:
                return self._open.pop(index)[1] + end
        return end  # it closes nothing

    def closers(self) -> str:
        """Close what is still open, as a browser does."""
        return "".join(closer for _, closer in reversed(self._open))


def _emphases(name: str, keys: str) -> list[str]:
    if name in _OWN or name in _ALIASES:
        return [_ALIASES.get(name, name)]
    # An unknown tag, as in <keyword>Flying</keyword>, marks something out too.
    is_bold = name in _HEADINGS or name in _COLORS or name not in _KNOWN or _BOLD.search(keys)
    wanted = {
        "b": is_bold,
        "i": "italic" in keys,
        "u": "underline" in keys,
        "s": "line-through" in keys or "strikethrough" in keys,
    }
    return [emphasis for emphasis, is_wanted in wanted.items() if is_wanted]


def _picture(keys: str) -> str:
    """Return the code for a picture in a line, which goes by its file's name."""
    found = _SOURCE.search(keys)
    source = found[found.lastindex or 0] if found else ""
    if source.startswith("data:") or not source:
        alt = _ALT.search(keys)
        return f"@[{alt[1]}]" if alt else ""
    # Cider writes {{assets.coin}}.
    source = re.sub(r"^\{+ *assets\.|[ }]+$|\?.*", "", source)
    stem = re.sub(r".*[/\\]|\.\w{3,4}$|[\[\]]", "", source)
    return f"@[{stem[:60]}]" if stem else ""


def _icon_by_class(keys: str) -> str:
    found = _CLASSES.search(keys)
    names = [name for name in found[1].split() if name != "icon"] if found else []
    return f"@[{re.sub(r'^(?:fa|ms|gi)-(?=.)', '', names[-1])[:60]}]" if names else ""


def is_nearly(name: str, styles: Collection[str]) -> bool:
    """Return whether a tag looks like the misspelt name of a style."""
    # Few texts have a tag that is no style, so the rest need not load this.
    from difflib import get_close_matches  # noqa: PLC0415

    return len(name) > 3 and bool(get_close_matches(name.lower(), styles, 1, 0.8))
