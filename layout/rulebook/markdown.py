"""Parse a rulebook's Markdown into blocks. Raw HTML is plain text, and nothing is fetched."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from components import limits
from components.files.yaml_reader import parse_document
from components.messages import tr
from components.model.sizes import Size
from components.model.validation import Invalid
from components.problems import InputError, Place, PnpError, Problem, unknown
from layout.elements.stand_in import stand_in
from layout.marks import Face, Rect
from layout.rulebook.blocks import (
    Block,
    Divider,
    Figure,
    FigureGroup,
    Heading,
    Illustration,
    ItemList,
    Paragraph,
    Quote,
    Spanning,
    TableBlock,
    Width,
)
from layout.rulebook.boxes import box_of
from layout.rulebook.directives import DIRECTIVES, Fence, RulebookContext
from layout.rulebook.inline import to_markup
from layout.text.markup.parser import escape

Examples = Callable[[str, Sequence[str], Place], list[Block] | None]
"""A function that scores a tableau file under the given players' names.

It returns None if the game rules the tableau out.
"""

_AS_TYPED = ("", "text")
_STAND_IN = Size(80, 50)
_SPAN = re.compile(r"<!--\s*(wide|narrow)\s*-->")
_WIDTH = re.compile(r"(.+)#(\d{1,4}(?:\.\d+)?)(mm|cm|in|%)")
_AFTER_FILE = re.compile(r"(?i)^[^:]*\.(?:png|jpe?g|svg|webp|gif)#(?:\d|w)[^./]*$")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}
_CELL_SEPARATOR = re.compile(r"(?<!\\)\|")
_LEFT_OUT = tr("The worked example is left out here: it does not suit this edition's cards.")


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """Leave the address unchanged: it is only printed, or looked up in the game's folder."""
        return url


@cache
def _parser() -> MarkdownIt:
    options = {"html": False, "maxNesting": limits.NESTING + 4}
    parser = _Markdown("commonmark", options).enable("table").disable("text_join")
    parser.block.ruler.before("table", "span", _span_comment, {"alt": ["paragraph", "blockquote"]})
    return parser


def _span_comment(state: StateBlock, line: int, _end: int, only_look: bool) -> bool:
    """Read a line such as `<!-- wide -->`, which other Markdown viewers don't show."""
    typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    found = _SPAN.fullmatch(typed.rstrip())
    if not found or state.is_code_block(line):
        return False
    if not only_look:
        state.push("span", "", 0).content = found[1]
        state.line = line + 1
    return True


def _spanning(block: Block, span: str) -> Block:
    return Spanning(block, span == "wide") if span and not isinstance(block, Spanning) else block


def _with_width(address: str, place: Place) -> tuple[str, Width | None]:
    """Split `map.png#60mm`. Other viewers take the size for an anchor, and still show the map."""
    found = _WIDTH.fullmatch(address)
    if not found and not _AFTER_FILE.search(address):
        return address, None
    if not found or not float(found[2]):
        wrong = Invalid(tr("Give a picture's width after #, as in map.png#60mm or map.png#50%."))
        raise InputError(wrong.at(place))
    name, amount, unit = found[1], float(found[2]), found[3]
    return name, Width(amount, "%") if unit == "%" else Width(amount * _MILLIMETRES[unit], "mm")


