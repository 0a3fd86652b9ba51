"""A game in; its questions out, each tied to the reader that a file's value goes through."""

from collections.abc import Mapping
from typing import Any

from checker.entry.fields import COMMON, Field, Form, number_in, one_of, some_of
from checker.games.rumble_seed import tableau as rumble_seed
from checker.games.sotsugyo import tableau as sotsugyo
from checker.referee import referee_of
from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_cards, read_counts
from components.language import Text, join, same
from components.model.game import Game
from components.problems import InputError, Problem
from components.rulesets.rumble_seed import box as rumble_seed_box
from components.rulesets.rumble_seed import questions as rumble_seed_questions
from components.rulesets.sotsugyo import box as sotsugyo_box
from components.rulesets.sotsugyo import questions as sotsugyo_questions
from pnp.cli.prompts.tableau_input import Kind


def form_of(game: Game, kind: Kind) -> Form:
    box = referee_of(game).box(game)
    if isinstance(box, sotsugyo_box.Box):
        return _sotsugyo(box, kind)
    if kind == "year":
        message = Text(f"'{game.id}' has no year ends.", f"「{game.id}」に決算はありません。")
        fix = Text("Only Sotsugyo is played in years.", "決算があるのは卒業method2だけです。")
        raise InputError(Problem("no-settlement", message, fix, value=game.id))
    return _rumble_seed(box)


def _titled(breaks: Mapping[str, sotsugyo_box.Break]) -> dict[str, Text]:
    return {key: join((same(key), item.name), " ", " ") for key, item in breaks.items()}


def _sotsugyo(box: sotsugyo_box.Box, kind: Kind) -> Form:
    words = sotsugyo.Vocabularies(box)
    colors = {color: box.names.name("color", color) for color in box.colors}

    def show_cards(rows: dict[str, list[int]]) -> Text:
        shown = ([colors[color], *(same(str(n)) for n in row)] for color, row in rows.items())
        return join(join(row, " ", " ") for row in shown)

    def read(node: Node) -> dict[str, list[int]]:
        return sotsugyo.by_color(box, read_cards(node, words.colors, words.cards))

    subjects = {subject: box.names.name("subject", subject) for subject in box.subjects}
    fields = COMMON | {
        "subject": one_of(words.subjects, subjects),
        "scored": Field(read, show_cards, colors),
        "upright": Field(read, show_cards, colors),
        "markers": some_of(words.colors, colors),
        "skills": some_of(words.skills, _titled(box.skills)),
        "year": number_in(range(1, box.settings.years + 1)),
        "rules": _rules(box, words.rules),
    }
    if kind == "final":
        return Form((), sotsugyo_questions.FINAL, fields)
    table = (sotsugyo_questions.YEAR, sotsugyo_questions.RULES)
    return Form(table, sotsugyo_questions.YEAR_END, fields)


def _rules(box: sotsugyo_box.Box, words: Vocabulary[str]) -> Field:
    field = some_of(words, _titled(box.rules))

    def read(node: Node) -> Any:
        keys = field.read(node)
        if len({box.rules[key].color for key in keys}) < len(keys):
            node.refuse(Text("at most one rule of each colour", "各色1枚までのルール"))
        return keys

    return field._replace(read=read)


def _rumble_seed(box: rumble_seed_box.Box) -> Form:
    words = rumble_seed.Vocabularies(box)
    elements = {element: box.names.name("element", element) for element in box.elements}
    masters = {key: master.name for key, master in box.masters.items()}
    pieces = {
        str(piece): Text(str(piece), str(piece._replace(element=name.of("ja"))))
        for piece in words.pieces
        for name in [box.names.name("element", piece.element)]
    }

    def read_ki(node: Node) -> list[str | int]:
        held = sorted(rumble_seed.read_ki(node, words))
        return [str(piece) if piece.element else piece.value for piece in held]

    def show_mana(counts: dict[str, int]) -> Text:
        return join(join((elements[key], same(f"×{n}")), " ", "") for key, n in counts.items())

    def show_workers(counts: dict[str, int]) -> Text:
        return join(join((masters[key], same(f"×{n}")), " ", "") for key, n in counts.items())

    def read_workers(node: Node) -> dict[str, int]:
        return dict(rumble_seed.read_workers(node, words))

    disciples = {element: box.names.name("element", element) for element in box.disciples}
    fields = COMMON | {
        "disciple": one_of(words.disciples, disciples),
        "ki": Field(read_ki, lambda held: join(pieces[str(piece)] for piece in held), pieces),
        "mana": Field(lambda node: dict(read_counts(node, words.elements)), show_mana, elements),
        "treasures": some_of(words.treasures, {key: t.name for key, t in box.treasures.items()}),
        "workers": Field(read_workers, show_workers, masters),
    }
    return Form((), rumble_seed_questions.final_questions(box.settings), fields)
