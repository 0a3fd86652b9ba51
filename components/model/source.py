"""The name or path of a game, with the options for reading it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from components.language import Text
from components.model.parts import LongText, Look, Stubs
from components.problems import Place


class TableOptions(NamedTuple):
    """The corrections to what pnp guesses about a single table, and the answers to its doubts."""

    columns: tuple[tuple[str, str], ...] = ()
    """Parts or fields, each with the heading or the letter of its column."""
    header: bool | None = None
    hide: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    look: Look | None = None
    stubs: Stubs | None = None

    def with_answer(self, answer: "TableOptions") -> "TableOptions":
        return self._replace(
            columns=(*self.columns, *answer.columns),
            header=self.header if answer.header is None else answer.header,
            sheets=answer.sheets or self.sheets,
            stubs=answer.stubs or self.stubs,
        )


class Choice(NamedTuple):
    text: Text
    cards: int
    answer: TableOptions


class Doubt(NamedTuple):
    """A question about how to read a table, with the deck that each answer gives."""

    code: str
    question: Text
    place: Place
    choices: tuple[Choice, ...]
    value: str
    sheets: tuple[tuple[str, int], ...] = ()
    """In a question of sheets, each one with its cards, so that any others can be chosen."""


class Source(NamedTuple):
    name: str | Path
    """A bundled id, a game folder or a single table."""
    encoding: str | None = None
    delimiter: str | None = None
    variant: str | None = None
    font: tuple[str, ...] = ()
    """The font files or installed families of `--font`, in the order given."""
    placeholders: bool = False
    """Whether a stand-in is printed for a missing picture."""
    table: TableOptions = TableOptions()
    data: bytes | None = None
    """A table that was downloaded. `name` is then its file's name, in the current folder."""
    link: str = ""
    """The address that `data` came from."""
    art: tuple[Path, ...] = ()
    """Further folders of pictures and icons. Only the user names these, never a game's file."""
    theme: str | Path | None = None
    """A bundled theme's name or a theme's folder, which overrides the manifest's."""
    long_text: LongText | None = None
    draft: int | None = None
    """The number of a kept draft, to be read in place of today's files."""
    history: Path | None = None
    """The folder of the game's drafts, once `name` is a scratch copy of that draft."""
    today: str | Path | None = None
    """What `name` was before that."""
    settles: bool = False
    """Whether to settle how a table is read, which opens its pictures, and to remember that."""
    ask: Callable[[Doubt], TableOptions | None] | None = None
    """Puts a question to the user. It returns None if they give no answer."""
    takes_memory: Callable[[Path, bytes], None] | None = None
    """Is given each file that remembers a reading, which is then not written."""
    is_packed: bool = False
    """Whether `history` has the game as a site publishes it, in place of its files."""
