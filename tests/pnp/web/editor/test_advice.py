"""No problem in the editor tells the user to type a flag or a command."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from components.language import same
from components.messages import MESSAGE_LANGS, Message, tr
from components.problems import Problem
from pnp.cli.group import SECTIONS
from pnp.web.editor.advice import ADVICE, COMMANDS, worded
from tests import ROOT
from tests.drafting import ANIMALS, write_folder
from tests.messages.uses import PACKAGES, uses

NAMES = {name for section in SECTIONS.values() for name in section}
TYPED = re.compile(rf"--[a-z]|pnp ({'|'.join(NAMES)})\b", re.ASCII)


def message_of(use, lang):
    fields = defaultdict(lambda: 2)
    pattern = Message(use.english, {}, use.context or "", use.plural or "").of(lang)
    return same(re.sub(r"\{(\w+)[^{}]*\}", lambda field: str(fields[field[1]]), pattern))


@pytest.mark.parametrize("lang", MESSAGE_LANGS)
def test_no_message_of_the_catalogue_shows_a_flag_and_the_others_stay_whole(lang):
    flagged = 0
    for use in uses():
        text = message_of(use, lang)
        message, fix, _ = worded(Problem("any", text, text), lang)
        assert not TYPED.search(message + " " + fix), use
        if TYPED.search(text.of(lang)):
            flagged += 1
            assert message, use
        elif "pip" not in use.english:
            assert message == fix == text.of(lang)
    assert flagged > 100


def test_the_editors_own_words_name_no_flag():
    own = [use for use in uses() if use.path.startswith(("frontend/", "pnp/web/editor/"))]
    said = [message_of(use, lang).of(lang) for use in own for lang in MESSAGE_LANGS]
    assert [words for words in said if TYPED.search(words)] == []


def test_the_advice_knows_every_command_and_only_real_codes():
    assert set(COMMANDS) == NAMES
    paths = [path for name in PACKAGES if name != "pnp" for path in (ROOT / name).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert [code for code in ADVICE if f'"{code}"' not in source] == []


@pytest.mark.parametrize("lang", MESSAGE_LANGS)
def test_a_users_own_dashes_stay(lang):
    message = tr("Unknown {kind} '{value}'.", kind="icon", value="Wait. --what now")
    assert worded(Problem("any", message), lang).message == message.of(lang)


@pytest.mark.parametrize("lang", MESSAGE_LANGS)
@pytest.mark.parametrize(
    "table",
    [
        "title,image\nOwl,lost.png\n",
        ANIMALS.replace("Draw", "word " * 900),
        "Wolf,3,4\nBear,2,1\nOwl,1,2\n",
        "a;b,c\n1;2,3\n",
    ],
)
def test_a_tables_problems_have_the_editors_advice(tab, lang, table):
    Path("cards.csv").write_text(table)
    problems = tab("cards.csv").get("/state", lang=lang).json["problems"]
    assert not TYPED.search(" ".join(p["message"] + p["fix"] + p["key"] for p in problems))
    assert any(p["fix"].endswith(a.text.of(lang)) for p in problems for a in ADVICE.values())


def test_what_a_fix_says_besides_its_flag_is_kept(tab):
    write_folder("title,points,text\nOwl,1,owl.pgn\n")
    Path("g/templates/main.yaml").write_text('elements: [{image: "{text}", box: [5, 5, 9, 9]}]')
    Path("g/owl.png").write_bytes(b"")
    problem = tab("g").state["problems"][0]
    assert (
        problem["fix"] == "Did you mean 'owl.png'? Drop the picture on its card, or choose another."
    )
    assert problem["page"] == "cards"


@pytest.mark.parametrize("lang", MESSAGE_LANGS)
def test_a_fault_of_a_design_names_no_id_line_or_key(tab, lang):
    write_folder("id,title\nzq1,Owl\nzq2,Bat\n")
    text = '  - {text: "{title}", box: [5, 5, 50, 9]}\n'
    Path("g/templates/main.yaml").write_text("elements:\n" + text * 2)
    (problem,) = tab("g").get("/state", lang=lang).json["problems"]
    assert (problem["cards"], problem["page"]) == (["zq1", "zq2"], "design")
    assert not re.search(r"zq|\d|meant:", problem["message"] + problem["fix"])


def test_a_renamed_card_asks_for_no_id_column():
    problem = Problem("unsure-identity", same("Not sure."), same("Add a column headed id."))
    assert worded(problem, "en").fix.startswith("If you renamed or rewrote that card")
