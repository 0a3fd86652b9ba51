"""JSON Schemas of the files that designers write, for completion in an editor."""

import json
from typing import Literal

from components.model.manifest import Manifest
from components.model.templates import Template


def schema_text(kind: Literal["game", "template"]) -> str:
    model = Manifest if kind == "game" else Template
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **model.model_json_schema(),
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
