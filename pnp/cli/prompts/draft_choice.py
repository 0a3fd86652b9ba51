"""Ask which draft was played, where two of them give different results."""

import sys
from collections.abc import Callable

from checker.draft_doubt import QUESTION, difference, result_of
from checker.played import TODAY, DraftName, Played, R, parse_draft_name
from components.language import Lang, fold
from components.messages import COLON, join, tr
from pnp.cli.prompts.console import Console


def ask_which_draft(played: Played[R], console: Console, may_wait: bool = True) -> DraftName | None:
    """Return None if the user doesn't say. Letters choose, since 1 and 2 are drafts' names too."""
    today, printed = played.scored, played.rival
    assert printed
    console.tell(difference(printed), color="yellow")
    for letter, scored in (("a", printed), ("b", today)):
        console.tell(
            f"  {letter}  {join((scored.name, result_of(scored)), COLON).of(console.lang)}"
        )
    keys = tr("(a or b, or Enter to decide later)") if may_wait else tr("(a or b)")
    letters: dict[str, DraftName] = {"a": printed.choice, "b": TODAY}
    while True:
        typed = console.ask(join((QUESTION, keys), " "))
        choice = letters.get(fold(typed)) or parse_draft_name(typed)
        if choice in letters.values() or (may_wait and not typed):
            return choice


def settled(played: Played[R], score: Callable[[DraftName], Played[R]], lang: Lang) -> Played[R]:
    """Put any doubt to the user, if somebody is there to answer, and score by their choice."""
    if played.rival and _can_ask():
        console = Console(lang)
        try:
            choice = ask_which_draft(played, console)
        except (EOFError, KeyboardInterrupt):
            choice = None
        console.tell()
        if choice:
            return score(choice)
    return played


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
