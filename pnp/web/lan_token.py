"""Keep the token of `pnp serve --lan` between runs, so that phones carry on after a restart."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path

from components.problems import file_error

VERSION = 1


def lan_token(path: Path, new: bool) -> str:
    """Return the stored token, or store a new one that only this user can read."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(path.read_bytes())
        if (
            not new
            and stored["version"] == VERSION
            and re.fullmatch(r"[\w-]{22,}", stored["token"], re.ASCII)
        ):
            return str(stored["token"])
    token = secrets.token_urlsafe(16)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(0o600)
        path.write_text(json.dumps({"version": VERSION, "token": token}), encoding="ascii")
    except OSError as error:
        raise file_error(path, error, writing=True) from None
    return token
