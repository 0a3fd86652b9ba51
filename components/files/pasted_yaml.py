"""Parse YAML or JSON as people type and paste it, with code fences or full-width punctuation."""

import re
from collections.abc import Collection
from contextlib import suppress

from components.files.fullwidth_yaml import plain_punctuation
from components.files.yaml_reader import Document, parse_document
from components.problems import FileError

_MARKS = "：，、［］｛｝＃\u3000\xa0－ー−・"


def parse_typed(text: str, name: str, prose: Collection[str] = ()) -> Document:
    """Parse `text`. The values of the keys in `prose` are never taken for lists or mappings."""
    if text.lstrip().startswith("```"):  # copied from a chat
        text = re.sub(r"(?m)^```\w* *$", "", text)
    if not any(mark in text for mark in _MARKS) and not re.search(r":\S", text):
        return parse_document(text, name)
    # A full-width space looks two columns wide, but may have been typed for one space.
    try:
        return parse_document(plain_punctuation(text, prose, wide=2), name)
    except FileError:
        for other in (plain_punctuation(text, prose, wide=1), text):
            with suppress(FileError):
                return parse_document(other, name)
        raise
