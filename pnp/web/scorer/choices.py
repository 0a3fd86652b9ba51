"""The choices that a score waits for, as buttons, and those that have been made."""

from typing import Any, NamedTuple

from checker.report import Report
from components.language import Text, same
from components.messages import COLON, join, tr_in
from playtest.scorer.taps import CHOICES
from pnp.web.scorer.screen import Screen

Taps = list[dict[str, Any]]


class Question(NamedTuple):
    player: str
    words: Text
    answers: list[tuple[Text, Taps]]


class Made(NamedTuple):
    player: str
    words: Text
    clearing: Taps


def questions(screen: Screen) -> list[Question]:
    if not isinstance(screen.report, Report):
        return []
    found = []
    for choice in screen.report.result.open_choices:
        said, answers = _said(screen, choice.seat), []
        for option in choice.options:
            answered = said | {choice.key: [*said.get(choice.key, ()), *option.value]}
            answers.append((option.label, _setting(choice.seat, answered)))
        found.append(Question(screen.names[choice.seat], choice.question, answers))
    return found


def made(screen: Screen) -> list[Made]:
    names = {item.key: item.name for zone in screen.zones for item in zone.items}
    names |= {zone.key: zone.label for zone in screen.zones}
    found = []
    for seat, player in enumerate(screen.names):
        lines = []
        for key, values in _said(screen, seat).items():
            chosen = join(names.get(value, same(value)) for value in values)
            lines.append(join((names.get(key, same(key)), chosen), COLON))
        if lines:
            words = join(lines, tr_in("choices made", "{first}; {second}"))
            found.append(Made(player, words, _setting(seat, {})))
    return found


def _said(screen: Screen, seat: int) -> dict[str, list[str]]:
    player = screen.stages[screen.stage].tableau["players"][seat]
    return dict(player.get(CHOICES, {}))


def _setting(seat: int, choices: dict[str, list[str]]) -> Taps:
    return [{"op": "set", "seat": seat, "zone": CHOICES, "value": choices}]
