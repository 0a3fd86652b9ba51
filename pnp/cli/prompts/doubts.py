"""Ask how to read a table, with numbered answers."""

from components.guessing.doubts import described
from components.language import Lang, fold
from components.messages import tr, tr_n
from components.model.source import Doubt, TableOptions
from pnp.cli.prompts.console import Console


def ask(doubt: Doubt, lang: Lang) -> TableOptions | None:
    """Return the user's answer, or None if their input has ended."""
    console = Console(lang)
    console.tell()
    console.tell(f"{doubt.place.describe(lang)}: {doubt.question.of(lang)}", bold=True)
    answers = [described(choice) for choice in doubt.choices]
    if doubt.sheets:
        answers.append(tr("Choose sheet by sheet."))
    for number, answer in enumerate(answers, 1):
        console.tell(f"  {number}. {answer.of(lang)}")
    try:
        index = _chosen(console, len(answers))
        if index < len(doubt.choices):
            return doubt.choices[index].answer
        return _sheet_by_sheet(console, doubt)
    except EOFError:
        console.tell()
        return None


def _chosen(console: Console, count: int) -> int:
    """There is no default, so that a stray Enter never chooses a deck."""
    numbers = [str(number) for number in range(1, count + 1)]
    while True:
        typed = fold(console.ask(tr("Type a number from 1 to {count}", count=count))).rstrip(".")
        if typed in numbers:
            return numbers.index(typed)


def _sheet_by_sheet(console: Console, doubt: Doubt) -> TableOptions:
    likely = doubt.choices[0].answer.sheets
    while True:
        chosen = []
        for name, cards in doubt.sheets:
            question = tr_n(
                "Print '{sheet}', with {count} card?",
                "Print '{sheet}', with {count} cards?",
                cards,
                sheet=name,
            )
            if console.confirm(question, name in likely):
                chosen.append(name)
        if chosen:
            return TableOptions(sheets=tuple(chosen))
        console.tell(tr("Choose at least one sheet."))
