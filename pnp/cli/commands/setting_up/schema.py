"""The `pnp schema` command."""

import json
from typing import Literal

import click

from pnp.cli.terminal import say_json
from rules.schemas import schema_text


@click.command("schema")
@click.argument("kind", type=click.Choice(["game", "template"]))
def command(kind: Literal["game", "template"]) -> None:
    """Print the JSON Schema of game.yaml or of a template, for completion in an editor.

    \b
    Example:
      pnp schema template > template.schema.json
    """
    say_json(json.loads(schema_text(kind)))
