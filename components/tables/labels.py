"""Tidy headings into the labels that cards print."""

import re
from collections import Counter
from collections.abc import Iterable

from components.tables.vocabulary import meaning_of, says

_PREFIX = re.compile(r"[^\W_]+[_.]")


def without_decoration(heading: str) -> str:
    """Drop what other tools put round a heading: `@count`, `:title:`, `{name}`, `[2] cost`."""
    inner = re.sub(r"^\[\d+\] *(?=.)|^[@:$%!*_ ]+|[:*_ ]+$", "", heading)
    wrapped = re.fullmatch(r"[\[{<]+([^\[\]{}<>]+)[\]}>]+", inner)
    return (wrapped[1] if wrapped else inner) or heading


def shared_prefix(headings: Iterable[str]) -> str:
    """Return a prefix such as `spell_`, if it only says what every card is."""
    bare = [without_decoration(heading) for heading in headings]
    prefixes = Counter(found[0] for heading in bare if (found := _PREFIX.match(heading)))
    for prefix, count in prefixes.most_common():
        named = (meaning_of(h.removeprefix(prefix)) for h in bare if h.startswith(prefix))
        if (says(prefix, "filler") and says(prefix, "title")) or (
            count > 1 and (count == len(bare) or "title" in named)
        ):
            return prefix
    return ""


def label_of(name: str) -> str:
    """Turn `hit_points` or `hitPoints` into "Hit points". Nothing in it can be read as markup."""
    words = re.sub(r"(?<=[A-Za-z][a-z])([A-Z])(?=[a-z])", lambda m: f" {m[1].lower()}", name)
    words = re.sub(r"(?<=[a-z]{3})(?=\d+$)", " ", words)
    if re.fullmatch(r"[a-z]+(?:-[a-z]+)+|[A-Z_ ]{6,}", words):
        words = words.lower().replace("-", " ")
    words = " ".join(re.sub(r"[_*\\｜]|(?<=\w)\.(?=[^\W\d]{2})", " ", words).split())
    words = words.translate(str.maketrans("{}", "()")).replace("</", "< /")
    if words.isascii() and words.isalpha() and len(words) <= 3 and _is_short_form(words):
        return words.upper()
    return words[:1].upper() + words[1:]


def _is_short_form(word: str) -> bool:
    return word.islower() and (not re.search("[aeiouy]", word) or word in ("atk", "def", "ap"))
