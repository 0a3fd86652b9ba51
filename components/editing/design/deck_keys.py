"""Say in the manifest which template draws a deck."""

from components.editing.game_files import GameFiles
from components.editing.yaml_edits import YamlText
from components.files.own_names import MANIFEST
from components.files.yaml_reader import KeyPath
from components.messages import tr
from components.model.game import PlainGame
from components.problems import InputError, Place, Problem


def set_deck_key(files: GameFiles, game: PlainGame, deck: str, key: str, value: str | None) -> None:
    """None removes it. A variant's own entry is changed only if it gives that key itself."""
    with files.yaml(MANIFEST) as manifest:
        entries = _entries(manifest, game.variant, deck)
        given = [path for path in entries if key in manifest.get(path)]
        if value is not None:
            manifest.set((*(given[-1] if given else entries[0]), key), value)
        for path in given if value is None else ():
            manifest.remove((*path, key))


def _entries(manifest: YamlText, variant: str | None, deck: str) -> list[KeyPath]:
    found: list[KeyPath] = []
    for decks in (("decks",), ("variants", variant or "", "decks")):
        listed = enumerate(manifest.get(decks) or ())
        found += [(*decks, index) for index, entry in listed if entry.get("id") == deck]
    if not found:
        message = tr("This deck is no longer in the game.")
        raise InputError(Problem("cannot-edit", message, place=Place(MANIFEST)))
    return found


def free_template(files: GameFiles, wanted: str) -> str:
    """Return a name that no template has, and that means nothing to pnp."""
    name, number = wanted, 1
    while name in _RESERVED or any(
        files.read(f"templates/{name}{end}") is not None for end in _ENDS
    ):
        number += 1
        name = f"{wanted}-{number}"
    return name


_RESERVED = ("styles", "default", "default-back", "default-box")
_ENDS = (".yaml", ".yml")
