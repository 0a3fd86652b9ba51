"""Run pnp as a user does: its command line, and its server on loopback."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from click.testing import CliRunner

import pnp
from pnp.cli.group import cli


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [problem["code"] for problem in self.json["problems"]]


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


def environment(folder):
    """Return the variables that select English and a data folder inside `folder`."""
    return {"LC_ALL": "C.UTF-8", "PNP_HOME": str(folder / "home")}


def run(*args, stdin=None):
    """Run the command line in this process. A traceback is raised."""
    words = [str(arg) for arg in args]
    result = CliRunner().invoke(cli, words, input=stdin, catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


class Server(NamedTuple):
    port: int

    def ask(self, method, path, *, form=None, document=None):
        """Send one request, and follow no redirect."""
        body, headers = None, {}
        if form is not None:
            body, headers = urlencode(form), {"Content-Type": "application/x-www-form-urlencoded"}
        if document is not None:
            body, headers = json.dumps(document), {"Content-Type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return Reply(reply.status, dict(reply.getheaders()), reply.read())


@contextmanager
def serving(*args):
    """Start `pnp serve` on a free port, from the same code that this process imported."""
    command = [sys.executable, "-m", "pnp", "serve", "--port", "0", *map(str, args)]
    env = os.environ | {"PYTHONPATH": str(Path(pnp.__file__).parents[1]), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert address, "pnp serve printed no address"
            yield Server(int(address[1]))
        finally:
            process.terminate()
