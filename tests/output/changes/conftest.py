import pytest


@pytest.fixture
def keep(pnp):
    """Build a game, by default the folder g, so that it is kept as a draft."""

    def run(*options, game="g"):
        result = pnp("build", "--game", game, "--json", *options)
        assert result.code == 0, result.out

    return run


@pytest.fixture
def diff(pnp):
    def run(*options, game="g"):
        result = pnp("diff", "--game", game, "--json", *options)
        assert result.code == 0, result.out
        return result.json

    return run
