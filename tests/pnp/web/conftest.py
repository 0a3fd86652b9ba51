"""Fixtures for a real `pnp serve` and real Chromium. Without a browser, tests skip except in CI."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from pnp.web.editor.areas.viewer import create_shared_app
from pnp.web.site import Site
from tests import ROOT

AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
PHONE = {"width": 375, "height": 740}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_AS_ON_IOS_15 = """
for (const [owner, names] of [
  [AbortSignal, "timeout any"],
  [AbortSignal.prototype, "reason throwIfAborted"],
  [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
  [String.prototype, "at"],
  [Set.prototype, "union intersection difference"],
  [Object, "hasOwn groupBy"],
  [Promise, "withResolvers"],
  [URL, "canParse parse"],
  [Crypto.prototype, "randomUUID"],
  [HTMLDialogElement.prototype, "show showModal close"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [SubmitEvent.prototype, "submitter"],
  [window, "structuredClone BroadcastChannel requestIdleCallback OffscreenCanvas"],
]) for (const name of names.split(" ")) delete owner[name];
"""


class Server:
    def __init__(self, *options, command="serve"):
        self.command = command
        self.options, self.port = [str(option) for option in options], 0
        self.scratch = Path(tempfile.mkdtemp(prefix="pnp-server-"))
        """Its folder for temporary files, which a killed process can't clear."""
        self.start()

    def start(self):
        command = [
            sys.executable,
            "-m",
            "pnp",
            self.command,
            "--port",
            str(self.port),
            *self.options,
        ]
        env = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}
        env["TMPDIR"] = str(self.scratch)
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, encoding="utf-8", env=env
        )
        found = re.search(r"(http://127\.0\.0\.1:(\d+))\S*", self.process.stdout.readline())
        self.address, self.url, self.port = found[0], found[1], int(found[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@pytest.fixture
def serve():
    servers = []

    def start(*options, command="serve"):
        servers.append(Server(*options, command=command))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        shutil.rmtree(server.scratch)


@pytest.fixture
def client(tmp_path):
    """Return a function that makes a Flask test client, for tests that need no browser."""
    return lambda **site: create_shared_app(
        Site(tmp_path / "home/playtests.db", **site)
    ).test_client()


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("PNP_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        stop = pytest.fail if os.environ.get("PNP_REQUIRE_BROWSER") else pytest.skip
        stop("no Chromium on PATH: install it, or set PNP_BROWSER, to run the browser tests")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def phone(browser):
    """Yield a function that opens a page in a browser context of its own.

    The page lacks what Safari 15.0 lacks. A script error, or a request to any host but 127.0.0.1, fails the test.
    """
    from playwright.sync_api import Error

    contexts, faults = [], []

    def open_page(url, viewport=PHONE, **settings):
        contexts.append(browser.new_context(viewport=viewport, has_touch=True, **settings))
        contexts[-1].add_init_script(_AS_ON_IOS_15)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:
            # Closing a page that is moving can hang. If its own move wins, that was its last.
            with suppress(Error):
                page.goto("about:blank")
        context.close()
    assert faults == []


@pytest.fixture
def usable():
    """Return a function that checks a page's usability on a phone.

    Every control must have a label and be 44 px each way, and nothing may scroll sideways.
    """

    def check(page):
        page.wait_for_load_state()  # sizes mean nothing before the style sheet has come
        faults = page.evaluate("""() => {
          const found = [...document.querySelectorAll('a, button, input, select, textarea, summary')]
            .filter(e => e.checkVisibility())
            .filter(e => {
              const box = e.getBoundingClientRect();
              const label = e.getAttribute('aria-label') || (e.labels?.[0] ?? e).innerText.trim()
                || e.querySelector('img')?.alt;
              return box.width < 43.9 || box.height < 43.9 || !label || e.tabIndex < 0;
            }).map(e => e.outerHTML.slice(0, 120));
          return document.documentElement.scrollWidth > innerWidth ? [...found, 'too wide'] : found;
        }""")
        assert faults == []

    return check


@pytest.fixture
def accessible():
    """Return a function that fails if axe-core finds anything wrong with a page as it is now."""

    def check(page):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run()")["violations"]
        assert [(each["id"], each["nodes"][0]["html"][:160]) for each in found] == []

    return check
