"""Print aligned tables, problems and JSON, and exit with the matching code."""

import json
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

import click

from components.language import Lang, width
from components.messages import tr
from components.patterns import lazy_pattern
from components.problems import UNFOUND, FileError, PnpError, Problem, file_error

_CONTROL = lazy_pattern("[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_ALIKE = 4
_SEVERITY = {"error": (tr("error"), "red"), "warning": (tr("warning"), "yellow")}


def printable(text: str) -> str:
    """Replace the control characters in users' text, which a terminal would obey."""
    return text if text.isprintable() else _CONTROL.sub("\ufffd", text)


def say(text: str = "", *, err: bool = False, bold: bool = False, color: str | None = None) -> None:
    with writing_out():
        click.secho(printable(text), err=err, bold=bold or None, fg=color)


@contextmanager
def writing_out() -> Iterator[None]:
    """Exit with 2 if output can't be written, as on a full disk.

    A closed pipe is left to click, which ends quietly.
    """
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        context = click.get_current_context(silent=True)
        lang: Lang = context.params.get("lang", "en") if context else "en"
        with suppress(OSError):
            say_problems(file_error("<stdout>", error, writing=True).problems, lang)
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same bytes again as it exits
        sys.exit(2)


def table(rows: Iterable[Sequence[object]], right: Collection[int] = ()) -> list[str]:
    """Format rows as lines with aligned columns. The columns in `right` are right-aligned."""
    cells = [list(map(_on_one_line, row)) for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        space = " " * (widths[index] - width(cell))
        return space + cell if index in right else cell + space

    lines = []
    for row in cells:
        line = "  ".join(padded(index, cell) for index, cell in enumerate(row))
        lines.append(line.rstrip())
    return lines


def _on_one_line(cell: object) -> str:
    return printable(str(cell).replace("\n", " "))


def say_table(
    rows: Iterable[Sequence[object]], right: Collection[int] = (), err: bool = False
) -> None:
    """Print a table whose first row is its heading."""
    for index, line in enumerate(table(rows, right)):
        say(line, err=err, bold=index == 0)


def say_json(document: object) -> None:
    """Print JSON, escaped to ASCII unless the console is UTF-8, so that it is valid anywhere."""
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    text = json.dumps(document, ensure_ascii=not utf8, indent=2)
    with writing_out():
        click.echo(_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text))


def say_problems(problems: Iterable[Problem], lang: Lang, err: bool = True) -> None:
    """Print problems. On standard error, one that many cards share shows for the first few."""
    seen: Counter[str] = Counter()
    for problem in problems:
        is_common = problem.code in UNFOUND or (
            problem.severity == "warning" and problem.place.card
        )
        if err and is_common:
            seen[problem.code] += 1
            if seen[problem.code] > _MOST_ALIKE:
                continue
        label, color = _SEVERITY[problem.severity]
        start = click.style(f"{label.of(lang)} [{problem.code}]", fg=color, bold=True)
        click.echo(f"{start} {printable(problem.describe(lang))}", err=err)
    for code, count in seen.items():
        if count > _MOST_ALIKE:
            rest = tr(
                "And {count} more [{code}]; pnp lint or --json lists them all.",
                count=count - _MOST_ALIKE,
                code=code,
            )
            say(rest.of(lang), err=True)


@contextmanager
def reporting(lang: Lang, as_json: bool = False) -> Iterator[None]:
    """Print a `PnpError`'s problems and exit, with 1 for wrong input or 2 for unreadable."""
    try:
        yield
    except PnpError as error:
        say_problems(error.problems, lang)
        if as_json:
            say_json({"ok": False, "problems": [p.to_json(lang) for p in error.problems]})
        sys.exit(2 if isinstance(error, FileError) else 1)
