"""Gather the feedback on each game and variant: by draft, by question and by card."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from components.language import Lang, Text, bilingual, fold
from components.model.feedback import SCALE
from playtest.intervals import spread
from playtest.records.feedback import (
    FLAG_KINDS,
    Answer,
    Feedback,
    FlagKind,
    card_names,
    card_titles,
)
from playtest.records.record import Record
from playtest.stats.progress import GameOf, Played, by_draft


class Said(NamedTuple):
    """One form that was filled in, with its game."""

    record: Record
    feedback: Feedback


class Asked(NamedTuple):
    """One of the designer's questions, and its answers in one draft."""

    id: str
    question: Text
    answers: list[tuple[Record, Answer]]
    options: dict[str, Text]
    """What could be picked, by its value. Free text has none."""

    @property
    def tally(self) -> dict[str, int]:
        picked = Counter(answer.value for _, answer in self.answers)
        return {value: picked[value] for value in self.options}

    @property
    def written(self) -> list[tuple[Record, Answer]]:
        return [pair for pair in self.answers if pair[1].value not in self.options]

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "id": self.id,
            "question": self.question.of(lang),
            "tally": self.tally or None,
            "answers": [
                {"record": record.number, "answer": answer.value} for record, answer in self.answers
            ],
        }


class CardOpinion(NamedTuple):
    """What was said of one card in one draft."""

    id: str
    title: Text
    said: list[Said]
    """The forms that flag it, or whose comments name it."""

    def flags(self, kind: FlagKind | None = None) -> int:
        """Count the forms that flag it so, or in any way."""
        count = 0
        for _, feedback in self.said:
            flags = feedback.flagged(kind) if kind else feedback.flags
            count += any(flag.card == self.id for flag in flags)
        return count

    @property
    def rating(self) -> float | None:
        return _mean([each.rating for _, each in self.said if each.rating])

    @property
    def minutes(self) -> float | None:
        return _mean([each.minutes for _, each in self.said if each.minutes])

    @property
    def comments(self) -> list[Said]:
        return [each for each in self.said if each.feedback.comments]


class DraftOpinion(NamedTuple):
    played: Played
    said: list[Said]
    questions: list[Asked]
    cards: list[CardOpinion]

    @property
    def ratings(self) -> list[int]:
        return [each.rating for _, each in self.said if each.rating]

    @property
    def comments(self) -> list[Said]:
        return [each for each in self.said if each.feedback.comments]

    @property
    def lengths(self) -> dict[int, list[float]]:
        """Each game's minutes, by the number of players. A game counts once, whoever timed it."""
        found = defaultdict(list)
        for record in self.played.records:
            if minutes := _mean([each.minutes for each in record.feedback if each.minutes]):
                found[len(record.seats)].append(minutes)
        return dict(sorted(found.items()))

    def to_json(self, lang: Lang) -> dict[str, object]:
        draft, ratings = self.played.draft, self.ratings
        lengths = [
            {"players": players, "games": len(minutes), "minutes": spread(minutes)._asdict()}
            for players, minutes in self.lengths.items()
        ]
        return {
            "number": draft.number or None,
            "fingerprint": draft.fingerprint,
            "label": draft.label.of(lang),
            "games": len(self.played.records),
            "forms": len(self.said),
            "ratings": {str(step): ratings.count(step) for step in SCALE},
            "mean_rating": _mean(ratings),
            "lengths": lengths,
            "comments": _comments_json(self.comments),
            "questions": [question.to_json(lang) for question in self.questions],
            "cards": [_card_json(card, lang) for card in self.cards],
        }


class Opinions(NamedTuple):
    game: str
    variant: str | None
    title: Text
    games: int
    """All that were saved, with feedback or without."""
    drafts: list[DraftOpinion]

    def to_json(self, lang: Lang) -> dict[str, object]:
        drafts = [draft.to_json(lang) for draft in self.drafts]
        return {"game": self.game, "variant": self.variant, "games": self.games, "drafts": drafts}


def opinions(records: Iterable[Record], game_of: GameOf) -> list[Opinions]:
    """Return one for each game and variant of which anything was said."""
    groups = defaultdict(list)
    for record in records:
        groups[record.game, record.variant or ""].append(record)
    found = []
    for (game, variant), group in sorted(groups.items()):
        if any(map(_forms, group)):
            drafts = [_of_draft(played) for played in by_draft(group, game_of)]
            heard = [draft for draft in drafts if draft.said]
            found.append(Opinions(game, variant or None, group[-1].title, len(group), heard))
    return found


def _forms(record: Record) -> list[Said]:
    return [Said(record, each) for each in record.feedback if not each.is_blank]


def _of_draft(played: Played) -> DraftOpinion:
    said = [form for record in played.records for form in _forms(record)]
    return DraftOpinion(played, said, _questions(played, said), _cards(played, said))


def _questions(played: Played, said: Sequence[Said]) -> list[Asked]:
    """Follow the manifest's order, if the draft is here. Then even what nobody picked is listed."""
    asked = played.game.manifest.feedback.questions if played.game else {}
    found = {key: Asked(key, each.ask, [], each.options) for key, each in asked.items()}
    for record, feedback in said:
        for answer in feedback.answers:
            key = answer.question
            question = found.setdefault(key, Asked(key, answer.asked, [], {}))
            question.answers.append((record, answer))
            if answer.picked:
                question.options.setdefault(answer.value, answer.picked)
    return [question for question in found.values() if question.answers]


def _cards(played: Played, said: Sequence[Said]) -> list[CardOpinion]:
    titles = {flag.card: flag.title for _, feedback in said for flag in feedback.flags}
    names = dict(titles)
    if played.game and said:
        titles |= card_titles(played.game)
        names |= card_names(played.game)
    comments = [fold(feedback.comments) for _, feedback in said]
    cards = []
    for key, title in titles.items():
        about = []
        for form, comment in zip(said, comments, strict=True):
            is_flagged = any(flag.card == key for flag in form.feedback.flags)
            if is_flagged or _mentions(comment, names[key]):
                about.append(form)
        if about:
            cards.append(CardOpinion(key, title, about))
    return sorted(cards, key=lambda card: (-card.flags(), -len(card.said)))


def _mentions(comment: str, title: Text) -> bool:
    """Return whether a folded comment has a title as whole words. A bare number is no title."""
    for side in map(fold, bilingual(title)):
        may_name = len(side) > 1 and not side.isdecimal() and side in comment
        if may_name and re.search(rf"(?<![a-z0-9]){re.escape(side)}s?(?![a-z0-9])", comment):
            return True
    return False


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _comments_json(comments: Iterable[Said]) -> list[dict[str, object]]:
    return [
        {"record": record.number, "rating": feedback.rating, "text": feedback.comments}
        for record, feedback in comments
    ]


def _card_json(card: CardOpinion, lang: Lang) -> dict[str, object]:
    return {
        "id": card.id,
        "title": card.title.of(lang),
        **{str(kind): card.flags(kind) for kind in FLAG_KINDS},
        "mean_rating": card.rating,
        "mean_minutes": card.minutes,
        "comments": _comments_json(card.comments),
    }
