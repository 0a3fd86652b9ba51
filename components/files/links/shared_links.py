"""Turn the link to a page that shows a table into the address of the table's file."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

_SHEET = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?:/(?P<page>.*))?"
)
_BLOB = re.compile(r"(/[^/]+/[^/]+)/blob(/.+)")


class Link(NamedTuple):
    address: str
    google_sheet: bool = False
    dropped_sheet: bool = False
    """Whether the link pointed at one sheet, though the address gives them all."""


def direct_link(address: str) -> Link:
    """Rewrite a link to a Google Sheet or to a file's page on GitHub, and leave any other.

    A browser adds a sheet's `gid` by itself, so that counts only in a link to CSV or TSV.
    """
    parts = urlsplit(address)
    if parts.hostname in ("github.com", "www.github.com") and (blob := _BLOB.fullmatch(parts.path)):
        return Link(f"https://raw.githubusercontent.com{blob[1]}{blob[2]}")
    sheet = _SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    if not sheet:
        return Link(address)
    query = dict(parse_qsl(parts.query))
    as_text = query.get("format", query.get("output")) in ("csv", "tsv")
    if (as_text and "gid" in query) or sheet["page"] == "gviz/tq":
        return Link(address, True)
    kept = {key: query[key] for key in ("resourcekey",) if key in query}
    if sheet["published"]:
        path = f"e/{sheet['id']}/pub?{urlencode({'output': 'xlsx'} | kept)}"
    else:
        path = f"{sheet['id']}/export?{urlencode({'format': 'xlsx'} | kept)}"
    pointed = "gid" in query or "gid=" in parts.fragment
    return Link(f"https://docs.google.com/spreadsheets/d/{path}", True, pointed)