class MarkdownReader:
    """Read one Markdown text, which starts on the line after `origin`."""

    def __init__(
        self, context: RulebookContext, examples: Examples, origin: Place, depth: int = 0
    ) -> None:
        self.context = context
        self.examples = examples
        self.origin = origin
        self.depth = depth
        self.lines: list[str] = []
        self.tokens: Iterator[Token] = iter(())

    def read(self, text: str) -> list[Block]:
        tokens = _parser().parse(text)
        if self.depth + max((token.level for token in tokens), default=0) > limits.NESTING:
            what = tr("levels of nesting")
            raise InputError(limits.over_limit(what, limits.NESTING, self.origin))
        self.lines = re.split("\r\n?|\n", text)
        self.tokens = iter(tokens)
        return self._blocks()

    def _place(self, token: Token) -> Place:
        return self.origin._replace(line=self.origin.line + (token.map or [0])[0] + 1)

    def _children(self) -> Iterator[Token]:
        """Yield the tokens up to the end of the open container.

        The caller must consume the contents of each container that a yielded token opens.
        """
        for token in self.tokens:
            if token.nesting < 0:
                return
            yield token

    def _blocks(self) -> list[Block]:
        blocks: list[Block] = []
        span = ""
        for token in self._children():
            try:
                if token.type == "span":
                    span = token.content
                    continue
                own = self._block(token, self._place(token))
                blocks += [_spanning(block, span) for block in own]
            except PnpError as error:
                self.context.problems.extend(error.problems)
            span = ""
        return blocks

    def _block(self, token: Token, place: Place) -> list[Block]:
        match token.type:
            case "heading_open":
                return [Heading(self._text(self._inline(), place), int(token.tag[1]), place)]
            case "paragraph_open":
                return list(self._paragraph(self._inline(), place))
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return [ItemList([self._blocks() for _ in self._children()], start, place)]
            case "blockquote_open":
                return [box_of(self._blocks(), self.context.drawer.lang)]
            case "table_open":
                return [self._table(place)]
            case "hr":
                return [Divider()]
        return self._fence(token, place)

    def _inline(self) -> list[Token]:
        return [child for inline in self._children() for child in inline.children or ()]

    def _text(self, tokens: Sequence[Token], place: Place) -> str:
        if any(token.type == "image" for token in tokens):
            message = tr("A heading, a cell or a caption can't hold a picture.")
            fix = tr("Put it in a paragraph, or use an {icon:name}.")
            self.context.problems.append(Problem("misplaced-image", message, fix, place))
        return to_markup(tokens, lambda text: self.context.fill(text, place))

    def _paragraph(self, tokens: list[Token], place: Place) -> Iterator[Block]:
        for pictures, run in groupby(tokens, lambda token: token.type == "image"):
            if pictures:
                yield from (self._image(token, place) for token in run)
            elif text := self._text(list(run), place).strip():
                yield Paragraph(text, place)

    def _image(self, token: Token, place: Place) -> Illustration | FigureGroup:
        address, width = _with_width(str(token.attrs["src"]), place)
        name, drawer = unquote(address), self.context.drawer
        image = drawer.assets.image_if_present(name, place)
        title = escape(str(token.attrs.get("title", "")))
        caption = "\n".join(filter(None, (self._text(token.children or [], place), title)))
        if image is None:
            box = Rect(0, 0, *_STAND_IN)
            face = Face(_STAND_IN, tuple(stand_in(name, box, box, drawer.lang)))
            return FigureGroup([Figure(face, 1, caption)], place)
        return Illustration(image, caption, place, width)

    def _table(self, place: Place) -> TableBlock:
        rows: list[list[str]] = []
        aligns: list[str] = []
        for _ in self._children():  # the head, and then the body
            for row in self._children():
                at = self._place(row)
                cells = []
                aligns = []
                for cell in self._children():
                    aligns.append(str(cell.attrs.get("style", "start")).removeprefix("text-align:"))
                    cells.append(self._text(self._inline(), at))
                self._count_cells(row, len(cells))
                rows.append(cells)
        return TableBlock(rows[0], rows[1:], aligns, place)

    def _count_cells(self, row: Token, columns: int) -> None:
        """Report cells that have no heading, which Markdown would silently drop."""
        typed = self.lines[(row.map or [0])[0]].lstrip("> \t-*+").removeprefix("|")
        if "".join(_CELL_SEPARATOR.split(typed)[columns:]).strip():
            message = tr("This row has more than the table's {columns} columns.", columns=columns)
            fix = tr("Add a heading, or write \\| for a bar.")
            self.context.problems.append(Problem("extra-cells", message, fix, self._place(row)))

    def _fence(self, token: Token, place: Place) -> list[Block]:
        kind, _, argument = token.info.strip().partition(" ")
        fence = Fence(argument.strip(), token.content, place)
        if kind in _AS_TYPED:
            typed = token.content.rstrip().replace("\t", "    ")
            indented = re.sub("(?m)^ +", lambda spaces: "\xa0" * len(spaces[0]), typed)
            return [Quote([Paragraph(escape(indented), place)], as_typed=True)]
        if kind in ("if", "unless"):
            shown = self._holds(fence) if kind == "if" else not self._holds(fence)
            return self._passage(fence) if shown else []
        if kind == "example":
            return self._example(fence)
        if kind not in DIRECTIVES:
            known = [*DIRECTIVES, "example", "if", "unless", "text"]
            what = tr("kind of fenced block")
            raise InputError(unknown("unknown-directive", what, kind, known, place))
        return DIRECTIVES[kind](self.context, fence)

    def _passage(self, fence: Fence) -> list[Block]:
        return MarkdownReader(self.context, self.examples, fence.place, self.depth + 1).read(
            fence.body
        )

    def _example(self, fence: Fence) -> list[Block]:
        file, _, names = fence.argument.partition(":")
        players = [name.strip() for name in re.split("[,、]", names) if name.strip()]
        worked = self.examples(file.strip(), players, fence.place)
        if worked is None:
            return [Quote([Paragraph(_LEFT_OUT.of(self.context.drawer.lang), fence.place)])]
        return [Quote([*self._passage(fence), *worked], "example")]

    def _holds(self, fence: Fence) -> bool:
        try:
            typed = parse_document(fence.argument, fence.place.file).data
        except PnpError:
            typed = None
        condition: dict[str, list[str]] = {}
        if isinstance(typed, str):
            condition[typed] = []
        elif isinstance(typed, dict):
            for name, wanted in typed.items():
                values = wanted if isinstance(wanted, list) else [wanted]
                condition[name] = [str(value or "") for value in values]
        if not condition:
            wrong = Invalid(
                tr("A condition is 'field', 'field: value' or 'field: [value, value]'.")
            )
            raise InputError(wrong.at(fence.place))
        return self.context.scope.holds(condition, fence.place)
