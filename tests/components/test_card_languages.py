"""Cards in languages other than English and Japanese."""

import pickle
import re
from itertools import cycle
from pathlib import Path

import pytest

import pnp as api
from components.language import Text, Translations
from components.messages import join
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from rules.loading import load_game
from tests import ROOT, pdfs
from tests.games import write_game


def table(content):
    Path("cards.csv").write_text(content, encoding="utf-8")
    return "cards.csv"


def folder(content, template="{text}", top="", deck=""):
    elements = f"elements: [{{text: '{template}', box: [5, 5, 53, 30]}}]"
    game = write_game(Path("game"), "[]", elements, f"table: cards.csv, {deck}", top)
    (game / "cards.csv").write_text(content, encoding="utf-8")
    return game


def fields(game, lang):
    return api.load(game, lang=lang).components[0].fields


def printed(game, lang):
    kit = api.build(game, lang=lang)
    return pdfs.text(kit.files[0].path), [problem.code for problem in kit.problems]


@pytest.mark.parametrize("make", [table, folder])
@pytest.mark.parametrize(
    ("header", "lang"),
    [
        ("title,title_de", "de"),
        ("title_en,Title DE", "DE"),
        ("Name,Name (fr)", "fr"),
        ("Name,title [no]", "no"),
        ("Name,Name (German)", "de"),
        ("名前,名前（韓国語）", "ko"),
        ("title,title_pt-BR", "pt_BR"),
        ("title,title_pt_BR", "pt"),
        ("title_zh-Hans,title_zh-Hant", "zh-TW"),
        ("title_de,title_hi", "hi"),
        ("title_ja,title_it", "it-CH"),
    ],
)
def test_a_heading_names_its_language(make, header, lang):
    game = make(f"{header}\nFirst,Second\n")
    assert fields(game, lang)["title"] == "Second"
    assert fields(game, "en")["title"] == "First"


@pytest.mark.parametrize(
    "header",
    [
        "text,text_tl,text_br",
        "text,text_tl,text_tr",
        "text,text_hi,text_lo",
        "value,value_hi,power_pt",
        "art,art_id,image_sm",
        "cost,cost_cr,title_no",
        "Power (pt),Weight (kg),Weight (lb)",
    ],
)
def test_an_ambiguous_suffix_is_no_language(header):
    card = next(load_game(table(f"title,{header}\nFire,a,b,c\n")).cards())
    assert set(card.fields.values()) == {"Fire", "a", "b", "c"}


def test_a_build_prints_and_records_its_language(pnp):
    table("title_en,title_de,text_en,text_de\nFire,Feuer,Burn,Größer\n")
    run = pnp("build", "--game", "cards.csv", "--lang", "de-AT")
    words = pdfs.text(Path("pnp-out/cards.pdf"))
    assert run.code == 0 and "warning" not in run.err and "Wrote" in run.out
    assert "Feuer" in words and "Größer" in words and "Fire" not in words
    assert b"/Lang (de-at)" in Path("pnp-out/cards.pdf").read_bytes()
    assert Path("pnp-out/cards.de-at.printed.json").exists()


@pytest.mark.parametrize("content", ["title\nFeuer\n", "title_de,text_de\nFeuer,Brennt\n"])
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_table_in_one_language_needs_no_translation(content, lang):
    words, codes = printed(table(content), lang)
    assert "Feuer" in words and codes == []


def test_a_build_warns_once_and_lint_lists_each_card(pnp):
    table("id,title_en,title_de\na,Fire,Feuer\nb,Ice,\nc,Wind,\n")
    built = pnp("build", "--game", "cards.csv", "--lang", "de", "--json")
    (problem,) = built.json["problems"]
    assert (built.code, problem["code"], problem["cards"]) == (0, "missing-translation", ["b"])
    assert "Ice" in pdfs.text(Path("pnp-out/cards.pdf"))
    linted = pnp("lint", "--game", "cards.csv", "--json")
    assert [problem["cards"] for problem in linted.json["problems"]] == [["b"], ["c"]]


