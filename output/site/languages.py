"""Choose the languages of a game's site, and name each as its own readers do."""

from components.language import Lang, Text
from components.language_tags import closest, primary
from components.loading.languages import GameLanguages
from components.model.game import PlainGame

_OWN_NAMES = {
    "en": "English",
    "ja": "日本語",
    "ar": "العربية",
    "cs": "Čeština",
    "de": "Deutsch",
    "el": "Ελληνικά",
    "es": "Español",
    "fr": "Français",
    "he": "עברית",
    "hi": "हिन्दी",
    "it": "Italiano",
    "ko": "한국어",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "ru": "Русский",
    "sv": "Svenska",
    "th": "ไทย",
    "tr": "Türkçe",
    "uk": "Українська",
    "vi": "Tiếng Việt",
    "zh": "中文",
}


def languages_of(game: PlainGame, preferred: Lang) -> list[Lang]:
    """Return the languages that the game is written in, with the one nearest `preferred` first."""
    if "languages" in game.manifest.model_fields_set and game.manifest.languages:
        found = list(dict.fromkeys(game.manifest.languages))
    else:
        # A theme's templates have two languages whatever the game has, so none is searched.
        found = GameLanguages(game, tuple).written
        if "en" not in found and _has_untagged_side(game):
            found = ["en", *found]
    first = closest(preferred, found)
    return sorted(found, key=lambda lang: lang != first) or [preferred]


def _has_untagged_side(game: PlainGame) -> bool:
    """Tell whether a column such as `text` stands beside one such as `text_de`."""
    cells = (cell for card in game.cards() for cell in card.fields.values())
    return any(isinstance(cell, Text) and cell.en and cell.languages for cell in cells)


def own_name(lang: Lang) -> str:
    name = _OWN_NAMES.get(primary(lang))
    region = lang.partition("-")[2].upper()
    if name and region:
        return f"{name} ({region})"
    return name or lang
