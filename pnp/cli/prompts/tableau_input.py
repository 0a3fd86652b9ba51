"""Get a tableau from a file, from standard input, or by asking in the terminal."""

import sys

from checker.tableau.form_fields import Kind
from checker.tableau.reader import parse_tableau, read_tableau
from components import limits
from components.files.access import read_stream
from components.files.yaml_reader import Document
from components.language import Lang
from components.messages import tr
from components.problems import FileError, Problem, file_error
from pnp.cli.prompts.dialogue import ask_for
from pnp.cli.prompts.entry_draft import Given

_STDIN = "<stdin>"
_NO_INPUT = Problem(
    "no-input",
    tr("No file was given, and there is no terminal to ask in."),
    tr("Give a file, or '-' to read standard input. 'pnp blank' prints one to fill in."),
)


def obtain(file: str | None, given: Given, lang: Lang, kind: Kind) -> tuple[Document, Given]:
    """Return a tableau, and `given` with the game and the draft that the prompts have settled.

    It is read from `file`, or from standard input if `file` is `-`, or asked for if `file` is None.
    """
    if file is not None:
        return read_input(file), given
    if sys.stdin is None or not sys.stdin.isatty():
        raise FileError(_NO_INPUT)
    return ask_for(given, lang, kind)


def read_input(file: str) -> Document:
    if file != "-":
        return read_tableau(file)
    if sys.stdin is None:
        raise FileError(_NO_INPUT)
    try:
        data = read_stream(sys.stdin.buffer, limits.DOCUMENT_BYTES, _STDIN)
    except OSError as error:
        raise file_error(_STDIN, error) from None
    return parse_tableau(data, _STDIN)
