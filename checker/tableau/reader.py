"""Read a tableau from a file, or from bytes."""

from dataclasses import replace
from pathlib import Path

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.files.pasted_yaml import parse_typed
from components.files.yaml_reader import Document
from rules.tableau.keys import PROSE


def read_tableau(file: str) -> Document:
    return parse_tableau(read_bytes(Path(file), limits.DOCUMENT_BYTES), file)


def parse_tableau(data: bytes, name: str) -> Document:
    decoded = decode(data, name)
    return replace(parse_typed(decoded.text, name, PROSE), warnings=decoded.warnings)
