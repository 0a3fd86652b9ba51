"""A card's fields as a template sees them: `{placeholders}` filled and conditions tested."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from components.cards import FIELD, is_true
from components.language import Lang, Text, fold
from components.manifest import Sets
from components.placeholders import PLACEHOLDER, known_names, look_up
from components.problems import InputError, Place, Problem, excerpt, unknown

_LANGUAGE = {"en": Text("English", "英語"), "ja": Text("Japanese", "日本語")}


@lru_cache(maxsize=4096)
def _parts(pattern: str) -> list[str]:
    return PLACEHOLDER.split(pattern)


class Scope(NamedTuple):
    fields: Mapping[str, str | Text]
    sets: Sets
    lang: Lang
    translated: bool
    """Whether the game promises its text in this language."""
    card: Place

    def fill(self, pattern: str, element: Place) -> str:
        if "{" not in pattern:
            return pattern
        parts = _parts(pattern).copy()
        for index in range(1, len(parts), 2):
            parts[index] = self.value(parts[index], element)
        return "".join(parts)

    def value(self, name: str, element: Place) -> str:
        found = look_up(name, self.fields, self.sets)
        if isinstance(found, str):
            return found
        if found is None:
            known = known_names(self.fields, self.sets)
            raise InputError(unknown("unknown-field", FIELD, name, known, element))
        return self.translation(found, self.card._replace(key=name))

    def translation(self, text: Text, place: Place) -> str:
        if self.translated and any(text) and not getattr(text, self.lang):
            language, shown = _LANGUAGE[self.lang], excerpt(text.of(self.lang), 30)
            message = Text(
                f"'{shown}' has no {language.en} text.",
                f"「{shown}」に{language.ja}の文がありません。",
            )
            fix = Text(
                f"Translate it, or take {self.lang} out of the manifest's languages.",
                f"翻訳するか、マニフェストの languages から {self.lang} を外してください。",
            )
            raise InputError(Problem("missing-translation", message, fix, place, value=shown))
        return text.of(self.lang)

    def holds(self, condition: Mapping[str, list[str]], element: Place) -> bool:
        """A field with no values listed must be set, and not `0`, `false` or `no`."""
        for name, wanted in condition.items():
            value = self.value(name, element)
            if not (
                any(fold(value) == fold(self.fill(v, element)) for v in wanted)
                if wanted
                else is_true(value)
            ):
                return False
        return True
