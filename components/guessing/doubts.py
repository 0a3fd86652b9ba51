"""Turn a doubt into the error that stops a build where nobody can be asked."""

import shlex

from components.language import Text, same
from components.messages import join, tr, tr_n
from components.model.source import Choice, Doubt, TableOptions
from components.problems import Problem, Reading


def as_problem(doubt: Doubt, in_folder: bool) -> Problem:
    """A game folder takes its answers from the deck's keys, and a single table from options."""
    lines: list[Text] = [doubt.question]
    readings = []
    for choice in doubt.choices:
        options = () if in_folder else tuple(option_words(choice.answer))
        how = _as_keys(choice.answer) if in_folder else shlex.join(options)
        lines.append(join((same("  -"), described(choice), same(f" {how}")), " "))
        readings.append(Reading(choice.text, choice.cards, options))
    if in_folder:
        fix = tr("Add one of these to the deck in game.yaml, or run pnp build in a terminal.")
    else:
        fix = tr("Give one of these to pnp build or pnp list. pnp remembers your answer.")
    if doubt.sheets:
        fix = tr("{fix} --sheet can also name any other sheets.", fix=fix)
    message = join((*lines, fix), "\n")
    return Problem(
        doubt.code, message, place=doubt.place, value=doubt.value, readings=tuple(readings)
    )


def described(choice: Choice) -> Text:
    return tr_n(
        "{reading}: {count} card.", "{reading}: {count} cards.", choice.cards, reading=choice.text
    )


def option_words(answer: TableOptions) -> list[str]:
    words = []
    for field, heading in answer.columns:
        words += ["--column", f"{field}={heading}"]
    for sheet in answer.sheets:
        words += ["--sheet", sheet]
    if answer.header is not None:
        words.append("--header" if answer.header else "--no-header")
    if answer.stubs:
        words += ["--stubs", answer.stubs]
    return words


def _as_keys(answer: TableOptions) -> str:
    if answer.header is not None:
        return f"header: {str(answer.header).lower()}"
    parts = ", ".join(f'"{heading}": {part}' for part, heading in answer.columns)
    return f"parts: {{{parts}}}"
