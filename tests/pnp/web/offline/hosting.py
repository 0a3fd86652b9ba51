"""A plain file server on loopback, which knows nothing of pnp."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "some one/遊び"
"""A site must work from any folder."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
        if "/python-" in self.path:
            host.python_is_let_through.wait(60)
        if any(part in self.path for part in host.missing):
            self.send_error(404)
        else:
            super().do_GET()

    def guess_type(self, path):
        is_unknown = self.server.host.is_ignorant and str(path).endswith((".wasm", ".json"))
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # a test may publish twice in one second
        return super().send_head()

    def log_message(self, *_):
        pass


class WebSpace:
    def __init__(self, root):
        self.root, self.port, self.server = root, 0, None
        self.asked, self.missing, self.is_ignorant = [], [], False
        self.python_is_let_through = threading.Event()
        self.python_is_let_through.set()
        self.start()

    def start(self):
        self.server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), partial(_Handler, directory=self.root)
        )
        self.server.host, self.port = self, self.server.server_address[1]
        self.server.handle_error = lambda *_: None  # a page that is closed drops its requests
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.python_is_let_through.set()
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None

    def upload(self, site, folder=FOLDER):
        """Replace what a folder has, and return the address of the scorer in it."""
        shutil.rmtree(self.root / folder, ignore_errors=True)
        shutil.copytree(site, self.root / folder)
        return f"http://127.0.0.1:{self.port}/{folder}/scorer/index.html"
