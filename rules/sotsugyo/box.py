"""Read the settings and card data that Sotsugyo's rules need from a game's decks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.model.effects import Effect, SetNames
from components.model.game import Card
from components.model.validation import Invalid, Model
from components.problems import InputError
from rules.card_reading import cards_of, effect_of, needs, number, word
from rules.game import Game
from rules.model.blanks import Blank

Count = Annotated[int, Field(ge=1, le=99)]
STUDY_DECKS = ("school", "school-4p", "event", "promotion")


class Settings(Model):
    years: Annotated[Count, Blank("short", tr("Years"))] = 3
    turns: Annotated[Count, Blank("short", tr("Turns for each player, each year"))] = 3
    hand_limit: Annotated[Count, Blank("short", tr("Hand limit"))] = 3
    schedule: Annotated[Count, Blank("short", tr("Face-up cards"))] = 4
    reschedules: Annotated[int, Blank("short", tr("Reschedules for each player, each year"))] = (
        Field(1, ge=0, le=99)
    )
    free_reschedule_events: Annotated[
        Count, Blank("short", tr("Events that make rescheduling free"))
    ] = 3
    break_events: Annotated[Count, Blank("short", tr("Events that bring on a break"))] = 2
    promotion_cards: Annotated[int, Blank("short", tr("Cards added after a year"))] = Field(
        15, ge=0
    )
    opening_rule_players: Annotated[
        int, Blank("short", tr("Most players for an opening break rule"))
    ] = Field(3, ge=0)
    cutoff: Annotated[Count, Blank("short", tr("Cutoff"))] = 7
    marker_cutoff: Annotated[Count, Blank("short", tr("Cutoff with a marker"))] = 6


class Study(NamedTuple):
    """A school or event card, reduced to what the rules use: its colour and value."""

    color: str
    value: int

    @property
    def key(self) -> str:
        """Its key among the items of a hold."""
        return f"{self.color}-{self.value}"


class CardSupply(NamedTuple):
    study: Study
    card: Card
    min_players: int


class Break(NamedTuple):
    id: str
    color: str
    name: Text
    effect: Effect
    skp: int
    card: Card


@dataclass(frozen=True, eq=False)
class Box:
    game: Game
    settings: Settings
    names: SetNames
    colors: tuple[str, ...]
    """The students' colours, in colour order. Any other colour is an event's."""
    subjects: dict[str, int]
    motivation: dict[str, dict[str, int]]
    skp: dict[Study, int]
    supplies: tuple[CardSupply, ...]
    rules: dict[str, Break]
    skills: dict[str, Break]

    def supply(self, players: int, promotion: bool = True) -> Counter[Study]:
        """Count the copies of each card in a game with that many players."""
        counts: Counter[Study] = Counter()
        for study, card, min_players in self.supplies:
            if players >= min_players and (promotion or card.deck != "promotion"):
                counts[study] += card.count
        return counts

    def card_id(self, study: Study) -> str:
        return next(item.card.id for item in self.supplies if item.study == study)


def read_box(game: Game) -> Box:
    assert isinstance(game.settings, Settings)
    subjects = {word(card, "subject"): number(card, "number") for card in cards_of(game, "teacher")}
    students = {word(card, "color"): card for card in cards_of(game, "student")}
    motivation = {color: _motivation(card, subjects) for color, card in students.items()}
    supplies = tuple(_supplies(game))
    colors = tuple(students)
    return Box(
        game=game,
        settings=game.settings,
        names=SetNames(game.sets),
        colors=colors,
        subjects=subjects,
        motivation=motivation,
        skp=_hearts(supplies),
        supplies=supplies,
        rules=_breaks(game, "rule", colors),
        skills=_breaks(game, "skill", colors),
    )


def _motivation(student: Card, subjects: Iterable[str]) -> dict[str, int]:
    motivation = {subject: number(student, subject) for subject in subjects}
    if len(set(motivation.values())) < len(motivation):  # it must break every tie for the merit
        what = tr("a different motivation for each subject")
        raise needs(what, student.place)
    return motivation


def _supplies(game: Game) -> Iterator[CardSupply]:
    cards_of(game, "school")  # the only one of these decks that is required
    for deck in game.decks:
        if deck.id not in STUDY_DECKS:
            continue
        for card in deck.cards:
            if card.count:
                study = Study(word(card, "color"), number(card, "value"))
                yield CardSupply(study, card, deck.entry.min_players)


def _hearts(supplies: tuple[CardSupply, ...]) -> dict[Study, int]:
    hearts: dict[Study, int] = {}
    for study, card, _ in supplies:
        if hearts.setdefault(study, number(card, "skp")) != number(card, "skp"):
            wanted = Invalid(
                tr(
                    "Cards of one colour and number must have the same skp: a tableau can't tell them apart."
                )
            )
            raise InputError(wanted.at(card.place))
    return hearts


def _breaks(game: Game, side: str, colors: tuple[str, ...]) -> dict[str, Break]:
    """Read the break rules or the break skills, in colour order."""
    breaks = []
    for card in cards_of(game, f"break-{side}"):
        color = word(card, "color")
        if color not in colors:
            raise needs(tr("a student's colour"), card.place)
        skp = number(card, "skp") if side == "skill" else 0
        effect = effect_of(card, side)
        breaks.append(Break(word(card, "set"), color, card.text("title"), effect, skp, card))
    return {item.id: item for item in sorted(breaks, key=lambda item: colors.index(item.color))}
