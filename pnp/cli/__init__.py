"""The command line."""

from pnp.cli.group import cli, main

__all__ = ["cli", "main"]
