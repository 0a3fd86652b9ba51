"""An edit changes only its own part of a YAML text."""

import copy
import random

import pytest

from components.editing.text_format import split_format
from components.editing.yaml_edits import YamlText
from components.problems import InputError
from tests import ROOT

TEXT = """\
# A card
size: poker  # the usual
elements:
  # the frame
  - {shape: rect, box: [3, 3, 57, 82]}  # thin
  - text: "{title}"
    color: #ff0000
    size: 007

  - text: |
      two
      lines
  - &badge {icon: 星, box: [1, 1, 9, 9]}
  - *badge
"""


def edited(method, *args):
    text = YamlText(TEXT, "card.yaml")
    getattr(text, method)(*args)
    return text.text


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (("set", ("size",), "tarot"), "poker", "tarot"),
        (("set", ("elements", 0, "box", 0), 4.5), "[3, 3", "[4.5, 3"),
        (("set", ("elements", 0, "fill"), "#00ff00"), "82]}", '82], fill: "#00ff00"}'),
        (("set", ("elements", 1, "color"), "red"), "#ff0000", "red"),
        (("set", ("elements", 1, "bold"), True), "007\n", "007\n    bold: true\n"),
        (("set", ("elements", 2, "text"), "a: b"), "|\n      two\n      lines", '"a: b"'),
        (("set", ("elements", 3, "box", 3), 8), "9, 9]", "9, 8]"),
        (("set", ("elements", 4, "icon"), "moon"), "- *badge", "- {icon: moon, box: [1, 1, 9, 9]}"),
        (
            ("set", ("styles", "big", "size"), 9),
            "- *badge\n",
            "- *badge\nstyles: {big: {size: 9}}\n",
        ),
        (("remove", ("elements", 1, "text")), 'text: "{title}"\n    color', "color"),
        (("remove", ("elements", 1, "color")), "    color: #ff0000\n", ""),
        (("remove", ("elements", 0, "box")), ", box: [3, 3, 57, 82]", ""),
        (("remove", ("elements", 4)), "  - *badge\n", ""),
        (("insert", ("elements",), 0, {"icon": "x"}), "  # the f", "  - {icon: x}\n  # the f"),
        (("insert", ("elements",), 9, {"icon": "x"}), "- *badge\n", "- *badge\n  - {icon: x}\n"),
    ],
)
def test_only_its_own_characters_change(edit, old, new):
    assert edited(*edit) == TEXT.replace(old, new)


def test_an_item_moves_with_its_comments():
    frame = "  # the frame\n  - {shape: rect, box: [3, 3, 57, 82]}  # thin\n"
    assert edited("move", ("elements",), 0, 4) == TEXT.replace(frame, "") + frame


def test_an_edit_that_would_break_the_file_is_refused():
    with pytest.raises(InputError, match="can't change"):
        edited("remove", ("elements", 3))


def test_a_new_file():
    text = YamlText("", "game.yaml")
    text.insert(("decks",), 0, {"id": "a", "cards": [{"title": "null"}]})
    assert text.text == 'decks:\n  - id: a\n    cards:\n      - {title: "null"}\n'


def places(data, path=()):
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield path, data, step
            yield from places(data[step], (*path, step))


def edit_both(chance, text, expected):
    value = chance.choice(
        ["x", "a, b: #c", "二\n行", ["1", "2"], {"k": "v"}, [{"k": "v"}], "", "- x"]
    )
    path, holder, step = chance.choice(list(places(expected)))
    action = chance.choice(["set", "add", "remove", "move"])
    if action == "remove" and (path or len(holder) > 1):
        text.remove((*path, step))
        del holder[step]
    elif action == "move" and isinstance(holder, list):
        text.move(path, step, other := chance.randrange(len(holder)))
        holder.insert(other, holder.pop(step))
    elif action == "add" and isinstance(holder, list):
        text.insert(path, index := chance.randint(0, len(holder)), value)
        holder.insert(index, copy.deepcopy(value))
    else:
        step = "added" if action == "add" else step
        text.set((*path, step), value)
        holder[step] = copy.deepcopy(value)


def test_random_edits_of_the_projects_own_files_give_the_same_data_as_edits_of_the_data():
    chance, tried = random.Random(1), 0
    for path in sorted([*ROOT.glob("components/**/*.yaml"), *ROOT.glob("examples/**/*.yaml")]):
        source = path.read_text(encoding="utf-8")
        if "&" in source or len(source) > 6000:  # an edit of an anchor rightly changes its aliases
            continue
        text = YamlText(source, path.name)
        expected = copy.deepcopy(text.data)
        for _ in range(12):
            edit_both(chance, text, expected)
            assert text.data == expected, path
            tried += 1
    assert tried > 1000


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("ends", [("\n", "\n"), ("\r\n", "\r\n"), ("\r\n", "\n"), ("\r", "\r")])
def test_a_text_is_written_back_byte_for_byte(codec, ends):
    data = "名前,効果{}炎の剣士,山札からカードを引く{}".format(*ends).encode(codec)
    text, stored_as = split_format(data, "cards.csv", "cp932" if codec == "cp932" else None)
    assert text.startswith("名前") and stored_as.encode(text) == data


@pytest.mark.parametrize(
    ("text", "moved"),
    [
        ("a:\n  b: 1\n# why\nc:\n  - 2  # two\n", "a:\n  b: 1\n  # why\n  c:\n    - 2  # two\n"),
        ("a: {b: 1}\nc: [2]\n", "a: {b: 1, c: [2]}\n"),
    ],
)
def test_a_key_moves_into_another_mapping(text, moved):
    edited = YamlText(text, "game.yaml")
    edited.move_key((), "c", ("a",))
    assert edited.text == moved
