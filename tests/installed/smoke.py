"""Run every command of the pnp that is installed beside this Python, in an empty folder.

    /path/to/environment/bin/python tests/installed/smoke.py

It needs none of the test dependencies, so that it also finds a missing one of pnp's own.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = shutil.which("pnp", path=sysconfig.get_path("scripts"))
PNP = [SCRIPT] if SCRIPT else [sys.executable, "-m", "pnp"]  # pip install --target makes no script
RAN = set()


def pnp(*args):
    print("pnp", *map(ascii, args), flush=True)
    done = subprocess.run([*PNP, *args], capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Warning" not in done.stderr, done.stderr
    RAN.add(args[0])
    return done.stdout


def document(*args):
    return json.loads(pnp(*args, "--json"))


def build(*args):
    """The bytes of the cards' PDF, once every PDF is seen to embed a font."""
    pdfs = [Path(file["path"]).read_bytes() for file in document("build", *args)["files"]]
    assert all(pdf.startswith(b"%PDF") and b"/FontFile" in pdf for pdf in pdfs)
    return pdfs[0]


def printing():
    build("--game", "sotsugyo", "--lang", "ja")
    build("--game", "rumble-seed", "--variant", "grotto", "--backs", "duplex", "--ink", "low")
    pictured = build("--game", "lantern-market", "--backs", "fold")  # a PNG, a JPEG and an SVG
    assert b"/DCTDecode" in pictured
    assert document("build", "--game", "lantern-market", "--changed")["files"] == []
    assert document("diff", "--game", "lantern-market", "--pdf", "--html")["cards"] == []
    assert document("check", "lantern-market/evening.yaml", "--game", "lantern-market")["ok"]
    build("--game", "lantern-market", "--ink", "gray", "--out", "gray")
    for lang in ("en", "ja"):
        pnp("new", f"starter-{lang}", "--lang", lang)
        pnp("lint", "--game", f"starter-{lang}", "--strict")
    for table in ("cards.xlsx", "cards.ods"):
        listed = document("list", "--game", f"v1/tables/{table}")["components"]
        assert [(card["title"], card["count"]) for card in listed] == [("Spark", 3), ("波紋", 1)]
    Path("icons.csv").write_text("title,text\nWolf,Gain {icon:game-icons:wolf-head}.\n")
    assert b"CC BY 3.0" in build("--game", "icons.csv")  # the build hook has packed the icons
    Path("shaded.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="a">'
        '<stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
        '<rect width="9" height="9" fill="url(#a)"/></svg>'
    )
    Path("shaded.csv").write_text("title,image\nDusk,shaded.svg\n")
    assert b"/Subtype /Image" in build("--game", "shaded.csv")
    # Stacked accents are redrawn with fontTools, and the mark needs the bidirectional algorithm.
    Path("marks.csv").write_text("title\nx\u0323\u0302\u0301 \u200f1 🔥\n", encoding="utf-8")
    assert b"/FontFile3" in build("--game", "marks.csv")
    pnp("new", "from-table", "--from", "v1/tables/cards.xlsx")
    build("--game", "examples/skerry-lights", "--backs", "duplex")
    pnp("box", "--game", "examples/skerry-lights")
    for to in ("png", "tts", "cut", "udonarium"):
        files = document("export", "--game", "v1/harbour", "--to", to, "--dpi", "40")["files"]
        assert files and all(Path(file["path"]).stat().st_size for file in files)
    assert zipfile.ZipFile(files[-1]["path"]).testzip() is None
    pnp("calibrate")
    pnp("calibrate", "--save", "home", "--right", "1")
    build("--game", "v1/tables/cards.xlsx", "--printer", "home", "--backs", "duplex")


