"""Read a tableau from a file, or from bytes."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.files.pasted_yaml import parse_typed
from components.files.yaml_reader import Document
from components.problems import FileError
from rules.tableau.brackets import groups
from rules.tableau.keys import PROSE

_IN_PROSE = re.compile(rf"(?:{'|'.join(sorted(PROSE))})[:：][^,，}}]*$", re.IGNORECASE)


def read_tableau(file: str) -> Document:
    return parse_tableau(read_bytes(Path(file), limits.DOCUMENT_BYTES), file)


def parse_tableau(data: bytes, name: str) -> Document:
    decoded = decode(data, name)
    return replace(_parsed(decoded.text, name), warnings=decoded.warnings)


def _parsed(text: str, name: str) -> Document:
    """YAML refuses the colon of `Robin (eggs: 2)`, which means what `Robin (eggs= 2)` does."""
    try:
        return parse_typed(text, name, PROSE)
    except FileError:
        mended = "\n".join(map(_without_colons_in_brackets, text.split("\n")))
        if mended != text:
            with suppress(FileError):
                return parse_typed(mended, name, PROSE)
        raise


def _without_colons_in_brackets(line: str) -> str:
    """Quoted text, a name and a note keep theirs."""
    for start, end in groups(line):
        if not _IN_PROSE.search(line[:start]) and line.count('"', 0, start) % 2 == 0:
            line = line[:start] + re.sub("[:：]", "=", line[start:end]) + line[end:]
    return line
