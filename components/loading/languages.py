"""Work out which languages a game has, and report the texts that lack one."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial

from pydantic import BaseModel

from components.language import LANGS, Lang, Text, Translations
from components.language_tags import closest
from components.loading.templates import TemplateFile
from components.messages import tr, tr_in
from components.model.game import Deck, PlainGame
from components.model.parts import STANDARD_FIELDS
from components.problems import InputError, Place, Problem, excerpt

MISSING = "missing-translation"
LANGUAGE_NAMES = {
    "en": tr("English"),
    "ja": tr("Japanese"),
    "ar": tr("Arabic"),
    "cs": tr("Czech"),
    "de": tr("German"),
    "el": tr("Greek"),
    "es": tr("Spanish"),
    "fr": tr("French"),
    "he": tr("Hebrew"),
    "hi": tr("Hindi"),
    "it": tr("Italian"),
    "ko": tr("Korean"),
    "nl": tr("Dutch"),
    "pl": tr("Polish"),
    "pt": tr("Portuguese"),
    "ru": tr("Russian"),
    "sv": tr("Swedish"),
    "th": tr("Thai"),
    "tr": tr("Turkish"),
    "uk": tr("Ukrainian"),
    "vi": tr("Vietnamese"),
    "zh": tr("Chinese"),
}


class GameLanguages:
    """The languages of one game. Its texts and templates are searched only when it matters."""

    def __init__(self, game: PlainGame, templates: Callable[[], Iterable[TemplateFile]]) -> None:
        self._game = game
        self._templates = templates

    @cached_property
    def written(self) -> list[Lang]:
        """The languages that some text of the game is written in."""
        found: list[Lang] = []
        for deck in self._game.decks:
            found += deck.once(_of_cards, partial(_of_cards, deck))
        found += _languages_in(self._game.manifest)
        for source in self._templates():
            found += _of_template(source)
        return list(dict.fromkeys(found))

    @cached_property
    def required(self) -> list[Lang]:
        """The manifest's `languages`. Its default holds only in a game that has no others."""
        manifest = self._game.manifest
        if "languages" in manifest.model_fields_set or set(self.written) <= set(LANGS):
            return manifest.languages
        return []

    def requires(self, text: Text, lang: Lang) -> bool:
        """Return whether it is an error for `text` to lack `lang`."""
        optional = isinstance(text, Translations) and (text.supplementary or text.from_headings)
        if optional and lang in LANGS:
            return False
        return closest(lang, self.required) is not None


def _of_cards(deck: Deck) -> list[Lang]:
    cells = (value for card in deck.cards for value in card.fields.values())
    return _languages_in([value for value in cells if not isinstance(value, str)])


@lru_cache(maxsize=64)  # an edit in the editor leaves most templates as they were
def _of_template(source: TemplateFile) -> list[Lang]:
    return _languages_in(source.template)


def _languages_in(value: object) -> list[Lang]:
    return list(dict.fromkeys(lang for text in _texts(value) for lang in text.languages))


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel):
        yield from _texts(vars(value))
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def translated(
    text: Text, lang: Lang, place: Place, languages: GameLanguages | None, problems: list[Problem]
) -> str:
    """Return a text in `lang`. If it lacks that, it is an error where `languages` say so."""
    if text.lacks(lang):
        if languages and languages.requires(text, lang):
            raise InputError(translation_error(text, lang, place))
        warn_once(text, lang, place, problems)
    return text.of(lang)


def untranslated_fields(game: PlainGame, lang: Lang) -> Iterator[Problem]:
    """Yield a warning for each standard field of each card that lacks `lang`."""
    for card in game.cards():
        for name, value in card.fields.items():
            if (
                card.count
                and name in STANDARD_FIELDS
                and isinstance(value, Text)
                and value.lacks(lang)
            ):
                yield translation_warning(value, lang, card.place._replace(key=name))


def warn_once(text: Text, lang: Lang, place: Place, problems: list[Problem]) -> None:
    """Keep one warning in `problems` for all texts that lack `lang`, at the first card if any."""
    for index, problem in enumerate(problems):
        if problem.code == MISSING and problem.severity == "warning":
            if place.card and not problem.place.card:
                problems[index] = translation_warning(text, lang, place)
            return
    problems.append(translation_warning(text, lang, place))


def translation_warning(text: Text, lang: Lang, place: Place) -> Problem:
    shown = excerpt(text.of(lang) or next(filter(None, text)), 30)
    written = ", ".join(tag for tag, side in text.sides().items() if side)
    message = tr(
        "'{text}' has no {language} text, only {written}. Texts like this stay untranslated.",
        text=shown,
        language=_name(lang),
        written=written,
    )
    fix = tr("Translate them, or choose another --lang.")
    return Problem(MISSING, message, fix, place, "warning", shown)


def translation_error(text: Text, lang: Lang, place: Place) -> Problem:
    shown = excerpt(text.of(lang), 30)
    message = tr("'{text}' has no {language} text.", text=shown, language=_name(lang))
    fix = tr("Translate it, or take {lang} out of the manifest's languages.", lang=lang)
    return Problem(MISSING, message, fix, place, value=shown)


def _name(lang: Lang) -> Text:
    if lang in LANGUAGE_NAMES:
        return LANGUAGE_NAMES[lang]
    return tr_in("a language's tag in place of its name", "{tag}", tag=lang)
