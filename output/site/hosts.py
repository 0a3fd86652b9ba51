"""The limits of itch.io, which has the tightest of the usual hosts."""

from collections.abc import Iterator, Mapping

from components.messages import tr
from components.problems import Problem

MOST_FILES = 1000
_MOST_BYTES, _MOST_IN_ONE_FILE = 500_000_000, 200_000_000


def over_limits(files: Mapping[str, bytes]) -> Iterator[Problem]:
    sizes = [len(data) for data in files.values()]
    if len(sizes) > MOST_FILES or sum(sizes) > _MOST_BYTES or max(sizes) > _MOST_IN_ONE_FILE:
        message = tr(
            "The site has {files} files and {size:.0f} MB. itch.io takes 1,000 files and 500 MB, with at most 200 MB in one file.",
            files=len(sizes),
            size=sum(sizes) / 1e6,
        )
        fix = tr("Use another host, or publish one language at a time with --one-language.")
        yield Problem("too-large-for-itch", message, fix, severity="warning")
