"""Change one entry of a manifest's scoring, and refuse a change that would break the game."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath
from components.files.yaml_writing import OnLines
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem
from rules.declared.declaration import ruling_id
from rules.forms.game_words import GameWords, as_written
from rules.forms.menus import FIRST_GOAL
from rules.forms.settings import SETTINGS, change_keys
from rules.forms.staging import into_rounds, out_of_rounds
from rules.forms.trial import tried
from rules.forms.written import (
    CONDITIONS,
    NO_STEPS_YET,
    STAGES,
    Data,
    adds_up_a_column,
    as_list,
    at_path,
    every_hold,
    has_aims,
    has_steps,
    mapping,
    own_lists,
    spelt_out,
    stages,
    summed_column,
)
from rules.formulas.spelling import name_key
from rules.game import Game

_ROOT = "scoring"
_MOVED_ON = Problem(
    "changed-meanwhile", tr("The scoring has changed meanwhile. Look at it, and try again.")
)
_GONE_IF_EMPTY = (
    *("holds", "table", "steps", "checks", "wins_if", "out_if", "teams", "rounds", "carry"),
    *("ties", "numbers", "blanks", "grades", "rulings"),
)


class Change(Model):
    action: Literal["set", "add", "remove", "move"]
    path: list[int | str] = Field(min_length=1, max_length=4)
    """From `scoring` to the entry. To `add` a named entry, it ends with the name as typed."""
    value: Any = None
    was: Any = None
    """The entry that the user was looking at, so that no other is changed in its place.

    One that is set by its name needs none.
    """
    to: int = Field(0, ge=0)


def apply_change(manifest: YamlText, change: Change, game: Game) -> list[tuple[str, Problem]]:
    """Make the change, and return the problems that it brings, each with its key in the entry."""
    before = manifest.get((_ROOT,))
    shown = spelt_out(before, game)
    if len(change.path) == 2 and change.path[0] in SETTINGS:
        return _change_a_setting(manifest, change, shown, game)
    path = _checked_path(change, shown)
    _write_out(manifest, shown, path)
    if path == ("rounds",) and change.action == "remove":
        out_of_rounds(manifest)
    else:
        _make(manifest, change, (_ROOT, *path))
    _keep_the_meaning(manifest, shown, change, game)
    if path[0] != "blanks":
        _drop_unused_blanks(manifest, game)
    _tidy(manifest, game)

    trial = tried(manifest.get((_ROOT,)), game)
    own = trial.under(path) if change.action in ("set", "add") else []
    if own or not trial.problems or tried(before, game).problems:
        return own  # a scoring that was broken is mended one entry at a time
    return [("", problem) for problem in trial.problems]


def _change_a_setting(
    manifest: YamlText, change: Change, shown: Data, game: Game
) -> list[tuple[str, Problem]]:
    name, at = change.path
    setting, before = SETTINGS[str(name)], manifest.get((_ROOT,))
    entries = dict(enumerate(setting.entries(shown)))
    is_new = change.action == "add"
    if change.action == "move" or not (
        is_new or (at in entries and entries[int(at)] == change.was)
    ):
        raise InputError(_MOVED_ON)
    old, new = {} if is_new else mapping(change.was), mapping(change.value)
    if bool(new) == (change.action == "remove"):
        raise InputError(_MOVED_ON)

    starts_rounds = name == "endings" and "rounds" not in shown
    _write_out(manifest, shown, ("holds", "teams") if starts_rounds else setting.path)
    if starts_rounds:
        manifest.set((_ROOT, "rounds"), OnLines(new))
        into_rounds(manifest, game)
    else:
        setting.write(manifest, (_ROOT, *setting.path), old, new)
    if name == "rulings":
        _drop_lost_readings(manifest, game)
    _tidy(manifest, game)

    earlier = {(problem.code, problem.message) for problem in tried(before, game).problems}
    problems = tried(manifest.get((_ROOT,)), game).problems
    brought = [problem for problem in problems if (problem.code, problem.message) not in earlier]
    return [(_key_at_fault(problem, new), problem) for problem in brought]


def _key_at_fault(problem: Problem, entry: Data) -> str:
    key = problem.place.key.rpartition(".")[2]
    return key if key in entry else ""


def _drop_lost_readings(manifest: YamlText, game: Game) -> None:
    """The game may have chosen a reading that has just been renamed or deleted."""
    readings = set()
    for name, ruling in mapping(manifest.get((_ROOT, "rulings"))).items():
        names = mapping(mapping(ruling).get("readings"))
        readings |= {(ruling_id(name), ruling_id(reading)) for reading in names}

    def lost(chosen: Mapping[str, str]) -> list[str]:
        return [key for key in chosen if (ruling_id(key), ruling_id(chosen[key])) not in readings]

    for name, variant in game.manifest.variants.items():
        if not variant.scoring and lost(variant.rulings):
            message = tr("The variant '{name}' plays by this reading, so it stays.", name=name)
            raise InputError(Problem("in-use", message))
    for key in lost(mapping(manifest.get(("rulings",)))):
        manifest.remove(("rulings", key))
    if manifest.get(("rulings",)) == {}:
        manifest.remove(("rulings",))


def _checked_path(change: Change, shown: Data) -> KeyPath:
    *above, last = change.path
    holder: Any = shown
    for step in above:
        holder = mapping(holder).get(str(step))
    entries: dict[Any, Any] = mapping(holder)
    if isinstance(holder, list):
        entries = dict(enumerate(holder))

    if change.action != "add":
        is_there = last in entries or (change.action == "set" and isinstance(last, str))
        can_move = isinstance(last, int) and change.to < len(entries)
        needs_was = isinstance(last, int) or "was" in change.model_fields_set
        if not is_there or (needs_was and entries.get(last) != change.was):
            raise InputError(_MOVED_ON)
        if change.action == "move" and not can_move:
            raise InputError(_MOVED_ON)
        return *above, last
    is_listed = bool(above) and above[-1] in ("steps", "ties", "checks", *CONDITIONS)
    if is_listed != isinstance(last, int):
        raise InputError(_MOVED_ON)
    if isinstance(last, int):
        return *above, min(max(last, 0), len(entries))
    taken = {name_key(name) for name in (*every_hold(shown), *entries)}
    name, number = name_key(last), 1
    while name in taken:
        number += 1
        name = f"{name_key(last)}_{number}"
    return *above, name


def _write_out(manifest: YamlText, shown: Data, path: KeyPath) -> None:
    """Write down the defaults that the change builds on, which it would otherwise replace."""
    keys = ["blanks", "steps"]
    if "holds" in path or "table" in path:
        keys.insert(0, "holds")
    if "ties" in path:
        keys.append("ties")
    if not mapping(manifest.get((_ROOT,))):
        # The steps come along, so that the section is started as a block and not on one line.
        manifest.set((_ROOT,), {"steps": NO_STEPS_YET})
    for key in keys:
        if key in shown and manifest.get((_ROOT, key)) != shown[key]:
            manifest.set((_ROOT, key), OnLines(shown[key]) if key == "holds" else shown[key])
    if "steps" not in shown and manifest.get((_ROOT, "steps")) == NO_STEPS_YET:
        manifest.set((_ROOT, "steps"), [])
    _write_in_full(manifest, shown, path)


def _write_in_full(manifest: YamlText, shown: Data, path: KeyPath) -> None:
    """Teams and conditions have short forms, which take no further keys or entries."""
    for stage in STAGES if "teams" in path or path == ("rounds",) else ():
        typed = manifest.get((_ROOT, *stage))
        if stage and typed and not isinstance(typed, dict):
            manifest.set((_ROOT, *stage), OnLines(mapping(at_path(shown, stage))))
    if len(path) > 1 and path[-2] in CONDITIONS:
        conditions = as_list(at_path(shown, path[:-1]))
        if conditions and manifest.get((_ROOT, *path[:-1])) != conditions:
            manifest.set((_ROOT, *path[:-1]), conditions)


def _make(manifest: YamlText, change: Change, path: KeyPath) -> None:
    last, old = path[-1], manifest.get(path)
    if change.action == "remove":
        manifest.remove(path)
    elif change.action == "move":
        manifest.move(path[:-1], int(last), change.to)
    elif change.action == "add" and isinstance(last, int):
        manifest.insert(path[:-1], last, change.value)
    elif change.action == "add" and not manifest.get(path[:-1]):
        manifest.set(path[:-1], OnLines({str(last): change.value}))
    elif isinstance(old, dict) and isinstance(change.value, dict):
        change_keys(manifest, path, old, change.value)
    else:
        manifest.set(path, change.value)


def _keep_the_meaning(manifest: YamlText, before: Data, change: Change, game: Game) -> None:
    scoring = mapping(manifest.get((_ROOT,)))

    # A step that meant the only list of cards must name it, once there is a second.
    lists_before = {path: own_lists(stage) for path, stage in stages(before)}
    for path, stage in stages(scoring):
        lists = lists_before.get(path, [])
        if len(lists) == 1 < len(own_lists(stage)):
            _name_the_list(manifest, path, as_written(lists[0]), game)

    # Players who play together need something to play for. The page shows it, to be changed.
    if scoring.get("wins") == "together" and not (has_aims(scoring) or scoring.get("grades")):
        manifest.set((_ROOT, "goal"), FIRST_GOAL)

    # A card with nothing in the column that is added up scores nothing. The page shows this.
    column = mapping(change.value).get("sum")
    if isinstance(column, str) and column != mapping(change.was).get("sum"):
        said = {name_key(key) for key in mapping(scoring.get("blanks"))}
        if name_key(column) not in said and GameWords(game, scoring).has_blanks(column):
            manifest.set((_ROOT, "blanks", name_key(column)), "0")


def _name_the_list(manifest: YamlText, stage: KeyPath, name: str, game: Game) -> None:
    trial = tried(manifest.get((_ROOT,)), game)
    for index in range(len(as_list(manifest.get((_ROOT, *stage, "steps"))))):
        step = (*stage, "steps", index)
        is_unsaid = manifest.get((_ROOT, *step, "of")) is None
        if is_unsaid and any(key == "of" for key, _ in trial.under(step)):
            manifest.set((_ROOT, *step, "of"), name)


def _drop_unused_blanks(manifest: YamlText, game: Game) -> None:
    scoring = dict(mapping(manifest.get((_ROOT,))))
    blanks = mapping(scoring.pop("blanks", None))
    # A variant's own rules may need them.
    if not blanks or any(variant.scoring for variant in game.manifest.variants.values()):
        return
    trial = tried(scoring, game)
    read = {name_key(field) for field in trial.fields}
    for key in () if trial.problems else list(blanks):
        if name_key(key) not in read:
            manifest.remove((_ROOT, "blanks", key))


def _tidy(manifest: YamlText, game: Game) -> None:
    for stage in (("rounds", "teams"), ("rounds",), ("teams",), ()):
        entries = mapping(manifest.get((_ROOT, *stage)))
        for key in (key for key in _GONE_IF_EMPTY if key in entries and not entries[key]):
            manifest.remove((_ROOT, *stage, key))
    scoring = mapping(manifest.get((_ROOT,)))
    if has_steps(scoring) or "rounds" in scoring:
        return
    if has_aims(scoring) and not (adds_up_a_column(scoring) and summed_column(game)):
        return
    has_nothing_else = mapping(manifest.get((_ROOT,))).keys() <= {"steps", "blanks"}
    if has_nothing_else and game.decks and not summed_column(game):
        manifest.remove((_ROOT,))
    else:
        manifest.set((_ROOT, "steps"), NO_STEPS_YET)
