"""Test downloading a table, from a server that each test runs on loopback."""

import base64
import gzip
import socket
import ssl
import subprocess
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from components import limits
from components.files.links import download
from components.files.links.download import download_table
from components.files.links.shared_links import Link
from components.problems import FileError

TABLE = b"title,count\nOtter,2\n"
PAGE = b"\n<!DOCTYPE html><html><body>Hello</body></html>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers))
        head, body, drip = self.server.answers[self.path.partition("?")[0]]
        with suppress(OSError):
            self.wfile.write(head + body)
            while drip and not self.server.done.wait(0.02):
                self.wfile.write(b"a")


class Server(ThreadingHTTPServer):
    def __init__(self, context=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.asked, self.done = {}, [], Event()
        self.base = f"http{'s' if context else ''}://127.0.0.1:{self.server_port}"
        if context:
            self.socket = context.wrap_socket(self.socket, server_side=True)
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def offer(self, path, body=TABLE, *headers, status=200, drip=None):
        """Answer `path`, and return its address. `drip` is the part that never ends."""
        head = "\r\n".join([f"HTTP/1.1 {status} X", "Connection: close", *headers])
        self.answers[path] = (head + "\r\n\r\n" * (drip != "head")).encode(), body, drip
        return self.base + path

    def redirect(self, path, to):
        return self.offer(path, b"", f"Location: {to}", status=302)


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """Use no proxy, and let no name be looked up."""
    look_up = socket.getaddrinfo

    def offline(host, *rest):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return look_up(host, *rest)

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", offline)


@pytest.fixture
def start():
    started = []
    yield lambda context=None: started.append(Server(context)) or started[-1]
    for server in started:
        server.done.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(start):
    return start()


def refusal(address):
    """Return the error's code, having added secrets that it must not show."""
    with pytest.raises(FileError) as raised:
        download_table(address.replace("://", "://me:hush@", 1) + "?key=hush")
    (problem,) = raised.value.problems
    assert "hush" not in repr(problem) and problem.fix.en and problem.fix.ja
    return problem.code


@pytest.mark.parametrize(
    ("path", "header", "name"),
    [
        ("/a/My%20cards.CSV", "X: y", "My cards.csv"),
        ("/cards.yml", "Content-Type: text/plain", "cards.yml"),
        ("/v1.2", "Content-Type: application/json", "v1.2.json"),
        ("/", "Content-Type: text/html", "cards.csv"),
        ("/x", 'Content-Disposition: attachment; filename="Set 1.xlsx"', "Set 1.xlsx"),
        (
            "/x",
            "Content-Disposition: a; filename=\".ods\"; filename*=UTF-8''%E6%9C%AD.ods",
            "札.ods",
        ),
        ("/x", 'Content-Disposition: attachment; filename="札.xls"', "札.xls"),
        ("/x", 'Content-Disposition: attachment; filename="../../.a:b?.csv"', "a b.csv"),
        ("/..%5C..%2F%00.csv", "X: y", "cards.csv"),
        ("/nul.csv", "X: y", "cards-nul.csv"),
        (f"/{'a' * 300}.tsv", "X: y", f"{'a' * 50}.tsv"),
    ],
)
def test_the_name_and_the_bytes(server, path, header, name):
    assert download_table(server.offer(path, TABLE, header) + "?v=2#top") == (name, TABLE, None)


def test_an_address_is_escaped_as_a_browser_would(server):
    server.offer("/%E6%9C%AD%201.csv")
    assert download_table(f" {server.base}/札 1.csv\n").name == "札 1.csv"


@pytest.mark.parametrize(
    ("header", "body"),
    [
        (f"Content-Length: {len(TABLE)}", TABLE),
        ("Transfer-Encoding: chunked", b"%x\r\n%b\r\n0\r\n\r\n" % (len(TABLE), TABLE)),
        ("Content-Encoding: gzip", gzip.compress(TABLE, mtime=0)),
    ],
    ids=["length", "chunked", "gzip"],
)
def test_a_body_is_read_whole_or_refused(server, header, body):
    assert download_table(server.offer("/a.csv", body, header)).data == TABLE
    assert refusal(server.offer("/a.csv", body[:-10], header)) == "download-failed"


def test_a_password_goes_only_to_the_server_that_it_was_typed_for(server, start):
    other = start()
    server.redirect("/b", other.offer("/c"))
    address = server.redirect("/a.csv", "/b").replace("://", "://me:p%40ss@")
    assert download_table(address)[:2] == ("a.csv", TABLE)
    sent = [headers["Authorization"] for _, headers in server.asked + other.asked]
    assert sent == [f"Basic {base64.b64encode(b'me:p@ss').decode()}"] * 2 + [None]


def test_redirects_are_few_and_only_to_the_web(server):
    assert refusal(server.redirect("/loop", "/loop")) == "download-failed"
    assert len(server.asked) == limits.REDIRECTS + 1
    Path("own.csv").write_bytes(TABLE)
    assert refusal(server.redirect("/a", Path("own.csv").resolve().as_uri())) == "download-failed"


@pytest.mark.parametrize(
    ("status", "body", "code"),
    [
        (401, PAGE, "not-shared"),
        (403, PAGE, "not-shared"),
        (200, PAGE.replace(b"Hello", b'<input type="password">'), "not-shared"),
        (200, PAGE, "not-a-table"),
        (404, PAGE, "not-found"),
        (500, TABLE, "download-failed"),
        (302, TABLE, "download-failed"),
        ("nonsense", TABLE, "download-failed"),
    ],
)
def test_answers_that_are_no_table(server, status, body, code):
    assert refusal(server.offer("/a.csv", body, status=status)) == code


def test_a_redirect_to_a_sign_in_page_means_not_shared(server):
    assert refusal(server.redirect("/a", server.offer("/v3/signin/id", PAGE))) == "not-shared"


def test_a_google_sheet(server, monkeypatch):
    monkeypatch.setattr(
        download, "direct_link", lambda _: Link(f"{server.base}/export", True, True)
    )
    address = server.offer("/export", PAGE)
    assert refusal(address) == "not-shared"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    name, _, notice = download_table(server.offer("/export", b"PK", f"Content-Type: {kind}"))
    assert name == "cards.xlsx" and "--sheet" in notice.en


def test_the_size_limit(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 1000)
    assert len(download_table(server.offer("/a", b"a" * 1000)).data) == 1000
    for body, *headers in (
        (b"a" * 1001,),
        (b"", "Content-Length: 1001"),
        (gzip.compress(b"a" * 1001), "Content-Encoding: gzip"),
    ):
        assert refusal(server.offer("/a", body, *headers)) == "over-limit"


@pytest.mark.parametrize("part", ["head", "body"])
def test_the_time_limit_holds_against_a_drip(server, monkeypatch, part):
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.3)
    assert refusal(server.offer("/a", b"", drip=part)) == "download-timeout"


