"""A CSV file in; rows of named cells out."""

import csv
import io
from pathlib import Path
from typing import Any

from components import limits
from components.decoding import decode
from components.files import read_bytes
from components.language import LANGS
from components.problems import Place
from components.rows import Row


def read_table(path: Path) -> list[Row]:
    text = decode(read_bytes(path, limits.TABLE_BYTES), str(path))
    rows = []
    for number, record in enumerate(csv.DictReader(io.StringIO(text), restval=""), start=2):
        cells: dict[str, Any] = {}
        for column, cell in record.items():
            name, _, lang = column.rpartition("_")
            if lang in LANGS:
                cells.setdefault(name, {})[lang] = cell
            else:
                cells[column] = cell
        rows.append(Row(cells, Place(str(path), number)))
    return rows
