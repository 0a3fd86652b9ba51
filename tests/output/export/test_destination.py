import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from output.export.bundles import FileNames
from output.export.png import PRESETS
from pnp.cli.commands.printing.export import command
from tests import ROOT
from tests.games import write_game

FOLDER = Path("pnp-out/g-png")


@pytest.fixture
def export(pnp, tmp_path):
    def run(cards, to="png"):
        game = write_game(tmp_path / "g", cards)
        return pnp("export", "--game", game, "--to", to, "--dpi", 20, "--json")

    return run


def on_disk():
    return {path: path.read_bytes() for path in Path("pnp-out").rglob("*") if path.is_file()}


def test_names_are_safe_and_distinct_on_any_system():
    names = FileNames()
    wanted = ["a", "A", "a~2", "../../x", "..", "CON", "nul.txt", "a\\b:c", "", "竜", "x" * 300]
    assert [names.new(name) for name in wanted] == [
        "a", "A~2", "a_2", "_x", "_", "_CON", "nul_txt", "a_b_c", "_~2", "竜", "x" * 50,
    ]  # fmt: skip


def test_stale_files_go_and_the_users_own_stay(export):
    export("[{id: a, text: x}, {id: b, text: x}, {id: c, text: x}]")
    (FOLDER / "fronts/main/mine.png").write_text("mine")
    (FOLDER / "fronts/main/c.png").write_text("edited")
    assert export("[{id: a, text: y}]").code == 0
    assert sorted(os.listdir(FOLDER / "fronts/main")) == ["a.png", "c.png", "mine.png"]
    before = on_disk()
    run = export("[{id: mine, text: y}]")
    assert (run.code, run.codes, on_disk()) == (2, ["exists"], before)


def test_an_altered_file_list_removes_nothing_outside_the_folder(export):
    export("[{id: a, text: x}]")
    outside = Path("pnp-out/keep")
    outside.write_bytes(b"x")
    listed = dict.fromkeys(["../keep", str(outside.resolve()), "\0"], sha256(b"x").hexdigest())
    (FOLDER / ".pnp-export").write_text(json.dumps(listed))
    assert export("[{id: a, text: x}]").code == 0
    assert outside.exists()


@pytest.mark.parametrize("to", ["png", "tts", "udonarium"])
def test_a_failure_leaves_the_last_export_whole(export, monkeypatch, to):
    export("[{id: a, text: x}]", to)
    before = on_disk()
    assert (export("[{id: a, text: x}]", to).code, on_disk()) == (0, before)
    assert (export(f"[{{id: a, text: {'word ' * 500}}}]", to).code, on_disk()) == (1, before)
    replace = os.replace

    def full_disk(source, target):
        if Path(source).parts[-2:] == ("new", ".pnp-export") or Path(target).suffix == ".zip":
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", full_disk)
    run = export("[{id: b, text: y}]", to)
    assert (run.code, run.codes, on_disk()) == (2, ["unwritable"], before)


def test_no_cards_is_an_error(export):
    assert export("[{id: a, text: x, count: 0}]").code == 1


@pytest.mark.parametrize(
    "options",
    [
        "png --dpi 0",
        "png --dpi 100000",
        "png --dpi 2400",
        "png --bleed nan",
        "png --bleed 3 --preset game-crafter",
        "png --base-url https://example.com",
        "png --out g/game.yaml --dpi 10",
        "tts --bleed 3",
        "tts --base-url example.com",
    ],
)
def test_bad_options_write_nothing(pnp, tmp_path, options):
    game = write_game(tmp_path / "g", deck="size: 200x200, ")
    assert pnp("export", "--game", game, "--to", *options.split()).code == 2
    assert not Path("pnp-out").exists()


def test_the_docs_cover_every_option_and_preset():
    docs = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("export", "printing"))
    options = {param.opts[0]: param for param in command.params}
    assert set(options["--preset"].type.choices) == set(PRESETS)
    assert [name for name in [*options, *PRESETS] if f"`{name}" not in docs] == []
