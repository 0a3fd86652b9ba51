"""Print prompts and read answers in the terminal, never writing to a redirected standard output."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import click

from components.language import Lang, Text, fold, same
from components.messages import join
from components.problems import Problem
from pnp.cli.terminal import printable, say

_YES, _NO = ("y", "yes", "はい"), ("n", "no", "いいえ", "ん")


class Console:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self.editing = False
        if sys.stdout.isatty():
            with suppress(ImportError):
                # Importing it gives input() arrow keys and wide-character erasing.
                import readline  # noqa: F401, PLC0415

                self.editing = True

    def tell(self, text: Text | str = "", *, bold: bool = False, color: str | None = None) -> None:
        line = text if isinstance(text, str) else text.of(self.lang)
        say(line, err=True, bold=bold, color=color)

    def complain(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.tell(f"  ! {problem.describe(self.lang)}", color="red")

    def ask(self, prompt: Text) -> str:
        """Read one line. Raises `EOFError` or `KeyboardInterrupt` when the user quits."""
        shown = printable(f"{prompt.of(self.lang)}: ")
        if self.editing:
            line = input(shown).encode(errors="replace").decode()
        else:
            click.echo(shown, nl=False, err=True)
            if not (data := sys.stdin.buffer.readline()):
                raise EOFError
            line = data.decode(sys.stdin.encoding, errors="replace")
        return printable(line.replace("\t", " ").strip())

    def unfinished(self) -> str:
        """Return the half-typed line at Ctrl-C. Without line editing, the terminal drops it."""
        line: str = sys.modules["readline"].get_line_buffer() if self.editing else ""
        return "" if line.endswith("\n") else printable(line.strip())

    def confirm(self, question: Text, default: bool) -> bool:
        keys = "[Y/n]" if default else "[y/N]"
        while True:
            answer = fold(self.ask(join((question, same(keys)), " ")))
            if not answer:
                return default
            if answer in _YES + _NO:
                return answer in _YES
