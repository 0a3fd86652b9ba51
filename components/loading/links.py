"""Fetch a game that the user named by its address. A name from a file never comes here."""

from pathlib import Path

from components.files.links.addresses import is_address
from components.language import Text
from components.model.source import Source


def fetched(source: Source) -> tuple[Source, Text | None]:
    """Return a source that needs no network, and what to tell the user about its link."""
    if not (isinstance(source.name, str) and is_address(source.name)):
        return source, None
    # The network libraries are slow to load.
    from components.files.links.download import download_table  # noqa: PLC0415

    name, data, notice = download_table(source.name)
    downloaded = source._replace(name=Path(name), data=data, link=source.name.strip())
    return downloaded, None if source.table.sheets else notice
