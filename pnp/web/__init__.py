"""The web pages of `pnp serve`: the scorer, the history and the preview."""
