"""The names in `pnp.__all__`: signatures, attributes and base classes."""

import dataclasses
import inspect

import pnp

_BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")


def record(module=pnp):
    """Describe every public name of `module`."""
    public = {name: getattr(module, name) for name in module.__all__}
    return {name: _describe(value, public) for name, value in public.items()}


def _describe(value, public):
    if inspect.isclass(value):
        return _class(value, public)
    if callable(value):
        return {"kind": "function", "parameters": _parameters(value)}
    return {"kind": type(value).__name__}


def _class(cls, public):
    bases = [name for name, other in public.items() if other in cls.__mro__[1:]]
    bases += [base.__name__ for base in cls.__mro__[1:-1] if base.__module__ == "builtins"]
    names, traits = set(dir(cls)), []
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
        traits = ["dataclass", "frozen"] if cls.__dataclass_params__.frozen else ["dataclass"]
    if issubclass(cls, Exception):
        names = (names | set(vars(cls()))) - set(dir(Exception))
    names = sorted(name for name in names if not name.startswith("_"))
    methods = [name for name in names if inspect.isroutine(getattr(cls, name, None))]
    return {
        "kind": "class",
        "bases": sorted(bases),
        "traits": traits,
        "attributes": [name for name in names if name not in methods],
        "methods": {name: _parameters(getattr(cls, name)) for name in methods},
        "parameters": _parameters(cls),
    }


def _parameters(function):
    return [
        {"name": p.name, "kind": p.kind.name}
        | ({} if p.default is p.empty else {"default": repr(p.default)})
        for p in inspect.signature(function).parameters.values()
    ]


def breaks(then, now):
    """List each way in which a script that worked `then` could fail or differ `now`."""
    found = []
    for name, old in then.items():
        if name not in now:
            found.append(f"{name}: is gone")
        elif now[name]["kind"] != old["kind"]:
            found.append(f"{name}: is no longer a {old['kind']}")
        else:
            found += [f"{name}: {fault}" for fault in _name_breaks(old, now[name])]
    return found


def _name_breaks(old, new):
    for part in ("bases", "traits", "attributes", "methods"):
        yield from (f"{part} lost {each}" for each in old.get(part, ()) if each not in new[part])
    for name, parameters in old.get("methods", {}).items():
        faults = _signature_breaks(parameters, new["methods"].get(name, parameters))
        yield from (f"in {name}, {fault}" for fault in faults)
    yield from _signature_breaks(old.get("parameters", []), new.get("parameters", []))


def _signature_breaks(then, now):
    by_name = {new["name"]: new for new in now}
    for index, old in enumerate(then):
        name, new = old["name"], by_name.get(old["name"])
        if new is None:
            yield f"{name} is gone"
            continue
        widened = new["kind"] == "POSITIONAL_OR_KEYWORD" and old["kind"] not in _VARIADIC
        if new["kind"] != old["kind"] and not widened:
            yield f"{name} is {new['kind']}, not {old['kind']}"
        elif old["kind"] in (*_BY_POSITION, "VAR_POSITIONAL") and now.index(new) != index:
            yield f"{name} has moved"
        if "default" in old and new.get("default") != old["default"]:
            yield f"{name} no longer defaults to {old['default']}"
    known = {old["name"] for old in then}
    for new in now:
        if new["name"] not in known and "default" not in new and new["kind"] not in _VARIADIC:
            yield f"{new['name']} is new and required"
