"""Ask what players chose, where the cards alone don't settle the result."""

from checker.check import check
from checker.entry.answers import Answers
from checker.result import OpenChoice, Option
from components.files.yaml_reader import Document
from components.language import fold, same
from components.messages import COLON, join, tr
from pnp.cli.prompts.console import Console

_PROMPT = tr("Its number, or Enter to leave it open")


def ask_for_choices(entry: Answers, console: Console) -> None:
    """Ask one question after another, until the result is settled or the user stops."""
    while True:
        result = check(Document("", entry.data()), entry.game).result
        if not result.open_choices:
            return
        choice = result.open_choices[0]
        option = _ask(choice, result.players[choice.seat].name, console)
        if option is None:
            return
        entry.choices.setdefault(choice.seat, {}).setdefault(choice.key, []).extend(option.value)


def _ask(choice: OpenChoice, player: str, console: Console) -> Option | None:
    options = {str(number): option for number, option in enumerate(choice.options, 1)}
    console.tell(join((same(player), choice.question), COLON), bold=True)
    for number, option in options.items():
        console.tell(f"  {number}  {option.label.of(console.lang)}")
    while typed := fold(console.ask(_PROMPT)):
        if typed in options:
            return options[typed]
    return None
