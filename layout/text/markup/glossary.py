"""Replace a game's short codes, and mark up its keywords."""

import re
from collections.abc import Callable

from components import limits
from components.language import Lang, Text
from components.model.manifest import Manifest
from layout.text.markup.parser import JOINT, PROTECTED

_SPACED = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff\uf900-\uffef]"
"""A letter or digit of a script in which a word ends at a space."""
_PARAGRAPH_END = re.compile(r"(\n|\\n)")


class Glossary:
    def __init__(self, manifest: Manifest, lang: Lang, translate: Callable[[Text], str]) -> None:
        self._lang, self._translate = lang, translate
        self._codes = manifest.codes
        self._keywords = {
            form: keyword
            for word, keyword in manifest.keywords.items()
            for form in (word, *keyword.forms)
        }
        self.styles = {keyword.style for keyword in manifest.keywords.values() if keyword.style}
        """The named styles that its keywords ask for."""
        words = sorted({*self._codes, *self._keywords}, key=len, reverse=True)
        self._pattern = re.compile(f"(?P<word>{'|'.join(map(_whole, words))})|{PROTECTED}")

    def expand(self, text: str, reminders: bool, icon_codes: Callable[[str], str] = str) -> str:
        """Return `text` with its codes and keywords as markup.

        With `reminders`, each keyword is explained after the paragraph that first uses it.
        `icon_codes` does to a reminder what has been done to the text.
        """
        explained: set[int] = set()
        pieces = text.split(JOINT)
        # No markup may reach over a joint, and what stands between two joints prints as it is.
        for index in range(0, len(pieces), 2):
            paragraphs = _PARAGRAPH_END.split(pieces[index]) if reminders else [pieces[index]]
            pieces[index] = ""
            for paragraph in paragraphs:
                shown, used = self._replaced(paragraph)
                pieces[index] += shown
                if reminders:
                    pieces[index] += self._reminders(used, explained, icon_codes)
        return JOINT.join(pieces)

    def _reminders(
        self, words: list[str], explained: set[int], icon_codes: Callable[[str], str]
    ) -> str:
        """Return the reminders of the keywords that are not yet `explained`, and add them there."""
        wide = self._lang.startswith(("ja", "zh"))
        markup = ""
        for word in words:
            keyword = self._keywords[word]
            if keyword.reminder and id(keyword) not in explained:
                explained.add(id(keyword))
                reminder, _ = self._replaced(icon_codes(self._translate(keyword.reminder)))
                markup += f"（{reminder}）" if wide else f" <i>({reminder})</i>"
        return markup

    def _replaced(self, text: str) -> tuple[str, list[str]]:
        used = []

        def replace(match: re.Match[str]) -> str:
            word = match["word"]
            shown = self._translate(self._codes[word]) if word in self._codes else match[0]
            if word not in self._keywords:
                return shown[: limits.TEXT_CHARACTERS + 1]
            used.append(word)
            tag = self._keywords[word].style or "b"
            return f"<{tag}>{shown}</{tag}>"

        return self._pattern.sub(replace, text), used


def _whole(word: str) -> str:
    """Return a pattern that doesn't match `word` inside a longer one."""
    start = f"(?:(?<!{_SPACED})|(?<=\\\\n))" if re.match(_SPACED, word) else ""
    end = f"(?!{_SPACED})" if re.match(_SPACED, word[-1]) else ""
    return start + re.escape(word) + end
