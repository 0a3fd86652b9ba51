"""Compile a scoring that has not been saved, to learn what is wrong with it and how it reads."""

from dataclasses import replace
from typing import NamedTuple

from components.files.yaml_reader import Document, KeyPath
from components.language import Text
from components.problems import InputError, Problem
from rules.declared.box import read_box
from rules.declared.declaration import read_declaration, rulings_of
from rules.forms.written import Data
from rules.game import Game
from rules.steps.step import Contest


class Trial(NamedTuple):
    problems: tuple[Problem, ...]
    sentences: dict[str, Text]
    """Each step as the score pad words it, by `key_of` its path."""
    compares: bool = False
    """Whether a step compares the players."""
    fields: frozenset[str] = frozenset()
    """The fields that it reads."""
    formula_fields: frozenset[str] = frozenset()
    """Those whose cells are formulas."""

    def under(self, path: KeyPath) -> list[tuple[str, Problem]]:
        """Return the problems of one entry, each with the key that it is about, if any."""
        found = []
        for problem in self.problems:
            place, entry = f"{problem.place.key}.", f"{key_of(path)}."
            if place.startswith(entry):
                found.append((place.removeprefix(entry).split(".")[0].split("[")[0], problem))
        return found


def key_of(path: KeyPath) -> str:
    return Document("", None).place("scoring", *path).key


def tried(scoring: Data | None, game: Game) -> Trial:
    if scoring is None:
        return Trial((), {})
    try:
        declaration = read_declaration(Document(game.place.file, {"scoring": scoring}))
        points = rulings_of(declaration.model)
        box = read_box(replace(game, scoring=declaration, known_points=points))
    except InputError as error:
        return Trial(error.problems, {})
    sentences = {step.place.key: step.sentence() for step in box.steps if step.is_listed}
    compares = any(isinstance(step, Contest) for step in box.steps)
    columns = box.columns
    return Trial((), sentences, compares, frozenset(columns.used), frozenset(columns.formulas))
