"""Download the table at an address that the user typed, or was shown and agreed to.

The network libraries are slow to load, so import this only once `is_address` has said yes.
"""

import re
from email.message import Message
from email.utils import collapse_rfc2231_value
from typing import NamedTuple
from unicodedata import normalize

from components import limits
from components.files.links.addresses import is_address, last_part, without_secrets
from components.files.links.fetching import BY_HAND, Answer, bad_address, fetch
from components.files.links.shared_links import direct_link
from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem

_ENDING = re.compile(r"(.*)(\.(?:csv|tsv|txt|xlsx|xlsm|xls|ods|json|yaml|yml))", re.I | re.DOTALL)
_ENDINGS_BY_TYPE = {
    "tab-separated": ".tsv",
    "spreadsheetml": ".xlsx",
    "opendocument": ".ods",
    "json": ".json",
    "yaml": ".yaml",
}
_LONGEST_STEM = 50
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))", re.I)
"""The names that Windows keeps for devices, whatever ending follows."""
_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|!--|(?:html|head|body)[\s>])", re.I)
_SIGN_IN_ADDRESS = re.compile(r"(?:\b|service)(?:log|sign)[-_]?in\b|//accounts\.", re.I)
_PASSWORD_FIELD = re.compile(rb"type=[\"']?password", re.I)
_ALL_SHEETS = tr(
    "The link points at one sheet, but the whole spreadsheet was read. To read only one, give --sheet NAME."
)


class Download(NamedTuple):
    name: str
    """A file name with a table's ending, which is safe on every system."""
    data: bytes
    notice: Text | None = None
    """What to tell the user, if the link was not taken at its word."""


def download_table(address: str) -> Download:
    """Fetch a table, or raise `FileError`."""
    shown = without_secrets(address)
    if not is_address(address):
        raise bad_address(shown)
    try:
        link = direct_link(address.strip())
    except ValueError:
        raise bad_address(shown) from None
    answer = fetch(link.address, limits.TABLE_BYTES, shown)
    if problem := _refusal(answer, link.google_sheet, Place(shown)):
        raise FileError(problem)
    named = _stated_name(answer.headers) or ("" if link.google_sheet else last_part(link.address))
    name = _file_name(named, answer.headers.get_content_type())
    return Download(name, answer.data, _ALL_SHEETS if link.dropped_sheet else None)


def _refusal(answer: Answer, google_sheet: bool, place: Place) -> Problem | None:
    status, page = answer.status, _is_page(answer)
    if status in (401, 403) or (page and (google_sheet or _asks_to_sign_in(answer))):
        message = tr("This is not shared: the server asks to sign in, or refuses access.")
        fix = tr(
            "Share it with 'Anyone with the link' (in Google Sheets, under Share > General access), or download it and give that file."
        )
        return Problem("not-shared", message, fix, place)
    if status in (404, 410):
        message = tr("There is nothing at this address (HTTP {status}).", status=status)
        fix = tr("Check the address, and that the table is public.")
        return Problem("not-found", message, fix, place, value=str(status))
    if status != 200:
        message = tr("The server did not send the table (HTTP {status}).", status=status)
        return Problem("download-failed", message, BY_HAND, place, value=str(status))
    if page:
        message = tr("This is a web page, not a table.")
        fix = tr(
            "Give the address of the file itself (its Download or Raw link), or download it and give that file."
        )
        return Problem("not-a-table", message, fix, place)
    return None


def _is_page(answer: Answer) -> bool:
    """Go by the content first, since servers call tables HTML and pages plain text."""
    start = answer.data[:1024]
    called_html = "html" in answer.headers.get_content_type()
    return bool(_PAGE.match(start)) or (called_html and start.lstrip().startswith(b"<"))


def _asks_to_sign_in(answer: Answer) -> bool:
    address = without_secrets(answer.address)
    return bool(_SIGN_IN_ADDRESS.search(address) or _PASSWORD_FIELD.search(answer.data))


def _stated_name(headers: Message) -> str:
    """Return the name in Content-Disposition, preferring the form that states its encoding."""
    given = headers.get_params([], "Content-Disposition")
    names = [value for key, value in given if key.lower() == "filename"]
    if not names:
        return ""
    name = collapse_rfc2231_value(max(names, key=lambda value: isinstance(value, tuple)))
    try:  # headers are read as Latin-1, but many servers send UTF-8
        return name.encode("latin-1").decode()
    except UnicodeError:
        return name


def _file_name(name: str, content_type: str) -> str:
    name = normalize("NFC", name.replace("\\", "/").rpartition("/")[2]).strip()
    by_type = (ending for word, ending in _ENDINGS_BY_TYPE.items() if word in content_type)
    match = _ENDING.fullmatch(name)
    stem, ending = match.groups() if match else (name, next(by_type, ".csv"))
    stem = "".join(c if c.isprintable() and c not in '<>:"|?*' else " " for c in stem)
    stem = " ".join(stem.split())[:_LONGEST_STEM].strip(" .-") or "cards"
    return f"{'cards-' if _DEVICE.match(stem) else ''}{stem}{ending.lower()}"
