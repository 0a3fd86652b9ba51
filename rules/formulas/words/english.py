"""The little that pnp can safely tell about a designer's English words. Other languages need none."""

import re

from components.language import Text, fold
from components.messages import composed

_PLURAL = re.compile(r"\b[A-Za-z]{2,}(?<![sui])s\b(?!['’])")
_NOT_PLURALS = ("has", "was", "its", "yes", "gas", "chaos", "news", "lens", "canvas", "atlas")
_IRREGULAR = re.compile(r"[ivohxsz]es$")
_TAKES_AN_S = re.compile(r"[A-Za-z ]*[a-gj-nprtw]")
_PARTICIPLE = re.compile(r"[A-Za-z]{2,}[^e]ed|[Ff]ace[ -]down")
_ROUND_A_TOPIC = re.compile(r"^(?:the )?(?:most|fewest|least|highest|lowest) | (?:compared|bonus)$")


def _plural_word(label: str) -> re.Match[str] | None:
    words = (word for word in _PLURAL.finditer(label) if word[0].lower() not in _NOT_PLURALS)
    return next(words, None)


def is_plural(label: Text) -> bool:
    """Return whether a number can stand before a label, as in "3 Coins" or "3 Goods left"."""
    return _plural_word(label.of("en")) is not None


def singular(label: Text) -> Text | None:
    """Return "Coin" for "Coins". Return None unless just dropping the s is sure to be right."""
    english = label.of("en")
    word = _plural_word(english)
    if word is None or _IRREGULAR.search(word[0]):
        return None
    return _in_english(label, english[: word.end() - 1] + english[word.end() :])


def plural(label: Text) -> Text | None:
    """Return "suits" for "suit". Return None unless just adding an s is likely to be right."""
    english = label.of("en")
    if is_plural(label):
        return label
    return _in_english(label, f"{english}s") if _TAKES_AN_S.fullmatch(english) else None


def is_participle(label: Text) -> bool:
    """Return whether a label is like "Called", which one has or has not."""
    return _PARTICIPLE.fullmatch(label.of("en")) is not None


def is_about(heading: Text, topic: Text) -> bool:
    """Return whether a heading, such as "Most coins", says no more than which thing is meant."""
    said, meant = fold(heading.of("en")), fold(topic.of("en"))
    return meant.removesuffix("s") in (
        said.removesuffix("s"),
        _ROUND_A_TOPIC.sub("", said).removesuffix("s"),
    )


def _in_english(label: Text, changed: str) -> Text:
    """Change a label wherever it is shown in English. Japanese has no plurals to agree with."""

    def write(lang: str) -> str:
        is_english = lang != "ja" and label.of(lang) == label.of("en")
        return changed if is_english else label.of(lang)

    return composed([label], write)
