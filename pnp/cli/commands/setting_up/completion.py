"""The `pnp completion` command."""

import click
from click.shell_completion import get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete pnp's commands, options and games.

    \b
    Examples:
      pnp completion bash >> ~/.bashrc
      pnp completion zsh >> ~/.zshrc
      pnp completion fish > ~/.config/fish/completions/pnp.fish
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "pnp", "_PNP_COMPLETE").source())
