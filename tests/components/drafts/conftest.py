import pytest


@pytest.fixture
def build(pnp):
    """Build a game, by default the folder g, and expect that to work."""

    def run(*options, game="g"):
        result = pnp("build", "--game", game, "--json", *options)
        assert result.code == 0, result.out
        return result

    return run
