"""The tables in docs/ that come from the data and the models. Refresh: python -m tests.docs.refresh"""

import re
from importlib import import_module
from typing import Literal, get_args, get_origin

from components.art.pictures import BUILT_IN_ICONS
from components.model.source import Source
from rules.loading import load_game
from rules.schemas import schema_text
from tests import ROOT

DOCS = ROOT / "docs"
BLOCK = re.compile(r"(<!-- (\w+): (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def cards(game, deck, *fields):
    def cell(card, field):
        text = str(getattr(card, field)) if field in ("id", "count") else card.text(field).of("en")
        icons = r"\1 " if field == "cost" else ""
        return re.sub(r"\{icon:(\w+)\}", icons, text).replace("**", "").strip()

    name, _, variant = game.partition("/")
    listed = load_game(Source(name, variant=variant)).cards(deck)
    rows = [[cell(card, field) for field in fields] for card in listed]
    return table([field.capitalize() for field in fields], rows)


def effects(package, union):
    kinds = get_args(get_args(getattr(import_module(f"rules.{package}.effects"), union))[0])
    named = [
        f"`{kind.model_fields['kind'].default}`" + (f" ({', '.join(keys)})" if keys else "")
        for kind in kinds
        for keys in [[name for name in kind.model_fields if name != "kind"]]
        if kind.model_fields["kind"].default != "text"
    ]
    return ", ".join(named) + ".\n"


def keys(module, *names):
    """The keys that the models add to those of their base classes."""
    rows = {}
    for name in names:
        model = getattr(import_module(module), name)
        for key in model.__annotations__ or model.model_fields:
            field = model.model_fields[key]
            choices = [
                f"`{c}`"
                for kind in (field.annotation, *get_args(field.annotation))
                if get_origin(kind) is Literal
                for c in get_args(kind)
            ]
            default = field.default if isinstance(field.default, str | int | float) else ""
            default = (
                "required" if field.is_required() else f"`{str(default).lower()}`" * (default != "")
            )
            assert field.description or choices, f"{name}.{key} has no description"
            meaning = " ".join(filter(None, [field.description, ", ".join(choices)]))
            rows[key] = [f"`{field.alias or key}`", default, meaning]
    return table(["Key", "Default", "Meaning"], rows.values())


def icons(_):
    return ", ".join(f"`{path.stem}`" for path in sorted(BUILT_IN_ICONS.glob("*.svg"))) + ".\n"


def refreshed(text):
    return BLOCK.sub(lambda m: m[1] + globals()[m[2]](*m[3].split()) + m[4], text)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(refreshed(path.read_text(encoding="utf-8")), encoding="utf-8")
    for kind in ("game", "template"):
        (DOCS.parent / f"schemas/{kind}.schema.json").write_text(
            schema_text(kind), encoding="utf-8"
        )
