"""The web pages: the editor, and the scorer, history and card view of `pnp serve`."""
