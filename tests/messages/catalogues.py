"""Bring the catalogues in line with the code, and compile them. Run by `make messages`."""

import io
import re
import sys

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from components.messages import CATALOGUES, MESSAGE_LANGS
from tests.messages.uses import uses

TRANSLATED = [lang for lang in MESSAGE_LANGS if lang != "en"]
_FIELD = re.compile(r"(?<!\{)\{(\w+)[^{}]*\}")
_YAML_BRACES = re.compile(r"\{\w+: ")


def fields_in(*patterns):
    return {name for pattern in patterns for name in _FIELD.findall(pattern or "")}


def translations(message):
    """Return a message's one translation, or one for each plural form."""
    return tuple(message.string) if message.pluralizable else (message.string,)


def template():
    """Return the catalogue of every message in use, with no translations."""
    catalogue = Catalog()
    for use in uses():
        unused = sorted(use.fields - fields_in(use.english, use.plural) - {"count"})
        notes = [f"{{{name}}} may be used too." for name in unused]
        catalogue.add(use.id, locations=[(use.path, 0)], auto_comments=notes, context=use.context)
    return catalogue


def stray_fields(catalogue):
    """Yield a sentence about each translation that asks for a field which it isn't given."""
    for use in uses():
        if not use.fields and _YAML_BRACES.search(use.english):
            continue  # nothing is ever filled in
        given = use.fields | fields_in(use.english, use.plural)
        for name in sorted(fields_in(*translations(catalogue.get(use.id, use.context))) - given):
            yield f"{use.english!r} has no field {{{name}}}. Correct its translation."


def stored(lang):
    with open(CATALOGUES / f"{lang}.po", "rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue):
    """Return the bytes that pnp reads. A message that isn't translated stays English."""
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def _empty(lang):
    return Catalog(
        locale=lang.replace("-", "_"),
        project="pnp",
        version="",
        header_comment="# pnp's own words. After editing this file, run: make messages",
        msgid_bugs_address="",
        last_translator="pnp",
        language_team="pnp",
        fuzzy=False,
    )


def refresh(lang):
    path = CATALOGUES / f"{lang}.po"
    catalogue = stored(lang) if path.exists() else _empty(lang)
    # Babel finds the old translation of a reworded message, and marks it fuzzy for checking.
    catalogue.update(template(), update_creation_date=False)
    with open(path, "wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    if strays := list(stray_fields(catalogue)):
        sys.exit("\n".join(f"{path.name}: {stray}" for stray in strays))
    path.with_suffix(".mo").write_bytes(compiled(stored(lang)))

    waiting = [message for message in catalogue if message.id and not is_translated(message)]
    print(f"{path.name}: {len(catalogue)} messages. Empty or fuzzy: {len(waiting)}.")


def is_translated(message):
    return all(translations(message)) and not message.fuzzy


if __name__ == "__main__":
    for language in TRANSLATED:
        refresh(language)
