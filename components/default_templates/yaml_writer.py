"""Write template YAML line by line, so that it has comments and reads well."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from components.default_templates.areas import Area
from components.language import Lang, Text, same
from components.messages import join
from components.model.sizes import Size

Keys = dict[str, object]
_UNFIT_FOR_YAML = re.compile("[\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class YamlLine(NamedTuple):
    text: Text
    depth: int = 0


Lines = list[YamlLine]


class TemplateBody(NamedTuple):
    elements: Lines
    styles: dict[str, Keys]


def _value(value: object) -> str:
    if isinstance(value, dict):
        return _mapping(value)
    if isinstance(value, Area | list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        if re.fullmatch("[a-z]+", value) and value != "null":
            return value
        return _UNFIT_FOR_YAML.sub(" ", json.dumps(value, ensure_ascii=False))
    assert isinstance(value, int | float)
    return f"{round(value, 2):g}"


def _mapping(keys: Keys) -> str:
    return "{" + ", ".join(f"{key}: {_value(value)}" for key, value in keys.items()) + "}"


def element(keys: Keys) -> Lines:
    return [YamlLine(same(f"- {_mapping(keys)}"))]


def parts_element(keys: Keys, parts: list[object], anchor: str = "", again: bool = False) -> Lines:
    """Write a text of several parts. With `again`, repeat those that were given that `anchor`."""
    if not parts:
        return []
    if len(parts) == 1 and isinstance(parts[0], str) and parts[0].startswith("{"):
        return element({"text": parts[0]} | {k: v for k, v in keys.items() if k != "join"})
    if again:
        return [YamlLine(same(f"- {{parts: *{anchor} , {_mapping(keys)[1:]}"))]
    return _block(keys, parts, f" &{anchor}" if anchor else "", 0)


def _block(keys: Keys, parts: list[object], anchor: str, depth: int) -> Lines:
    first, *others = [
        *(f"{key}: {_value(value)}" for key, value in keys.items()),
        f"parts:{anchor}",
    ]
    lines = [YamlLine(same(f"- {first}"), depth), *(YamlLine(same(t), depth + 1) for t in others)]
    for part in parts:
        if isinstance(part, dict) and "parts" in part:
            lines += _block({"join": part["join"]}, part["parts"], "", depth + 2)
        else:
            lines.append(YamlLine(same(f"- {_value(part)}"), depth + 2))
    return lines


def note(comment: Text) -> Lines:
    return [YamlLine(join([same("#"), comment], " "))]


def when(
    lines: Lines, blank: Sequence[str] | Keys = (), filled: Sequence[str] | Keys = ()
) -> Lines:
    """Limit `lines` to the cards where all of `blank` are blank and any of `filled` is not.

    Each is some fields, or a mapping of them to the values that count as blank.
    """
    tests = [
        f"{key}: {_mapping(names if isinstance(names, dict) else dict.fromkeys(names, ''))}"
        for key, names in (("if", blank), ("unless", filled))
        if names
    ]
    if not tests or not lines:
        return lines
    first = lines[0].text.en
    if len(lines) == 1 and "if: {" not in first and "unless: {" not in first:
        return [YamlLine(same(f"{first[:-1]}, {', '.join(tests)}}}"))]
    head = [f"- {tests[0]}", *(f"  {test}" for test in tests[1:]), "  group:"]
    return [YamlLine(same(text)) for text in head] + [
        YamlLine(text, depth + 2) for text, depth in lines
    ]


def document(about: Text, size: Size, face: TemplateBody, lang: Lang, tidy: bool = False) -> str:
    body = ["  " * (depth + 1) + text.of(lang) for text, depth in face.elements]
    used = {name for line in body for name in re.findall(r"(?:style: |</)(\w+)", line)}
    styles = [f"  {name}: {_mapping(keys)}" for name, keys in face.styles.items() if name in used]
    lines = [f"# {line}" for line in about.of(lang).split("\n")]
    lines += [f"size: {size.width:.10g}x{size.height:.10g}"]
    lines += ["tidy: true", ""] if tidy else [""]
    lines += ["styles:", *styles, ""] if styles else []
    return "\n".join([*lines, "elements:", *body, ""])
