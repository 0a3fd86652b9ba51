"""Define the options that give a game's feedback, for `pnp check --save` and `pnp records edit`."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from components.language import Text, fold
from components.messages import tr
from components.model.feedback import SCALE
from components.problems import InputError, Place, Problem, excerpt, unknown

if TYPE_CHECKING:
    from playtest.records.feedback import Feedback
    from rules.game import Game


class FeedbackOptions(NamedTuple):
    """What was typed. A 0 or an empty text takes away what was said before."""

    minutes: int | None = None
    rating: int | None = None
    comments: str | None = None
    confusing: tuple[str, ...] = ()
    too_strong: tuple[str, ...] = ()
    answer: tuple[str, ...] = ()

    @property
    def given(self) -> list[str]:
        """The options that were typed."""
        typed = (name for name, value in self._asdict().items() if value not in (None, ()))
        return [f"--{name.replace('_', '-')}" for name in typed]

    @property
    def needs_the_game(self) -> bool:
        return any((*self.confusing, *self.too_strong, *self.answer))


def feedback_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, passed to `command` as `feedback: FeedbackOptions`."""

    @functools.wraps(command)
    def gathered(**given: Any) -> None:
        feedback = FeedbackOptions(*(given.pop(name) for name in FeedbackOptions._fields))
        command(feedback=feedback, **given)

    options = (
        click.option("--minutes", type=click.IntRange(0), metavar="N", help="How long it took."),
        click.option(
            "--rating", type=click.IntRange(0, SCALE[-1]), metavar="1-5", help="How good it was."
        ),
        click.option("--comments", metavar="TEXT", help="What the players said."),
        click.option(
            "--confusing", multiple=True, metavar="CARD", help="A card that confused people."
        ),
        click.option(
            "--too-strong", multiple=True, metavar="CARD", help="A card that felt too strong."
        ),
        click.option(
            "--answer",
            multiple=True,
            metavar="QUESTION=ANSWER",
            help="The answer to one of the manifest's questions.",
        ),
    )
    decorated: Callable[..., None] = gathered
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


def with_options(earlier: "Feedback", typed: FeedbackOptions, game: "Game | None") -> "Feedback":
    """Change what the options give, and keep the rest. `game` is needed for cards and answers."""
    # Most checks save nothing.
    from components.model.validation import validate_part  # noqa: PLC0415
    from playtest.records.feedback import FLAG_KINDS, Form, card_titles, feedback_of  # noqa: PLC0415

    form = earlier.form.model_dump()
    for name in ("minutes", "rating", "comments"):
        if getattr(typed, name) is not None:
            form[name] = getattr(typed, name) or None
    titles = card_titles(game) if game else {}
    for kind in FLAG_KINDS:
        if cards := getattr(typed, kind):
            form[kind] = [_card(card, titles, _place(kind)) for card in cards if card]
    if game:
        form["answers"] |= dict(_answer(each, game) for each in typed.answer)
    return feedback_of(validate_part(Form, form, lambda keys: _place(str(keys[0]))), game, earlier)


def _place(key: str) -> Place:
    return Place(key="--" + key.replace("_", "-").replace("answers", "answer"))


def _card(typed: str, titles: dict[str, Text], place: Place) -> str:
    if typed in titles:
        return typed
    named = [key for key, title in titles.items() if fold(typed) in map(fold, (key, *title))]
    if not named:
        names = [side for title in titles.values() for side in title if side]
        raise InputError(unknown("unknown-card", tr("card"), typed, names, place))
    if len(named) > 1:
        message = tr("Several cards are called '{title}'.", title=excerpt(typed))
        fix = tr("Give one of their ids: {ids}.", ids=excerpt(", ".join(named), 200))
        raise InputError(Problem("unknown-card", message, fix, place))
    return named[0]


def _answer(typed: str, game: "Game") -> tuple[str, str]:
    place, questions = _place("answers"), game.manifest.feedback.questions
    name, equals, value = typed.partition("=")
    key = next((key for key in questions if fold(key) == fold(name)), None)
    if key is None:
        raise InputError(unknown("unknown-question", tr("question"), name, questions, place))
    if not equals:
        message = tr("Write the answer after the question's id, as in {id}=yes.", id=key)
        raise InputError(Problem("bad-value", message, place=place))
    options = questions[key].options
    if not (options and value):
        return key, value
    for stored, wording in options.items():
        if fold(value) in map(fold, (stored, *wording)):
            return key, stored
    raise InputError(unknown("unknown-answer", tr("answer"), value, options, place))
