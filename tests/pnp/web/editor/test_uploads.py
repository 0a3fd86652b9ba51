"""A dropped file is checked, held, and stored in the game by one edit."""

import io
from pathlib import Path

import pytest
from PIL import Image

from components import limits
from components.editing.uploads import safe_name
from components.messages import tr
from components.model.validation import Model
from pnp.web.editor import editing_routes
from pnp.web.editor.edits import Edit
from tests.drafting import write_folder


class Store(Model):
    token: str


def store(editing, asked):
    upload = editing.upload(asked.token)
    editing.files.add(f"art/{upload.name}", upload.data)
    return tr("Undo")


@pytest.fixture
def page(tab, monkeypatch):
    monkeypatch.setitem(editing_routes._EDITS, "test.store", Edit(Store, store))
    return tab(write_folder())


def png(color="red"):
    Image.new("RGB", (4, 4), color).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def test_an_upload_outlasts_the_server_and_is_stored_by_one_edit(page, tab):
    token = page.upload("Owl.PNG", png()).json["token"]
    assert not Path("g/art").exists()
    later = tab("g")
    later.edit("test.store", token=token)
    assert Path("g/art/Owl.png").read_bytes() == png()
    later.post("/undo")
    assert not Path("g/art").exists()


def test_only_a_different_file_takes_a_new_name(page):
    for color in ("red", "blue", "red"):
        page.edit("test.store", token=page.upload("owl.png", png(color)).json["token"])
    assert sorted(path.name for path in Path("g/art").iterdir()) == ["owl-2.png", "owl.png"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("run.exe", b"MZ"), ("owl.png", b"text"), ("a.ttf", b"text"), ("a.csv", b""), ("a.svg", b"<")],
)
def test_a_file_of_no_use_is_refused_by_name(page, name, data):
    answer = page.upload(name, data)
    assert answer.status_code != 200
    (problem,) = answer.json["problems"]
    assert name in problem["message"] + problem["file"]


def test_a_large_file_is_refused(page, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", limits.MIB)
    answer = page.upload("a.csv", b"x" * (limits.MIB + 1))
    assert answer.json["problems"][0]["message"].endswith("up to 1 MB.")


@pytest.mark.parametrize("token", ["", "../../game.yaml/a.png", "0" * 64 + "/a.png"])
def test_an_unknown_token_is_refused(page, token):
    assert page.send("test.store", {"token": token}).status_code == 422


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("C:\\Art\\Barn Owl.JPG", "Barn Owl.jpg"),
        ("../../.hidden.png", "hidden.png"),
        ("ふくろう.png", "ふくろう.png"),
        ("a{b}: #1?.v2.png", "a-b- -1-v2.png"),
        ("nul.png", "nul-1.png"),
        ("???.png", "file.png"),
    ],
)
def test_a_name_is_made_safe(sent, name):
    assert safe_name(sent) == name
