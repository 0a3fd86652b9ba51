"""The clues to a column's part that come from its neighbours, beside those of own_clues.py."""

import re
from functools import cached_property
from itertools import pairwise

from components.emblems.game_icons import NO_ICON, named_by_cell
from components.guessing.own_clues import OwnClues, Test
from components.language import fold
from components.tables.body import Body
from components.tables.contents import Contents
from components.tables.profiles import Profile
from components.tables.vocabulary import (
    meanings_in,
    says,
)

_PICTURES_TRIED = 24
_ICON_WORDS = ("icon", "icône", "ikon", "emblem", "アイコン")


class Sheet:
    """What the clues of one sheet's columns share."""

    def __init__(self, body: Body, profiles: list[Profile], has_picture: Test) -> None:
        self.body, self.has_picture = body, has_picture
        self.columns = [ColumnClues(profile, self) for profile in profiles]

    @cached_property
    def beside(self) -> set[Profile]:
        """The columns of small tables to the right, past an empty column.

        Designers also leave gaps between groups of true columns, but head every one of those.
        """
        profiles = [clues.profile for clues in self.columns]
        for index, (left, right) in enumerate(pairwise(profiles), start=1):
            rest = profiles[index:]
            if (
                right.column.position > left.column.position + 1
                and sum(bool(p.name) for p in profiles[:index]) > 1
                and any(not p.name for p in rest)
                and all(p.contents.fullness < 0.7 and not p.standard for p in rest)
            ):
                return set(rest)
        return set()

    @cached_property
    def designs(self) -> int:
        """The number of different rows, apart from their ids."""
        columns = [c for c in self.columns if not (c("has id") or c("serial") == 1)]
        positions = [clues.profile.column.position for clues in columns]
        return len({tuple(cells[at] for at in positions) for _, cells in self.body.lines})

    @cached_property
    def texts(self) -> list["ColumnClues"]:
        """The columns that may be the cards' rules."""
        texts = []
        for clues in self.columns:
            is_aside = clues("has notes") or clues("has flavor") or clues("has title")
            is_wordy = clues("ends text") or clues("long") + clues("sentences") > 0.5
            is_wordy = is_wordy or (clues("prose") > 0.5 and not clues("first"))
            if clues.profile.contents.filled and is_wordy and not is_aside:
                texts.append(clues)
        return texts


