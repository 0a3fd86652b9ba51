"""Open the listening socket, find this machine's network addresses, and run the server."""

import errno
import ipaddress
import logging
import os
import socket
import threading
from typing import Any

import ifaddr
import waitress
from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from components.messages import tr
from components.problems import FileError, Place, Problem
from pnp.web.guards import MOST_BYTES


def listen(port: int, lan: bool) -> socket.socket:
    listener = socket.socket()
    try:
        if os.name != "nt":  # on Windows, this option would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(("0.0.0.0" if lan else "127.0.0.1", port))
        listener.listen(128)
    except OSError as error:
        listener.close()
        message = tr("Can't listen on port {port}: {reason}.", port=port, reason=error.strerror)
        if error.errno == errno.EADDRINUSE:
            message = tr("Port {port} is already in use.", port=port)
        fix = tr(
            "Stop the program that has it, perhaps another pnp serve, or choose another --port."
        )
        raise FileError(
            Problem("port-in-use", message, fix, Place(key="--port"), value=str(port))
        ) from None
    return listener


def network_addresses() -> tuple[str, ...]:
    """Return this machine's IPv4 addresses, with those typical of a home network first."""
    usable = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):  # an IPv6 address is a tuple
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    usable.append(str(address))
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip))
    return tuple(usable)


def run(app: Flask, listener: socket.socket, most_bytes: int) -> None:
    """Serve until Ctrl-C. A request of over `most_bytes` is dropped unread."""
    waitress.serve(app, **_settings(listener, most_bytes), _quiet=True)


class Background:
    """A server on a thread of its own."""

    def __init__(self, app: Flask, listener: socket.socket, most_bytes: int) -> None:
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            app, map=self._channels, **_settings(listener, most_bytes)
        )
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Close its open connections too. Only its own thread may do that."""
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))
        self._thread.join()
        self._server.task_dispatcher.shutdown()


def _settings(listener: socket.socket, most_bytes: int) -> dict[str, Any]:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page of pictures always queues
    return {
        "sockets": [listener],
        "threads": 12,
        "ident": "pnp",
        "max_request_body_size": most_bytes + MOST_BYTES,
        "max_request_header_size": MOST_BYTES,
    }
