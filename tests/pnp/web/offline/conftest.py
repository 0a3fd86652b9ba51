from pathlib import Path

import pytest

from tests.pnp.web.offline.hosting import WebSpace


@pytest.fixture
def web_space(tmp_path):
    space = WebSpace(tmp_path / "www")
    yield space
    space.stop()


@pytest.fixture
def publish(pnp, web_space):
    """Return a function that publishes a game to the web space, and gives its scorer's address."""

    def upload(game, **where):

        published = pnp("publish", "--game", game, "--out", "out")
        assert published.code == 0, published.err
        return web_space.upload(next(Path("out").glob("*-site")), **where)

    return upload
