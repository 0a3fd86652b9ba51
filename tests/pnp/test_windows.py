"""What goes wrong on Windows, imitated here. tests/installed/smoke.py runs on the real thing."""

import mimetypes
import os
import subprocess
import sys

from pnp.web.app import create_app
from pnp.web.site import Site
from tests import ROOT


def test_redirected_output_is_utf_8_whatever_the_code_page():
    old_page = "import sys, pnp.cli; sys.stdout.reconfigure(encoding='cp1252'); pnp.cli.main()"
    command = [sys.executable, "-c", old_page, "list", "--lang", "ja"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert "卒業" in done.stdout.decode()


def test_the_registry_does_not_decide_what_a_script_is(tmp_path):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    web = create_app(Site(tmp_path / "a.db")).test_client()
    kinds = [web.get(f"/static/scorer/scorer.{suffix}").mimetype for suffix in ("js", "css")]
    assert kinds == ["text/javascript", "text/css"]


def test_a_database_whose_path_starts_with_two_slashes(pnp, tmp_path):
    db = f"/{tmp_path}/shared #1?.db"
    assert pnp("check", ROOT / "examples/sotsugyo-final.yaml", "--save", "--db", db).code == 0
    assert len(pnp("records", "list", "--json", "--db", db).json["records"]) == 1


def test_a_profile_is_not_saved_over_one_in_another_case(pnp):
    pnp("calibrate", "--save", "Canon", "--right", 1)
    run = pnp("calibrate", "--save", "canon", "--right", 2)
    assert (run.code, "'Canon' exists" in run.err) == (2, True)
