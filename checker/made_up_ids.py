"""Name cards by their titles in problems, where the id is one that pnp made up."""

from collections.abc import Iterable
from dataclasses import replace

from components.drafts.history import history_of_game
from components.drafts.roster import read_roster
from components.messages import tr
from components.problems import Problem, excerpt
from rules.game import Game


def with_card_titles(problems: Iterable[Problem], game: Game) -> tuple[Problem, ...]:
    return tuple(_placed(_if_absent(problem, game), game) for problem in problems)


def _placed(problem: Problem, game: Game) -> Problem:
    place = problem.place
    card = (
        next((card for card in game.cards() if card.id == place.card), None) if place.card else None
    )
    if not (card and card.made_id and (title := card.text("title").of("en"))):
        return problem
    return replace(
        problem, place=place._replace(card=excerpt(title)), cards=problem.cards or (card.id,)
    )


def _if_absent(problem: Problem, game: Game) -> Problem:
    """A phone or a record names a card by its id, which may be that of another draft's card."""
    if problem.code != "unknown-card" or any(card.id == problem.value for card in game.cards()):
        return problem
    history = history_of_game(game)
    for draft in history.newest_first():
        for old in read_roster(history, draft, game.variant or ""):
            if old.made_id and old.title and old.id == problem.value:
                message = tr(
                    "'{title}' is a card of draft {number}, and is not among these cards.",
                    title=excerpt(old.title),
                    number=draft.number,
                )
                return replace(
                    problem,
                    message=message,
                    fix=tr("Take it out, or choose the draft that was played."),
                )
    return problem
