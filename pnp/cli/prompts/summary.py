"""Show the answers with a number for each, and how a match stands after a round."""

from collections.abc import Sequence

from checker.entry.answers import Answers
from checker.entry.progress import Standing, faults_in, standing_in
from checker.entry.questions import Played, Step
from components.language import Text, same
from components.messages import AND, COLON, join, tr
from components.numbers import written
from components.problems import Problem
from pnp.cli.prompts.console import Console
from pnp.cli.terminal import table
from rules.holds import NAME
from rules.steps.phrases import round_name

Numbered = dict[str, Step | int]
"""By the number that is shown, an answer's step or the number of a whole round."""

_MOST_OF_ROUNDS = 24
"""With more answers than this, each round gets one line."""


def name_of(entry: Answers, seat: int) -> str:
    return entry.default(Step(NAME, seat))


def whose(entry: Answers, step: Step) -> Text | None:
    """Name the player or the team that a question is about."""
    if step.seat is None:
        return None
    if step.team is None:
        return same(name_of(entry, step.seat))
    names = join((same(name_of(entry, seat)) for seat in step.team.seats), AND)
    if len(step.team.seats) == entry.seats > 1:
        return step.team.name
    return tr("{name} ({role})", name=step.team.name, role=names) if step.team.is_named else names


def summarize(entry: Answers, console: Console, only_round: int = 0) -> Numbered:
    steps = [step for step in entry.steps() if step.id in entry.typed]
    listed: list[Step | int] = [*steps]
    if only_round:
        listed = [step for step in steps if step.question.round == only_round]
    elif sum(bool(step.question.round) for step in steps) > _MOST_OF_ROUNDS:
        listed = _by_rounds(steps)
    numbered = {str(number): line for number, line in enumerate(listed, 1)}
    standing = standing_in(entry.game, entry.data()) if listed != steps else Standing()
    rows = [[number, *_row(entry, line, standing)] for number, line in numbered.items()]
    if not entry.is_in_stages:  # each player's answers stand under their name
        rows = [[number, *rest] for number, _, *rest in rows]
    worded = [[c if isinstance(c, str) else c.of(console.lang) for c in row] for row in rows]
    for at, text in enumerate(table(worded, (0,))):
        line = listed[at]
        is_name = isinstance(line, Step) and line.question is NAME and not entry.is_in_stages
        if not at or is_name or _round_of(line) != _round_of(listed[at - 1]):
            console.tell()
        console.tell(f"  {text}", bold=is_name)
    console.tell()
    return numbered


def _by_rounds(steps: Sequence[Step]) -> list[Step | int]:
    played = {step.question.round for step in steps if not isinstance(step.question, Played)}
    lines: dict[str | int, Step | int] = {}
    for step in steps:
        number = step.question.round
        if number and number in played:
            lines[number] = number
        else:
            lines[step.id] = step
    return list(lines.values())


def _round_of(line: Step | int) -> int:
    """Whole rounds are listed together."""
    return -1 if isinstance(line, int) else line.question.round


def _row(entry: Answers, line: Step | int, standing: Standing) -> list[Text | str]:
    if isinstance(line, int):
        return ["", round_name(line), _totals(entry, standing, line) or ""]
    owner = None if line.question is NAME else whose(entry, line)
    return [owner or "", line.question.label, entry.shown(line)]


def _totals(entry: Answers, standing: Standing, number: int) -> Text | None:
    if standing.match is None or len(standing.match.totals) < number:
        return None
    totals = standing.match.totals[number - 1]
    parts = []
    for side in entry.sides():
        assert side.seat is not None
        name = side.team.name if side.team else same(name_of(entry, side.seat))
        parts.append(join((name, same(written(totals[side.seat]))), " "))
    return join(parts)


def say_standing(entry: Answers, console: Console, number: int) -> None:
    """After a round, give the running totals, what is wrong with it, and whether it was the last."""
    data = entry.data_of([step for step in entry.steps() if step.question.round <= number])
    standing = standing_in(entry.game, data)
    faults = [fault for fault in faults_in(entry.game, data) if _is_of_round(fault, number)]
    say_doubts([*faults, *standing.waiting], console)
    if totals := _totals(entry, standing, number):
        after = tr("After round {number}: {totals}", number=number, totals=totals)
        console.tell(after, bold=True)
    if out := [same(name_of(entry, seat)) for seat, last in standing.out.items() if last == number]:
        console.tell(tr("Out of the match: {names}.", names=join(out, AND)))
    if standing.match and standing.match.over and standing.match.said:
        console.tell(standing.match.said, bold=True)
    console.tell()


def _is_of_round(problem: Problem, number: int) -> bool:
    heading = join((round_name(number), same("")), COLON).en
    return problem.message.en.startswith(heading) or problem.place.key.endswith(f"-{number}")


def say_doubts(problems: Sequence[Problem], console: Console) -> None:
    for problem in problems:
        player = [same(problem.place.player)] if problem.place.player else []
        console.tell(join([*player, problem.message], COLON), color="yellow")
