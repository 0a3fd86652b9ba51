"""Compare the keys of two manifests, other than those that the cards and the steps account for."""

from collections.abc import Iterator, Mapping
from typing import Any

from components.files.own_names import MANIFEST
from components.files.yaml_reader import read_document
from components.language import LANGS, Lang
from components.loading.variants import overlaid
from components.messages import tr, tr_in
from components.model.design.colors import is_color_code
from output.changes.model import Area, GameChange, Kind, readable
from output.changes.sides import Side

Keys = tuple[str, ...]

_TOLD_ELSEWHERE = ("version", "draft", "totals", "rulebook", "rulings", "referee", "variants")
_OF_CARDS = (
    *("id", "cards", "fields", "total", "table", "sheet", "encoding", "delimiter", "header"),
    *("columns", "hide", "skip"),
)
_OF_STEPS = ("steps", "numbers", "wins", "ties")
_WORDING = ("label", "say", "unit", "question", "readings")
_LOOKS = ("ink", "tint", "color", "colour", "image", "style", "bold", "italic")
_FOR_PLAYERS = {("title",): tr("Title"), ("players",): tr_in("how many can play", "Players")}


def setting_changes(before: Side, after: Side) -> Iterator[GameChange]:
    old, new = _settings(before), _settings(after)
    for keys in {**new, **old}:
        was, now = old.get(keys, ""), new.get(keys, "")
        # A deck that has come or gone shows in its cards.
        is_whole_deck = keys[0] in ("decks", "aids") and not _has_deck(keys[1], before, after)
        if was.split() == now.split() or is_whole_deck:
            continue
        area, kind = _meaning(keys, now or was)
        if subject := _subject_for_players(keys, after.lang):
            yield GameChange(area, kind, subject, readable(was), readable(now), True)
        else:
            yield GameChange(area, kind, ".".join(keys), was, now)


def _has_deck(deck_id: str, *sides: Side) -> bool:
    return all(deck_id in [deck.id for deck in (*side.game.decks, *side.aids)] for side in sides)


def _settings(side: Side) -> dict[Keys, str]:
    if side.contents.table:
        return {}
    document = overlaid(read_document(side.game.folder / MANIFEST), side.game.variant)
    data = _without(document.data, _TOLD_ELSEWHERE)
    for key in ("decks", "aids"):
        data[key] = {deck["id"]: _without(deck, _OF_CARDS) for deck in data.get(key) or ()}
    scoring = data["scoring"] = _without(data.get("scoring") or {}, _OF_STEPS)
    scoring["rounds"] = _without(scoring.get("rounds") or {}, _OF_STEPS)
    languages = {*LANGS, *side.game.manifest.languages}
    return dict(_flat(data, (), side.lang, languages))


def _without(data: Mapping[str, Any], keys: Keys) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in keys}


def _flat(data: object, keys: Keys, lang: Lang, languages: set[Lang]) -> Iterator[tuple[Keys, str]]:
    if isinstance(data, dict) and data and data.keys() <= languages:
        yield keys, str(data.get(lang) or data.get("en") or next(iter(data.values())))
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _flat(value, (*keys, str(key)), lang, languages)
    elif isinstance(data, list) and any(isinstance(item, dict | list) for item in data):
        for number, item in enumerate(data, start=1):
            yield from _flat(item, (*keys, str(number)), lang, languages)
    elif isinstance(data, list):
        yield keys, ", ".join(map(str, data))
    elif data is not None:
        yield keys, str(data)


def _meaning(keys: Keys, value: str) -> tuple[Area, Kind]:
    match keys:
        case ("scoring", "play" | "examples", *_):
            return "scoring", "note"
        case ("scoring", *rest):
            return "scoring", "play" if set(rest).isdisjoint(_WORDING) else "look"
        case ("sets" | "keywords" | "codes", *_):
            is_look = keys[-1] in _LOOKS or is_color_code(value)
            return ("design", "look") if is_look else ("rules", "play")
        case ("players",) | ("decks", _, "min_players"):
            return "rules", "play"
        case ("id" | "languages",) | ("site", *_):
            return "design", "note"
    return "design", "look"


def _subject_for_players(keys: Keys, lang: Lang) -> str:
    match keys:
        case ("keywords", word) | ("keywords", word, "reminder"):
            return word
    return _FOR_PLAYERS[keys].of(lang) if keys in _FOR_PLAYERS else ""
