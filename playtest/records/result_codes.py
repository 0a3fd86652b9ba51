"""A game's result as a tester sends it: one code, which a link, a file and a QR code all carry.

A code is `PNP1-` and then Base32 of zlib-packed JSON. Base32 has no punctuation for a chat app to
take as markup, and no case. The packed data has its own end and checksum, so whatever follows a
code does no harm, and damage is always noticed.
"""

import base64
import datetime
import html
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from pydantic import Field

from components import limits
from components.messages import tr
from components.model.validation import Model
from components.problems import Place, Problem
from playtest.records.feedback import Form, Id, Typed, from_source
from playtest.records.record import Record

VERSION = 1
FILE_NAME = "pnp-result"
"""How the name of a file that a tester sends begins."""

_WRAP = r"(?:[ \t\r]{0,2}\n[> \t]{0,8}|[\u200b\u00ad])?"
_DASH = r"\\?[-\u2010-\u2015\u2212]"
_START = re.compile(_WRAP.join(("P", "N", "P", r"(\d{1,3})", _DASH)), re.IGNORECASE)
_NOT_BASE32 = re.compile("[^A-Z2-7]")
# What mail and chat put inside a long line: tags, JSON's line breaks and quoted-printable's.
_BREAKS = re.compile(r"</?(?:wbr|br|span|div|p)\b[^<>]{0,200}>|\\[rn]|=\r?\n|=(?:20|0[AD])", re.I)
_ENCODINGS_IN_A_ROW = 3
_SURE_START = 24
"""Codes that begin with so many of the same characters are taken for one."""
_AT_ONCE = tr("results at once")
_SEND_AGAIN = tr("Ask the tester to send it again, as a file.")


class SentResult(Model):
    """Nothing in it is trusted. Its scores are there only to be compared."""

    id: Id
    revision: int = Field(ge=1, le=10**9)
    game: Id
    variant: Id | None = None
    draft: int = Field(0, ge=0, le=10**9)
    fingerprint: str = Field(pattern="^[0-9a-f]{64}$")
    date: datetime.date
    again: bool = False
    """Whether its sender has an earlier game of that day with the same players and cards."""
    tableau: dict[str, Any]
    scores: list[float | None] = Field([], max_length=limits.PLAYERS)
    note: Typed = ""
    feedback: Form = Field(default_factory=Form.model_construct)


def code_of(record: Record, again: bool = False) -> str:
    tableau = {k: v for k, v in record.whole_tableau.items() if k not in ("game", "variant")}
    data = {
        "id": record.id,
        "revision": record.revision,
        "game": record.game,
        "variant": record.variant,
        "draft": record.draft.number,
        "fingerprint": record.draft.fingerprint,
        "date": record.date.isoformat(),
        "again": again,
        "tableau": tableau,
        "scores": record.scores,
        "note": record.note,
        "feedback": from_source(record.feedback, "").form.model_dump(exclude_defaults=True),
    }
    said = {key: value for key, value in data.items() if value}
    text = json.dumps(said, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(errors="replace"), level=9)
    return f"PNP{VERSION}-{base64.b32encode(packed).decode().rstrip('=')}"


def has_code(text: str) -> bool:
    return bool(_START.search(_unmangled(text)))


def results_in(text: str, place: Place) -> list[SentResult | Problem]:
    """Read every code in a text, such as a link, a sent file or a whole chat."""
    found: dict[tuple[int, str], SentResult | Problem] = {}
    room = limits.UNPACKED_RESULTS_BYTES
    for version, body in dict.fromkeys(_codes(_unmangled(text), place)):
        data = _unpacked(version, body, place)
        if isinstance(data, Problem):
            found[version, body] = data
            continue
        room -= len(data)
        if room < 0:
            raise limits.refuse(
                _AT_ONCE, f"{limits.UNPACKED_RESULTS_BYTES // limits.MIB} MiB", place
            )
        found[version, body] = _parsed(data, place)

    # A chat shows a link cut short, beside the whole one that it leads to.
    whole = [body for (_, body), read in found.items() if isinstance(read, SentResult)]
    return [
        read
        for (_, body), read in found.items()
        if isinstance(read, SentResult) or not _is_shortened(body, whole)
    ]


def _is_shortened(body: str, whole: list[str]) -> bool:
    return any(other.startswith(body[:_SURE_START]) for other in whole)


def _unmangled(text: str) -> str:
    # A link that was wrapped in another link, as a mail filter does, is escaped once more.
    for _ in range(_ENCODINGS_IN_A_ROW):
        text = unquote(html.unescape(text))
    return _BREAKS.sub("", unicodedata.normalize("NFKC", text))


def _codes(text: str, place: Place) -> Iterator[tuple[int, str]]:
    """Yield each code's version and all that may belong to it: the text up to the next code."""
    parts = _START.split(text, maxsplit=limits.RESULTS + 1)[1:]
    if len(parts) > 2 * limits.RESULTS:
        raise limits.refuse(_AT_ONCE, limits.RESULTS, place)
    for version, rest in zip(parts[::2], parts[1::2], strict=True):
        before_a_cut = re.split(r"…|\.\.\.", rest[: limits.RESULT_BYTES], maxsplit=1)[0]
        yield int(version), _NOT_BASE32.sub("", before_a_cut.upper())


def _unpacked(version: int, body: str, place: Place) -> bytes | Problem:
    if version != VERSION:
        message = tr("This result is in a format that this pnp doesn't know.")
        return Problem("version", message, tr("Update pnp."), place)
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b32decode(body + "A" * (-len(body) % 8))
        data = unpacker.decompress(packed, limits.RESULT_BYTES)
    except zlib.error:
        data = b""
    if len(data) == limits.RESULT_BYTES:
        return Problem("over-limit", tr("This result is far larger than any game's."), place=place)
    if not unpacker.eof:
        message = tr("This result was cut short or changed on its way.")
        return Problem("damaged-result", message, _SEND_AGAIN, place)
    return data


def _parsed(data: bytes, place: Place) -> SentResult | Problem:
    with suppress(ValueError, RecursionError):
        parsed = json.loads(data)
        if _is_within_limits(parsed, limits.NESTING):
            return SentResult.model_validate(parsed)
    message = tr("This is no result that pnp's scorer wrote.")
    return Problem("damaged-result", message, _SEND_AGAIN, place)


def _is_within_limits(data: object, depth: int) -> bool:
    if isinstance(data, str):
        return len(data) <= limits.TEXT_CHARACTERS
    if isinstance(data, int | float):
        return abs(data) <= 10**15  # which NaN is not
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return depth > 0 and all(_is_within_limits(part, depth - 1) for part in data)
    return True
