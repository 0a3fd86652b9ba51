"""`pnp schema`"""

from typing import Literal

import click

from pnp.cli.terminal import say_json


@click.command()
@click.argument("kind", type=click.Choice(["game", "template"]))
def schema(kind: Literal["game", "template"]) -> None:
    """Print the JSON Schema of game.yaml or of a template, for completion in an editor.

    \b
    Example:
      pnp schema template > template.schema.json
    """
    import json

    from components.model.schemas import schema_text

    say_json(json.loads(schema_text(kind)))
