"""Build the form for entering a Rumble Seed tableau: its questions and their fields."""

from checker.games.rumble_seed import tableau
from checker.tableau.form_fields import COMMON, Field, Form, Kind, one_of, some_of
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_counts
from components.language import Text, join, same
from components.problems import InputError, Problem
from components.rulesets.rumble_seed import questions
from components.rulesets.rumble_seed.box import Box


def form(box: Box, kind: Kind) -> Form:
    if kind == "year":
        name = box.game.id
        message = Text(f"'{name}' has no year ends.", f"「{name}」に決算はありません。")
        fix = Text("Only Sotsugyo is played in years.", "決算があるのは卒業method2だけです。")
        raise InputError(Problem("no-settlement", message, fix, value=name))
    words = tableau.Vocabularies(box)
    elements = {element: box.names.name("element", element) for element in box.elements}
    masters = {key: master.name for key, master in box.masters.items()}
    ki_cards = {
        str(card): Text(str(card), str(card._replace(element=name.of("ja"))))
        for card in words.ki_cards
        for name in [box.names.name("element", card.element)]
    }

    def read_ki(node: Node) -> list[str | int]:
        held = sorted(tableau.read_ki(node, words))
        return [str(card) if card.element else card.value for card in held]

    def show_mana(counts: dict[str, int]) -> Text:
        return join(join((elements[key], same(f"×{n}")), " ", "") for key, n in counts.items())

    def show_workers(counts: dict[str, int]) -> Text:
        return join(join((masters[key], same(f"×{n}")), " ", "") for key, n in counts.items())

    def read_workers(node: Node) -> dict[str, int]:
        return dict(tableau.read_workers(node, words))

    disciples = {element: box.names.name("element", element) for element in box.disciples}
    fields = COMMON | {
        "disciple": one_of(words.disciples, disciples),
        "ki": Field(read_ki, lambda held: join(ki_cards[str(card)] for card in held), ki_cards),
        "mana": Field(lambda node: dict(read_counts(node, words.elements)), show_mana, elements),
        "treasures": some_of(words.treasures, {key: t.name for key, t in box.treasures.items()}),
        "workers": Field(read_workers, show_workers, masters),
    }
    return Form((), questions.final_questions(box.settings), fields)
