"""Compare two drafts' scoring: its steps in the score pad's words, its numbers and its rulings."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from components.language import Lang, Text
from components.messages import tr
from output.changes.model import GameChange, Kind
from output.changes.passages import edits
from output.changes.sides import Side
from rules.game import Game
from rules.pads import TEAMS, THE_MATCH, WINNER
from rules.rulesets import declared_box, ruleset_of
from rules.steps.phrases import capital, tidied
from rules.steps.step import AnyStep

_LINEUP: set[str] = {"by", "seats", "count", "size"}
_DECIDING: dict[Text, dict[str, Any]] = {
    TEAMS: {"teams": _LINEUP, "rounds": {"teams": _LINEUP}},
    THE_MATCH: {"rounds": {"carry": True}},
    WINNER: {"wins": True, "ties": True},
}
"""For each rule about winning, the keys whose change its words may not show."""


class _Rule(NamedTuple):
    label: str
    sentence: str
    """As the score pad has it. The designer may have worded that."""
    meaning: str
    """As pnp would word it."""
    keys: str
    """As the manifest has it, without its words for people."""


def scoring_changes(before: Side, after: Side) -> Iterator[GameChange]:
    lang = after.lang
    old, new = _rules(before.game, lang), _rules(after.game, lang)
    for was, now in edits(old, new, " ".join):
        yield from _step_changes(was, now, lang)
    yield from _number_changes(before.game, after.game, lang)
    yield from _ruling_changes(before.game, after.game, lang)


def _rules(game: Game, lang: Lang) -> list[_Rule]:
    box = declared_box(game)
    if box is None:
        return []
    found = [_rule(step, lang) for step in box.steps if step.round < 2]
    # After its steps, the list has the teams, the match, the grades and the winner.
    steps = sum(step.is_listed for step in box.steps if step.round < 2)
    for heading, text in ruleset_of(game).scoring_rules()[steps:]:
        wanted = _DECIDING.get(heading, {})
        keys = box.scoring.model_dump(include=wanted, exclude_defaults=True, warnings=False)
        given = {key: value for key, value in keys.items() if value}
        found.append(_Rule(heading.of(lang), text.of(lang), text.of(lang), _typed(given)))
    return found


def _rule(step: AnyStep, lang: Lang) -> _Rule:
    label = tr("{first}: {second}", first=tr("Each round"), second=step.label)
    keys = step.entry.model_dump(exclude_defaults=True, by_alias=True, warnings=False)
    return _Rule(
        (label if step.round else step.label).of(lang),
        step.sentence().of(lang),
        capital(step.wording()).of(lang),
        _typed(keys),
    )


def _typed(data: object) -> str:
    if isinstance(data, dict):
        keys = (key for key in data if key not in ("label", "says"))
        return ", ".join(f"{key}: {_typed(data[key])}" for key in keys)
    if isinstance(data, list | tuple):
        return f"[{', '.join(map(_typed, data))}]"
    return " ".join(str(data).split())


def _step_changes(was: _Rule | None, now: _Rule | None, lang: Lang) -> Iterator[GameChange]:
    if not (was and now):
        for rule in filter(None, (was, now)):
            before, after = (rule.sentence, "") if was else ("", rule.sentence)
            yield GameChange("scoring", "play", rule.label, before, after, True)
        return
    if was.label != now.label:
        subject = tr("Name of a step").of(lang)
        yield GameChange("scoring", "look", subject, was.label, now.label, True)
    is_same_rule = was.keys.replace(" ", "") == now.keys.replace(" ", "")
    if was.sentence != now.sentence:
        # The same keys may mean something new, as when they name a number that has changed.
        is_reworded = is_same_rule and was.meaning == now.meaning
        kind: Kind = "look" if is_reworded else "play"
        yield GameChange("scoring", kind, now.label, was.sentence, now.sentence, True)
    elif was.meaning != now.meaning:
        yield GameChange("scoring", "play", now.label, was.meaning, now.meaning, True)
    elif not is_same_rule:
        yield GameChange("scoring", "play", now.label, was.keys, now.keys)


def _number_changes(before: Game, after: Game, lang: Lang) -> Iterator[GameChange]:
    old, new = before.numbers, after.numbers
    for name in {**new, **old}:
        if old.get(name) != new.get(name):
            was, now = (_typed(numbers.get(name, "")) for numbers in (old, new))
            subject = capital(tidied(name.partition(".")[2])).of(lang)
            yield GameChange("scoring", "play", subject, was, now, True)


def _ruling_changes(before: Game, after: Game, lang: Lang) -> Iterator[GameChange]:
    def answers(game: Game) -> dict[str, str]:
        return {p.id: p.readings[game.rulings[p.id]].of(lang) for p in game.open_points}

    old, new = answers(before), answers(after)
    for key, point in {p.id: p for p in (*before.open_points, *after.open_points)}.items():
        if (key in old, before.rulings.get(key)) != (key in new, after.rulings.get(key)):
            question = point.question.of(lang)
            yield GameChange("scoring", "play", question, old.get(key, ""), new.get(key, ""), True)
