"""The errors of the public API. Every name and attribute here is kept in later releases."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Problem:
    """An error or a warning.

    `message` says where it is and how to fix it. `code` is the same in any language.
    """

    code: str
    severity: Literal["error", "warning"]
    message: str
    file: str | None
    line: int | None


class PnpError(Exception):
    """An error that stopped the work. `problems` holds everything found, warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems)


class InputError(PnpError):
    """An error in input that could be read but is wrong."""


class FileError(PnpError):
    """An error for a file that can't be read or written, or an argument that names nothing."""
