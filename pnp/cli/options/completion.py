"""Complete file names, game ids and languages for a shell."""

import os
from contextlib import suppress

import click
from click.shell_completion import CompletionItem

from components.language_tags import CODES, NAMES
from components.loading.games import bundled_ids


def complete_file(_: click.Context, __: click.Parameter, typed: str) -> "list[CompletionItem]":
    return [CompletionItem(typed, type="file")]


def complete_language(_: click.Context, __: click.Parameter, typed: str) -> "list[CompletionItem]":
    return [
        CompletionItem(code) for code in sorted(CODES if typed else NAMES) if code.startswith(typed)
    ]


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> "list[CompletionItem]":
    """Offer the bundled ids and the names in the current folder that start with `typed`.

    Bash drops other offers when it completes a path, so it is left to complete paths only if no id
    matches.
    """
    names = [name for name in bundled_ids() if name.startswith(typed)]
    if not names:
        return complete_file(ctx, param, typed)
    with suppress(OSError):
        names += sorted(name for name in os.listdir() if name.startswith(typed) and name[0] != ".")
    return [CompletionItem(name) for name in dict.fromkeys(names)]
