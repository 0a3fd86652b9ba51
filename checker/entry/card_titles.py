"""Put titles in place of the ids that pnp made up, in a tableau that people will read."""

from collections.abc import Mapping
from typing import Any

from components.files.yaml_reader import strings_in
from components.language import Lang, fold
from rules.game import Game
from rules.rulesets import holds_of
from rules.shapes.items import vocabulary
from rules.tableau.typed_lists import NOTHING

_NOT_CARDS = ("name", "adjustments", "choices", "rulings")


def titles_in(tableau: Mapping[str, object], game: Game, lang: Lang) -> dict[str, str]:
    """Return the title for each made-up id in a tableau, where that reads back as the same card."""
    made_up = {card.id for card in game.cards() if card.made_id}.intersection(strings_in(tableau))
    titles, unclear = {}, set()
    for hold in holds_of(game).every:
        for key in made_up & hold.by_key.keys():
            titles[key] = title = hold.by_key[key].name.of(lang)
            if (
                vocabulary(hold).find(title) != key
                or fold(title) in NOTHING
                or not title.isprintable()
            ):
                unclear.add(key)
    return {key: titles[key] for key in sorted(titles.keys() - unclear)}


def with_titles(data: Any, titles: Mapping[str, str]) -> Any:
    if isinstance(data, Mapping):
        return {k: v if k in _NOT_CARDS else with_titles(v, titles) for k, v in data.items()}
    if isinstance(data, list):
        return [with_titles(part, titles) for part in data]
    return titles.get(data, data) if isinstance(data, str) else data
