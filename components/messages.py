"""pnp's own words. The English stands where it is used, and the catalogues in locale/ have the rest.

    tr("{name} claims {score}.", name=player.name, score=7)

A message is put into words only when it is shown, in the language that is then asked for. A field
may be a `Text` itself. After adding or changing a message, run `make messages`.
"""

import gettext
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from components.language import LANGS, Lang, Text, from_sides
from components.language_tags import primary

MESSAGE_LANGS: tuple[Lang, ...] = ("en", "ja")
"""The languages of pnp's own words. Under any other, they are English."""
CATALOGUES = Path(__file__).with_name("locale")


@cache
def _catalogue(lang: Lang) -> gettext.NullTranslations:
    name = lang if lang in MESSAGE_LANGS else primary(lang)
    if name == "en" or name not in MESSAGE_LANGS:
        return gettext.NullTranslations()
    with open(CATALOGUES / f"{name}.mo", "rb") as compiled:
        return gettext.GNUTranslations(compiled)


def catalogue_for_pages(lang: Lang) -> dict[str, object]:
    """Return a language's translations, as frontend/src/core/messages.ts takes them."""
    catalogue = vars(_catalogue(lang))  # gettext has no public way to list its messages
    forms: dict[str, list[str]] = {}
    for key, translation in catalogue.get("_catalog", {}).items():
        english = key if isinstance(key, str) else key[0]  # a plural has an entry for each form
        forms.setdefault(english, []).append(translation)
    form_of = catalogue.get("plural", lambda count: int(count != 1))
    return {"messages": forms, "plurals": [form_of(count) for count in range(200)]}


class _Phrase(Text):
    """A text that is made of other things, anew for each language."""

    __slots__ = ("_worded",)

    def __init__(self) -> None:
        self._worded: dict[Lang, str] = {}

    def _word(self, lang: Lang) -> str:
        raise NotImplementedError

    def _parts(self) -> Iterable[object]:
        raise NotImplementedError

    def of(self, lang: Lang) -> str:
        if lang not in self._worded:
            self._worded[lang] = self._word(lang)
        return self._worded[lang]

    @property
    def en(self) -> str:
        return self.of("en")

    @property
    def ja(self) -> str:
        return self.of("ja")

    def further_languages(self) -> Iterator[Lang]:
        for part in self._parts():
            if isinstance(part, Text):
                yield from part.further_languages()

    def __iter__(self) -> Iterator[str]:
        # English first, so that asking whether there are any words needs no catalogue.
        yield self.en
        yield from list(self.sides().values())[1:]

    def sides(self) -> dict[Lang, str]:
        languages = dict.fromkeys((*LANGS, *MESSAGE_LANGS, *self.further_languages()))
        return {lang: self.of(lang) for lang in languages}

    def lacks(self, lang: Lang) -> bool:
        return from_sides(self.sides()).lacks(lang)


class Message(_Phrase):
    __slots__ = ("_context", "_count", "_english", "_fields", "_plural")

    def __init__(
        self,
        english: str,
        fields: Mapping[str, object],
        context: str = "",
        plural: str = "",
        count: int = 1,
    ) -> None:
        super().__init__()
        self._english, self._fields, self._context = english, fields, context
        self._plural, self._count = plural, count

    def with_fields(self, fields: Mapping[str, object]) -> "Message":
        every = {**self._fields, **fields}
        return Message(self._english, every, self._context, self._plural, self._count)

    def _parts(self) -> Iterable[object]:
        return self._fields.values()

    def _word(self, lang: Lang) -> str:
        pattern = self._pattern(lang)
        if not self._fields:  # then braces are plain characters
            return pattern
        fields = {name: _worded(value, lang) for name, value in self._fields.items()}
        return pattern.format_map(fields)

    def _pattern(self, lang: Lang) -> str:
        catalogue = _catalogue(lang)
        if self._plural:
            return catalogue.ngettext(self._english, self._plural, self._count)
        if self._context:
            return catalogue.pgettext(self._context, self._english)
        return catalogue.gettext(self._english)


def _worded(field: object, lang: Lang) -> object:
    return field.of(lang) if isinstance(field, Text) else field


def tr(english: str, /, **fields: object) -> Text:
    """Return a message. Write a whole sentence, and name each {field}."""
    return Message(english, fields)


def tr_in(context: str, english: str, /, **fields: object) -> Text:
    """Return a message whose English is also used elsewhere, in a sense that translates otherwise."""
    return Message(english, fields, context=context)


def tr_n(one: str, many: str, count: int, /, **fields: object) -> Text:
    """Return a message that depends on a number, which is its field {count}."""
    return Message(one, {"count": count, **fields}, plural=many, count=count)


def fill(message: Text, /, **fields: object) -> Text:
    """Give its fields to a message that was declared without them, as in a table of messages."""
    assert isinstance(message, Message)
    return message.with_fields(fields)


class _Joined(_Phrase):
    __slots__ = ("_between", "_texts")

    def __init__(self, texts: Iterable[Text], between: Text | str) -> None:
        super().__init__()
        self._texts, self._between = tuple(texts), between

    def _parts(self) -> Iterable[object]:
        return self._texts

    def _word(self, lang: Lang) -> str:
        between = self._between
        if isinstance(between, Text):
            between = between.of(lang).format(first="", second="")
        return between.join(text.of(lang) for text in self._texts)


COMMA = tr("{first}, {second}")
AND = tr("{first} and {second}")
OR = tr("{first} or {second}")
COLON = tr("{first}: {second}")
PLUS = tr("{first} + {second}")
SEMICOLON = tr("{first}; {second}")
SPACE = tr("{first} {second}")
"""Between words or sentences. Some languages put nothing there."""


def join(parts: Iterable[Text], between: Text | str = COMMA) -> Text:
    """List texts. `between` is a message about {first} and {second}, or a sign for any language."""
    return _Joined(parts, between)


def composed(parts: Iterable[Text], write: Callable[[Lang], str]) -> Text:
    """Return the text that `write` gives in each language of pnp's own, and of `parts`."""
    further = (lang for part in parts for lang in part.further_languages())
    languages = dict.fromkeys((*LANGS, *MESSAGE_LANGS, *further))
    return from_sides({lang: write(lang) for lang in languages})
