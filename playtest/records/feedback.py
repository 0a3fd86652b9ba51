"""What somebody said after a game. It keeps the cards' titles and the questions, to be read alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, Field

from components.language import Text, bilingual, same
from components.messages import join, tr, tr_n
from components.model.feedback import MOST_QUESTIONS, SCALE
from components.model.validation import Model
from rules.formulas.columns import Columns
from rules.game import Game
from rules.rulesets import holds_of

LONGEST_TEXT = 4000
MOST_MINUTES = 6000
MOST_FLAGS = 50

FlagKind = Literal["confusing", "too_strong"]
FLAG_KINDS: Mapping[FlagKind, Text] = {"confusing": tr("Confusing"), "too_strong": tr("Too strong")}

# Control characters, text direction marks and halves of characters. Line breaks and joiners stay.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain_text(typed: str) -> str:
    return _UNSAFE.sub("", "\n".join(typed.splitlines())).strip()


Typed = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(plain_text)]
Id = Annotated[str, Field(min_length=1, max_length=200)]


class Form(Model):
    """Feedback as a page, a command or a sent result gives it. Cards and questions are ids."""

    minutes: int | None = Field(None, ge=1, le=MOST_MINUTES)
    rating: int | None = Field(None, ge=SCALE[0], le=SCALE[-1])
    comments: Typed = ""
    confusing: list[Id] = Field([], max_length=MOST_FLAGS)
    too_strong: list[Id] = Field([], max_length=MOST_FLAGS)
    answers: dict[Id, Typed] = Field({}, max_length=2 * MOST_QUESTIONS)


class Flag(NamedTuple):
    kind: FlagKind
    card: str
    title: Text


class Answer(NamedTuple):
    question: str
    """Its id."""
    asked: Text
    value: str
    picked: Text | None = None
    """The wording of `value`, if it is one of the question's options."""

    @property
    def shown(self) -> Text:
        return self.picked or same(self.value)


class Feedback(NamedTuple):
    minutes: int | None = None
    rating: int | None = None
    comments: str = ""
    flags: tuple[Flag, ...] = ()
    answers: tuple[Answer, ...] = ()
    source: str = ""
    """The phone that gave it, where several may. A record has one feedback from each source."""
    revision: int = 0
    """If it came with a second sending of its game, that sending's revision."""

    @property
    def form(self) -> Form:
        return Form.model_construct(
            minutes=self.minutes,
            rating=self.rating,
            comments=self.comments,
            confusing=[flag.card for flag in self.flagged("confusing")],
            too_strong=[flag.card for flag in self.flagged("too_strong")],
            answers={answer.question: answer.value for answer in self.answers},
        )

    @property
    def is_blank(self) -> bool:
        return not (self.minutes or self.rating or self.comments or self.flags or self.answers)

    def flagged(self, kind: FlagKind) -> list[Flag]:
        return [flag for flag in self.flags if flag.kind == kind]


def feedback_of(form: Form, game: Game | None, earlier: Feedback | None = None) -> Feedback:
    """Name a form's cards and questions.

    Nothing that was said is dropped: what `game` lacks keeps its `earlier` name, or goes by its id.
    """
    earlier = earlier or Feedback()
    titles = {flag.card: flag.title for flag in earlier.flags}
    if game and (form.confusing or form.too_strong):
        titles |= card_titles(game)
    flags = []
    for kind in FLAG_KINDS:
        for card in dict.fromkeys(getattr(form, kind)):
            flags.append(Flag(kind, card, bilingual(titles.get(card) or same(plain_text(card)))))
    answers = [_answer(key, value, game, earlier) for key, value in form.answers.items() if value]
    answers.sort(key=lambda answer: answer.question)
    return earlier._replace(
        minutes=form.minutes,
        rating=form.rating,
        comments=form.comments,
        flags=tuple(flags),
        answers=tuple(answers),
    )


def _answer(key: str, value: str, game: Game | None, earlier: Feedback) -> Answer:
    if game and (question := game.manifest.feedback.questions.get(key)):
        picked = question.options.get(value)
        return Answer(key, bilingual(question.ask), value, bilingual(picked) if picked else None)
    for answer in earlier.answers:
        if answer.question == key:
            return answer if answer.value == value else Answer(key, answer.asked, value)
    return Answer(key, same(plain_text(key)), value)


