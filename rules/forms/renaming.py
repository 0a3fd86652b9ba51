"""Make a scoring call a renamed column by its new name, where that can't change a score.

Where a name might also mean something else, the scoring stays, and the column answers to both.
"""

import re
from collections.abc import Callable, Iterator

from components.editing.tables.column_uses import mentions
from components.editing.tables.list_text import rename_key
from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath
from components.model.game import Deck
from rules.forms.entry_forms import forms
from rules.forms.game_words import GameWords, as_written
from rules.forms.trial import tried
from rules.forms.written import Data, mapping
from rules.formulas.columns import Columns
from rules.formulas.names import BUILT_IN
from rules.formulas.spelling import name_key
from rules.formulas.syntax import with_name_replaced
from rules.game import Game

_ROOT = "scoring"
_NO_FORMULAS = ("decks", "choice", "options", "one of", "span", "short", "words")
_WORDING = ("label", "say")
_READ_OTHERWISE = ("id", "count", "deck", "title", "text", "flavor", "row", "column", "position")


def follow_column(manifest: YamlText, game: Game, deck: Deck, old: str, new: str) -> None:
    """`old` and `new` are headings, and `game` still has the old one."""
    scoring = mapping(manifest.get((_ROOT,)))
    if not scoring or not _is_only_a_column(scoring, game, deck, old, new):
        return
    if _is_spelt_two_ways(scoring, game, old):
        return
    changes: dict[KeyPath, str] = {}
    for path, text in _texts(scoring, ()):
        if any(key in _WORDING for key in path):
            changed = new if text == old else text
        else:
            changed = _renamed(text, old, new) if _is_formula(path) else text
            is_left = mentions(with_name_replaced(changed, _names(new), ""), old)
            is_bound = re.search(rf"(?i)\bfor\s+{re.escape(as_written(new))}(?!\w)", changed)
            if is_left or is_bound or with_name_replaced(text, _names(new), "") != text:
                return
        if changed != text:
            changes[path] = changed
    for path, text in changes.items():
        manifest.set((_ROOT, *path), text)
    for key in filter(_names(old), list(mapping(scoring.get("blanks")))):
        rename_key(manifest, (_ROOT, "blanks", key), name_key(new))


def _names(heading: str) -> Callable[[str], bool]:
    return lambda name: name_key(name) == name_key(heading)


def _renamed(formula: str, old: str, new: str) -> str:
    if formula.casefold() == old.casefold():  # a key that takes a column may have its heading
        return as_written(new)
    return with_name_replaced(formula, _names(old), as_written(new))


def _is_only_a_column(scoring: Data, game: Game, deck: Deck, old: str, new: str) -> bool:
    """Return whether the old name means this column and nothing else, and the new one is free."""
    columns, trial = Columns(game), tried(scoring, game)
    is_varied = any(each.scoring or each.decks for each in game.manifest.variants.values())
    if (
        is_varied
        or trial.problems
        or columns.has(new)
        or not columns.has(old)
        or old not in deck.columns
    ):
        return False

    words = GameWords(game, scoring)
    taken = {*BUILT_IN, *_READ_OTHERWISE, *game.sets, *(each.id for each in game.decks)}
    taken.update(name.name for name in (*words.holds, *words.named))
    taken.update((*words.card_marks, *(key for _, key, _ in words.carried())))
    for other in game.decks:
        for heading, fields in other.columns.items():
            if (other.id, heading) != (deck.id, old):
                taken.update((heading, *fields))
    for card in game.cards():
        if card.deck != deck.id:
            taken.update(card.fields)
        for field in card.fields:
            cell = card.text(field).en
            taken.update(re.split("[,;、]", cell))  # a formula may have a value without quotes
        formulas = " ".join(columns.text(card, field).en for field in trial.formula_fields)
        if mentions(formulas, old) or mentions(formulas, new):
            return False
    is_prose = deck.columns[old][0] in _READ_OTHERWISE
    return not is_prose and {name_key(old), name_key(new)}.isdisjoint(map(name_key, taken))


def _is_spelt_two_ways(scoring: Data, game: Game, old: str) -> bool:
    """A blank's value holds for one spelling of a column, so two must not become one."""
    columns, is_old = Columns(game), _names(old)
    given = {columns.field(key) for key in filter(is_old, mapping(scoring.get("blanks")))}

    def is_another(name: str) -> bool:
        return is_old(name) and bool(given - {columns.field(name)})

    formulas = (text for path, text in _texts(scoring, ()) if _is_formula(path))
    return any(with_name_replaced(text, is_another, "") != text for text in formulas)


def _is_formula(path: KeyPath) -> bool:
    keys = [key for key in path if isinstance(key, str) and key not in ("rounds", "teams")]
    if not keys:  # `teams: crew`
        return False
    if keys == ["ties"] or _names_a_limit(keys):
        return True
    if keys[0] not in ("steps", "ties", "checks") or len(keys) < 2:
        return False
    blanks = [form.blanks[keys[1]] for form in forms()[keys[0]] if keys[1] in form.blanks]
    return bool(blanks) and all(blank.kind not in _NO_FORMULAS for blank in blanks)


def _names_a_limit(keys: list[str]) -> bool:
    """Return whether it is `most` or `among` of something that cards carry, or `eggs: nest`."""
    is_carried = keys[0] in ("holds", "table") and keys[2:3] == ["carries"]
    return is_carried and len(keys) > 3 and keys[4:] in ([], ["most"], ["among"])


def _texts(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(value, (*path, key))
