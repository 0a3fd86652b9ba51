"""Find the columns that read as one phrase, such as `bonus1_num` and `bonus1_type`."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from components.language import fold
from components.model.parts import Part
from components.patterns import lazy_pattern
from components.tables.vocabulary import says

Cells = Callable[[str], Collection[str]]
"""Returns the different texts of a field."""
Aspect = Literal["name", "amount", "kind", "text"]

_JOINING_ROLES = ("text", "type", "cost", "value", "stat", "tag", "flag", "items")
_AMOUNT = lazy_pattern(r"(?=.*\d)\S{1,8}(?: \S{1,3}){0,2}|[-+]?[Xx*?∞]")
_LONGEST_NAME = 40
_SHORTEST_HALF = 4
"""Of a compound in an alphabet, such as Angriffsname."""


class Phrase(NamedTuple):
    """It reads "Label: name amount kind details – text", without those that it lacks."""

    label: str
    name: Part | None = None
    amount: Part | None = None
    kind: Part | None = None
    details: tuple[Part, ...] = ()
    """Each has a label of its own, as the Damage of an attack does."""
    text: Part | None = None

    @property
    def parts(self) -> list[Part]:
        return [p for p in (self.name, self.amount, self.kind, *self.details, self.text) if p]


class _Heading(NamedTuple):
    part: Part
    words: tuple[str, ...]
    numbers: tuple[str, ...]
    """Apart from the words, as `attack 1 name` and `attack name 1` mean the same."""


def phrases_among(parts: Sequence[Part], cells: Cells) -> list[Phrase]:
    title = next((part for part in parts if part.role == "title"), None)
    # Beside "Spell name", "Spell type" is the type of the card itself.
    prefix = _tokens(title.heading)[:-1] if title else []
    free = [_heading(part, prefix) for part in parts if part.role in _JOINING_ROLES]
    stems = dict.fromkeys(stem for heading in free for stem in _stems(heading))
    phrases = []
    # "Special attack name" goes to "Special attack", before "Attack" can take it.
    for words, numbers in sorted(stems, key=lambda stem: -len(stem[0])):
        rests = [(h.part, _rest(h.words, words)) for h in free if h.numbers == numbers]
        members = [(part, rest) for part, rest in rests if rest is not None]
        label = _label((*words, *numbers)) if words else ""
        if len(members) > 1 and (phrase := _phrase(label, members, cells)):
            phrases.append(phrase)
            taken = {part.field for part in phrase.parts}
            free = [heading for heading in free if heading.part.field not in taken]
    return phrases


def _tokens(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    tokens = re.findall(r"[^\W\d_]+|\d+", spaced)
    return [*tokens[:-1], *_halves(tokens[-1])] if tokens else []


def _halves(word: str) -> tuple[str, ...]:
    """Part an aspect from the end of a compound, as in 技名 or Bonusmenge."""
    shortest = _SHORTEST_HALF if word < "\u2e80" else 1
    if not _aspect(word):
        for cut in range(shortest, min(len(word) - shortest + 1, 30)):
            if _aspect(word[cut:]):
                return word[:cut].removesuffix("の") or word[:cut], word[cut:]
    return (word,)


def _heading(part: Part, prefix: list[str]) -> _Heading:
    tokens = _tokens(part.heading)
    if _folded(tokens[: len(prefix)]) == _folded(prefix):
        tokens = tokens[len(prefix) :]
    words = tuple(token for token in tokens if not token.isdecimal())
    return _Heading(part, words, tuple(filter(str.isdecimal, tokens)))


def _folded(words: Sequence[str]) -> list[str]:
    return list(map(fold, words))


def _aspect(word: str) -> Aspect | None:
    return next((each for each in get_args(Aspect) if says(word, f"phrase_{each}")), None)


def _stems(heading: _Heading) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Yield what the heading may be an aspect of: "Bonus 1" for "Bonus 1 type" or "Type of bonus 1"."""
    _, words, numbers = heading
    if not words:
        return
    for aspect, others in ((words[-1], words[:-1]), (words[0], words[1:])):
        stem = _trimmed(others)
        if _aspect(aspect) and (stem or numbers):
            yield stem, numbers


def _trimmed(words: tuple[str, ...]) -> tuple[str, ...]:
    """Drop words such as "of" and "card" from both ends."""
    kept = [n for n, word in enumerate(words) if _aspect(word) or not says(word, "filler")]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def _rest(words: tuple[str, ...], stem: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return what a heading says besides the stem, or None if it lacks the stem."""
    words, size = _trimmed(words), len(stem)
    if _folded(words[:size]) == _folded(stem):
        return _trimmed(words[size:])
    if _folded(words[-size:]) == _folded(stem):
        return _trimmed(words[:-size])
    is_compound = size == len(words) == 1 and words[0] >= "\u2e80"
    if is_compound and words[0].startswith(stem[0]):  # 技ダメージ, beside 技名
        return (words[0].removeprefix(stem[0]).removeprefix("の"),)
    return None


def _label(words: Sequence[str]) -> str:
    label = " ".join(words)
    return label[:1].upper() + label[1:]


def _phrase(label: str, members: list[tuple[Part, tuple[str, ...]]], cells: Cells) -> Phrase | None:
    found: dict[Aspect, Part] = {}
    details = []
    # A column that is headed by the stem alone is what the others leave it to be.
    for part, rest in sorted(members, key=lambda member: not member[1]):
        open_aspects = [aspect for aspect in _aspects(part, rest, found) if aspect not in found]
        if aspect := next((a for a in open_aspects if _suits(part, a, cells)), None):
            found[aspect] = part
        elif rest and label and part.role != "type":
            details.append(part._replace(label=_label(rest), group=""))

    # The card's own type line doesn't become the opening of its text.
    has_kind = "kind" in found and found["kind"].role != "type"
    is_quantity = "amount" in found and "kind" in found
    is_named = "name" in found and (len(found) > 1 or bool(details))
    if not (is_quantity or is_named or (has_kind and "text" in found)):
        return None
    amount = found.get("amount")
    if amount:  # "wood" alone would read as 1 wood
        amount = amount._replace(blanks=tuple(blank for blank in amount.blanks if blank != "0"))
    own = tuple(details) if is_named else ()
    return Phrase(label, found.get("name"), amount, found.get("kind"), own, found.get("text"))


def _aspects(part: Part, rest: tuple[str, ...], found: Collection[Aspect]) -> list[Aspect]:
    """Return what a column may be by its heading, in which `rest` stands beside the stem."""
    if rest:
        aspect = _aspect(rest[0]) if len(rest) == 1 else None
        return [aspect] if aspect else []
    short: list[Aspect] = ["amount", "kind" if "amount" in found else "name"]
    return [*short, "text"] if part.role == "text" else short


def _suits(part: Part, aspect: Aspect, cells: Cells) -> bool:
    """Return whether the cells bear the heading out."""
    texts = [text for text in cells(part.field) if text == "0" or text not in part.blanks]
    if not texts or part.role == "flag" or part.truths:
        return False
    if part.role == "type" and aspect != "kind":  # "Subtitle" is no name of a "Sub"
        return False
    are_amounts = 2 * sum(bool(_AMOUNT.fullmatch(text)) for text in texts) > len(texts)
    if aspect == "amount":
        return are_amounts
    are_numbers = not any(char.isalpha() for text in texts for char in text) and are_amounts
    return not are_numbers and (aspect == "text" or max(map(len, texts)) <= _LONGEST_NAME)
