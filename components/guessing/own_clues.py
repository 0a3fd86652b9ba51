"""The clues to a column's part that come from its own heading and cells."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property

from components.guessing import cell_kinds as kinds
from components.guessing import program_cells as program
from components.guessing.human_writing import is_cryptic, is_more_than_words
from components.model.design.colors import is_color_code
from components.model.design.items import item_names
from components.tables.contents import is_number, is_picture_name
from components.tables.profiles import Profile
from components.tables.vocabulary import (
    hints_in,
    meanings_in,
    meanings_of,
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
    "ones": lambda cell: kinds.copies(cell) == 1,
    "zeros": lambda cell: kinds.is_count(cell) and not kinds.copies(cell),
    "few_copies": lambda cell: 1 <= kinds.copies(cell) <= 4,
    "many_copies": lambda cell: kinds.copies(cell) > 12,
    "times": lambda cell: kinds.is_count(cell) and not set(cell).isdisjoint("xX×"),
    "calculated": kinds.is_calculated,
    "color_codes": is_color_code,
    "pictures": is_picture_name,
    "links": kinds.is_link,
    "tokens": kinds.is_token,
    "formulas": kinds.is_formula,
    "worded": program.has_sentence,
    "holds_words": program.quotes_a_sentence,
    "shouted": program.is_shouted,
    "triggers": program.is_trigger,
    "files": kinds.is_a_file,
}
"""The clues that are the share of the cells which pass a test."""
_ALL: dict[str, Test] = {
    "ticks": kinds.is_tick,
    "all_counts": kinds.is_count,
    "only_x": lambda cell: cell in ("X", "x"),
    "paths": kinds.is_path,
    "all_links": kinds.is_link,
    "all_pictures": is_picture_name,
    "all_names": lambda cell: kinds.is_token(cell) or (cell.islower() and cell.isidentifier()),
    "all_labels": lambda cell: kinds.is_brief(cell) and not kinds.is_prose(cell),
    "names_templates": kinds.names_a_template,
    "all_code": kinds.is_code,
    "serials": program.is_serial,
    "in_folders": program.is_in_folders,
    "only_formulas": lambda cell: kinds.is_formula(cell) or is_number(cell),
}
"""The clues that hold only if every cell passes. A column is left off only on one of these."""
_DESCRIBING = {"type", "suit", "subtype", "color", "image", "icon", "flavor", "notes", "layout"}
_MOST_ITEMS = 16
_BRIEFS_TRIED = 16


class OwnClues:
    """Call it with a clue's name. Each is worked out once, when it is first asked for."""

    def __init__(self, profile: Profile) -> None:
        self.profile, self._cells = profile, profile.contents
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

    def _mistaken_ids(self) -> bool:
        """Under the very word "id", a stray repeat is a mistake, and is reported as one."""
        repeats = self._cells.filled - len(self._cells.values)
        is_id = self("field id") and "id" in words_of(self.profile.name)
        return bool(is_id) and 0 < repeats <= max(1, self._cells.filled / 10)

    def _counts_cards(self) -> bool:
        """As "Number of cards" and "# in deck" do."""
        first, *rest = words_of(self.profile.name) or [""]
        counting = says(first, "maybe_count") or says(first, "likely_count")
        return counting and bool(rest) and all(says(word, "filler") for word in rest)

    def _only_counting(self) -> bool:
        """As "Qty to print" is. With any other word, it may count something else."""
        return all(says(w, "copies") or says(w, "filler") for w in words_of(self.profile.name))

    def _only_fillers(self) -> bool:
        """As "In deck" and "Cards" are."""
        words = words_of(self.profile.name)
        is_other = self("means title") or self("field id") or self("means type")
        return bool(words) and not is_other and all(says(word, "filler") for word in words)

    def _headed_by_its_sum(self) -> bool:
        name = self.profile.name
        if not name.isdecimal() or len(name) > 5:
            return False
        return int(name) > max(self._cells.rows, *map(kinds.copies, self._cells.values), 0)

    def _grouped(self) -> bool:
        return bool(self.profile.group)

    def _on_back(self) -> bool:
        return self.profile.on_back

    # The cells

    def _full(self) -> float:
        return self._cells.fullness

    def _varied(self) -> float:
        return self._cells.variety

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

    def _numbered_codes(self) -> bool:
        """Whether each cell is the same few letters and a number of its own: `c1`, `c2`, `c3`."""
        if not (self("many_rows") and self("codes")):
            return False
        stems = {cell.rstrip("0123456789") for cell in self._cells.values}
        return len(stems) == 1 and any(map(str.isalpha, stems.pop()))

    def _switches(self) -> bool:
        """Whether it says yes of some rows, and not of others."""
        switches = self._cells.share(lambda cell: kinds.is_tick(cell) or cell in ("0", "1"))
        return switches > 0.9 and (len(self._cells.values) > 1 or self._cells.fullness < 1)

    def _ranks(self) -> bool:
        """Whether it has five or more numbers about equally often, as ranks do."""
        values = self._cells.values
        if len(values) < 5 or not self._cells.all(_is_digits):
            return False
        numbers, most, least = list(map(int, values)), max(values.values()), min(values.values())
        is_run = max(numbers) - min(numbers) < len(numbers)
        return (is_run and most <= 2.5 * least) or most == least > 1

    def _some_tokens(self) -> bool:
        return self._cells.share(lambda cell: kinds.is_token(cell[:1].lower() + cell[1:])) > 0.1

    def _all_tokens(self) -> bool:
        """Whether all are a program's names. Some may be plain words, as `white` is beside `#eee`."""
        return bool(self("all_names")) and any(map(kinds.is_token, self._cells.values))

    def _scripts(self) -> bool:
        """Whether it is a program's code. Some of its cells may be a bare word, such as `ward`."""
        return self("worded") < 0.1 and self._cells.share(program.is_script) > 0.25

    def _nested(self) -> bool:
        return self._cells.share(lambda cell: cell.startswith(("[[", "[{", '["', '{"'))) > 0.25

    def _identifiers(self) -> bool:
        """Whether it is a program's names, of which some may be one plain word."""
        if self("worded") or self("sentences") or self("pictures"):
            return False
        return self._cells.share(program.is_identifier) > 0.25

    def _cryptic(self) -> bool:
        return self._is_much_of(is_cryptic)

    def _more_than_words(self) -> bool:
        return self._is_much_of(is_more_than_words)

    def _is_much_of(self, test: Callable[[str], bool]) -> bool:
        """Whether hardly any cell is a sentence, and many of the different values pass `test`."""
        sample = self._cells.sample
        if self("worded") >= 0.1 or self("pictures") > 0.5 or self._cells.filled < 2:
            return False
        return 4 * sum(map(test, sample)) > len(sample)

    def _mostly_files(self) -> bool:
        """Whether it is addresses or paths, apart from a few remarks such as "own photo"."""
        return self("files") > 0.7 and self("pictures") < 0.5 and self("worded") < 0.1

    def _gapless(self) -> bool:
        return self._cells.fullness == 1

    def _mostly_zeros(self) -> bool:
        if self("many_rows"):
            return self("zeros") > 0.5
        return self._cells.filled > 2 and self("zeros") == 1

    def _often_none(self) -> bool:
        return self("full") * (1 - self("zeros")) < 0.8

    def _sparse(self) -> bool:
        return self._cells.fullness < 0.6

    def _near_its_sum(self) -> bool:
        """Whether the number that heads it is its sum, or was before a few edits."""
        if not self("headed_by_its_sum"):
            return False
        total = sum(kinds.copies(cell) * uses for cell, uses in self._cells.values.items())
        return 0.75 < int(self.profile.name) / (total or 1) < 1.33

    def _many_values(self) -> bool:
        return len(self._cells.values) >= 6

    def _measures(self) -> float:
        """The share of its cells that are no figures for a player, as 0.85, 340 and 12px are."""
        return self._cells.share(kinds.is_measure)

    def _art_briefs(self) -> bool:
        if self("long") <= 0.5 or self("pictures") or self("links"):
            return False
        tried = self._cells.sample[:: len(self._cells.sample) // _BRIEFS_TRIED + 1]
        return 4 * sum(map(kinds.is_art_brief, tried)) > len(tried)

    def _some_formulas(self) -> bool:
        return self("formulas") > 0.25

    def _items(self) -> bool:
        """Whether cells list a few resources, over and over."""
        if self("numbers") > 0.5 or self("long") > 0.3 or self("sentences") or self("pictures"):
            return False
        if any(mark in cell for cell in self._cells.sample for mark in "{[#"):
            return False  # they are codes already
        lists = [list(item_names(cell)) for cell in self._cells.sample]
        uses = Counter(name for names in lists for name in names)
        has_doubles = any(len(set(names)) < len(names) for names in lists)
        # In `main_pile` and `side_pile`, no word ever stands alone.
        alone = {names[0] for names in lists if len(names) == 1}
        mixed = [names for names in lists if len(names) > 1 and alone.issuperset(names)]
        is_few = len(uses) <= _MOST_ITEMS and all(" " not in name for name in uses)
        return is_few and (has_doubles or len(mixed) > 1)


def _is_digits(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 10


def _is_code_name(cell: str) -> bool:
    return " " not in cell and (kinds.is_token(cell) or any(map(str.isdigit, cell)))
