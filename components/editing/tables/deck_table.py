"""What the editor needs of a deck's rows, whatever kind of file they are in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem

Cells = Mapping[tuple[int, str], str]
"""Texts, each by its row's number and its column's key."""


class TableColumn(NamedTuple):
    key: str
    """Its position in a sheet, or its path in a YAML row."""
    heading: str
    """As the deck's entry and its parts name it."""
    typed: str
    """As it stands in the file. Blank if there is no heading to change."""
    fields: tuple[str, ...]


class TableRow(NamedTuple):
    line: int
    """Where its cards and problems say that it is."""
    cells: dict[str, str]
    """Those that are filled, by their columns' keys."""
    designs: int = 1
    """How many cards it makes, which is more with `each`."""


class DeckTable(ABC):
    """Its attributes are as it was read. Changes show only once it is saved and read again."""

    file: str
    columns: list[TableColumn]
    rows: list[TableRow]
    first: int
    """The number of the first of `rows`. The others follow it without gaps."""
    next_position: int | None = None
    """Where a sheet's next column goes."""

    @abstractmethod
    def set(self, cells: Cells) -> None: ...

    @abstractmethod
    def arrange(self, start: int, stop: int, sources: Sequence[int | None]) -> None:
        """Replace the rows from `start` up to `stop` with copies of others. None gives a blank one."""

    @abstractmethod
    def add_column(self, heading: str) -> str:
        """Return its key."""

    @abstractmethod
    def rename_column(self, column: TableColumn, heading: str) -> None: ...

    @abstractmethod
    def delete_column(self, column: TableColumn) -> None: ...

    @abstractmethod
    def save(self) -> None: ...

    def column(self, key: str) -> TableColumn:
        found = next((column for column in self.columns if column.key == key), None)
        if found is None:
            raise self.out_of_step()
        return found

    def out_of_step(self) -> InputError:
        return self.refusal(tr("The table has changed meanwhile. Try that again."))

    def refusal(self, message: Text) -> InputError:
        return InputError(Problem("cannot-edit", message, place=Place(self.file)))
