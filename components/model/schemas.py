"""JSON Schemas of the files that designers write, for completion in an editor."""

import json
from typing import Literal

from pydantic import ConfigDict, Field

from components.model.manifest import Manifest
from components.model.scoring import Scoring
from components.model.templates import Template


class _WithScoring(Manifest):
    # A manifest leaves `scoring` to be validated apart, so that other games don't pay for it.
    model_config = ConfigDict(title="Manifest")
    scoring: Scoring | None = Field(None, description=Manifest.model_fields["scoring"].description)  # type: ignore[assignment]


def schema_text(kind: Literal["game", "template"]) -> str:
    model = _WithScoring if kind == "game" else Template
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **model.model_json_schema(),
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
