"""Move a game's holds and rules into its rounds when it gets some, and back when it loses them."""

from components.editing.yaml_edits import YamlText
from components.files.yaml_reader import KeyPath
from rules.forms.trial import tried
from rules.forms.written import mapping
from rules.formulas.spelling import name_key
from rules.game import Game

_GAME, _ROUNDS = ("scoring",), ("scoring", "rounds")
_SCORED = ("holds", "table", "steps", "checks")


def into_rounds(manifest: YamlText, game: Game) -> None:
    """Each round is scored as the whole game was. If that can't be, the rounds start empty."""
    moved = YamlText(manifest.text, manifest.name)
    by = name_key(str(moved.get((*_GAME, "teams", "by")) or ""))
    for key in _SCORED:
        _move(moved, _GAME, _ROUNDS, key)
        _move(moved, (*_GAME, "teams"), (*_ROUNDS, "teams"), key)

    # The teams stay together, so what makes them is held for the whole game.
    for key in list(mapping(moved.get((*_ROUNDS, "holds")))):
        if by and name_key(key) in by:
            _move(moved, (*_ROUNDS, "holds"), (*_GAME, "holds"), key)
    if not tried(moved.get(_GAME), game).problems:
        manifest.text, manifest.data = moved.text, moved.data


def out_of_rounds(manifest: YamlText) -> None:
    for key in (*_SCORED, "wins_if", "out_if"):
        _move(manifest, _ROUNDS, _GAME, key)
    for key in list(mapping(manifest.get((*_ROUNDS, "teams")))):
        _move(manifest, (*_ROUNDS, "teams"), (*_GAME, "teams"), key)
    manifest.remove(_ROUNDS)


def _move(manifest: YamlText, source: KeyPath, target: KeyPath, key: str) -> None:
    """What is moved comes before whatever the target has under that key."""
    moved, there = manifest.get((*source, key)), manifest.get((*target, key))
    if not moved:
        return
    if not there:
        manifest.move_key(source, key, target)
        return
    if isinstance(moved, list):
        for at, item in enumerate(moved):
            manifest.insert((*target, key), at, item)
    else:
        for name in list(mapping(moved)):
            manifest.move_key((*source, key), name, (*target, key))
    manifest.remove((*source, key))