def drafting():
    table = Path("zoo.csv")
    for points in (7, 4):
        table.write_text(f"title,points,text\nBear,{points},Gain honey.\nOwl,2,Look ahead.\n")
        build("--game", "zoo.csv", "--checklist")
    assert [draft["number"] for draft in document("drafts", "--game", "zoo.csv")["drafts"]] == [
        1,
        2,
    ]
    site = document("publish", "--game", "zoo.csv")
    assert {"index.html", "cards.html", "new.html", "scorer/index.html"} <= set(
        zipfile.ZipFile(site["zip"]).namelist()
    )
    build(*document("drafts", "restore", "1", "first", "--game", "zoo.csv")["build"][2:])
    assert document("drafts", "prune", "1", "--yes", "--game", "zoo.csv")["removed"] == [1]


def refereeing():
    final = "v1/tableaux/rumble-seed-final.json"
    assert document("check", final, "--game", "v1/dojo", "--save")["winner"] == "Ben"
    assert document("settle", "examples/sotsugyo-year-1.yaml", "--next", "year-2.yaml")["ok"]
    build("--game", "sotsugyo", "--deck", "teacher", "--scan-marks")
    scan = ("scan", str(ROOT / "tests/formats/v2/scan-marks/sotsugyo.heic"), "--game", "sotsugyo")
    if find_spec("cv2"):
        assert len(document(*scan)["photos"][0]["cards"]) == 3
    else:
        refused = subprocess.run([*PNP, *scan], capture_output=True, encoding="utf-8", timeout=600)
        assert refused.returncode == 2 and "[photo]" in refused.stderr, refused.stderr
        RAN.add("scan")
    assert "disciple" in pnp("blank", "--game", "rumble-seed")
    assert document("rulings", "--game", "sotsugyo")["rulings"]


def playtesting():
    jobs = "1" if "WINELOADER" in os.environ else "2"  # Python's process pool hangs under Wine 8
    for game in ("sotsugyo", "rumble-seed"):
        run = ("--games", "4", "--trial-games", "0", "--jobs", jobs, "--html", "run.html")
        assert document("simulate", "--game", game, *run)["games"] == 4
    cribbage = ("--game", "examples/cribbage")
    assert len(document("simulate", *cribbage, "--games", "4", "--jobs", jobs)["cards"]) == 52
    assert document("odds", *cribbage, "--hand", "1", 'has(hand, rank="a")')["fraction"] == "1/13"
    assert document("stats", "--html", "stats.html")["games"] == 1
    assert len(document("records", "list")["records"]) == 1
    assert "千絵" in pnp("records", "show", "1")
    assert "千絵" in pnp("records", "export", "--to", "csv")


def serving():
    """On loopback: each page, each file that it links to, and a PDF of the preview."""
    print("pnp serve", flush=True)
    command = [*PNP, "serve", "--port", "0", "--game", "v1/harbour"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            base = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]

            def get(path, body=None):
                request = Request(base + path, body, {"Content-Type": "application/json"})
                with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
                    return response.read()

            def call(name, **body):
                return json.loads(get(f"/scorer/{name}", json.dumps(body).encode()))

            (game,) = (g["game"] for g in call("games")["games"] if g["variant"] == "grotto")
            players = [["", role] for role in ("fire", "water", "wind")]
            key = call("start", game=game, players=players)["key"]
            draft = call("state", key=key)["draft"]
            card = call("form", game=game, draft=draft, players=3)["palettes"][0][0]["card"]
            assert get(f"/scorer/cards/{game}/{card}.png?draft={draft}").startswith(b"\x89PNG")
            html = b"".join(map(get, ("/", "/history", "/preview"))).decode()
            linked = set(re.findall(r'(?:href|src)="/?(static/[^"]+)"', html))
            assert {".css", ".js", ".svg"} <= {Path(path.split("?")[0]).suffix for path in linked}
            assert all(get(f"/{path}") for path in linked)
            script = build_opener(ProxyHandler({})).open(
                f"{base}/static/scorer/scorer.js", None, 120
            )
            assert script.headers.get_content_type() == "text/javascript"
            assert get("/preview/cards.pdf").startswith(b"%PDF")
        finally:
            server.terminate()
    RAN.add("serve")


