import pytest


@pytest.fixture
def listed(pnp, tmp_path):
    """`pnp list --json` for a file with this content."""

    def run(content, *options, name="cards.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return pnp("list", "--game", name, "--json", *options)

    return run
