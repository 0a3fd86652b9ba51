"""What it takes to find the main noun of a title, in each language that has spaces."""

from dataclasses import dataclass

from components.emblems.word_lists import entries

_WORDS = {key: frozenset(words) for key, words in entries("grammar")}


@dataclass(frozen=True, eq=False)
class Grammar:
    language: str
    noun_comes_first: bool
    """As in "dragon rouge", against "red dragon"."""
    plurals: tuple[tuple[str, str], ...]
    """Each ending of a plural, with that of its singular."""
    letters: str = ""
    """The letters that show a title to be in this language."""

    @property
    def signs(self) -> frozenset[str]:
        """The words that show a title to be in this language."""
        return _WORDS[f"{self.language} signs"]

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


_ENGLISH_PLURALS = (
    *(("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
    *(("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("uses", "us"), ("xes", "x"), ("oes", "o")),
)
ENGLISH = Grammar("en", False, _ENGLISH_PLURALS)
FOREIGN = (
    Grammar("de", False, (), "äöü"),  # its plurals are listed, since few follow a rule
    Grammar("fr", True, (("s", ""), ("x", "")), "àâçèêîôûéœ"),
    Grammar("es", True, (("s", ""), ("ones", "on"), ("ores", "or"), ("ces", "z")), "áéíñóú"),
)
IRREGULAR = dict(pair.split() for pair in _WORDS["en plurals"])
"""The singular of each English plural that follows no rule."""
VAGUE = _WORDS["en vague"]
"""The nouns that only count or hold something else, as "pack" and "token" do."""
IDIOMS = _WORDS["en idioms"]
KINDS = _WORDS["en kinds"]
GIVEN_NAMES = _WORDS["en given names"]
