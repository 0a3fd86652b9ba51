"""Convert YAML typed with a Japanese keyboard to YAML that a parser accepts.

Full-width colons, commas, brackets and spaces become ASCII only where they are punctuation.
Quoted text, comments and the insides of values keep their characters. Line numbers don't change.
"""

import re
from collections.abc import Collection

from components import limits
from components.language import fold
from components.patterns import lazy_pattern

_BLANK = "[ \t\u3000\xa0]"
_WORD = r"[^\s:：,，、\[\]［］{}｛｝「」#＃\"'&*!|>]{1,40}"
_QUOTED = r"""(?:"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|'')*+')"""
_KEY = rf"((?:{_WORD}(?:{_BLANK}{_WORD}){{0,3}}|{_QUOTED})){_BLANK}*+[:：]"
_END = rf"(?<={_BLANK})[#＃]|\n|\Z"

_KEY_HERE = lazy_pattern(_KEY)
_QUOTED_HERE = lazy_pattern(_QUOTED)
_MARGIN = lazy_pattern(rf"(?:{_BLANK}|-(?={_BLANK}|\n)|[－ー−・])*+")
_GAP = lazy_pattern(rf"({_BLANK}*+)(?:[#＃](.*))?")
_PROSE_GAP = lazy_pattern(rf"({_BLANK}*+)(?:#(.*))?")
_PROPERTY = lazy_pattern(r"[&!][^\s,\[\]{}]*")
_BLOCK_TEXT = lazy_pattern(r"[|>][-+0-9]*(?= *(?:#.*)?$).*", re.MULTILINE)
_VALUE_END = {
    "": lazy_pattern(_END),
    "[": lazy_pattern(rf"{_END}|[,，、\]］]"),
    # In a mapping, `青：１、３、赤：２` has two entries: a wide comma splits only before a key.
    "{": lazy_pattern(rf"{_END}|[,}}｝]|[，、](?={_BLANK}*+(?:{_KEY}|[#＃}}｝\n]))"),
}
_PROSE_END = lazy_pattern(r"(?<=[ \t])#|\n|\Z")
_MARKS = dict(zip("[［{｛]］}｝,，、", "[[{{]]}},,,", strict=True))


def plain_punctuation(text: str, prose: Collection[str], wide: int) -> str:
    """Replace full-width punctuation with ASCII.

    `wide` is how many columns a full-width space indents. A key in `prose` keeps its whole value.
    """
    return _Scanner(text, prose, wide).run()


class _Scanner:
    def __init__(self, text: str, prose: Collection[str], wide: int) -> None:
        self.text, self.prose, self.wide = text, prose, wide
        self.at = 0
        self.out: list[str] = []
        self.open: list[str] = []
        self.key = ""
        self.wants_key = True
        self.indent = 0

    def run(self) -> str:
        self.margin()
        while self.at < len(self.text) and len(self.open) <= limits.NESTING:
            self.gap()
            if self.at < len(self.text):
                self.token()
        return "".join(self.out) + self.text[self.at :]

    def emit(self, text: str, end: int) -> None:
        self.out.append(text)
        self.at = end

    def margin(self) -> None:
        """Convert the indentation and list dashes that start a line."""
        match = _MARGIN.match(self.text, self.at)
        assert match
        margin = re.sub("[－ー−・]" + (" ?" if self.wide == 1 else ""), "- ", match[0])
        if self.wide == 1:
            margin = margin.replace("- \u3000", "- ")
        margin = margin.replace("\u3000", " " * self.wide).replace("\xa0", " ")
        self.indent = len(margin)
        self.key, self.wants_key = "", True
        self.emit(margin, match.end())

    def gap(self) -> None:
        match = (_PROSE_GAP if self.key in self.prose else _GAP).match(self.text, self.at)
        assert match
        space = " " if match[1] else ""
        if match[2] is not None:
            space = f" #{match[2]}"
        self.emit(space, match.end())

    def token(self) -> None:
        char = self.text[self.at]
        inside = self.open[-1] if self.open else ""
        mark = "" if self.key in self.prose and not char.isascii() else _MARKS.get(char, "")
        if char == "\n":
            self.emit(char, self.at + 1)
            if not inside:
                self.margin()
        elif mark in ("[", "{") or (mark and inside):
            self.punctuate(mark)
        elif self.wants_key and (match := _KEY_HERE.match(self.text, self.at)):
            self.key, self.wants_key = fold(match[1].strip("\"'")), False
            self.emit(f"{match[1]}: ", match.end())
        elif match := _QUOTED_HERE.match(self.text, self.at):
            self.key = ""
            self.emit(match[0], match.end())
        elif match := _PROPERTY.match(self.text, self.at):
            self.emit(match[0], match.end())
        elif not inside and (match := _BLOCK_TEXT.match(self.text, self.at)):
            body = lazy_pattern(rf"(?:\n(?: {{{self.indent + 1}}}.*| *$))*", re.MULTILINE)
            rest = body.match(self.text, match.end())
            assert rest
            self.emit(match[0] + rest[0], rest.end())
        else:
            self.value(inside)

    def punctuate(self, mark: str) -> None:
        if mark in "[{":
            self.open.append(mark)
        elif mark != ",":
            self.open.pop()
        self.key, self.wants_key = "", self.open[-1:] == ["{"]
        self.emit(mark, self.at + 1)

    def value(self, inside: str) -> None:
        ending = _PROSE_END if self.key in self.prose and not inside else _VALUE_END[inside]
        match = ending.search(self.text, self.at + 1)
        assert match
        value = self.text[self.at : match.start()].rstrip(" \t\u3000\xa0")
        self.key, self.wants_key = "", False
        self.emit(value, self.at + len(value))
