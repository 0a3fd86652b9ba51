"""Parse YAML or JSON as people type and paste it, with code fences or full-width punctuation."""

import re
from collections.abc import Collection
from contextlib import suppress

import yaml

from components.files.fullwidth_yaml import plain_punctuation
from components.files.yaml_reader import Document, parse_document
from components.problems import FileError

_SEPARATORS = "：，、［］｛｝＃\u3000\xa0"
_MARKS = _SEPARATORS + "－ー−・"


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


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if any(mark in data for mark in _SEPARATORS) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def dump_typed(data: object, unicode: bool = True) -> str:
    """Write YAML that `parse_typed` reads back, by quoting what it would take for punctuation."""
    return yaml.dump(
        data, Dumper=_Dumper, allow_unicode=unicode, sort_keys=False, default_flow_style=None
    )
