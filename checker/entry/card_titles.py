"""Put titles in place of the ids that pnp made up, in a tableau that people will read."""

from collections.abc import Mapping, Set
from typing import Any

from components.files.yaml_reader import Document, strings_in
from components.language import Lang, fold
from rules.game import Game
from rules.holds import Hold
from rules.rulesets import holds_of
from rules.shapes.carrier import Carrier
from rules.shapes.items import vocabulary
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_NOT_CARDS = ("name", "adjustments", "choices", "rulings")


def titles_in(tableau: Mapping[str, object], game: Game, lang: Lang) -> dict[str, str]:
    """Return the title for each made-up id in a tableau, where that reads back as the same card.

    A card with extras is listed whole, with the titles of the cards that it carries.
    """
    made_up = {card.id for card in game.cards() if card.made_id}
    written = set(strings_in(tableau))
    titles, unclear = {}, set()
    for hold in holds_of(game).every:
        for key in made_up.intersection(written, hold.by_key):
            titles[key] = title = hold.by_key[key].name.of(lang)
            if not _means(title, key, hold):
                unclear.add(key)
        if made_up and isinstance(hold, Carrier) and hold.extras:
            for entry in filter(hold.by_key.__contains__, written.difference(hold.by_key)):
                titles[entry] = _entry_with_titles(entry, hold, made_up, lang)
                if not _means(titles[entry], entry, hold):
                    unclear.add(entry)
    return {key: titles[key] for key in sorted(titles.keys() - unclear)}


def _means(title: str, key: str, hold: Hold) -> bool:
    if fold(title) in NOTHING or not title.isprintable():
        return False
    if isinstance(hold, Carrier) and hold.extras:
        return hold.read_card(Node(Document("", title), [], title)) == key
    return vocabulary(hold).find(title) == key


def _entry_with_titles(entry: str, hold: Carrier[Any], made_up: Set[str], lang: Lang) -> str:
    assert hold.extras
    holds = [hold, *(thing for thing in hold.extras.carried.values() if thing.decks)]

    def name(key: str) -> str:
        having = [one for one in holds if key in made_up and key in one.by_key]
        title = having[0].by_key[key].name.of(lang) if having else key
        return title if all(vocabulary(one).find(title) == key for one in having) else key

    return hold.extras.entry(hold.laid(entry), name)


def with_titles(data: Any, titles: Mapping[str, str]) -> Any:
    if isinstance(data, Mapping):
        return {k: v if k in _NOT_CARDS else with_titles(v, titles) for k, v in data.items()}
    if isinstance(data, list):
        return [with_titles(part, titles) for part in data]
    return titles.get(data, data) if isinstance(data, str) else data
