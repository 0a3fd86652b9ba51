import pytest

from components.tables.workbooks.runs import Run, plain_and_tagged
from layout.text.markup.parser import parse


def read(*runs):
    """Read runs that are each text, or a text and its tags' names."""
    pairs = [(run, "") if isinstance(run, str) else run for run in runs]
    return plain_and_tagged(Run(text, frozenset(tags.split())) for text, tags in pairs)


def test_tags_nest():
    assert read(" ", ("a", "i"), ("b", "b i"), ("c", "b"), ("2 ", "sup")) == (
        "abc2",
        "<i>a<b>b</b></i><b>c</b><sup>2</sup>",
    )


@pytest.mark.parametrize(
    ("runs", "plain"),
    [
        (["Deal ", ("3", "s"), "2"], "Deal 2"),
        (["Deal ", ("3", "s"), " 2"], "Deal 2"),
        (["a\r\n", ("b", "s"), "\r\nc"], "a\nc"),
        ([("all", "s b")], ""),
        (["a", (" ", "b"), "b"], "a b"),
    ],
)
def test_struck_text_leaves_no_gap_and_a_styled_space_no_tags(runs, plain):
    assert read(*runs) == (plain, "")


@pytest.mark.parametrize(
    "typed",
    [
        "Pay {icon:coin} now",
        "a **big** *red* one",
        "- one\n- two",
        "- 1 VP\n- 2 VP",
        "a<br>b\\nc",
        "a \\* b\\",
        "｜火《ひ》を",
        "<i>x</i> <Attack>",
        "が é",
        "X**2 then Y**2",
    ],
)
def test_typed_markup_keeps_its_meaning_wherever_a_run_ends(typed):
    def meaning(markup):
        return [
            (letter, span.icon, span.ruby, span.emphasis._replace(underline=False))
            for span in parse(markup)
            for letter in span.text
        ]

    for start in range(len(typed)):
        for end in range(start + 1, len(typed) + 1):
            plain, tagged = read(typed[:start], (typed[start:end], "u"), typed[end:])
            assert meaning(tagged or plain) == meaning(plain), tagged