class ColumnClues(OwnClues):
    def __init__(self, profile: Profile, sheet: Sheet) -> None:
        super().__init__(profile)
        self._sheet = sheet

    @property
    def _others(self) -> list["ColumnClues"]:
        side = self.profile.on_back
        others = (clues for clues in self._sheet.columns if clues is not self)
        return [c for c in others if c.profile.on_back == side and c.profile.contents.filled]

    def _found(self) -> float:
        """The share of its cells that name a picture which is there."""
        by_name = self("has image") or self("has icon") or self("has back")
        if not (self("pictures") or self("links") or by_name or self("tokens")):
            return 0
        names = self._cells.sample[:: len(self._cells.sample) // _PICTURES_TRIED + 1]
        found = sum(bool(self._sheet.has_picture(name)) for name in names)
        # Art arrives a few pictures at a time.
        return 1 if found and self("pictures") > 0.5 else min(1.5 * found / len(names), 1)

    def _game_icons(self) -> bool:
        """Whether its cells name icons of the Game Icons set, which comes with pnp."""
        # Under "Symbol" or "Image", a plain word such as "sun" may be a value to print.
        says_icon = self("has icon") and any(
            word in fold(self.profile.name) for word in _ICON_WORDS
        )
        is_named = self("some_tokens") and (self("has icon") or self("has image"))
        if not (says_icon or is_named) or self("pictures"):
            return False
        cells = self._cells.sample
        known = sum(bool(named_by_cell(cell)) or fold(cell) in NO_ICON for cell in cells)
        return known > len(cells) / 2

    def _tells_apart(self) -> float:
        """How well it tells the designs apart. Rows that are all alike are copies of one design."""
        if self._cells.variety == 1:
            return 1
        designs = min(self._sheet.designs, self._cells.filled)
        return (len(self._cells.values) - 1) / max(designs - 1, 1)

    def _first(self) -> bool:
        """Whether only ids and empty columns come before it."""
        before = [c for c in self._others if c.profile.column < self.profile.column]
        return all(clues("field id") or clues("serial") > 0.5 for clues in before)

    def _bare(self) -> bool:
        """Whether the cards have no words or pictures, so that their numbers are all they have."""
        return not any(c("words") > 0.5 or c("pictures") or c("means title") for c in self._others)

    def _nameless(self) -> bool:
        """Whether no other column has a name or a text for each card."""
        named = (c("words") > 0.5 and c("varied") > 0.5 for c in self._others)
        return not any(named) and not any(c("means title") for c in self._others)

    def _only_figures(self) -> bool:
        """Whether it is the only column of numbers, as the copies are in a game of words."""
        return not any(c("numbers") > 0.5 and not c("field id") for c in self._others)

    def _foreign(self) -> bool:
        """Whether no heading is known, as in a language that the vocabulary lacks."""
        return all(clues("unknown") or clues("unheaded") for clues in self._others)

    def _in_series(self) -> bool:
        stem = _stem(self.profile.name)
        return bool(stem) and any(_stem(c.profile.name) == stem for c in self._others)

    def _before_prose(self) -> bool:
        longer = 1.5 * self._cells.usual_length
        return any(c.profile.contents.usual_length > longer and c("words") for c in self._others)

    def _text_elsewhere(self) -> bool:
        return any(clues is not self for clues in self._sheet.texts)

    def _typed_elsewhere(self) -> bool:
        return any(clues("means type") or clues("means suit") for clues in self._others)

    def _other_stats(self) -> bool:
        return any(clues("means stat") for clues in self._others)

    def _answers(self) -> bool:
        """Whether its yes and no both matter, as a quiz's do."""
        asked = (c.profile.contents.share(_is_question) for c in self._others)
        return says(self.profile.name, "verdict") or any(share > 0.5 for share in asked)

    def _spoken_of(self) -> float:
        """The share of its cards whose text uses its number: "Take this many", "Deal X damage"."""
        pattern = r"\bX\b" if self("only_x") else r"(?i)\b(?:this|that) (?:many|much|amount)\b"
        at = self.profile.column.position
        texts = [clues.profile.column.position for clues in self._sheet.texts]
        rows = [cells for _, cells in self._sheet.body.lines if cells[at]]
        said = Contents(" ".join(cells[text] for text in texts) for cells in rows)
        return said.share(re.compile(pattern).search)

    def _adds_nothing(self) -> bool:
        """Whether a title or a kind tells all that it does."""
        if len(self._cells.values) == 1:
            return True
        at = self.profile.column.position
        for other in self._others:
            is_kind = other("words") > 0.5 and other("varied") < 0.6 and not other("tokens")
            if is_kind and not other("has layout") and not other("has template"):
                by = other.profile.column.position
                pairs = {(cells[by], cells[at]) for _, cells in self._sheet.body.lines}
                if len(pairs) == len({kind for kind, _ in pairs}):
                    return True
        return False

    def _engine_group(self) -> bool:
        """Whether it lies in a nested group of a program's own names, apart from the card's text."""
        path = self.profile.column.heading.split(": ")[:-1]
        if not path:
            return False
        # Beside a text on every card, a group such as `rules` says the same again for a program.
        always_worded = any(c("field text") and c("full") > 0.9 for c in self._sheet.texts)
        names = ("engine", "text") if always_worded else ("engine",)
        depths = (n for n, step in enumerate(path, 1) if not meanings_in(step).isdisjoint(names))
        return any(self._is_for_a_program(": ".join(path[:depth]) + ": ") for depth in depths)

    def _is_for_a_program(self, start: str) -> bool:
        group = [c for c in self._sheet.columns if c.profile.column.heading.startswith(start)]
        has_text_outside = any(clues not in group for clues in self._sheet.texts)
        is_for_people = any(clues("prose") > 0.5 for clues in group)
        return has_text_outside and not is_for_people and any(c("tokens") for c in group)

    def _beside(self) -> bool:
        return self.profile in self._sheet.beside

    # What only a game folder, the options or the memory can tell. See `tell`.

    def _nothing(self) -> bool:
        return False

    _remembered = _stand_ins = _shared_ids = _in_folder = _nothing
    _named_by_the_game = _agrees_with_total = _total_needs_none = _nothing


def _is_question(cell: str) -> bool:
    return cell.endswith(("?", "？"))


def _stem(name: str) -> str:
    """Return what a series such as `word1`, `word2` has in common, or blank for another name."""
    stem, found = re.subn(r"[\s_-]*(?:\d+|(?<=[ _-])[A-Fa-f])$", "", name)
    return stem if found else ""
