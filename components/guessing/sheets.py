"""Weigh each sheet of a workbook as a deck, from its name, its columns and the other sheets."""

import re
from collections.abc import Container, Mapping
from functools import cached_property
from typing import get_args

from components.guessing.deck_guess import DeckGuess
from components.guessing.evidence import Clues, answer_score, margin
from components.language import fold
from components.language_tags import BY_NAME
from components.model.parts import Printed
from components.patterns import lazy_pattern
from components.tables.vocabulary import means, mentions, says, words_of

_VERSION = lazy_pattern(
    r"(?i)(?<![a-z])(?P<word>v|ver|version|rev|draft)\.? ?(?P<marked>\d{1,9}(?:\.\d{1,9})*)"
    r"|(?P<bare>\d{1,9}(?:\.\d{1,9})+)"
)
_FEWEST_ROWS = 3
"""With fewer, there is too little to tell cards from other things by their contents."""
_COPY = 0.8
"""The share of a sheet's cards that another must have, to replace it."""
_LANGUAGE_CODES = (
    "en",
    "de",
    "fr",
    "es",
    "it",
    "pt",
    "nl",
    "pl",
    "ru",
    "ja",
    "jp",
    "zh",
    "cn",
    "ko",
)
_FACE = ("title", "text", "image", "value")


class SheetClues:
    def __init__(self, name: str, guess: DeckGuess, all_names: Container[str]) -> None:
        self.name, self.guess = name, guess
        self.roles = set(guess.roles.values())
        own = [p for p, role in guess.roles.items() if role not in ("empty", "beside")]
        self._columns = [guess.weighing.clues[profile] for profile in own]
        found = any(map(str.isdigit, name)) and _VERSION.search(name)
        self.version = (
            tuple(map(int, (found["marked"] or found["bare"]).split("."))) if found else ()
        )
        numbered = re.fullmatch(r"(.+?) ?\(\d\)", name)  # as a spreadsheet names a copy
        self.is_named_old = mentions(name, "old") or bool(numbered and numbered[1] in all_names)
        self.says_version = bool(found and found["word"])
        self.headings = {fold(p.name) for p in guess.profiles if p.name}

    @cached_property
    def titles(self) -> set[str]:
        named = self.guess.weighing.holder("title") or self.guess.weighing.holder("text")
        return set(map(fold, named.contents.values)) if named else set()

    @cached_property
    def words(self) -> str:
        """A sample of its cards' text, whose keywords another sheet may explain."""
        texts = [profile for profile, role in self.guess.roles.items() if role == "text"]
        return fold(" ".join(cell for profile in texts for cell in profile.contents.sample))

    @cached_property
    def terms(self) -> set[str]:
        """Its headings and its kinds, which another sheet may be a list of."""
        kinds = [p for p, role in self.guess.roles.items() if role in ("type", "tag", "color")]
        return self.headings | {fold(value) for p in kinds for value in p.contents.sample}

    @property
    def is_aside(self) -> bool:
        words = words_of(self.name)
        return means(self.name, "aside") or any(says(w, "aside") for w in (*words[:1], *words[-1:]))

    @property
    def is_named_cards(self) -> bool:
        return mentions(self.name, "cards") and not (self.is_aside or self.is_named_old)

    @property
    def may_be_the_game(self) -> bool:
        """Whether it is named for its cards, and has more of them than a name and one number."""
        printed = [role for role in self.guess.roles.values() if role in get_args(Printed)]
        return self.is_named_cards and sorted(printed) != ["stat", "title"]

    @property
    def is_unnamed(self) -> bool:
        return mentions(self.name, "unnamed") and len(words_of(self.name)) <= 2

    @property
    def is_a_language(self) -> bool:
        last = "".join(words_of(self.name)[-1:])
        return last in BY_NAME or last in _LANGUAGE_CODES

    @cached_property
    def fullness(self) -> float:
        """The number of filled cells in its usual row."""
        return sum(clues.profile.contents.fullness for clues in self._columns)

    @property
    def is_counted(self) -> bool:
        count = self.guess.weighing.holder("count")
        return bool(count) and len(self.guess.weighing.close_counts()) == 1

    @property
    def is_known(self) -> bool:
        """Whether a heading, or the user, says which column is the title, text, picture or value."""
        weighing = self.guess.weighing
        return any(
            role in _FACE
            and (weighing.clues[p](f"ends {role}") or role in self.guess.given.columns)
            for p, role in self.guess.roles.items()
        )

    def own_clues(self) -> dict[str, float]:
        columns = self._columns or list(self.guess.weighing.clues.values())
        printed = [role for role in self.guess.roles.values() if role in get_args(Printed)]
        is_titled = "title" in self.roles
        return {
            "titled": is_titled,
            "worded": any(c("prose") > 0.5 for c in columns)
            or not self.roles.isdisjoint({"flavor"}),
            "described": is_titled and len(printed) >= 3,
            "known": self.is_known,
            "counted": self.is_counted,
            "pictured": not self.roles.isdisjoint(("image", "face", "no-pictures")),
            "few_rows": len(self.guess.body.lines) < _FEWEST_ROWS,
            "unheaded": sum(c("unheaded") for c in columns) / len(columns),
            "calculated": min(3 * sum(c("calculated") > 0.3 for c in columns) / len(columns), 1),
            "aside": self.is_aside,
            "maybe_aside": mentions(self.name, "maybe_aside") and not self.is_named_cards,
            "named_old": self.is_named_old,
            "named_cards": self.is_named_cards,
            "says_version": self.says_version,
            "named_draft": mentions(self.name, "draft"),
            "unnamed": self.is_unnamed,
        }

    def holds_cards(self) -> bool:
        """Return whether it can be a deck at all, as a few bare figures can't."""
        if not self.guess.body.lines:  # its cards are yet to be typed
            return any(profile.standard for profile in self.guess.profiles)
        printed = [(p, role) for p, role in self.guess.roles.items() if role in get_args(Printed)]
        has_words = any(
            role != "stat" or self.guess.weighing.clues[p]("means stat") for p, role in printed
        )
        has_rows = len(self.guess.body.lines) >= _FEWEST_ROWS
        return self.is_known or has_words or (bool(printed) and has_rows)


