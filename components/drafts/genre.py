"""A game keeps the genre of its first build, so that a new title never reframes every card."""

from components.drafts.history import history_of_game
from components.model.game import PlainGame

_GENRES = ("", "fantasy", "scifi")
_MEMO = "genre"


def lasting_genre(game: PlainGame) -> str:
    if _MEMO not in game.memo:
        history = history_of_game(game)
        draft = history.draft(game.draft) if game.draft else history.latest()
        genre = draft.genre if draft else None
        if genre not in _GENRES:
            from components.slots.genres import genre_of  # noqa: PLC0415 (its word lists are slow)

            genre = genre_of(game)
        game.memo[_MEMO] = genre
    return str(game.memo[_MEMO])


def genre_drawn_with(game: PlainGame) -> str | None:
    """Return None if no template has asked for it."""
    genre: str | None = game.memo.get(_MEMO)
    return genre
