"""The commands with their options, and the names of the Python API, as one line for each."""

import dataclasses
import inspect

import click

import pnp
from pnp.cli.group import cli


def commands(command=cli, name="pnp"):
    """Yield lines such as `pnp build`, `pnp build --ink` and `pnp build --ink gray`."""
    yield name
    for option in command.params:
        if isinstance(option, click.Option):
            for flag in option.opts + option.secondary_opts:
                yield f"{name} {flag}"
                for choice in getattr(option.type, "choices", ()):
                    yield f"{name} {flag} {choice}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from commands(command.get_command(context, word), f"{name} {word}")


def api():
    """Yield lines such as `Kit`, `Kit.files` and `build(game, out)`."""
    for name in pnp.__all__:
        value = getattr(pnp, name)
        yield name
        if inspect.isclass(value):
            yield from (f"{name}.{attribute}" for attribute in _attributes(value))
        elif callable(value):
            yield from _calls(name, value)


def _attributes(cls):
    names = set(dir(cls))
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    if issubclass(cls, Exception):
        names = set(dir(cls())) - set(dir(Exception))
    return sorted(name for name in names if not name.startswith("_"))


def _calls(name, function):
    """Yield each way to pass an argument: by its position, and by its name with its default."""
    positional = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            positional.append(parameter.name)
            yield f"{name}({', '.join(positional)})"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name}={parameter.default!r})"
