"""Convert Markdown's inline tokens to card markup."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it.token import Token

from layout.text.markup.parser import LINE_BREAK, escape

# Noncharacters stand in for these until placeholders have been filled.
_BRACE, _SOFT = "\ufdd2", "\ufdd3"
_WIDE = "[\u3000-\u30ff\u31f0-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_MARKUP = "(?:\\*|</?[bi]>|[\ufdd0\ufdd1]){0,6}"
_JOINED = re.compile(rf"({_WIDE}{_MARKUP}){_SOFT}|{_SOFT}(?={_MARKUP}{_WIDE})")
_TAGS = {"strong": "b", "em": "i"}


def to_markup(tokens: Sequence[Token], fill: Callable[[str], str]) -> str:
    """Join the tokens into one text in card markup.

    A line break in the source becomes a space, except beside Japanese, where it is dropped.
    """
    text = fill("".join(_with_tags(tokens)))
    text = _JOINED.sub(r"\1", text).replace("\ufdd1\ufdd0", "")
    return text.replace(_BRACE, "{").replace(_SOFT, " ")


def _with_tags(tokens: Sequence[Token]) -> Iterator[str]:
    """Leave doubtful emphasis as it was typed, for the cards' rules: Markdown would take `2*3*4`."""
    texts = ["", *_texts(tokens), ""]
    closers: list[str] = []
    for index, token in enumerate(tokens):
        if token.tag not in _TAGS:
            yield texts[index + 1]
        elif token.nesting < 0:
            yield closers.pop()
        else:
            before, after = texts[index][-1:], texts[index + 2][:1]
            doubtful = before.isalnum() or before in (")", "}") or after in tuple("/+-=")
            tag = _TAGS[token.tag]
            closers.append(token.markup if doubtful else f"</{tag}>")
            yield token.markup if doubtful else f"<{tag}>"


def _texts(tokens: Sequence[Token]) -> Iterator[str]:
    """Yield each token's text. A link prints its address."""
    address = ""
    for token in tokens:
        if token.type == "link_open":
            given = (token.attrs.get("href"), token.attrs.get("title"))
            address = "" if token.info == "auto" else " ".join(str(a) for a in given if a)
        if token.type == "link_close" and address:
            yield f" ({_literal(address)})"
        elif token.type in ("softbreak", "hardbreak"):
            yield _SOFT if token.type == "softbreak" else LINE_BREAK
        elif token.type in ("code_inline", "text_special"):
            yield _literal(token.content)
        else:
            yield token.content


def _literal(text: str) -> str:
    return escape(text.replace("{", _BRACE))