def test_no_network():
    assert refusal("https://cards.invalid/a.csv") == "download-failed"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert refusal(f"http://127.0.0.1:{deaf.getsockname()[1]}/a.csv") == "download-failed"


@pytest.mark.parametrize(
    "address",
    ["http://", "http://[", "http://a.invalid:x/", "http://a b.invalid/", "file:///a.csv"],
)
def test_a_malformed_address(address):
    assert refusal(address) == "bad-address"


def test_a_certificate_must_be_trusted(start, tool, monkeypatch):
    options = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    made = [tool("openssl"), *options.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(made, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    address = start(context).offer("/a.csv", TABLE, f"Content-Length: {len(TABLE)}")
    assert refusal(address) == "bad-certificate"
    monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
    assert download_table(address).data == TABLE


def test_an_address_in_a_file_is_never_fetched(server, pnp):
    address = server.offer("/a.csv")
    Path("cards.csv").write_text(f"title,image,back\nA,{address}.png,{address}.png\n")
    Path("g").mkdir()
    Path("g/game.yaml").write_text(f"decks: [{{id: a, table: '{address}'}}]")
    Path("tableau.yaml").write_text(f"game: '{address}'\nplayers: []")
    for command in ("build --game cards.csv", "build --game g", "check tableau.yaml"):
        assert pnp(*command.split()).code in (1, 2)
    assert server.asked == []


def test_a_link_is_a_game_and_is_fetched_once(server, pnp):
    address = server.offer("/river.csv")
    run = pnp("build", "--game", address, "--json")
    assert (run.code, run.json["game"], run.json["cards"], len(server.asked)) == (0, "river", 2, 1)
    assert pnp("new", "g", "--from", address).code == 0
    assert Path("g/river.csv").read_bytes() == TABLE
    run = pnp("list", "--game", server.offer("/private", PAGE, status=403), "--json")
    assert (run.code, run.codes) == (2, ["not-shared"])