def test_a_bundled_game_builds_in_a_language_that_it_lacks(pnp):
    run = pnp("build", "--game", "sotsugyo", "--lang", "de", "--json")
    (problem,) = run.json["problems"]
    assert run.code == 0 and problem["cards"] and "en, ja" in problem["message"]


def test_lint_checks_each_language_of_a_table(pnp):
    run = pnp("lint", "--game", table(f"text,text_fr\nShort,{'mot ' * 900}\n"), "--json")
    assert (run.code, run.codes) == (1, ["overflow"])


@pytest.mark.parametrize(
    ("top", "texts", "code", "problems"),
    [
        ("", ["{en: a, de: b}"], 0, 0),
        ("", ["{en: a, de: b}", "{en: c}"], 0, 1),
        ("", ["{en: a}"], 1, 1),
        ("languages: [en, DE]", ["{en: a, de: b}", "{en: c}", "{en: d, fr: e}"], 1, 2),
        ("languages: [en, ja]", ["{en: a, de: b}"], 1, 1),
    ],
)
def test_only_the_manifests_languages_are_required(pnp, top, texts, code, problems):
    cards = ", ".join(f"{{text: {text}}}" for text in texts)
    run = pnp("lint", "--game", write_game(Path("game"), f"[{cards}]", top=top), "--json")
    assert (run.code, run.codes) == (code, ["missing-translation"] * problems)


def test_every_kind_of_text_takes_any_language():
    game = write_game(
        Path("game"),
        "[{id: one, suit: sun, title: {en: Fire, de: Feuer}, text: '{title} {suit.name}'}]",
        """
        elements:
          - {text: {en: "Say {text}", de: "Sag {text}"}, box: [5, 5, 53, 9]}
          - with: {word: {en: Yes, de: Jawohl}}
            group: [{text: "{word} {deck.name} {lang}", box: [5, 20, 53, 9]}]
        """,
        "name: {en: Deck, de: Stapel}, ",
        """
        title: {en: Game, de: Spiel}
        sets: {suit: {sun: {name: {en: Sun, de: Sonne}}}}
        rulebook: {en: en.md, de: de.md}
        variants: {short: {name: {en: Short, de: Kurz}}}
        """,
    )
    (game / "de.md").write_text("Regeln: {game.full_title}, {main.title}")
    kit = api.build(game, lang="de", variant="short")
    cards, rules = (pdfs.text(file.path) for file in kit.files)
    assert "Sag Feuer Sonne" in cards and "Jawohl Stapel de" in cards and not kit.problems
    assert "Regeln: Spiel (Kurz), Feuer" in rules


def test_a_language_that_only_a_template_has_is_linted(pnp):
    template = f"elements: [{{text: {{en: Short, fr: {'mot ' * 200}}}, box: [5, 5, 53, 9]}}]"
    run = pnp("lint", "--game", write_game(Path("game"), template=template), "--json")
    assert run.codes == ["overflow"]


def test_an_unquoted_placeholder_is_not_a_language():
    game = write_game(Path("game"), template="elements: [{text: {id}, box: [5, 5, 53, 9]}]")
    assert "one" in printed(game, "en")[0]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_folder_keeps_its_columns_and_its_english_and_japanese_cards(lang):
    content = "id,text,text_de\na,Fire,Feuer\nb,,Eis\n"
    words, _ = printed(folder(content, "[{text}/{text_de}]", "languages: [en, ja]"), lang)
    assert "[Fire/Feuer]" in words and "[/Eis]" in words


def test_a_card_makes_room_only_for_the_language_that_prints():
    def front(content, lang):
        game = load_game(table(f"id,title,{content}"))
        return repr(next(FaceDrawer(game, lang).pieces()).front)

    long = "Wort " * 60
    both = f"text,text_de\na,A,Short,{long}\n"
    assert front(both, "en") == front("text\na,A,Short\n", "en")
    assert front(both, "de") == front(f"text\na,A,{long}\n", "de")


def test_a_field_of_a_set_is_not_translated():
    game = folder("type,type_de\nsun,Sonne\n", "{type.name}", "sets: {type: {sun: {name: Sol}}}")
    words, codes = printed(game, "de")
    assert "Sol" in words and codes == ["unused-column"]


