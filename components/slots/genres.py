"""Tell from a game's titles and kinds what it is about, so that a theme can frame it to suit."""

from collections import Counter
from functools import cache, partial

from components.emblems.motifs import motif_for
from components.emblems.titles import motif_for_kind
from components.emblems.word_lists import entries
from components.model.game import Deck, PlainGame

_SAMPLE = 60
"""So many cards of each deck are read. Rows that are added below them change nothing."""
_FEWEST_CARDS, _LEAST_SHARE = 4, 0.15
_LEAD = 2
"""A genre needs so many times the cards of its rival."""


def genre_of(game: PlainGame) -> str:
    """Return `fantasy` or `scifi`, or blank if neither is plain. All decks have the same."""
    votes: Counter[str] = Counter()
    for deck in game.decks:
        votes += deck.once(_votes, partial(_votes, deck))
    needed = max(_FEWEST_CARDS, _LEAST_SHARE * votes.total())
    for genre, rival in (("fantasy", "scifi"), ("scifi", "fantasy")):
        if votes[genre] >= max(needed, _LEAD * votes[rival]):
            return genre
    return ""


def _votes(deck: Deck) -> Counter[str]:
    title, kind = _field(deck, "title"), _field(deck, "type")
    votes: Counter[str] = Counter()
    for card in deck.cards[:_SAMPLE]:
        genre = _genres().get(motif_for(card.text(title).of("en"), "").icon)
        if not genre and (of_kind := motif_for_kind(card.text(kind).of("en"))):
            genre = _genres().get(of_kind.icon)
        votes[genre or ""] += 1
    return votes


def _field(deck: Deck, role: str) -> str:
    return next((part.field for part in deck.parts if part.role == role), role)


@cache
def _genres() -> dict[str, str]:
    return {icon: genre for genre, icons in entries("genres") for icon in icons}
