"""Word the doubt about which draft was played."""

from checker.played import TODAY, Played, R, Scored
from checker.report import Report
from components.language import Text, same
from components.messages import AND, SPACE, join, tr
from components.numbers import written
from components.problems import Problem, Severity

CODE = "draft-in-doubt"
QUESTION = tr("Which was played?")


def in_doubt(played: Played[R], stops: bool, option: str = "--draft {!s}") -> Problem:
    """It is an error if it `stops` a save. `option` chooses a draft, with `{}` for its name."""
    today, printed = played.scored, played.rival
    assert printed
    message = join([difference(printed), _result_by(printed), _result_by(today)], SPACE)
    fix = tr(
        "Say which was played: {printed} or {today}.",
        printed=option.format(printed.choice),
        today=option.format(TODAY),
    )
    severity: Severity = "error" if stops else "warning"
    return Problem(CODE, message, fix, severity=severity, value=str(printed.choice))


def difference(printed: Scored[R]) -> Text:
    return tr(
        "The game has been edited since draft {number}, and that changes this result.",
        number=printed.choice,
    )


def _result_by(scored: Scored[R]) -> Text:
    return tr("By {draft}: {result}", draft=scored.name, result=result_of(scored))


def result_of(scored: Scored[R]) -> Text:
    """Sum up a result in a sentence or two."""
    report = scored.report
    errors: list[Text] = [
        problem.message for problem in report.problems if problem.severity == "error"
    ]
    if report.standing == "unread":
        return join([tr("It can't be scored."), *errors[:1]], SPACE)
    if report.standing == "impossible":
        return join([tr("It can't be right."), *errors[:1]], SPACE)
    if not isinstance(report, Report):
        return _cards_to_turn(report.turned)
    scores = join(same(f"{player.name} {written(player.score)}") for player in report.players)
    if not report.winners:
        return tr("{scores}. No winner.", scores=scores)
    winners = join((same(player.name) for player in report.winners), AND)
    return tr("{scores}. Won by {winners}.", scores=scores, winners=winners)


def _cards_to_turn(turned: list[tuple[str, int]]) -> Text:
    counts = join(same(f"{name} {count}") for name, count in turned)
    return tr("Cards to turn: {counts}.", counts=counts)
