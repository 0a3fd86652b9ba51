"""Make one GET request, within limits on time, size and redirects. Only this uses the network."""

import base64
import gzip
import io
import socket
import ssl
import string
import time
import urllib.request
import zlib
from concurrent.futures import Future
from email.message import Message
from http.client import HTTPException, HTTPResponse, InvalidURL
from threading import Thread
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import quote, unquote_to_bytes, urljoin, urlsplit

from components import limits
from components.files.access import check_size, read_stream
from components.files.links.addresses import is_address
from components.messages import tr
from components.problems import FileError, Place, Problem

_REDIRECTS = (301, 302, 303, 307, 308)
BY_HAND = tr("Download the table in a browser, and give that file.")


class Answer(NamedTuple):
    status: int
    headers: Message
    data: bytes
    """The body, which is read only if the status is 200."""
    address: str
    """The address that answered, after any redirects."""


def fetch(address: str, limit: int, name: str) -> Answer:
    """Return the answer, or raise `FileError` at the place `name`.

    No timeout covers a name lookup or headers that drip, so the request runs in a thread that
    can be left behind.
    """
    seconds = limits.DOWNLOAD_SECONDS
    deadline, outcome = time.monotonic() + seconds, Future[Answer]()

    def work() -> None:
        try:
            outcome.set_result(_follow(address, limit, name, deadline))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except (OSError, HTTPException, ValueError, EOFError, zlib.error) as error:
        reason = error.reason if isinstance(error, URLError) else error
    raise _failure(reason, name)


def _follow(address: str, limit: int, name: str, deadline: float) -> Answer:
    opener = urllib.request.OpenerDirector()  # the usual one also opens files and FTP
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    opener.add_handler(urllib.request.UnknownHandler())
    for _ in range(limits.REDIRECTS + 1):
        with opener.open(_request(address), timeout=_time_left(deadline)) as response:
            status, location = response.status, response.headers.get("Location")
            if status not in _REDIRECTS or not location:
                data = _body(response, limit, name, deadline) if status == 200 else b""
                return Answer(status, response.headers, data, address)
        address = urljoin(address, quote(location, string.punctuation, "latin-1"))
        if not is_address(address):
            message = tr("This redirects to something that is not an http or https address.")
            break
    else:
        message = tr("This redirects more than {redirects} times.", redirects=limits.REDIRECTS)
    raise FileError(Problem("download-failed", message, BY_HAND, Place(name)))


def _request(address: str) -> urllib.request.Request:
    """Escape the address as a browser would, and move its user and password to a header."""
    parts = urlsplit(address)
    if not parts.hostname or parts.port == 0:
        raise InvalidURL
    user, _, host = parts.netloc.rpartition("@")
    headers = {"User-Agent": "pnp", "Accept": "*/*"}
    if user:
        pair = unquote_to_bytes(user if ":" in user else f"{user}:")
        headers["Authorization"] = f"Basic {base64.b64encode(pair).decode()}"
    bare = parts._replace(netloc=host.encode("idna").decode(), fragment="")
    return urllib.request.Request(quote(bare.geturl(), string.punctuation), headers=headers)


def _body(response: HTTPResponse, limit: int, name: str, deadline: float) -> bytes:
    check_size(response.length or 0, limit, name)
    body = io.BytesIO()
    while chunk := response.read1(1 << 16):
        body.write(chunk)
        check_size(body.tell(), limit, name)
        _time_left(deadline)
    if response.length:
        raise EOFError
    if response.headers.get("Content-Encoding", "").lower() != "gzip":
        return body.getvalue()
    body.seek(0)
    return read_stream(io.BufferedReader(gzip.GzipFile(fileobj=body)), limit, name)


def _time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def bad_address(name: str) -> FileError:
    message = tr("This is not a valid http or https address.")
    fix = tr("Copy it again from the browser.")
    return FileError(Problem("bad-address", message, fix, Place(name)))


def _failure(reason: object, name: str) -> FileError:
    """Explain an exception without quoting it, since it may quote the address's secrets."""
    fix = tr(
        "Check the address and the network, or download the table in a browser and give that file."
    )
    if isinstance(reason, ssl.SSLCertVerificationError):
        why = reason.verify_message.rstrip(".")
        message = tr("The server's certificate can't be trusted ({why}).", why=why)
        fix = tr(
            "Check the address and this computer's clock. If your network has its own certificates, name their file in SSL_CERT_FILE."
        )
        return FileError(Problem("bad-certificate", message, fix, Place(name)))
    if isinstance(reason, InvalidURL | UnicodeError) or type(reason) is ValueError:
        return bad_address(name)
    if isinstance(reason, TimeoutError):
        message = tr(
            "The download did not finish in {seconds} seconds.", seconds=limits.DOWNLOAD_SECONDS
        )
        return FileError(Problem("download-timeout", message, fix, Place(name)))
    if isinstance(reason, socket.gaierror):
        message = tr("The server can't be found; this computer may be offline.")
    elif isinstance(reason, OSError) and reason.strerror:
        message = tr("The connection failed: {reason}.", reason=reason.strerror)
    else:
        message = tr("The server's answer was cut short or garbled.")
    return FileError(Problem("download-failed", message, fix, Place(name)))
