"""Read the two sections that can give a manifest rules: `referee` and `scoring`."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from components.files.yaml_reader import Document
from components.messages import tr
from components.model.game import PlainGame
from components.model.manifest import Manifest
from components.model.validation import Invalid, Model, validate_part
from components.problems import InputError, Problem, unknown
from rules.game import Game
from rules.ruleset import BundledRuleset
from rules.rulesets import BUNDLED_RULESETS, DECLARED, bundled_ruleset
from rules.rulings import Ruling, choose

if TYPE_CHECKING:
    from rules.section import Declaration


class RefereeSection(NamedTuple):
    id: str
    ruleset: type[BundledRuleset[object]]
    settings: Model | None
    """None if they couldn't be read."""


def with_rules(
    cards: PlainGame, referee: RefereeSection | None, document: Document, problems: list[Problem]
) -> Game:
    manifest = cards.manifest
    scoring, points = read_scoring(manifest, document, problems)
    rules = DECLARED if scoring else ""
    settings = None
    if referee:
        rules = referee.id
        points = referee.ruleset.rulings
        settings = referee.settings

    rulings = {point.id: point.default for point in points}
    rulings |= choose(points, manifest.rulings, partial(document.place, "rulings"), problems)
    return Game(
        **vars(cards),
        rules=rules,
        settings=settings,
        scoring=scoring,
        open_points=tuple(point for point in points if point.arises(settings)),
        rulings=rulings,
        known_points=points,
    )


def read_referee(
    manifest: Manifest, document: Document, problems: list[Problem]
) -> RefereeSection | None:
    if not manifest.referee:
        return None
    place = partial(document.place, "referee")
    numbers = dict(manifest.referee)
    name = str(numbers.pop("rules", ""))
    ruleset = bundled_ruleset(name)
    if ruleset is None:
        kind = tr("rules")
        raise InputError(unknown("unknown-rules", kind, name, BUNDLED_RULESETS, place("rules")))
    try:
        settings = validate_part(ruleset.settings_model, numbers, lambda path: place(*path))
    except InputError as error:
        problems += error.problems
        settings = None
    return RefereeSection(name, ruleset, settings)


def read_scoring(
    manifest: Manifest, document: Document, problems: list[Problem]
) -> tuple["Declaration | None", tuple[Ruling, ...]]:
    """Return the manifest's `scoring` and its rulings, if it has one that can be read."""
    if manifest.scoring is None:
        return None, ()
    if manifest.referee:
        both = Invalid(tr("A game has 'referee' or 'scoring', and not both. Remove one."))
        raise InputError(both.at(document.place("scoring")))

    # Its models are slow to import, and most games that are printed have no scoring.
    from rules.declared.declaration import read_declaration, rulings_of  # noqa: PLC0415

    try:
        declaration = read_declaration(document)
    except InputError as error:
        problems += error.problems
        return None, ()
    return declaration, rulings_of(declaration.model)
