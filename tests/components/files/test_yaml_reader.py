import pytest

from components.files.encodings import decode
from components.files.yaml_reader import parse_document
from components.problems import FileError, InputError


def data(text):
    return parse_document(text, "f.yaml").data


def test_scalars_mean_what_they_say():
    text = "a: No\nb: 007\nc: 1:30\nd: #ff0000\ne: # a comment\nf: 'null'\n"
    assert data(text) == {
        "a": "No",
        "b": "007",
        "c": "1:30",
        "d": "#ff0000",
        "e": None,
        "f": "null",
    }


def test_a_key_given_twice_is_named_with_its_line():
    with pytest.raises(InputError, match=r"f.yaml:3: The key 'a' is given twice"):
        data("a: 1\nb: 2\na: 3\n")


def test_json_with_tabs_and_surrogate_pairs():
    assert data('{\n\t"a": "\\ud83d\\ude00",\n\t"b": [1, null]\n}') == {"a": "😀", "b": ["1", None]}


def test_tags_make_no_objects():
    assert data("!!python/object/apply:os.getcwd []") == []


def test_a_syntax_error_has_its_line():
    with pytest.raises(FileError, match=r"f.yaml:2: Not valid YAML"):
        data("a: 1\nb: c: d\n")


def test_aliases_and_nesting_are_bounded():
    doubling = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25)
    )
    for text in (doubling, "[" * 100 + "]" * 100):
        with pytest.raises(FileError, match="Over the limit"):
            data(text)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"]
)
def test_encodings(encoding):
    assert decode("name: 青井しずく\r\n".encode(encoding), "f").text == "name: 青井しずく\n"
