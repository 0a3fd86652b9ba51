"""What it takes to find the main noun of a title, in each language that has spaces."""

from dataclasses import dataclass
from functools import cached_property

from components.emblems.word_lists import entries

_LINES = dict(entries("grammar"))
_WORDS = {key: frozenset(words) for key, words in _LINES.items()}


def _endings(key: str) -> list[tuple[str, str]]:
    pairs = (pair.partition(">") for pair in _LINES[key])
    return [(ending, instead) for ending, _, instead in pairs]


@dataclass(frozen=True, eq=False)
class Grammar:
    language: str
    noun_comes_first: bool
    """As in "dragon rouge", against "red dragon"."""
    letters: str = ""
    """The letters that show a title to be in this language."""
    has_compounds: bool = False

    @cached_property
    def inflections(self) -> list[tuple[str, str]]:
        """Each ending of a plural or a case, with that of the listed form."""
        return _endings(f"{self.language} inflections")

    @property
    def signs(self) -> frozenset[str]:
        """The words that show a title to be in this language."""
        return _WORDS[f"{self.language} signs"]

    @property
    def common(self) -> frozenset[str]:
        """The words that are frequent in its sentences. One alone proves nothing."""
        return _WORDS[f"{self.language} common"]

    @property
    def openers(self) -> frozenset[str]:
        """The words that are skipped at the start of a title, such as articles."""
        return _WORDS[f"{self.language} openers"]

    @property
    def joins(self) -> frozenset[str]:
        """The words that end the main part of a title, such as "of"."""
        return _WORDS[f"{self.language} joins"]

    def shows_in(self, text: str, words: list[str]) -> bool:
        return not self.signs.isdisjoint(words) or any(letter in text for letter in self.letters)


ENGLISH = Grammar("en", False)
FOREIGN = (
    Grammar("de", False, "äöü", has_compounds=True),
    Grammar("fr", True, "àâçèêîôûéœ"),
    Grammar("es", True, "áéíñóú"),
    Grammar("pt", True, "ãõáâçéêíóôú"),
    Grammar("it", True, "àèìòù"),
    Grammar("pl", True, "ąćęłńóśźż"),
    Grammar("cs", True, "áčďéěíňřšťúůýž"),
)
RUSSIAN = Grammar("ru", True)
SUFFIXES = _endings("en suffixes")
"""The endings that make one English word from another, each with what it replaces."""
UNDERIVED = _WORDS["en underived"]
COGNATES = _endings("cognates")
"""The endings of long foreign words, each with its English counterpart."""
IRREGULAR = dict(pair.split() for pair in _WORDS["en plurals"])
"""The singular of each English plural that follows no rule."""
VAGUE = _WORDS["en vague"]
"""The nouns that only count or hold something else, as "pack" and "token" do."""
IDIOMS = _WORDS["en idioms"]
KINDS = _WORDS["en kinds"]
NOT_KINDS = _WORDS["en not kinds"]
GIVEN_NAMES = _WORDS["en given names"]
PARTICLES = _WORDS["name particles"]
"""These stand between a given name and a surname."""
ARTICLES = _WORDS["articles"]
"""A crest shows the initial of the word after one of these."""
