"""Describe the keys of each kind of element to the panel, whose types.ts has the same shapes."""

from components.language import Lang, same
from components.model.design.elements.nesting import KINDS
from components.model.design.finishes import FEATURES
from layout.designing.panel.keys import Key, keys_of
from layout.designing.panel.words import CHOICES, ON_TOP, SECTIONS, Word
from pnp.web.editor.state import Json

_ORDER = [name for section in SECTIONS.values() for name in section.words]


def every_key(lang: Lang) -> Json:
    sections = [{"id": name, "title": each.title.of(lang)} for name, each in SECTIONS.items()]
    kinds = {kind: _keys(keys_of(model), ON_TOP[kind], lang) for kind, model in KINDS.items()}
    return {"sections": sections, "kinds": kinds}


def _keys(keys: list[Key], on_top: str, lang: Lang) -> list[Json]:
    top = on_top.split()
    order = [*top, *_ORDER, *(key.name for key in keys)]
    in_order = sorted(keys, key=lambda key: order.index(key.name))
    return [_key(key, lang) | ({"section": "top"} if key.name in top else {}) for key in in_order]


def _key(key: Key, lang: Lang) -> Json:
    section = next((name for name, each in SECTIONS.items() if key.name in each.words), "more")
    word = SECTIONS[section].words.get(key.name) or Word(same(key.name.replace("_", " ")))
    return {
        "name": key.name,
        "label": word.label.of(lang),
        "section": section,
        "control": word.control or key.takes,
        "unit": word.unit,
        "default": key.default,
        "required": key.required,
        "least": key.least,
        "most": key.most,
        "choices": [_choice(key, value, lang) for value in key.choices],
        "inner": _inner(key, lang),
    }


def _inner(key: Key, lang: Lang) -> list[Json]:
    if key.takes != "keys":
        return [_key(each, lang) | {"control": each.takes} for each in key.inner]
    if key.name != "panel":
        return _keys(key.inner, " ".join(each.name for each in key.inner), lang)
    described = _keys(key.inner, ON_TOP["shape"], lang)
    for each in described:
        if each["name"] == "shape":
            each |= {"required": False, "default": "rect"}
    return [each for each in described if each["section"] not in ("place", "room", "when")]


def _choice(key: Key, value: str, lang: Lang) -> Json:
    label = CHOICES.get(f"{key.name}.{value}") or CHOICES.get(value) or same(value)
    tags = FEATURES[value].split() if key.takes == "features" else []
    return {"value": value, "label": label.of(lang), "tags": tags}