def card_names(game: Game) -> dict[str, Text]:
    """Return what players call each card in the box, by its id."""
    columns = Columns(game)
    in_holds: dict[str, Text] = {}
    for hold in holds_of(game).every if game.rules else ():
        for item in hold.items:
            in_holds |= dict.fromkeys((item.card, *item.alike), item.card_name or item.name)
    names = {}
    for deck in game.decks:
        for card in filter(attrgetter("count"), deck.cards):
            name = columns.name_of(card)
            if name.en == card.id or name.en.isdecimal():
                name = in_holds.get(card.id) or (deck.name if len(deck.cards) == 1 else name)
            elif len(deck.cards) == 1 and not any(columns.text(card, "title")):
                name = deck.entry.name or name  # "Coins" says more than "yellow 1"
            names[card.id] = name
    return names


def card_titles(game: Game) -> dict[str, Text]:
    """Return each card's name, with its deck's if another deck has a card of that name."""
    titles = card_names(game)
    cards = [(deck, card.id) for deck in game.decks for card in deck.cards if card.id in titles]
    decks_with = defaultdict(set)
    for deck, key in cards:
        decks_with[titles[key].of("en")].add(deck.id)
    for deck, key in cards:
        if len(decks_with[titles[key].of("en")]) > 1:
            titles[key] = tr("{card} ({deck})", card=titles[key], deck=deck.name)
    return titles


def from_source(given: Sequence[Feedback], source: str) -> Feedback:
    return next((each for each in given if each.source == source), Feedback(source=source))


def with_feedback(given: Sequence[Feedback], new: Feedback) -> tuple[Feedback, ...]:
    """Put `new` in the place of its source's. A blank one stays only to stand for a sending."""
    by_source = {each.source: each for each in (*given, new)}
    return tuple(each for each in by_source.values() if each.revision or not each.is_blank)


def in_words(feedback: Feedback) -> Iterator[Text]:
    """Yield a line for each thing that was said."""
    if feedback.rating:
        yield tr("Rating: {rating} of 5", rating=feedback.rating)
    if feedback.minutes:
        yield tr_n("{count} minute", "{count} minutes", feedback.minutes)
    if feedback.comments:
        yield same(feedback.comments)
    for kind, name in FLAG_KINDS.items():
        if flags := feedback.flagged(kind):
            yield join((name, join(flag.title for flag in flags)), ": ")
    for answer in feedback.answers:
        yield join((answer.asked, answer.shown), " → ")


def to_data(feedback: Feedback) -> dict[str, Any]:
    """Return it as the database and an export have it. `names` has both languages' wording."""
    names = {
        "cards": {flag.card: list(flag.title) for flag in feedback.flags},
        "questions": {answer.question: list(answer.asked) for answer in feedback.answers},
        "picked": {each.question: list(each.picked) for each in feedback.answers if each.picked},
    }
    origin = {"source": feedback.source, "revision": feedback.revision}
    return feedback.form.model_dump() | origin | {"names": names}


_Names = dict[str, tuple[str, str]]


class _StoredNames(Model):
    cards: _Names = {}  # noqa: RUF012
    questions: _Names = {}  # noqa: RUF012
    picked: _Names = {}  # noqa: RUF012


class Stored(Form):
    """Reads what `to_data` wrote."""

    source: str = ""
    revision: int = Field(0, ge=0)
    names: _StoredNames = Field(default_factory=_StoredNames.model_construct)

    @property
    def feedback(self) -> Feedback:
        flags = [Flag("confusing", key, Text(*sides)) for key, sides in self.names.cards.items()]
        answers = []
        for key, asked in self.names.questions.items():
            picked = Text(*self.names.picked[key]) if key in self.names.picked else None
            answers.append(Answer(key, Text(*asked), self.answers.get(key, ""), picked))
        named = Feedback(flags=tuple(flags), answers=tuple(answers))
        return feedback_of(self, None, named)._replace(source=self.source, revision=self.revision)
