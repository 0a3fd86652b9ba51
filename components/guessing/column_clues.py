"""The clues to a column's part that come from its neighbours, beside those of own_clues.py."""

import re
from functools import cached_property
from itertools import pairwise

from components.emblems.game_icons import NO_ICON, named_by_cell
from components.guessing.evidence import answer_score, margin
from components.guessing.own_clues import OwnClues, Test
from components.language import fold
from components.patterns import lazy_pattern
from components.tables.body import Body
from components.tables.contents import Contents
from components.tables.profiles import Profile
from components.tables.vocabulary import (
    meanings_in,
    says,
    words_of,
)

_PICTURES_TRIED = 24
_PLACED = ("image", "icon", "title", "flavor", "layout")
_FIGURE = lazy_pattern(r"(?<![\w.])(?:[2-9]|\d\d)")
_FEWEST_AWAY = 6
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
            is_filled = clues.profile.contents.filled
            if is_filled and is_wordy and not (is_aside or clues("coded") or clues("only_x")):
                texts.append(clues)
        return texts

    @cached_property
    def wordings(self) -> list[str]:
        """What each row says to a player, in any column that may have its rules."""
        remarks = (c for c in self.columns if c("has notes") and c("worded") > 0.5)
        telling = [c for c in (*self.texts, *remarks) if c("numbers") < 0.9 or c("ends text")]
        positions = [clues.profile.column.position for clues in telling]
        return [" ".join(cells[at] for at in positions).strip() for _, cells in self.body.lines]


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

    def _art_is_away(self) -> bool:
        """Whether the table came without any of its pictures, and can be played without them.

        One that is missing among others is a slip, and a path that leads up says where they are.
        """
        names = self._cells.values
        if len(names) < _FEWEST_AWAY or self("varied") < 0.5 or self("nameless") or self("found"):
            return False
        has_more = sum(c("words") > 0.5 or c("numbers") > 0.5 for c in self._others) > 1
        return has_more and not any(n.startswith("..") or self._sheet.has_picture(n) for n in names)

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

    def _for_a_program(self) -> bool:
        return answer_score("program", self) >= margin()

    def _coded(self) -> bool:
        return any(map(self, ("scripts", "identifiers", "all_code")))

    def _in_coded_tail(self) -> bool:
        """Whether it is among several columns that follow the rules, and spell them for a program."""
        rules = next((c for c in self._sheet.texts if c("prose") > 0.5), None)
        if rules is None or self.profile.column < rules.profile.column:
            return False
        tail = (c for c in self._sheet.columns if c.profile.column > rules.profile.column)
        coded = [c for c in tail if c("coded") and not c("items") and not c("describes")]
        # With no `on_play` among them, `dark_forest` and `small_fish` may be what players need.
        return len(coded) > 2 and any(c("triggers") > 0.2 for c in coded)

    def _with_wordings(self) -> list[tuple[str, str]]:
        """Return each of its filled cells, with what the rest of that row says to a player."""
        at, sheet = self.profile.column.position, self._sheet
        pairs = zip(sheet.body.lines, sheet.wordings, strict=True)
        return [(cells[at], wording) for (_, cells), wording in pairs if cells[at]]

    def _told(self) -> float:
        """The share of its cards that have words for a player too."""
        pairs = self._with_wordings()
        return sum(wording not in ("", cell) for cell, wording in pairs) / (len(pairs) or 1)

    def _worded_beside(self) -> bool:
        """Whether a column says the same in words, as `trigger_text` does for `trigger_type`."""
        stem, at = words_of(self.profile.name)[:-1], self.profile.column.position
        rows = [cells for _, cells in self._sheet.body.lines if cells[at]]
        for other in self._sheet.texts if stem and not says(stem[-1], "filler") else ():
            is_twin = other is not self and words_of(other.profile.name)[:-1] == stem
            if is_twin and other("ends text") and other("worded") > 0.5:
                return all(cells[other.profile.column.position] for cells in rows)
        return False

    def _beside_words(self) -> bool:
        """Whether its cards could be played without it."""
        return self("told") > 0.5 or any(clues("worded") > 0.5 for clues in self._others)

    def _beside_a_notation(self) -> bool:
        """Whether another column shows that the table was made for a program."""
        others = (c for c in self._others if not (c("field id") or c("has title")))
        return any(c("for_a_program") or c("more_than_words") for c in others)

    def _figures_untold(self) -> bool:
        """Whether it has figures that the words beside it never do, so that those may be flavour."""
        wordings = [wording for cell, wording in self._with_wordings() if _FIGURE.search(cell)]
        with_figures = sum(any(map(str.isnumeric, wording)) for wording in wordings)
        return bool(wordings) and with_figures < 0.1 * len(wordings)

    def _repeats_the_title(self) -> bool:
        """Whether it only spells the title as a program would: `iron_key_01` for Iron Key."""
        if self("varied") < 0.9 or not (self("all_tokens") or self("in_folders")):
            return False
        at = self.profile.column.position
        rows = [cells for _, cells in self._sheet.body.lines if cells[at]]
        for other in self._others:
            if other("has title") and not other("all_tokens"):
                by = other.profile.column.position
                same = sum(_spells(cells[at], cells[by]) for cells in rows)
                if same > 0.7 * len(rows):
                    return True
        return False

    def _keys_the_rows(self) -> bool:
        """Whether it has a program's own name for each card, before the name that players see."""
        if not (self("first") and self("gapless") and self("varied") == 1):
            return False
        is_titled = any(c("means title") and not c("identifiers") for c in self._others)
        return is_titled and self("one_word") == 1 and bool(self("identifiers"))

    def _places_something(self) -> bool:
        """Whether its heading is like "icon x" or "title size"."""
        words = words_of(self.profile.name)
        # In the middle of a heading, as in "Draw X cards", X is an amount.
        ends = (*words[:1], *words[-1:])
        is_placing = any(says(word, "placing") for word in ends) or self("has sizing")
        is_text = self("has text") and self("has plain")  # "Effect X" may be the game's own
        return bool(is_placing and (is_text or any(self(f"has {thing}") for thing in _PLACED)))

    def _among_counts(self) -> bool:
        """Whether it is one of several such as `wood_count`, `clay_count` and `wool_count`."""
        return sum(bool(c("has count") and not c("means count")) for c in self._others) > 1

    def _counted_elsewhere(self) -> bool:
        return any(clues("means count") for clues in self._others)

    def _listed_by_copy(self) -> bool:
        """Whether the first column's names come over and over, as when each copy has a row."""
        first = self._sheet.columns[0]
        has_names = first("words") > 0.9 and len(first.profile.contents.values) > 7
        return has_names and first("varied") < 0.6

    def _alone_in_rows(self) -> bool:
        """Whether some cards have nothing else, so that they would be lost with it."""
        at = self.profile.column.position
        others = (c for c in self._others if not (c("field id") or c("serial") > 0.5))
        positions = [clues.profile.column.position for clues in others]
        rows = (cells for _, cells in self._sheet.body.lines)
        return len({r[at] for r in rows if r[at] and not any(r[n] for n in positions)}) > 1

    def _beside(self) -> bool:
        return self.profile in self._sheet.beside

    # What only a game folder, the options or the memory can tell. See `tell`.

    def _nothing(self) -> bool:
        return False

    _remembered = _stand_ins = _shared_ids = _in_folder = _nothing
    _named_by_the_game = _agrees_with_total = _total_needs_none = _nothing


def _spells(name: str, title: str) -> bool:
    name, title = ("".join(filter(str.isalnum, fold(text))) for text in (name, title))
    return bool(title) and title in name


def _is_question(cell: str) -> bool:
    return cell.endswith(("?", "？"))


def _stem(name: str) -> str:
    """Return what a series such as `word1`, `word2` has in common, or blank for another name."""
    stem, found = re.subn(r"[\s_-]*(?:\d+|(?<=[ _-])[A-Fa-f])$", "", name)
    return stem if found else ""
