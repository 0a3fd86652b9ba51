import pytest

from tests.printing import Face, write_game


@pytest.fixture
def face(pnp):
    """Return a function that prints one card of these elements, with these fields."""

    def build(*elements, options=(), files=None, **fields):
        game = write_game(list(elements), cards=[{"id": "c", **fields}], files=files)
        run = pnp("build", "--game", game, "--json", *options)
        assert run.code == 0, run.out
        return Face()

    return build


@pytest.fixture
def refused(pnp):
    """Return a function that gives the codes of the problems with these elements."""

    def lint(*elements, **fields):
        run = pnp(
            "lint", "--game", write_game(list(elements), cards=[{"id": "c", **fields}]), "--json"
        )
        assert run.code == 1
        return run.codes

    return lint
