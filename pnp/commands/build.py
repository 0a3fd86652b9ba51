"""`pnp build`"""

import click


@click.command()
def build() -> None:
    """Make the PDF."""
