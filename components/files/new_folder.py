"""Make a folder that doesn't exist yet, completely or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from components.files.access import refuse_existing
from components.files.outputs import require_folder
from components.files.partial_files import clear_abandoned, partial_in
from components.problems import file_error


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a hidden folder beside `folder` to be filled, and rename it if the block succeeds."""
    refuse_existing(folder)
    require_folder(folder.parent)
    new_parents = [parent for parent in folder.parents if not os.path.lexists(parent)]
    clear_abandoned(folder.parent)
    try:
        with partial_in(folder.parent, folder.name) as partial:
            partial.mkdir()
            yield partial
            refuse_existing(folder)
            partial.rename(folder)
    except OSError as error:
        raise file_error(folder, error, writing=True) from None
    finally:
        for parent in new_parents:
            with suppress(OSError):
                parent.rmdir()  # removes it only if it is empty
