"""Say which draft a tableau was scored by, and show both results where that is in doubt."""

from collections.abc import Callable
from dataclasses import replace

from checker.played import Played, R, Scored
from components.language import Lang
from components.messages import tr
from components.problems import Problem
from pnp.cli.terminal import say, say_problems


def played_json(played: Played[R], more: list[Problem], lang: Lang) -> dict[str, object]:
    found = _scored_json(played.scored, more, lang)
    if played.rival:
        found["printed"] = _scored_json(played.rival, [], lang)
    return found


def _scored_json(scored: Scored[R], more: list[Problem], lang: Lang) -> dict[str, object]:
    report = replace(scored.report, problems=(*scored.report.problems, *more))
    return report.to_json(lang) | {"draft": scored.number}


def say_played(
    played: Played[R], more: list[Problem], say_report: Callable[[R, Lang], None], lang: Lang
) -> None:
    if played.rival:
        for scored in (played.rival, played.scored):
            say(tr("By {draft}:", draft=scored.name).of(lang), bold=True, color="yellow")
            say_report(scored.report, lang)
            say()
    else:
        _say_draft(played.scored, lang)
        say_report(played.scored.report, lang)
    say_problems(more, lang)


def _say_draft(scored: Scored[R], lang: Lang) -> None:
    if not scored.has_drafts:
        return
    if scored.report.standing == "unread":
        say(tr("Read by {draft}.", draft=scored.name).of(lang), err=True)
    else:
        say(tr("Scored by {draft}.", draft=scored.name).of(lang))
