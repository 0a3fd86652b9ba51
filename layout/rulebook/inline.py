"""Convert Markdown's inline tokens to card markup."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from markdown_it.token import Token

# Noncharacters stand in for what must print as typed, until placeholders have been filled.
_STAR, _BRACE, _SOFT = "\ufdd0", "\ufdd1", "\ufdd2"
_LITERAL = str.maketrans({"*": _STAR, "{": _BRACE})
_RESTORED = str.maketrans({_STAR: "*", _BRACE: "{", _SOFT: " "})
_WIDE = "[\u3000-\u30ff\u31f0-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_JOINED = re.compile(rf"({_WIDE}(?:\*\*)?){_SOFT}|{_SOFT}(?=(?:\*\*)?{_WIDE})")


def to_markup(tokens: Sequence[Token], fill: Callable[[str], str]) -> str:
    """Join the tokens into one text in card markup.

    A line break in the source becomes a space, except beside Japanese, where it is dropped.
    """
    text = ""
    for bold, parts in groupby(_parts(tokens), lambda part: part[1]):
        run = fill("".join(words for words, _ in parts))
        if bold and (core := run.strip()):
            run = run.replace(core, f"**{core.replace('**', '')}**")
        text += run
    text = _JOINED.sub(r"\1", text)
    text = text.replace(_STAR * 2, "\\**").replace(f"{_BRACE}icon:", "\\{icon:")
    return text.translate(_RESTORED)


def _parts(tokens: Sequence[Token]) -> Iterator[tuple[str, bool]]:
    """Yield (text, bold) pairs.

    The fonts have no italic, so emphasis is bold too. A link prints its address.
    """
    depth, address = 0, ""
    for token in tokens:
        if token.tag in ("strong", "em"):
            depth += token.nesting
        elif token.type == "link_open":
            given = (token.attrs.get("href"), token.attrs.get("title"))
            address = "" if token.info == "auto" else " ".join(str(a) for a in given if a)
        elif token.type == "link_close":
            yield (f" ({address.translate(_LITERAL)})" if address else ""), depth > 0
        elif token.type in ("softbreak", "hardbreak"):
            yield (_SOFT if token.type == "softbreak" else "\n"), depth > 0
        elif token.type in ("code_inline", "text_special"):
            yield token.content.translate(_LITERAL), depth > 0
        else:
            yield token.content, depth > 0
