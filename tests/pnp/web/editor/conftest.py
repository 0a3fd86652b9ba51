"""Fixtures for the editor: its server in this process, and a real `pnp edit` in real Chromium."""

import io
import uuid
from pathlib import Path

import pytest

from components.model.source import Source
from pnp.web.editor.app import create_editor
from pnp.web.site import Site

DESKTOP = {"width": 1366, "height": 800}


class Tab:
    """What one tab of the editor sends, without a browser."""

    def __init__(self, client, key):
        self.client, self.url = client, f"/api/games/{key}"
        client.environ_base["HTTP_PREFER"] = "wait"  # so that a state has all its problems
        self.state = self.get("/state").json

    def get(self, path, **query):
        return self.client.get(self.url + path, query_string=query)

    def post(self, path, body=None):
        if path in ("/undo", "/redo"):
            body = {"key": str(uuid.uuid4())} | (body or {})
        answer = self.client.post(self.url + path, json=body or {})
        self.state = answer.json.get("state", self.state)
        return answer

    def send(self, edit, arguments, **more):
        body = {"key": str(uuid.uuid4()), "edit": edit, "base": self.state["files"]}
        return self.post("/edits", body | {"arguments": arguments} | more)

    def upload(self, name, data):
        """The answer's JSON has the `token`."""
        return self.client.post(self.url + "/uploads", data={"file": (io.BytesIO(data), name)})

    def finished(self, job):
        """Wait for the latest job of that name to end, and return what the page is told of it."""
        while (found := self.get(f"/jobs/{job}").json)["state"] == "running":
            pass
        return found

    def edit(self, edit, /, **arguments):
        """Make an edit that must succeed."""
        answer = self.send(edit, arguments)
        assert answer.status_code == 200, answer.json
        return answer.json


@pytest.fixture
def tab():
    """Return a function that starts an editor's server on a game, and opens a tab on it."""

    def start(game, **options):
        site = Site(Path("home/playtests.db"), source=Source(str(game), settles=True, **options))
        client = create_editor(site).test_client()
        return Tab(client, client.get("/api/session").json["game"])

    return start


@pytest.fixture
def editor(browser, serve):
    """Yield a function that runs `pnp edit` with some options, and returns its page.

    The page has the process as `page.server`. A script error, or a request to any other host, fails the test.
    """
    contexts, faults = [], []

    def start(*options, **context):
        server = serve("--no-browser", *options, command="edit")
        contexts.append(browser.new_context(**{"viewport": DESKTOP} | context))
        page = contexts[-1].new_page()
        page.server = server
        page.on("pageerror", lambda error: faults.append(error))
        own = ("http://127.0.0.1:", "blob:", "data:")
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(server.url)
        return page

    yield start
    for context in contexts:
        context.close()
    assert faults == []
