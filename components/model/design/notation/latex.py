r"""Turn the LaTeX that running text has, such as `\emph{…}` and `\%`, into tags and characters."""

import re

from components.patterns import lazy_pattern

_TAGS = {"emph": "i", "textit": "i", "textsl": "i", "textbf": "b", "underline": "u"}
_TAGS |= {"textsuperscript": "sup", "up": "sup", "textsubscript": "sub"}
_UNTAGGED = ("textsc", "texttt", "textrm", "textsf", "mbox", "url")
_SIGNS = {"og": "«\xa0", "fg": "\xa0»", "ldots": "…", "dots": "…", "newline": "\n", "par": "\n"}
_SIGNS |= {"oe": "œ", "euro": "€", "textdegree": "°", "LaTeX": "LaTeX", "TeX": "TeX"}
_STYLED = lazy_pattern(rf"\\({'|'.join((*_TAGS, *_UNTAGGED))})\{{([^{{}}]{{0,500}})\}}")
_SIGN = lazy_pattern(rf"\\({'|'.join(_SIGNS)})(?:\{{\}}|(?![\w\\.]))")
_ESCAPED = lazy_pattern(r"(?<!\\)\\([%$#])")
_DEEPEST = 3


def without_latex(text: str) -> str:
    if "\\" not in text:
        return text
    text = _SIGN.sub(lambda match: _SIGNS[match[1]], text)
    for _ in range(_DEEPEST):  # from the inside out
        text = _STYLED.sub(_styled, text)
    return _ESCAPED.sub(r"\1", text)


def _styled(match: re.Match[str]) -> str:
    tag = _TAGS.get(match[1])
    return f"<{tag}>{match[2]}</{tag}>" if tag else match[2]