class SheetScores:
    def __init__(self, guesses: Mapping[str, DeckGuess]) -> None:
        self.sheets = {name: SheetClues(name, guess, guesses) for name, guess in guesses.items()}
        sheets = [sheet for sheet in self.sheets.values() if sheet.holds_cards()]
        self.clues: dict[str, dict[str, float]] = {}
        self.scores = {sheet.name: margin() for sheet in sheets}
        if len(guesses) > 1:
            self._weigh(sheets)

    def _weigh(self, sheets: list[SheetClues]) -> None:
        own = {sheet: sheet.own_clues() for sheet in sheets}
        for sheet in sheets:
            others = (o for o in sheets if o is not sheet and not (o.is_aside or o.is_named_old))
            own[sheet]["has_twin"] = any(_are_twins(sheet, other) for other in others)
        # Only a sheet that could be a deck by itself casts doubt on another.
        likely = [s for s in sheets if _score(own[s]) > 0 and not s.is_named_old]
        self.clues = {s.name: own[s] | _among(s, [o for o in likely if o is not s]) for s in sheets}
        self.scores = {name: _score(clues) for name, clues in self.clues.items()}
        for sheet in sheets:
            # Its neighbours and its age may cast doubt on a deck, but only a copy goes unasked.
            is_deck_alone = _score(own[sheet] | {"named_old": 0}) >= margin()
            if is_deck_alone and self.clues[sheet.name]["same_cards"] < _COPY:
                self.scores[sheet.name] = max(self.scores[sheet.name], 1 - margin())
            if answer_score("draft", _reader(self.clues[sheet.name])) > 0:
                self.scores[sheet.name] = min(self.scores[sheet.name], margin() - 1)
        if self.scores:  # a workbook has at least one deck
            best = max(self.scores, key=lambda name: (self.scores[name], _score(self.clues[name])))
            self.scores[best] = max(self.scores[best], margin())

    def may_be_replaced(self, name: str) -> bool:
        clues = self.clues.get(name, {})
        return bool(clues.get("earlier_version")) or clues.get("same_cards", 0) > 0.5


def _score(clues: dict[str, float]) -> float:
    return answer_score("sheet", _reader(clues))


def _reader(clues: dict[str, float]) -> Clues:
    return lambda name: float(clues.get(name, 0))


def _among(sheet: SheetClues, others: list[SheetClues]) -> dict[str, float]:
    """Return the clues that come from the other sheets."""
    twins = [other for other in others if _are_twins(sheet, other)]
    related = [other for other in others if other in twins or sheet.titles & other.titles]
    versions = [other.version for other in related if other.version]
    has_repeated_versions = any(
        _overlap(one.titles, other.titles) > 0.3
        for one in others
        for other in others
        if one.version > other.version > ()
    )
    return {
        "counted_elsewhere": not sheet.is_counted and any(other.is_counted for other in others),
        "named_elsewhere": not sheet.is_named_cards and any(o.may_be_the_game for o in others),
        "same_cards": max((_overlap(sheet.titles, other.titles) for other in others), default=0),
        "looks_up": max((_looks_up(sheet, other) for other in others), default=0),
        "earlier_version": bool(sheet.version) and any(v > sheet.version for v in versions),
        "latest_version": bool(sheet.version) and all(v <= sheet.version for v in versions),
        "the_named_one": sheet.is_named_cards and not any(o.is_named_cards for o in others),
        "twin_is_named": any(not twin.is_unnamed for twin in twins),
        "emptier_than_twin": any(sheet.fullness < 0.7 * twin.fullness for twin in twins),
        "in_another_language": sheet.is_a_language and any(t.is_a_language for t in twins),
        "shares_cards": any(_may_copy(sheet, other) for other in others),
        "beside_versions": has_repeated_versions,
    }


def _may_copy(sheet: SheetClues, other: SheetClues) -> bool:
    """Return whether many of a sheet's cards are another's too, and it is not the later of them."""
    shared = len(sheet.titles & other.titles)
    is_later = sheet.version > other.version > ()
    return shared > max(2, 0.3 * len(sheet.titles)) and not is_later


def _are_twins(one: SheetClues, other: SheetClues) -> bool:
    """Return whether they have much the same columns."""
    return (
        _overlap(one.headings, other.headings) > 0.7
        and _overlap(other.headings, one.headings) > 0.5
    )


def _looks_up(sheet: SheetClues, other: SheetClues) -> float:
    """Return the share of a sheet's names that are the other's headings, kinds or keywords."""
    titles = sorted(sheet.titles)[:50]
    found = [t for t in titles if t in other.terms or (len(t) > 3 and t in other.words)]
    return len(found) / (len(titles) or 1)


def _overlap(own: set[str], others: set[str]) -> float:
    return len(own & others) / (len(own) or 1)
