"""Find a table's pictures in the project that pnp is run in, as in `img/` beside `data/cards.csv`.

The user gave the current folder only if it is a project's. A table never chooses where to look.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from components.art.picture_index import PictureFolder, PictureIndex, without_root
from components.files.links.addresses import is_address
from components.files.own_names import MANIFEST
from components.language import fold
from components.messages import tr
from components.problems import Place, Problem
from components.tables.contents import Contents, is_picture_name
from components.tables.grids import Grid
from components.tables.vocabulary import hints_in

_OF_A_HOME = "desktop, documents, downloads"
_PERSONAL = (
    f"{_OF_A_HOME}, my documents, download, pictures, my pictures, photos, dcim, tmp, temp, "
    "dropbox, my drive, google drive, icloud drive, com~apple~clouddocs, nextcloud, "
    "schreibtisch, dokumente, bilder, bureau, téléchargements, escritorio, documentos, descargas, "
    "imágenes, scrivania, documenti, scaricati, immagini, área de trabalho, imagens, bureaublad, "
    "documenten, afbeeldingen, pulpit, dokumenty, pobrane, obrazy, рабочий стол, документы, "
    "загрузки, изображения, デスクトップ, ドキュメント, ダウンロード, ピクチャ, 桌面, 文档, 下载, 图片, "
    "바탕화면, 문서, 다운로드, 사진"
)
"""The folders that hold anything at all. Linux names them in the user's language."""
_ROWS_TRIED = 60
_FOLDERS_TRIED = 8
_FILES_TRIED = 5000
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def project_art(table: Path, grids: Iterable[Grid]) -> list[Path]:
    """Return the folders that have most of the pictures of a column, where the table's has not."""
    folder = Path(os.path.realpath(table.parent))
    root = _project_of(folder)
    if root is None:
        return []
    project, own = PictureFolder(root), PictureIndex(folder)
    taken: list[Path] = []
    for names in (names for grid in grids for names in _picture_columns(grid)):
        is_here = 2 * _found(names, own) > len(names)
        if not is_here and (art := _folder_with(names, project, folder)) and art not in taken:
            taken.append(art)
    return [Path(os.path.relpath(art)) for art in taken]


def art_taken(folder: Path, place: Place) -> Problem:
    name = folder.as_posix()
    message = tr("The table's pictures are taken from the folder '{folder}'.", folder=name)
    fix = tr("To take them from another, give --art FOLDER.")
    return Problem("project-art", message, fix, place, "warning", name)


def _project_of(folder: Path) -> Path | None:
    """Return the current folder, if it is a project that has `folder` somewhere below it."""
    try:
        current = Path(os.path.realpath(os.getcwd()))
    except OSError:
        return None
    if current not in folder.parents:
        return None
    way = [folder, *folder.parents[: folder.parents.index(current) + 1]]
    # A repository is a whole project, and those beside it are other people's.
    end = next((n for n, step in enumerate(way) if os.path.lexists(step / ".git")), len(way) - 1)
    is_project = end > 0 and not any(map(_is_personal, way[: end + 1]))
    return way[end] if is_project and not _is_a_home(way[end]) else None


def _is_personal(folder: Path) -> bool:
    name = fold(folder.name)
    return name in fold(_PERSONAL).split(", ") or name.startswith("onedrive")


def _is_a_home(folder: Path) -> bool:
    """Return whether it is a drive's root, anybody's home, or a folder above the user's."""
    with suppress(RuntimeError):  # there may be no home
        if Path(os.path.realpath(Path.home())).is_relative_to(folder):
            return True
    usual = sum(os.path.isdir(folder / name.title()) for name in _OF_A_HOME.split(", "))
    return usual > 1 or folder == folder.parent or os.path.ismount(folder)


def _picture_columns(grid: Grid) -> Iterator[list[str]]:
    """Yield the different names in each column of files, or under a heading such as "Image"."""
    rows = [cells for _, cells in grid.lines[:: len(grid.lines) // _ROWS_TRIED + 1]]
    for at in range(max(map(len, rows), default=0)):
        cells = [row[at] for row in rows if at < len(row) and row[at]]
        if len(cells) < 2:
            continue
        is_headed = hints_in(cells[0])[:1] in (("image",), ("icon",))
        if is_headed or 2 * sum(map(is_picture_name, cells)) >= len(cells):
            yield [name for name in Contents(cells[1:]).sample if not is_address(name)]


def _folder_with(names: list[str], project: PictureFolder, table_folder: Path) -> Path | None:
    """Return the innermost folder that has the most of them, unless another has as many."""
    holders: Counter[PurePosixPath] = Counter()
    for name in names:
        paths = project.find(without_root(name).rpartition("/")[2])
        # The last of the parents is the whole project.
        holders.update({above for path in paths for above in PurePosixPath(path).parents[:-1]})
    likely = [folder for folder, held in holders.items() if 2 * held > len(names)]
    likely = [each for each in likely if not _is_another_games(project.folder / each, table_folder)]
    likely.sort(key=lambda folder: (-holders[folder], -len(folder.parts), folder))
    found = {
        folder: _found(names, PictureIndex(table_folder, [project.folder / folder]))
        for folder in likely[:_FOLDERS_TRIED]
    }
    most = max(found.values(), default=0)
    best = [folder for folder, count in found.items() if count == most]
    innermost = [folder for folder in best if not any(folder in other.parents for other in best)]
    return project.folder / innermost[0] if len(innermost) == 1 and 2 * most > len(names) else None


def _is_another_games(art: Path, table_folder: Path) -> bool:
    """A folder of games is no project. Another game's `1.png` would match any table's."""
    apart = (folder for folder in (art, *art.parents) if not table_folder.is_relative_to(folder))
    return any(_has_cards(folder) for folder in apart)


def _has_cards(folder: Path) -> bool:
    """Look one folder down too, where a game's `data/` lies beside its `img/`."""
    files = (
        path for pattern in ("*", "*/*") for path in islice(folder.glob(pattern), _FILES_TRIED)
    )
    return any(path.name == MANIFEST or path.suffix.lower() in _TABLES for path in files)


def _found(names: list[str], index: PictureIndex) -> int:
    return sum(len(index.find(name)) == 1 for name in names)
