"""Put the reader's doubts about a table as questions, with the cards that each answer gives."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, jsonify

from components.language import Lang, Text
from components.messages import tr
from components.model.game import Card
from components.model.source import Doubt, Source, TableOptions
from components.model.validation import Model
from components.problems import InputError, PnpError, Problem
from pnp.web.editor.areas.start.samples import printed, samples_json
from pnp.web.editor.desk import card_language, variant, workspace
from pnp.web.editor.edits import Edit, Editing
from pnp.web.site import t
from rules.game import Game
from rules.loading import read_game

_SAMPLES = 3
_MOST_QUESTIONS = 50

routes = Blueprint("questions", __name__)


class Answer(Model):
    question: str
    """The `id` of the question, so that an answer is never taken for that to another."""
    choice: int = 0
    sheets: list[str] = []  # noqa: RUF012 (pydantic copies it)
    """In place of a choice, the sheets that were ticked."""


class Trial(NamedTuple):
    """A game as it is read with some answers. Nothing was written."""

    game: Game | None
    open: Doubt | None
    """The first question that had no answer."""
    memories: dict[Path, bytes]


def answering(source: Source, answers: Sequence[Answer]) -> Source:
    given = {answer.question: answer for answer in answers}

    def ask(doubt: Doubt) -> TableOptions | None:
        return _options(doubt, given.pop(_id_of(doubt), None))

    return source._replace(ask=ask, settles=True)


def tried(source: Source, answers: Sequence[Answer], guesses_rest: bool = False) -> Trial:
    """With `guesses_rest`, every other question gets its first answer."""
    known = answering(source, answers).ask
    unanswered: list[Doubt] = []
    memories: dict[Path, bytes] = {}

    def ask(doubt: Doubt) -> TableOptions | None:
        if known and (options := known(doubt)):
            return options
        unanswered.append(doubt)
        may_guess = guesses_rest and len(unanswered) < _MOST_QUESTIONS
        return doubt.choices[0].answer if may_guess else None

    game = None
    with suppress(PnpError):  # whoever reads the game in earnest reports this
        game, _ = read_game(
            source._replace(ask=ask, settles=True, takes_memory=memories.__setitem__)
        )
    return Trial(game, next(iter(unanswered), None), memories)


def next_question(
    source: Source, answers: Sequence[Answer], lang: Lang
) -> dict[str, object] | None:
    doubt = tried(source, answers).open
    if not doubt:
        return None
    each = (Answer(question=_id_of(doubt), choice=n) for n in range(len(doubt.choices)))
    games = [tried(source, [*answers, answer], guesses_rest=True).game for answer in each]
    seen = Counter(mark for game in filter(None, games) for mark in set(map(_mark, printed(game))))
    choices = []
    for choice, game in zip(doubt.choices, games, strict=True):
        samples = samples_json(game, _telling(game, doubt, seen), lang) if game else []
        choices.append({"text": t(choice.text), "cards": choice.cards, "samples": samples})
    likely = doubt.choices[0].answer.sheets
    return {
        "id": _id_of(doubt),
        "file": Path(doubt.place.file).name,
        "text": t(doubt.question),
        "choices": choices,
        "sheets": [{"name": n, "cards": cards, "likely": n in likely} for n, cards in doubt.sheets],
    }


def _telling(game: Game, doubt: Doubt, seen: Counter[object]) -> list[Card]:
    """Return the cards that the fewest other answers give."""
    cards = printed(game)
    asked_of = [card for card in cards if card.place.file.startswith(doubt.place.file)]
    return sorted(asked_of or cards, key=lambda card: seen[_mark(card)])[:_SAMPLES]


def _mark(card: Card) -> object:
    return card.deck, card.place.line, card.count, repr(card.fields)


def _id_of(doubt: Doubt) -> str:
    return f"{doubt.code} {Path(doubt.place.file).name} {doubt.value}"


def _options(doubt: Doubt, answer: Answer | None) -> TableOptions | None:
    if answer is None:
        return None
    if sheets := tuple(name for name, _ in doubt.sheets if name in answer.sheets):
        return TableOptions(sheets=sheets)
    return doubt.choices[answer.choice].answer if 0 <= answer.choice < len(doubt.choices) else None


@routes.get("/games/<key>/question")
def question(key: str) -> Response:
    source = workspace().source._replace(variant=variant())
    return jsonify(question=next_question(source, [], card_language()))


def answer_question(editing: Editing, answer: Answer) -> Text:
    source = (editing.game and editing.game.source) or editing.source
    before, after = tried(source, []), tried(source, [answer])
    if not before.open or _id_of(before.open) != answer.question:
        raise InputError(Problem("answered", tr("That question has been answered already.")))
    for path, data in after.memories.items():
        if data != before.memories.get(path):
            editing.files.write(path.absolute().relative_to(editing.files.folder).as_posix(), data)
    return tr("Answer a question")


EDITS = {"start.answer": Edit(Answer, answer_question)}