def editing():
    """On loopback: the editor's page, a copy of an example, a linked table, and Quit."""
    print("pnp edit", flush=True)
    command = [*PNP, "edit", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            base = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]

            def get(path, body=None):
                data = None if body is None else json.dumps(body).encode()
                request = Request(base + path, data, {"Content-Type": "application/json"})
                with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
                    return response.read()

            linked = re.findall(r'(?:href|src)="(/static/editor/[^"]+)"', get("/").decode())
            assert len(linked) >= 2 and all(map(get, linked))
            assert get("/api/start/examples/lantern-market.png").startswith(b"\x89PNG")
            made = json.loads(
                get("/api/start/games", {"name": "写し", "copy_of": "lantern-market"})
            )
            assert json.loads(get(f"/api/games/{made['game']}/state"))["cards"]
            assert json.loads(get("/api/start/folders"))["entries"][0]["name"] == "写し"
            get("/api/quit", {})
            assert server.wait(60) == 0
        finally:
            server.terminate()
    RAN.add("edit")


def linking():
    os.environ["no_proxy"] = "127.0.0.1"
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        pnp("new", "linked", "--from", f"http://127.0.0.1:{server.server_port}/zoo.csv")
        Path("zoo.csv").write_text("title,points,text\nElk,3,Run.\n")
        pnp("refresh", "--game", "linked", "--yes")
        server.shutdown()
    assert "Elk" in Path("linked/zoo.csv").read_text()


class Terminal(io.StringIO):
    def isatty(self):
        return True


def seldom_seen():
    """The libraries that only slow work in a terminal, or serve --lan, would bring out."""
    from components.language import same
    from pnp.cli.commands.refereeing.serve import _invite
    from pnp.cli.progress import progress_bar
    from pnp.web.server import network_addresses

    network_addresses()
    with redirect_stdout(Terminal()) as out, redirect_stderr(Terminal()) as err:
        _invite(["http://127.0.0.1/"], "en")
        for _ in progress_bar("en")(range(3), 3, same("Waiting")):
            time.sleep(0.6)
    assert out.getvalue().count("\n") > 10 and "Waiting" in err.getvalue()


def the_rest():
    import pnp as api

    assert pnp("--version") == f"pnp {api.__version__}\n"
    assert "_PNP_COMPLETE" in pnp("completion", "zsh")
    assert "properties" in json.loads(pnp("schema", "game"))
    if sys.platform == "win32":  # the long form of a path is a UNC path too
        assert "千絵" in pnp(
            "records", "show", "1", "--db", rf"\\?\{Path('home/playtests.db').resolve()}"
        )
    pnp("records", "delete", "1")
    assert api.load("sotsugyo").players == (3, 4)
    commands = set(re.findall(r"^  ([a-z]+)  ", pnp("--help"), re.MULTILINE))
    assert commands and commands <= RAN, f"not run: {commands - RAN}"


def main():
    assert not Path(find_spec("pnp").origin).is_relative_to(ROOT / "pnp"), "this is the checkout"
    with tempfile.TemporaryDirectory(prefix="pnp 試し ") as folder:
        shutil.copytree(ROOT / "examples", Path(folder, "examples"))
        shutil.copytree(ROOT / "examples/lantern-market", Path(folder, "lantern-market"))
        shutil.copytree(ROOT / "tests/formats/v1", Path(folder, "v1"))
        os.environ.update(PNP_HOME=f"{folder}/home", LC_ALL="C.UTF-8", TERM="xterm")
        os.chdir(folder)
        pages = (serving, editing, linking)
        for part in (printing, drafting, refereeing, playtesting, *pages, seldom_seen, the_rest):
            part()
        os.chdir(ROOT)
    print(f"Every command ran, on Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main()
