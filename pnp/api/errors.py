"""What the public API raises. Every name and attribute here is kept in later releases."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Problem:
    """What is wrong. `message` says where, and how to fix it; `code` is the same in any language."""

    code: str
    severity: Literal["error", "warning"]
    message: str
    file: str | None
    line: int | None


class PnpError(Exception):
    """Work stopped. `problems` holds everything that was found, warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems)


class InputError(PnpError):
    """The input was read, and is wrong."""


class FileError(PnpError):
    """A file could not be read or written, or an argument names something that doesn't exist."""
