"""Commands, with their arguments and options."""

import click

from tests.released.running import click_group


def record(group=None):
    """Describe every command, under the words that call it."""
    return dict(_walk(group or click_group(), "pnp", None))


def _walk(command, name, parent):
    context = click.Context(command, parent, name, **command.context_settings)
    params = command.get_params(context)
    arguments = [_parameter(p) for p in params if isinstance(p, click.Argument)]
    options = {max(p.opts, key=len): _option(p) for p in params if isinstance(p, click.Option)}
    yield name, {"arguments": arguments, "options": options}
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _walk(command.get_command(context, word), f"{name} {word}", context)


def _option(option):
    about = {"names": sorted(option.opts + option.secondary_opts), **_parameter(option)}
    if option.is_flag or option.count:
        about["values"] = 0
    return about | ({"repeatable": True} if option.multiple else {})


def _parameter(param):
    """Describe a parameter. `values` is how many words it takes, or -1 for any number."""
    about = {"values": param.nargs, "required": param.required}
    if hasattr(param.type, "choices"):
        about["choices"] = [str(choice) for choice in param.type.choices]
    for bound in ("min", "max"):
        if getattr(param.type, bound, None) is not None:
            about[bound] = getattr(param.type, bound)
    if (default := _default(param.default)) is not None:
        about["default"] = default
    return about


def _default(value):
    """Return a fixed default as JSON, and None for one that is absent, off or computed."""
    if isinstance(value, list | tuple):
        return [_default(each) for each in value] or None
    if hasattr(value, "__fspath__"):
        return str(value)
    return value if isinstance(value, str | int | float) and value is not False else None


def breaks(then, now):
    """List each way in which a command line that worked `then` could fail or differ `now`."""
    found = []
    for name, old in then.items():
        if name not in now:
            found.append(f"{name}: is gone")
            continue
        faults = [
            *_argument_breaks(old["arguments"], now[name]["arguments"]),
            *_option_breaks(old["options"].values(), now[name]["options"].values()),
        ]
        found += [f"{name} {fault}" for fault in faults]
    return found


def _argument_breaks(then, now):
    for index, old in enumerate(then):
        faults = _parameter_breaks(old, now[index]) if index < len(now) else ["is gone"]
        yield from (f"argument {index + 1}: {fault}" for fault in faults)
    if any(new["required"] for new in now[len(then) :]):
        yield "arguments: a new one is required"


def _option_breaks(then, now):
    by_name = {name: new for new in now for name in new["names"]}
    for old in then:
        for name in old["names"]:
            faults = _parameter_breaks(old, by_name[name]) if name in by_name else ["is gone"]
            yield from (f"{name}: {fault}" for fault in faults)
    known = {name for old in then for name in old["names"]}
    for new in now:
        if new["required"] and known.isdisjoint(new["names"]):
            yield f"{new['names'][0]}: is new and required"


def _parameter_breaks(old, new):
    if new["values"] != old["values"] and (old["values"], new["values"]) != (1, -1):
        yield f"takes {new['values']} values, not {old['values']}"
    if new["required"] and not old["required"]:
        yield "is now required"
    if old.get("repeatable") and not new.get("repeatable"):
        yield "can't be repeated"
    if "choices" in new and "choices" not in old:
        yield "takes only some values"
    for choice in old.get("choices", ()):
        if choice not in new.get("choices", [choice]):
            yield f"lost the choice {choice}"
    if "min" in old and new.get("min", old["min"]) > old["min"]:
        yield f"refuses {old['min']}"
    if "max" in old and new.get("max", old["max"]) < old["max"]:
        yield f"refuses {old['max']}"
    if "default" in old and new.get("default") not in (old["default"], [old["default"]]):
        yield f"defaults to {new.get('default')!r}, not {old['default']!r}"
