"""JSON Schemas of the files that designers write, for completion in an editor."""

import json
from typing import Any, Literal

from pydantic import ConfigDict, Field
from pydantic.json_schema import models_json_schema

from components.model.design.elements.nesting import ANY_ELEMENT, KINDS
from components.model.design.templates import Template
from components.model.manifest import Manifest
from rules.section import Scoring


class _WithScoring(Manifest):
    # A manifest leaves `scoring` to be validated apart, so that other games don't pay for it.
    model_config = ConfigDict(title="Manifest")
    scoring: Scoring | None = Field(None, description=Manifest.model_fields["scoring"].description)  # type: ignore[assignment]


def _template_schema() -> dict[str, Any]:
    _, every = models_json_schema([(model, "validation") for model in (Template, *KINDS.values())])
    reference = json.dumps({"$ref": "#/$defs/Element"})
    parts = json.loads(json.dumps(every["$defs"]).replace(json.dumps(ANY_ELEMENT), reference))
    parts["Element"] = {"anyOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in KINDS.values()]}
    return {"$defs": parts, **parts.pop("Template")}


def schema_text(kind: Literal["game", "template"]) -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **(_WithScoring.model_json_schema() if kind == "game" else _template_schema()),
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
