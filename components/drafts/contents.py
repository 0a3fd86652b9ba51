"""Find the files that a draft must hold, and the name that each has in it."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import components
from components import limits
from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.draft import GAME
from components.files.access import inside, read_bytes
from components.files.own_names import (
    BOOK_FILE,
    DRAFTS_FOLDER,
    OTHER_FOLDER_MARKS,
    OUTPUT_FOLDER,
    READING_SUFFIX,
    THEME_FILE,
)
from components.files.yaml_reader import Document
from components.language import fold
from components.loading.games import find_source, is_single_table
from components.loading.themes import theme_ids, typed_theme
from components.model.source import Source
from components.problems import NOWHERE, PnpError

_PNP = Path(os.path.abspath(components.__file__)).parent
_FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_DESIGN_FOLDERS = ("templates", "icons", "fonts")
_DESIGN_FILES = (*PICTURES, *_FONTS, ".yaml", ".yml", ".json")
_PICTURE_IN_MARKDOWN = re.compile(r"\]\(<?([^()>\"\n]+)")
_WORD_IN_MARKDOWN = re.compile(r"[\w./-]+")
"""Any of a rulebook's words may be a file's name, such as that of a worked example."""


class Root(NamedTuple):
    """A folder that the user has let the game read."""

    name: str
    folder: str
    suffixes: tuple[str, ...] = ("",)


class Contents:
    """The folders that a game reads from, and its options with each path as a draft names it."""

    def __init__(self, source: Source) -> None:
        path = Path(os.path.abspath(find_source(source)))
        self.table = path.name if is_single_table(source) else ""
        self.folder = path.parent if self.table else path
        self._roots = [Root(GAME, str(self.folder))]
        self._typed = {str(path)}
        """The files that the user named, which may be links to anywhere."""
        art = [self._art(number, folder) for number, folder in enumerate(source.art, start=1)]
        fonts = [self._font(number, name) for number, name in enumerate(source.font, start=1)]
        self.options = Source(
            name=self.table,
            encoding=source.encoding,
            delimiter=source.delimiter,
            font=tuple(fonts),
            placeholders=source.placeholders,
            table=source.table,
            art=tuple(map(Path, art)),
            theme=self._theme(source.theme) if source.theme else None,
            long_text=source.long_text,
        )

    def _art(self, number: int, given: Path) -> str:
        # Cells may name a picture by way of its folder, so the folder keeps its own name.
        folder = os.path.abspath(given)
        name = f"art-{number}/{os.path.basename(folder) or 'art'}"
        self._roots.append(Root(name, folder, (*PICTURES, ".json")))
        return name

    def _font(self, number: int, given: str) -> str:
        if not os.path.isfile(given.partition("#")[0]):
            return given.replace("\\", "/")  # a family, or a file in the game's folder
        folder, name = os.path.split(os.path.abspath(given))
        self._roots.append(Root(f"font-{number}", folder, _FONTS))
        self._typed.add(os.path.join(folder, name))
        return f"font-{number}/{name}"

    def _theme(self, given: str | Path) -> str:
        if isinstance(given, str) and fold(given) in theme_ids():
            return fold(given)
        folder = os.path.abspath(typed_theme(given).folder)
        name = f"theme/{os.path.basename(folder)}"
        self._roots.append(Root(name, folder))
        return name

    def named(self, paths: Iterable[Path]) -> dict[str, Path]:
        """Return those of `paths` that are the game's own files, by their names in a draft."""
        found = {}
        for path in map(os.path.abspath, paths):
            for root in self._roots:
                name = _name_in(root, path)
                if name and (path in self._typed or _lies_in(root, path)):
                    found[name] = Path(path)
        return found

    def still_there(self, names: Iterable[str]) -> dict[str, Path]:
        """Return the files of an earlier draft that exist today."""
        paths = []
        for name in names:
            for root in self._roots:
                if name.startswith(f"{root.name}/"):
                    with suppress(PnpError):
                        rest = name.removeprefix(f"{root.name}/")
                        paths.append(inside(Path(root.folder), rest, NOWHERE))
        return self.named(paths)

    def of_other_builds(self, manifest: Document, used: Iterable[Path]) -> dict[str, Path]:
        """Return what this build didn't read, but another variant or language may.

        The rest of the folder is left out, since it may hold gigabytes of anything.
        """
        names = [BOOK_FILE, *manifest.strings()]
        names += [name + READING_SUFFIX for name in names if "." in name]
        for rulebook in self._existing(name for name in names if name.lower().endswith(".md")):
            text = read_bytes(rulebook, limits.DOCUMENT_BYTES).decode(errors="replace")
            names += map(str.strip, _PICTURE_IN_MARKDOWN.findall(text))
            names += _WORD_IN_MARKDOWN.findall(text)

        folders = {self.folder / name for name in _DESIGN_FOLDERS}
        if manifest.data.get("variants") or manifest.data.get("languages"):
            pictures = (path for path in used if path.suffix.lower() in PICTURES)
            folders |= {path.parent for path in pictures if path.parent != self.folder}
        for folder in folders:
            if folder.is_relative_to(self.folder):
                files = filter(_is_design_file, folder.glob("*"))
                names += (path.relative_to(self.folder).as_posix() for path in files)
        return self.named(self._existing(names))

    def of_whole_design(self, used: Collection[Path]) -> dict[str, Path]:
        """Return the rest of a theme or of a table's templates, such as the backs and the box."""
        paths: list[Path] = []
        designs = {path.parent for path in used if path.name == THEME_FILE}
        if any(path.parent == self.folder / "templates" for path in used):
            designs.add(self.folder)
        for design in designs:
            paths.append(design / BOOK_FILE)
            # A theme's folder holds nothing else, but a table's may hold anything.
            for name in _DESIGN_FOLDERS if design == self.folder else (".", "*"):
                paths += design.glob(f"{name}/*")
        return self.named(path for path in paths if _is_design_file(path))

    def _existing(self, names: Iterable[str]) -> Iterator[Path]:
        for name in dict.fromkeys(names):
            # The first test is only a quick way past the words that name no file.
            if "." in name and ":" not in name and not name.startswith(("/", "\\")):
                with suppress(PnpError):
                    if os.path.isfile(self.folder / name):
                        yield inside(self.folder, name, NOWHERE)


def _is_design_file(path: Path) -> bool:
    is_passed_over = path.name.startswith(".") or path.parent.name == OUTPUT_FOLDER
    return path.suffix.lower() in _DESIGN_FILES and not is_passed_over


def _name_in(root: Root, path: str) -> str:
    """Return a file's name in a draft, or nothing if it is not one of this root's."""
    start = os.path.join(root.folder, "")
    if not (path.startswith(start) and path.lower().endswith(root.suffixes)):
        return ""
    steps = path.removeprefix(start).split(os.sep)
    # A table may lie in a folder that has pnp itself somewhere below it.
    is_pnps = path.startswith(f"{_PNP}{os.sep}") and not start.startswith(f"{_PNP}{os.sep}")
    # The search for pictures looks at these only to tell other games' folders from this one.
    marks_other_folder = len(steps) > 1 and steps[-1] in OTHER_FOLDER_MARKS
    if is_pnps or marks_other_folder or DRAFTS_FOLDER in steps or not os.path.isfile(path):
        return ""
    return "/".join([root.name, *steps])


def _lies_in(root: Root, path: str) -> bool:
    """A link that leads out of the folder was refused, and a draft must not take its file either."""
    return os.path.realpath(path).startswith(os.path.join(os.path.realpath(root.folder), ""))
