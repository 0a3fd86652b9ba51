"""Describe a declared scoring to its page. frontend/src/pages/rules/types.ts has the same shapes."""

import re
from collections.abc import Mapping

from components.files.yaml_reader import KeyPath
from components.problems import Problem
from pnp.web.editor.advice import worded
from pnp.web.site import language, t
from rules.forms.completions import completions_of
from rules.forms.entry_forms import first_values, forms
from rules.forms.game_words import GameWords, label_of
from rules.forms.menus import Choice, menus_of
from rules.forms.settings import SETTINGS
from rules.forms.trial import Trial, key_of, tried
from rules.forms.written import (
    CONDITIONS,
    STAGES,
    Data,
    as_list,
    at_path,
    has_aims,
    has_steps,
    mapping,
    spelt_out,
)
from rules.game import Game
from rules.model.blanks import Blank, BlankKind, Form

Json = dict[str, object]

_PLAIN_ENTRY: Json = {"name": "", "reads": "", "faults": []}
_ABOUT_YAML = re.compile(r"[^.。]*YAML[^.。]*[.。]")
"""The editor puts the quotes round a formula itself."""


def declared_json(game: Game) -> Json:
    scoring = spelt_out(game.manifest.scoring, game)
    trial = tried(scoring if has_steps(scoring) else game.manifest.scoring, game)
    words = GameWords(game, scoring)
    menus = menus_of(words)

    paths: list[KeyPath] = [("ties",)]
    for stage in STAGES:
        paths += [(*stage, key) for key in ("holds", "table", "steps", "checks", *CONDITIONS)]
    placed: set[Problem] = set()
    lists = {"/".join(map(str, path)): _entries(scoring, path, trial, placed) for path in paths}
    for name, setting in SETTINGS.items():
        values = enumerate(setting.entries(scoring))
        lists[name] = [_PLAIN_ENTRY | {"at": at, "value": value} for at, value in values]
    form_lists = {}
    for section, of_section in forms().items():
        form_lists[section] = [_form(form, menus) for form in of_section]
    return {
        "lists": lists,
        "wins": scoring.get("wins"),
        "rounds": scoring.get("rounds"),
        "hasRules": has_steps(scoring) or has_aims(scoring),
        "numbers": mapping(scoring.get("numbers")),
        "blanks": mapping(scoring.get("blanks")),
        "headings": {column.name: column.heading for column in words.columns},
        "hasTeams": any(lists[name] for name in ("lineup", "round-lineup")),
        "compares": trial.compares,
        "faults": [fault_json("", problem) for problem in trial.problems if problem not in placed],
        "forms": form_lists,
        "menus": {kind: list(map(_choice, menu)) for kind, menu in menus.items()},
        "completions": [
            each._asdict() | {"about": t(each.about)} for each in completions_of(words)
        ],
    }


def _entries(scoring: Data, path: KeyPath, trial: Trial, placed: set[Problem]) -> list[Json]:
    data = at_path(scoring, path)
    is_named = path[-1] in ("holds", "table")
    entries: list[Json] = []
    for at, value in mapping(data).items() if is_named else enumerate(as_list(data)):
        faults, sentence = trial.under((*path, at)), trial.sentences.get(key_of((*path, at)))
        placed.update(problem for _, problem in faults)
        entries.append(
            {
                "at": at,
                "value": value,
                "name": t(label_of(at, mapping(value))) if isinstance(at, str) else "",
                "reads": t(sentence) if sentence else "",
                "faults": [fault_json(*fault) for fault in faults],
            }
        )
    return entries


def fault_json(key: str, problem: Problem) -> Json:
    message, fix, _ = worded(problem, language())
    return {"key": key, "message": f"{message} {_ABOUT_YAML.sub('', fix)}".strip()}


def _form(form: Form, menus: Mapping[BlankKind, list[Choice]]) -> Json:
    offers = []
    for offer in form.offers:
        # As pairs, since the keys of a JSON object would arrive sorted.
        start = list(first_values(form, offer, menus).items())
        offers.append({"sentence": t(offer.sentence), "example": t(offer.example), "start": start})
    blanks = [_blank(key, blank) for key, blank in form.blanks.items()]
    return {"keys": form.keys, "prepares": form.prepares, "blanks": blanks, "offers": offers}


def _blank(key: str, blank: Blank) -> Json:
    return {
        "key": key,
        "kind": blank.kind,
        "label": t(blank.label),
        "unsaid": blank.unsaid,
        "choices": [_choice(Choice(*choice)) for choice in blank.choices.items()],
    }


def _choice(choice: Choice) -> Json:
    return {"value": choice.value, "label": t(choice.label), "group": t(choice.group)}
