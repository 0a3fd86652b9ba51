"""The clues to a column's part, from its heading, its cells and its neighbours."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import pairwise

from components.guessing import cell_kinds as kinds
from components.model.counts import parse_count
from components.model.design.colors import is_color_code
from components.model.design.items import item_names
from components.tables.body import Body
from components.tables.contents import Contents, is_number, is_picture_name
from components.tables.profiles import Profile
from components.tables.vocabulary import (
    hints_in,
    meanings_in,
    meanings_of,
    mentions,
    says,
    words_of,
)

Test = Callable[[str], object]

_SHARES: dict[str, Test] = {
    "words": kinds.is_words,
    "numbers": is_number,
    "tiny": kinds.is_tiny,
    "brief": kinds.is_brief,
    "long": kinds.is_long,
    "very_long": kinds.is_very_long,
    "sentences": kinds.is_sentence,
    "prose": kinds.is_prose,
    "one_word": lambda cell: " " not in cell,
    "counts": kinds.is_count,
    "ones": lambda cell: parse_count(cell) == 1,
    "zeros": lambda cell: parse_count(cell) == 0,
    "few_copies": lambda cell: 1 <= (parse_count(cell) or 0) <= 4,
    "many_copies": lambda cell: (parse_count(cell) or 0) > 12,
    "calculated": kinds.is_calculated,
    "color_codes": is_color_code,
    "pictures": is_picture_name,
    "links": kinds.is_link,
    "tokens": kinds.is_token,
    "formulas": kinds.is_formula,
}
"""The clues that are the share of the cells which pass a test."""
_ALL: dict[str, Test] = {
    "ticks": kinds.is_tick,
    "only_x": lambda cell: cell in ("X", "x"),
    "paths": kinds.is_path,
    "all_links": kinds.is_link,
    "all_pictures": is_picture_name,
    "all_names": lambda cell: kinds.is_token(cell) or (cell.islower() and cell.isidentifier()),
    "names_templates": kinds.names_a_template,
    "all_code": kinds.is_code,
    "only_formulas": lambda cell: kinds.is_formula(cell) or is_number(cell),
}
"""The clues that hold only if every cell passes. A column is left off only on one of these."""
_DESCRIBING = {"type", "suit", "subtype", "color", "image", "icon", "flavor", "notes", "layout"}
_PICTURES_TRIED = 24
_MOST_ITEMS = 16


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


class ColumnClues:
    """Call it with a clue's name. Each is worked out once, when it is first asked for."""

    def __init__(self, profile: Profile, sheet: Sheet) -> None:
        self.profile, self._sheet, self._cells = profile, sheet, profile.contents
        self._known: dict[str, float] = {}

    def tell(self, clues: Mapping[str, float]) -> None:
        """Add clues that come from outside the sheet."""
        self._known |= clues

    def __call__(self, name: str) -> float:
        if name not in self._known:
            self._known[name] = float(self._work_out(name))
        return self._known[name]

    def _work_out(self, name: str) -> float:
        if name in _SHARES:
            return self._cells.share(_SHARES[name])
        if name in _ALL:
            return self._cells.all(_ALL[name])
        how, _, meaning = name.partition(" ")
        if meaning:
            return meaning in self._heading[how]
        clue: Callable[[], float] = getattr(self, f"_{name}")
        return clue()

    @property
    def _others(self) -> list["ColumnClues"]:
        side = self.profile.on_back
        others = (clues for clues in self._sheet.columns if clues is not self)
        return [c for c in others if c.profile.on_back == side and c.profile.contents.filled]

    # The heading

    @cached_property
    def _heading(self) -> dict[str, frozenset[str]]:
        name = self.profile.name
        whole = meanings_of(name) or meanings_of(re.sub(r"\s*[(（].*[)）]$", "", name))
        ending = hints_in(name)[:1]
        if self.profile.group:  # "Type" under "Bonus 1" is not the card's type
            whole, ending = frozenset(), tuple({"text", "image", "flavor"}.intersection(ending))
        return {
            "field": frozenset([self.profile.standard]),
            "means": whole,
            "ends": whole.union(ending),
            "has": whole.union(meanings_in(name), hints_in(name)),
        }

    def _unheaded(self) -> bool:
        return not self.profile.name

    def _unknown(self) -> bool:
        return bool(self.profile.name) and not self._heading["has"]

    def _describes(self) -> bool:
        return not _DESCRIBING.isdisjoint(self._heading["ends"])

    def _named_id(self) -> bool:
        """Under the very word "id", a stray repeat is a mistake, and is reported as one."""
        repeats = self._cells.filled - len(self._cells.values)
        return "id" in words_of(self.profile.name) and repeats <= max(1, self._cells.filled / 10)

    def _counts_cards(self) -> bool:
        """As "Number of cards" and "# in deck" do."""
        first, *rest = words_of(self.profile.name) or [""]
        counting = says(first, "maybe_count") or says(first, "likely_count")
        return counting and bool(rest) and all(says(word, "filler") for word in rest)

    def _only_fillers(self) -> bool:
        """As "In deck" and "Cards" are."""
        words = words_of(self.profile.name)
        is_other = self("means title") or self("field id") or self("means type")
        return bool(words) and not is_other and all(says(word, "filler") for word in words)

    def _headed_by_its_sum(self) -> bool:
        name = self.profile.name
        largest = max((parse_count(value) or 0 for value in self._cells.values), default=0)
        return name.isdecimal() and len(name) < 6 and int(name) > max(largest, self._cells.rows)

    def _grouped(self) -> bool:
        return bool(self.profile.group)

    def _on_back(self) -> bool:
        return self.profile.on_back

    # The cells

    def _full(self) -> float:
        return self._cells.fullness

    def _varied(self) -> float:
        return self._cells.variety

    def _tells_apart(self) -> float:
        """How well it tells the designs apart. Rows that are all alike are copies of one design."""
        if self._cells.variety == 1:
            return 1
        designs = min(self._sheet.designs, self._cells.filled)
        return (len(self._cells.values) - 1) / max(designs - 1, 1)

    def _repeats(self) -> bool:
        return self._cells.variety < 1

    def _one_value(self) -> bool:
        return len(self._cells.values) == 1 and self._cells.filled > 1

    def _many_rows(self) -> bool:
        return self._cells.filled >= 8

    def _serial(self) -> float:
        """How surely it numbers the rows, in any order. Three numbers may be a run by chance."""
        cells = self._cells
        if cells.variety < 1 or not cells.all(_is_digits):
            return 0
        numbers = list(map(int, cells.values))
        count, span = len(numbers), max(numbers) - min(numbers) + 1
        if span == count and min(numbers) <= 1:
            return min((count - 1) / 3, 1)
        return min(max(count - 3, 0) / 4, 1) if span <= 1.25 * count + 1 else 0

    def _codes(self) -> bool:
        return (
            self._cells.variety == 1 and self._cells.filled > 2 and self._cells.all(_is_code_name)
        )

    def _ranks(self) -> bool:
        """Whether it runs through five or more numbers about equally often, as ranks do."""
        values = self._cells.values
        if len(values) < 5 or not self._cells.all(_is_digits):
            return False
        numbers = list(map(int, values))
        is_run = max(numbers) - min(numbers) < len(numbers)
        return is_run and max(values.values()) <= 2.5 * min(values.values())

    def _some_tokens(self) -> bool:
        return self._cells.share(lambda cell: kinds.is_token(cell[:1].lower() + cell[1:])) > 0.1

    def _all_tokens(self) -> bool:
        """Whether all are a program's names. Some may be plain words, as `white` is beside `#eee`."""
        return bool(self("all_names")) and any(map(kinds.is_token, self._cells.values))

    def _some_formulas(self) -> bool:
        return self("formulas") > 0.25

    def _items(self) -> bool:
        """Whether cells list a few resources, over and over."""
        if self("long") > 0.3 or self("sentences") or self("numbers") > 0.5 or self("pictures"):
            return False
        if any("{" in cell or "[" in cell for cell in self._cells.sample):
            return False  # they are codes already
        lists = [list(item_names(cell)) for cell in self._cells.sample]
        uses = Counter(name for names in lists for name in names)
        has_doubles = any(len(set(names)) < len(names) for names in lists)
        # In `main_pile` and `side_pile`, no word ever stands alone.
        alone = {names[0] for names in lists if len(names) == 1}
        mixed = [names for names in lists if len(names) > 1 and alone.issuperset(names)]
        is_few = len(uses) <= _MOST_ITEMS and all(" " not in name for name in uses)
        return is_few and (has_doubles or len(mixed) > 1)

    def _found(self) -> float:
        """The share of its cells that name a picture which is there."""
        by_name = self("has image") or self("has icon") or self("has back")
        if not (self("pictures") or self("links") or by_name or self("tokens")):
            return 0
        names = self._cells.sample[:: len(self._cells.sample) // _PICTURES_TRIED + 1]
        found = sum(bool(self._sheet.has_picture(name)) for name in names)
        # Art arrives a few pictures at a time.
        return 1 if found and self("pictures") > 0.5 else min(1.5 * found / len(names), 1)

    # The neighbours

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
        depth = next((n for n, step in enumerate(path, 1) if mentions(step, "engine")), 0)
        if not depth:
            return False
        start = ": ".join(path[:depth]) + ": "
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


def _is_digits(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 10


def _is_code_name(cell: str) -> bool:
    return " " not in cell and (kinds.is_token(cell) or any(map(str.isdigit, cell)))


def _is_question(cell: str) -> bool:
    return cell.endswith(("?", "？"))


def _stem(name: str) -> str:
    """Return what a series such as `word1`, `word2` has in common, or blank for another name."""
    stem, found = re.subn(r"[\s_-]*(?:\d+|(?<=[ _-])[A-Fa-f])$", "", name)
    return stem if found else ""
