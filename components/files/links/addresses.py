"""Recognise a web address, and name it in messages. Nothing here uses the network."""

import re
from urllib.parse import unquote

from components.patterns import lazy_pattern

_ADDRESS = lazy_pattern(r"\s*(https?://)(?:[^/?#]*@)?([^/?#]*)([^?#]*)", re.IGNORECASE)
_USER = lazy_pattern(r"(?<=://)[^/?#:\[]*:(?!\d*(?:[/?#]|$))[^@]*@")
"""A user and password, even if the password has a `/`, `?` or `#` that should be escaped."""


def is_address(name: object) -> bool:
    """Return whether `name` is an http or https address. A `Path` never is."""
    return isinstance(name, str) and _ADDRESS.match(name) is not None


def without_secrets(address: str) -> str:
    """Return an address without its user, password, query and fragment."""
    match = _ADDRESS.match(_USER.sub("", address, count=1))
    shown = "".join(match.groups()).partition(";")[0].strip() if match else ""
    return "".join(filter(str.isprintable, shown))


def without_user(address: str) -> str:
    """Return an address without the user and password before its host."""
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", _USER.sub("", address.strip(), count=1))


def last_part(address: str) -> str:
    """Return the last part of an address's path, which is usually a file's name."""
    match = _ADDRESS.match(without_secrets(address))
    path = unquote(match[3]) if match else ""
    return path.replace("\\", "/").rstrip("/").rpartition("/")[2]
