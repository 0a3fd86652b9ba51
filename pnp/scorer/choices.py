"""What players must or may say of their wild cards and choices, and what they have said."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from checker.check import read
from checker.report import Report
from checker.result import OpenChoice
from components.files.yaml_reader import Document
from components.language import Text, same
from components.messages import COLON, join, tr_in
from components.problems import InputError
from playtest.scorer.taps import CHOICES
from pnp.scorer.screen import Screen
from rules.rulesets import ruleset_of
from rules.steps.phrases import round_name


class Reply(NamedTuple):
    label: Text
    choices: dict[str, list[str]]
    """All of the player's choices, once they have given this reply."""


class Question(NamedTuple):
    seat: int
    words: Text
    replies: list[Reply]
    needed: bool
    """Whether the scores wait for it. Otherwise the player's best is taken until they say."""


class Made(NamedTuple):
    seat: int
    words: Text


def questions(screen: Screen) -> list[Question]:
    if not (isinstance(screen.report, Report) and ruleset_of(screen.game).has_choices):
        return []
    needed = screen.report.result.open_choices
    found = [_question(screen, choice, needed=True) for choice in needed]
    asked = {(choice.seat, choice.key) for choice in needed}
    for choice in _nameable(screen):
        if (choice.seat, choice.key) not in asked:
            asked.add((choice.seat, choice.key))
            found.append(_question(screen, choice, needed=False))
    return found


def _nameable(screen: Screen) -> Iterable[OpenChoice]:
    with suppress(InputError):  # the report says why
        parsed = read(Document("", screen.stages[0].tableau), screen.game, None)
        return parsed.referee.nameable() if parsed.readable else ()
    return ()


def _question(screen: Screen, choice: OpenChoice, needed: bool) -> Question:
    said = _said(screen, choice.seat)
    replies = [
        Reply(option.label, said | {choice.key: [*said.get(choice.key, ()), *option.value]})
        for option in choice.options
    ]
    return Question(screen.order[choice.seat], choice.question, replies, needed)


def made(screen: Screen) -> list[Made]:
    said = [_said(screen, place) for place in range(len(screen.order))]
    if not any(said):
        return []
    names = {item.key: item.name for zone in screen.zones for item in zone.items}
    names |= {zone.key: zone.label for zone in screen.zones}
    found = []
    for seat, own in zip(screen.order, said, strict=True):
        lines = []
        for key, values in own.items():
            chosen = join(_named(value, names) for value in values)
            lines.append(join((_named(key, names), chosen), COLON))
        if lines:
            found.append(Made(seat, join(lines, tr_in("choices made", "{first}; {second}"))))
    return found


def _named(said: str, names: dict[str, Text]) -> Text:
    """A group of cards is stored as their ids, with a plus sign between."""
    card, _, number = said.rpartition("-")
    if said not in names and card in names and number.isdecimal():  # a wild card of one round
        return join((round_name(int(number)), names[card]), COLON)
    return join((names.get(key, same(key)) for key in said.split(" + ")), " + ")


def _said(screen: Screen, place: int) -> dict[str, list[str]]:
    player = screen.stages[screen.stage].tableau["players"][place]
    return dict(player.get(CHOICES, {}))
