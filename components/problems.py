"""Problems as values: what is wrong, where, and how to fix it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Lang, Text, fold, same
from components.messages import SPACE, join, tr
from components.scratch_paths import without_scratch

Severity = Literal["error", "warning"]
UNFOUND = ("missing-file", "outside-folder", "ambiguous-file")
"""The codes of the errors for a name that leads to no one file."""


class Place(NamedTuple):
    """The location of a problem. In a table, `line` is the row number."""

    file: str = ""
    line: int = 0
    key: str = ""
    card: str = ""
    player: str = ""

    def describe(self, lang: Lang) -> str:
        parts = [f"{self.file}:{self.line}" if self.file and self.line else self.file]
        if self.card:
            parts.append(tr("card {card}", card=self.card).of(lang))
        if self.player:
            parts.append(tr("player {player}", player=self.player).of(lang))
        parts.append(self.key)
        return without_scratch(", ".join(part for part in parts if part))


NOWHERE = Place()
_NO_FIX = same("")


class Reading(NamedTuple):
    """One way to read a table that is in doubt."""

    text: Text
    cards: int
    options: tuple[str, ...]
    """The words of the command line that choose it."""


@dataclass(frozen=True)
class Problem:
    code: str
    message: Text
    fix: Text = _NO_FIX
    place: Place = NOWHERE
    severity: Severity = "error"
    value: str = ""
    cards: tuple[str, ...] = field(default=())
    players: tuple[str, ...] = field(default=())
    readings: tuple[Reading, ...] = ()

    def describe(self, lang: Lang) -> str:
        where = self.place.describe(lang)
        said = without_scratch(join((self.message, self.fix), SPACE).of(lang).strip())
        return f"{where}: {said}" if where else said

    def to_json(self, lang: Lang) -> dict[str, object]:
        readings = [
            {"text": reading.text.of(lang), "cards": reading.cards, "options": [*reading.options]}
            for reading in self.readings
        ]
        return {
            "code": self.code,
            "severity": self.severity,
            "message": self.describe(lang),
            "file": without_scratch(self.place.file) or None,
            "line": self.place.line or None,
            "value": without_scratch(self.value) or None,
            "cards": list(self.cards or filter(None, [self.place.card])),
            "players": list(self.players or filter(None, [self.place.player])),
        } | ({"readings": readings} if readings else {})


class PnpError(Exception):
    """An error that stops the work. `problems` holds everything found, including warnings."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(problem.describe("en") for problem in self.problems)


class InputError(PnpError):
    """An error in input that could be read but is invalid."""


class FileError(PnpError):
    """An error in finding, reading or writing a file."""


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def stop_on_error(problems: Iterable[Problem]) -> None:
    found = list(problems)
    if has_error(found):
        raise InputError(*found)


def excerpt(value: object, length: int = 60) -> str:
    """Shorten a user's value for quoting in a message."""
    text = " ".join(str(value).split())
    return text if len(text) <= length else text[: length - 1] + "…"


def suggestion(value: str, choices: Iterable[str]) -> Text:
    """Suggest the valid name nearest to `value`, and list the choices if they are few."""
    names = {fold(choice): choice for choice in choices}
    if not names:
        return tr("There are none to choose from.")

    # Every run loads this module, and only a mistake needs difflib.
    from difflib import get_close_matches  # noqa: PLC0415

    few = len(names) <= 15
    sentences = []
    for near in get_close_matches(fold(value)[:100], names, n=1, cutoff=0.5 if few else 0):
        sentences.append(tr("Did you mean '{name}'?", name=names[near]))
    if few:
        listed = ", ".join(names.values())
        sentences.append(tr("Choose from: {choices}.", choices=listed))
    return join(sentences, SPACE)


def unknown(code: str, kind: Text, value: object, choices: Iterable[str], place: Place) -> Problem:
    """Return the problem for a name that is not among `choices`."""
    shown = excerpt(value)
    message = tr("Unknown {kind} '{value}'.", kind=kind, value=shown)
    return Problem(code, message, suggestion(shown, choices), place, value=shown)


def duplicate_key(key: str, place: Place) -> Problem:
    shown = excerpt(key)
    message = tr("The key '{key}' is given twice.", key=shown)
    fix = tr("Keep one, or merge the two.")
    return Problem("duplicate-key", message, fix, place, value=shown)


def file_error(path: object, error: OSError, writing: bool = False) -> FileError:
    reason = error.strerror or str(error)
    if writing:
        message = tr("Can't write this: {reason}.", reason=reason)
        fix = tr("Close any program that has it open, free some space, or choose another place.")
    else:
        message = tr("Can't read this: {reason}.", reason=reason)
        fix = tr("Check the name and the permissions.")
    code = "unwritable" if writing else "unreadable"
    return FileError(Problem(code, message, fix, Place(str(path))))
