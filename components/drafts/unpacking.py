"""Put a draft's files back in a folder, so that it can be read as any game is."""

from collections.abc import Callable
from pathlib import Path

from components.drafts.draft import GAME, Draft, is_kept_elsewhere
from components.drafts.file_store import FileStore
from components.drafts.history import History, history_of, place_of
from components.model.source import Source
from components.problems import file_error
from components.scratch_paths import SCRATCH_LOCK, make_scratch, name_scratch

_PHOTOGRAPHS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
"""These are most of a game's bytes, and hold no rule. So they are neither copied nor verified."""
_unpacked: dict[tuple[object, ...], Path] = {}


def unpacked(source: Source) -> Source:
    """Return a source that reads the draft which `source` asks for. It lasts as long as the process.

    The draft is read with the options that it was built with. A design that `source` asks for wins.
    """
    assert source.draft
    history = history_of(source)
    draft = history.draft(source.draft)
    # A game without an id of its own is called after its folder.
    name = GAME if draft.options.name else place_of(source).path.resolve().name
    folder = _scratch_copy(history, draft, name)
    own = source_in(draft, folder, folder.parent.parent)
    return own._replace(
        variant=source.variant,
        font=source.font or own.font,
        theme=source.theme or own.theme,
        long_text=source.long_text or own.long_text,
        placeholders=source.placeholders or own.placeholders,
        table=own.table._replace(look=source.table.look or own.table.look),
        settles=source.settles,
        draft=draft.number,
        history=history.folder,
        today=source.name,
    )


def _scratch_copy(history: History, draft: Draft, name: str) -> Path:
    key = (name, draft.number, *draft.files.items())
    with SCRATCH_LOCK:
        if key not in _unpacked or not _unpacked[key].is_dir():
            scratch = make_scratch(f"pnp-draft-{draft.number}-")
            folder = scratch / GAME / name
            for place in (folder, scratch):
                name_scratch(place, f"draft-{draft.number}")
            write_out(draft, folder, scratch, lambda *file: _for_reading(history.files, *file))
            _unpacked[key] = folder
        return _unpacked[key]


def _for_reading(files: FileStore, digest: str, target: Path) -> None:
    if target.suffix.lower() in _PHOTOGRAPHS:
        files.lend(digest, target)
    else:
        target.write_bytes(files.read(digest))


def write_out(
    draft: Draft, folder: Path, elsewhere: Path, put: Callable[[str, Path], None]
) -> None:
    """Call `put` with each file's digest and its place: in the game's `folder`, or `elsewhere`."""
    target = folder
    try:
        for target in (folder, *(elsewhere / art for art in draft.options.art)):
            target.mkdir(parents=True, exist_ok=True)
        for name, digest in draft.files.items():
            root, _, rest = name.partition("/")
            base = folder if root == GAME else elsewhere / root
            target = base / rest
            if not target.is_relative_to(base):  # as `C:` would not be, on Windows
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            put(digest, target)
    except OSError as error:
        raise file_error(target, error, writing=True) from None


def source_in(draft: Draft, folder: Path, elsewhere: Path) -> Source:
    """Return the source that reads what `write_out` wrote."""

    def placed(name: str) -> str:
        return str(elsewhere / name) if is_kept_elsewhere(name) else name

    options = draft.options
    return options._replace(
        name=folder / options.name,
        art=tuple(elsewhere / art for art in options.art),
        font=tuple(map(placed, options.font)),
        theme=placed(str(options.theme)) if options.theme else None,
    )
