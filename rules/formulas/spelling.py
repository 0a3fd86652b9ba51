"""Names as formulas write them, as people type them, and as they are shown."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from components.language import Text, fold, same
from components.messages import composed, tr
from components.problems import excerpt, suggestion
from rules.formulas.values import (
    FormulaError,
)

_MARKUP = re.compile(
    r"\{icon:\s*([\w-]+)\s*\}|\{\{ *([^{}]+?) *\}\}|</?\w[\w .-]{0,99}>|\*\*|\\n|｜|《[^》]*》"
)
_PUNCTUATION = re.compile(r"(?!(?<!\w)-\d|(?<=\d)\.\d|(?<! )\+|\+\d)[\W_]")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a name as formulas write it: `Victory Points` is `victory_points`."""
    return re.sub(r"[\s!-/:-@\[-`{-~]+", "_", fold(name)).strip("_") or fold(name)


def tidied(name: str) -> Text:
    """Turn a key such as `longest_road` into a label."""
    words = name.replace("_", " ").replace("-", " ").strip()
    return same(words[:1].upper() + words[1:])


def without_markup(text: Text) -> Text:
    """Return a card's text on one line, with its icons by name."""

    def write(lang: str) -> str:
        return " ".join(_MARKUP.sub(_in_plain_words, text.of(lang)).split())

    return composed([text], write)


def _in_plain_words(markup: re.Match[str]) -> str:
    if icon := markup[1] or markup[2]:
        return f"[{icon}]"
    return " " if markup[0] in ("\\n", "<br>") else ""


def loose(name: str) -> str:
    """Return a name without the case, spaces and punctuation that people type in many ways.

    A minus sign, a decimal point and the plus of "+2" or "Strike+" stay.
    """
    return _PUNCTUATION.sub("", fold(name).replace("−", "-")) or fold(name)


def unknown_name(code: str, kind: Text, name: str, choices: Collection[str]) -> FormulaError:
    shown = excerpt(name)
    message = tr("Unknown {kind} '{shown}'.", kind=kind, shown=shown)
    if len(choices) > 15:  # don't suggest the nearest of many if it is far
        choices = get_close_matches(fold(shown), [*choices], 3, 0.6) or get_close_matches(
            shown, [*choices], 3, 0.6
        )
    return FormulaError(message, suggestion(shown, choices) if choices else same(""), code=code)
