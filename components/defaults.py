"""The templates of a deck that has none of its own, as the YAML that `pnp new` writes out."""

from components.game import Deck


def front_template(deck: Deck) -> str:
    return "elements: []\n"


def back_template(deck: Deck) -> str:
    return "elements: []\n"