def test_the_decks_patterns_see_the_translations():
    game = folder("title,title_de\nFire,Feuer\n", deck="fields: {text: '{title}!'}, ")
    assert [fields(game, lang)["text"] for lang in ("en", "de")] == ["Fire!", "Feuer!"]


@pytest.mark.parametrize(
    ("make", "content", "ids"),
    [
        (
            table,
            "title,title_de,text\nA,X,one\nA,Y,two\n,Z,three\n",
            ["sq3p42", "k4mwvx", "hkg7qg"],
        ),
        (table, "Name (fr),text\nFeu,one\n", ["njsrxd"]),
        (folder, "text_en,text_ja,text_de\none,一,eins\n", ["fqgkrd"]),
    ],
)
def test_generated_ids_are_those_of_the_first_release(make, content, ids):
    assert [card.id for card in load_game(make(content)).cards()] == ids


def test_an_id_survives_an_edit_in_a_table_of_only_translations():
    rows = (f"title_de,title_fr,text_de\nFeuer,Feu,{text}\n" for text in ("alt", "neu"))
    assert len({next(load_game(table(content)).cards()).id for content in rows}) == 1


def test_a_free_text_effect_takes_any_language(pnp, edited):
    game = edited(
        "sotsugyo", ("breaks.yaml", "{kind: extra-reschedule, times: 4}", "{en: Draw, de: Ziehe}")
    )
    listed = pnp("list", "--game", game, "--lang", "de", "--json").json["components"]
    assert any("Ziehe" in card.values() for card in listed)


@pytest.mark.parametrize("name", ["sotsugyo", "rumble-seed"])
def test_a_partly_translated_game_is_still_refereed(pnp, edited, name):
    game, turns = edited(name), cycle(["{en:", "{de: Wort, en:"])
    for path in sorted(set(game.glob("*.yaml")) - {game / "book.yaml"}):  # whose texts are fonts
        text = re.sub(r"\{en:(?! rules/)", lambda _: next(turns), path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
    tableau = ROOT / f"examples/{name}-final.yaml"
    assert pnp("check", tableau, "--game", game).out == pnp("check", tableau).out
    assert pnp("check", tableau, "--game", game, "--save").code == 0
    assert pnp("simulate", "--game", game, "--players", 3, "--games", 2).code == 0
    assert pnp("build", "--game", game, "--lang", "de").code == 0


@pytest.mark.parametrize("command", ["build", "lint", "list", "export", "serve"])
@pytest.mark.parametrize(
    ("typed", "hint"), [("xx", "ISO 639-1"), ("jp", "'ja'"), ("german", "'de'")]
)
def test_an_unknown_language_is_a_usage_error(pnp, command, typed, hint):
    run = pnp(command, "--lang", typed, "--game", "sotsugyo")
    assert run.code == 2 and hint in run.err


def test_an_unknown_language_in_a_text_is_named(pnp):
    run = pnp("lint", "--game", write_game(Path("game"), "[{text: {en: a, jp: b}}]"))
    assert run.code == 1 and "game.yaml:3" in run.out and "Did you mean 'ja'?" in run.out


def test_translations_are_values():
    text = Translations({"en": "Fire", "de": "Feuer"})
    assert len({text, Translations({"en": "Fire", "de": "Glut"}), Text("Fire", "")}) == 3
    assert Text("Fire", "") != text == pickle.loads(pickle.dumps(text))
    assert any(Translations({"de": "Feuer"})) and not any(Translations({"de": ""}))
    assert join([text, Text("Ice", "氷")]).of("de") == "Feuer, Ice"


def test_a_single_table_keeps_its_source():
    source = Source(table("title\nFire\n"), font=("a.ttf", "Some Family"))
    assert load_game(source).source == source


def test_a_folder_whose_only_title_names_a_language_still_builds(pnp):
    game = folder("title_de\nHafen\n", "{title_de}", "languages: [en]")
    assert pnp("build", "--game", game).code == 0
    assert api.load(game).components[0].fields["title_de"] == "Hafen"
